/* Whole games through the model that the play scene uses, with no window. */
#include <sys/stat.h>

#include "ai/player.h"
#include "formats/setup_file.h"
#include "referee/referee.h"
#include "rules/random.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "system/directory.h"

typedef struct {
    Saver *saver;
    Engine *engine;
    Settings settings;
    Referee referee;
    Random random;
    Slot slot;
    int saves;
    double now;
} Sitting;

static void sit_down(Sitting *sitting, GameKind kind, int people) {
    Table table = setup_default_table();
    table.seats = 4;
    for (int seat = people; seat < table.seats; seat++) {
        table.players[seat].computer = LEVEL_BEGINNER;
    }
    RowsRules rows = rows_preset_mzab(MIN_COLUMNS);
    Track *track = track_new(20);
    Report report = {0};
    *sitting = (Sitting){saver_new(NULL), engine_open(folders_assets().text, NULL, &report), settings_default(),
                         .random = random_seeded(5), .now = 1};
    Slot slot = {0};
    sitting->referee = (Referee){kind == GAME_ROWS ? record_new_rows(&rows, &table, 0, 11)
                                                   : record_new_spiral(track, &table, 0, 11),
                                 autosave_open(sitting->saver, slot), .settings = &sitting->settings};
    free(track);
}

static void get_up(Sitting *sitting) {
    referee_close(&sitting->referee);
    saver_free(sitting->saver);
    engine_close(sitting->engine);
}

static void await_disk(Sitting *sitting) {
    SaveOutcome outcome;
    saver_wait(sitting->saver);
    if (referee_follow_saving(&sitting->referee, sitting->now, &outcome)) {
        sitting->slot = outcome.slot;
        sitting->saves++;
    }
}

static int saved_cursor(void) {
    Slot *slots = NULL;
    int count = shelf_list(SHELF_GAMES, &slots);
    ck_assert_int_le(count, 1);
    Record *saved = count ? shelf_load(SHELF_GAMES, &slots[0], &(Report){0}).game : NULL;
    int cursor = saved ? saved->cursor : 0;
    record_free(saved);
    free(slots);
    return cursor;
}

static Action persons_action(Sitting *sitting) {
    Action choices[MAX_LEGAL];
    int count = referee_choices(&sitting->referee, choices);
    return count ? choices[random_below(&sitting->random, count)] : record_next_throw(sitting->referee.record);
}

static void act(Sitting *sitting) {
    Referee *referee = &sitting->referee;
    const Record *record = referee->record;
    await_disk(sitting);
    Actor actor = referee_actor(referee);
    ck_assert_int_ne(actor, ACTOR_NOBODY);
    Action action = actor == ACTOR_PERSON    ? persons_action(sitting)
                    : actor == ACTOR_REFEREE ? referee_own_action(referee)
                                             : player_choose(sitting->engine, &record->rules, &record->position,
                                                             (Manner){LEVEL_BEGINNER, STYLE_PLAIN},
                                                             random_next(&sitting->random), NULL);
    Events events;
    ck_assert_int_eq(referee_act(referee, action, &events), REFUSAL_NONE);
}

START_TEST(people_and_computers_play_a_whole_game_with_undo_and_saving) {
    Sitting sitting;
    sit_down(&sitting, (GameKind)(_i % 2), _i < 2 ? 2 : 4);
    Referee *referee = &sitting.referee;
    const Record *record = referee->record;
    for (int asked = 0; !game_is_over(&record->position); act(&sitting)) {
        await_disk(&sitting);
        int cursor = record->cursor;
        if (referee_actor(referee) != ACTOR_PERSON) {
            continue;
        }
        ck_assert_int_eq(record->table.players[record->position.seat].computer, LEVEL_PERSON);
        ck_assert_int_eq(saved_cursor(), cursor);
        if (++asked % 7 == 0) {
            referee_step(referee, -1);
            await_disk(&sitting);
            ck_assert_int_lt(record->cursor, cursor);
            ck_assert_int_eq(saved_cursor(), record->cursor);
            ck_assert_int_eq(referee_actor(referee), ACTOR_PERSON);
            referee_step(referee, 1);
            ck_assert_int_eq(record->cursor, cursor);
        }
    }
    await_disk(&sitting);
    ck_assert_int_eq(saved_cursor(), record->count);
    ck_assert_int_eq(record->position.status, STATUS_WON);
    get_up(&sitting);
}
END_TEST

START_TEST(a_person_is_not_asked_until_their_action_is_on_disk) {
    Sitting sitting;
    Lock lock;
    sit_down(&sitting, GAME_SPIRAL, 4);
    ck_assert_int_eq(directory_lock(shelf_folder(SHELF_GAMES).text, &lock), FILE_OK);
    act(&sitting);
    ck_assert_int_eq(referee_actor(&sitting.referee), ACTOR_NOBODY);
    directory_unlock(lock);
    await_disk(&sitting);
    ck_assert_int_eq(referee_actor(&sitting.referee), ACTOR_PERSON);
    get_up(&sitting);
}
END_TEST

START_TEST(computers_are_saved_in_batches_and_wholly_at_the_end) {
    Sitting sitting;
    sit_down(&sitting, GAME_ROWS, 0);
    for (int i = 0; i < 35; i++) {
        act(&sitting);
        sitting.now += 0.1;
    }
    await_disk(&sitting);
    ck_assert_int_eq(sitting.saves, 1);
    ck_assert_int_lt(saved_cursor(), 35);
    get_up(&sitting);
    ck_assert_int_eq(saved_cursor(), 35);
}
END_TEST

START_TEST(a_game_with_no_throw_leaves_no_file) {
    Sitting sitting;
    Slot *slots = NULL;
    sit_down(&sitting, GAME_ROWS, 2);
    referee_save(&sitting.referee);
    get_up(&sitting);
    ck_assert_int_eq(shelf_list(SHELF_GAMES, &slots), 0);
    free(slots);
}
END_TEST

START_TEST(a_failed_save_holds_nobody_up_and_is_tried_again) {
    Sitting sitting;
    sit_down(&sitting, GAME_SPIRAL, 4);
    scratch_drop_privileges();
    ck_assert_int_eq(chmod(".", 0500), 0);
    act(&sitting);
    await_disk(&sitting);
    ck_assert(sitting.referee.failed);
    ck_assert_int_eq(referee_actor(&sitting.referee), ACTOR_PERSON);
    ck_assert_int_eq(chmod(".", 0700), 0);
    referee_save(&sitting.referee);
    await_disk(&sitting);
    ck_assert(!sitting.referee.failed);
    ck_assert_int_eq(saved_cursor(), 1);
    scratch_restore_privileges();
    get_up(&sitting);
}
END_TEST

START_TEST(the_last_two_pieces_are_run_out_with_only_the_forks_asked) {
    Sitting sitting;
    sit_down(&sitting, GAME_ROWS, 4);
    Referee *referee = &sitting.referee;
    const Position *position = &referee->record->position;
    sitting.settings.auto_forced = false;
    for (uint64_t seed = 0; referee_volley(referee, position) == RUN_NONE;) {
        act(&sitting);
        if (game_is_over(position)) {
            record_seek(referee->record, 0);
            referee->record->count = 0;
            referee->record->seed = seed++;
        }
    }
    ck_assert(rows_count(&position->board, SIDE_PEBBLES) == 1 && rows_count(&position->board, SIDE_TWIGS) == 1);
    for (referee->run = RUN_LAST_PIECES; !game_is_over(position); act(&sitting)) {
        Action legal[MAX_LEGAL];
        ck_assert_int_eq(referee_needs_person(referee),
                         game_legal(&referee->record->rules, position, legal) > 1);
    }
    ck_assert_int_eq(referee->run, RUN_NONE);
    get_up(&sitting);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_loop_test(tests, people_and_computers_play_a_whole_game_with_undo_and_saving, 0, 4);
    tcase_add_test(tests, a_person_is_not_asked_until_their_action_is_on_disk);
    tcase_add_test(tests, computers_are_saved_in_batches_and_wholly_at_the_end);
    tcase_add_test(tests, the_last_two_pieces_are_run_out_with_only_the_forks_asked);
    tcase_add_test(tests, a_game_with_no_throw_leaves_no_file);
    if (host_is_unix()) {
        tcase_add_test(tests, a_failed_save_holds_nobody_up_and_is_tried_again);
    }
}
