#include "ai/player.h"
#include "journey/progress.h"
#include "support/scratch.h"
#include "support/suite.h"

/* The animals play as they would, and so does the traveller, at this level. */
static Record *played(int leg, uint64_t seed, Level level) {
    Report report = {0};
    Engine *engine = engine_open(folders_assets().text, NULL, &report);
    Record *record = leg_record(leg_at(leg), seed, &report);
    ck_assert_str_eq(report.error.text, "");
    ck_assert_str_eq(report.warnings.text, "");
    for (uint64_t noise = seed; !game_is_over(&record->position); noise++) {
        const Player *player = &record->table.players[record->position.seat];
        Manner manner = {player->computer && player->computer < level ? player->computer : level,
                         player_style(player)};
        Action action = record->position.status == STATUS_THROW
                            ? record_next_throw(record)
                            : player_choose(engine, &record->rules, &record->position, manner, noise, NULL);
        ck_assert_int_eq(record_apply(record, action, NULL), REFUSAL_NONE);
    }
    engine_close(engine);
    return record;
}

static Record *first_leg_ending(bool won, uint64_t *seed) {
    for (;;) {
        Record *record = played(0, ++*seed, LEVEL_BEGINNER);
        if (record_has_won(record, TRAVELLER) == won) {
            return record;
        }
        record_free(record);
    }
}

START_TEST(every_leg_plays_to_an_end) {
    Record *record = played(_i, 1, LEVEL_CASUAL);
    ck_assert_int_eq(record->position.status, STATUS_WON);
    ck_assert_int_eq(record->table.players[TRAVELLER].computer, LEVEL_PERSON);
    record_free(record);
}
END_TEST

START_TEST(a_win_opens_the_next_leg_and_counts_once) {
    Progress progress = {0};
    Record *record = first_leg_ending(true, &(uint64_t){0});
    record_seek(record, record->count - 1);
    ck_assert(!progress_note(&progress, 0, record));
    ck_assert_int_eq(progress_reached(&progress), 0);
    record_seek(record, record->count);
    ck_assert(progress_note(&progress, 0, record) && !progress_note(&progress, 0, record));
    ck_assert(progress_reached(&progress) == 1 && progress_wins(&progress) == 1 && progress.legs[0].games == 1);
    record_free(record);
}
END_TEST

START_TEST(bad_luck_does_not_bar_the_way) {
    Progress progress = {0};
    uint64_t seed = 0;
    for (int game = 0; game < GAMES_TO_PASS; game++) {
        ck_assert_int_eq(progress_reached(&progress), 0);
        Record *record = first_leg_ending(false, &seed);
        progress_note(&progress, 0, record);
        progress_note(&progress, 0, record);
        record_free(record);
    }
    ck_assert(progress_reached(&progress) == 1 && progress_wins(&progress) == 0);
}
END_TEST

START_TEST(the_sample_loads_and_saves) {
    FileContent sample;
    Progress progress;
    Report report = {0};
    ck_assert_int_eq(file_read(TEST_DATA "/v1/journey.json", 1000, &sample), FILE_OK);
    ck_assert(user_file_parse(&JOURNEY_FILE, sample.bytes, sample.size, "f", &progress, &report));
    free(sample.bytes);
    ck_assert(user_file_save(&JOURNEY_FILE, &progress, &report));
    progress = (Progress){0};
    user_file_load(&JOURNEY_FILE, &progress, &report);
    ck_assert(progress_reached(&progress) == 2 && progress_wins(&progress) == 1 &&
              progress.legs[1].seed == UINT64_MAX);
    ck_assert_str_eq(report.warnings.text, "");
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_loop_test(tests, every_leg_plays_to_an_end, 0, LEG_COUNT);
    tcase_add_test(tests, a_win_opens_the_next_leg_and_counts_once);
    tcase_add_test(tests, bad_luck_does_not_bar_the_way);
    tcase_add_test(tests, the_sample_loads_and_saves);
}
