/* Whole games through the model that the play scene uses, with no window. */
#include <math.h>

#include "ai/player.h"
#include "formats/setup_file.h"
#include "referee/referee.h"
#include "rules/random.h"
#include "support/scratch.h"
#include "support/suite.h"

typedef struct {

    Engine *engine;
    Settings settings;
    Referee referee;
    Random random;
    int saves;
    int saved; /* the cursor at the last of them */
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
    *sitting = (Sitting){engine_open(folders_assets().text, NULL, &report), settings_default(),
                         .random = random_seeded(5), .now = 1};
    sitting->referee = (Referee){kind == GAME_ROWS ? record_new_rows(&rows, &table, 0, 11)
                                                   : record_new_spiral(track, &table, 0, 11),
                                 .settings = &sitting->settings};
    track_free(track);
}

static void get_up(Sitting *sitting) {
    referee_close(&sitting->referee);

    engine_close(sitting->engine);
}

static void follow_saving(Sitting *sitting) {
    if (referee_take_change(&sitting->referee, sitting->now)) {
        sitting->saved = sitting->referee.record->cursor;
        sitting->saves++;
    }
}

static Action persons_action(Sitting *sitting) {
    Action choices[MAX_LEGAL];
    int count = referee_choices(&sitting->referee, choices);
    return count ? choices[random_below(&sitting->random, count)] : record_next_throw(sitting->referee.record);
}

static void act(Sitting *sitting) {
    Referee *referee = &sitting->referee;
    const Record *record = referee->record;
    follow_saving(sitting);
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
        follow_saving(&sitting);
        int cursor = record->cursor;
        if (referee_actor(referee) != ACTOR_PERSON) {
            continue;
        }
        ck_assert_int_eq(record->table.players[record->position.seat].computer, LEVEL_PERSON);
        ck_assert_int_eq(sitting.saved, cursor);
        if (++asked % 7 == 0) {
            referee_step(referee, -1);
            follow_saving(&sitting);
            ck_assert_int_lt(record->cursor, cursor);
            ck_assert_int_eq(sitting.saved, record->cursor);
            ck_assert_int_eq(referee_actor(referee), ACTOR_PERSON);
            referee_step(referee, 1);
            ck_assert_int_eq(record->cursor, cursor);
        }
    }
    follow_saving(&sitting);
    ck_assert_int_eq(sitting.saved, record->count);
    ck_assert_int_eq(record->position.status, STATUS_WON);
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
    follow_saving(&sitting);
    ck_assert_int_eq(sitting.saves, 1);
    ck_assert_int_lt(sitting.saved, 35);
    ck_assert(referee_take_change(&sitting.referee, INFINITY));
    get_up(&sitting);
}
END_TEST

START_TEST(the_last_two_pieces_are_run_out_with_only_the_forks_asked) {
    Sitting sitting;
    sit_down(&sitting, GAME_ROWS, 4);
    Referee *referee = &sitting.referee;
    const Position *position = &referee->record->position;
    sitting.settings.auto_forced = false;
    for (uint64_t seed = 0; referee_volley(referee, position) != RUN_LAST_PIECES;) {
        act(&sitting);
        if (game_is_over(position)) {
            record_seek(referee->record, 0);
            referee->record->count = 0;
            referee->record->seed = seed++;
        }
    }
    ck_assert(rows_count(&position->board, SIDE_PEBBLES) == 1 && rows_count(&position->board, SIDE_TWIGS) == 1);
    for (referee_start_run(referee, RUN_LAST_PIECES); !game_is_over(position); act(&sitting)) {
        Action legal[MAX_LEGAL];
        ck_assert_int_eq(referee_needs_person(referee),
                         game_legal(&referee->record->rules, position, legal) > 1);
    }
    ck_assert_int_eq(referee->run, RUN_NONE);
    get_up(&sitting);
}
END_TEST

static void sit_down_to(Sitting *sitting, RowsPreset preset, uint64_t seed) {
    RowsRules rows = rows_preset(preset, DEFAULT_COLUMNS);
    sit_down(sitting, GAME_ROWS, 4);
    Record *record = record_new_rows(&rows, &sitting->referee.record->table, 0, seed);
    record_free(sitting->referee.record);
    sitting->referee.record = record;
}

START_TEST(a_volley_in_rows_runs_until_a_piece_can_enter) {
    Sitting sitting;
    sit_down_to(&sitting, (RowsPreset)_i, 3);
    Referee *referee = &sitting.referee;
    const Position *position = &referee->record->position;
    ck_assert_int_eq(referee_volley(referee, position), _i == ROWS_SAHARA ? RUN_NONE : RUN_ENTERING);
    for (referee_start_run(referee, referee_volley(referee, position)); referee->run != RUN_NONE;
         act(&sitting)) {
        ck_assert_int_eq(referee_actor(referee), ACTOR_REFEREE);
        ck_assert_int_eq(position->status, STATUS_THROW);
    }
    ck_assert_int_eq(position->status, _i == ROWS_SAHARA ? STATUS_THROW : STATUS_CHOOSE);
    ck_assert_int_eq(position->actions, position->throws);
    get_up(&sitting);
}
END_TEST

START_TEST(a_pool_is_thrown_and_undone_whole_unless_the_sticks_are_real) {
    Sitting sitting;
    Events events;
    sit_down_to(&sitting, ROWS_SAHARA, 3);
    Referee *referee = &sitting.referee;
    sitting.settings.real_sticks = _i;
    referee_act(referee, action_throw(4), &events);
    ck_assert_int_eq(referee_actor(referee), _i ? ACTOR_PERSON : ACTOR_REFEREE);
    referee_act(referee, action_throw(3), &events);
    ck_assert(events.items[0].pooling);
    referee_step(referee, -1);
    ck_assert_int_eq(referee->record->cursor, _i);
    get_up(&sitting);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_loop_test(tests, people_and_computers_play_a_whole_game_with_undo_and_saving, 0, 4);
    tcase_add_test(tests, computers_are_saved_in_batches_and_wholly_at_the_end);
    tcase_add_test(tests, the_last_two_pieces_are_run_out_with_only_the_forks_asked);
    tcase_add_loop_test(tests, a_volley_in_rows_runs_until_a_piece_can_enter, 0, ROWS_PRESETS);
    tcase_add_loop_test(tests, a_pool_is_thrown_and_undone_whole_unless_the_sticks_are_real, 0, 2);
}
