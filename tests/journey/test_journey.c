#include "ai/player.h"
#include "journey/progress.h"
#include "support/ledgers.h"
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
    record->occasion = occasion_of_stage(leg_at(leg)->key);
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

START_TEST(a_win_counts_once_and_for_its_traveller_alone) {
    Ledger *ledger = ledger_new();
    Record *record = first_leg_ending(true, &(uint64_t){0});
    make_change(ledger, change_of_setting_out(record, "first.siggame"));
    ck_assert_str_eq(progress_of(ledger, GUEST_TRAVELLER).legs[0].unfinished, "first.siggame");
    make_change(ledger, change_of_game(record, NULL));
    make_change(ledger, change_of_game(record, NULL));
    Progress progress = progress_of(ledger, GUEST_TRAVELLER);
    ck_assert(progress_reached(&progress) == 1 && progress_wins(&progress) == 1 && progress.legs[0].games == 1);
    ck_assert(!*progress.legs[0].unfinished && !ledger_has_evening(ledger));
    ck_assert(!progress_of(ledger, name_key("Amina")).legs[0].won);

    make_change(ledger, (Change){CHANGE_WELCOME, .table = TABLE("Amina")});
    make_change(ledger, (Change){CHANGE_CLAIM, GUEST_TRAVELLER, name_key("Amina"),
                                 .outcome.occasion.kind = OCCASION_JOURNEY});
    ck_assert(progress_of(ledger, name_key("Amina")).legs[0].won &&
              !progress_of(ledger, GUEST_TRAVELLER).legs[0].won);
    record_free(record);
    ledger_free(ledger);
}
END_TEST

START_TEST(bad_luck_does_not_bar_the_way) {
    Ledger *ledger = ledger_new();
    Progress progress = {0};
    uint64_t seed = 0;
    for (int game = 0; game < GAMES_TO_PASS; game++) {
        ck_assert_int_eq(progress_reached(&progress), 0);
        Record *record = first_leg_ending(false, &seed);
        make_change(ledger, change_of_game(record, NULL));
        progress = progress_of(ledger, GUEST_TRAVELLER);
        record_free(record);
    }
    ck_assert(progress_reached(&progress) == 1 && progress_wins(&progress) == 0);
    ledger_free(ledger);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_loop_test(tests, every_leg_plays_to_an_end, 0, LEG_COUNT);
    tcase_add_test(tests, a_win_counts_once_and_for_its_traveller_alone);
    tcase_add_test(tests, bad_luck_does_not_bar_the_way);
}
