#include "ai/player.h"
#include "journey/form.h"
#include "journey/progress.h"
#include "ledger/assessment.h"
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
    ck_assert(game_is_over(&record->position));
    ck_assert_int_eq(record->table.players[TRAVELLER].computer, LEVEL_PERSON);
    record_free(record);
}
END_TEST

START_TEST(a_win_counts_once_and_for_its_traveller_alone) {
    Ledger *ledger = ledger_new();
    Record *record = first_leg_ending(true, &(uint64_t){0});
    make_change(ledger, change_of_setting_out(record, "first.siggame"));
    ck_assert_str_eq(progress_of(ledger, GUEST_TRAVELLER).legs[0].unfinished, "first.siggame");
    make_change(ledger, change_of_game(record));
    make_change(ledger, change_of_game(record));
    Progress progress = progress_of(ledger, GUEST_TRAVELLER);
    ck_assert(progress_next(&progress) == 1 && progress_stars(&progress) == 1 && progress.legs[0].games == 1);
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
        ck_assert(!progress_is_open(&progress, 1));
        Record *record = first_leg_ending(false, &seed);
        make_change(ledger, change_of_game(record));
        progress = progress_of(ledger, GUEST_TRAVELLER);
        record_free(record);
    }
    ck_assert(progress_is_open(&progress, 1) && progress_stars(&progress) == 0);
    ledger_free(ledger);
}
END_TEST

START_TEST(each_leg_names_just_the_rules_that_are_new_in_it) {
    const Novelties sticks = UINT32_C(1) << NEW_STICKS;
    const Sticks *last_sticks = NULL;
    Novelties met = 0;
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        Record *record = leg_record(leg_at(leg), 1, &(Report){0});
        Novelties in_force = novelties_of(&record->rules);
        bool same_sticks = game_plain_sticks(&record->rules) == last_sticks;
        ck_assert_msg(leg_at(leg)->brings == (in_force & ~(met | (same_sticks ? sticks : 0))), "%s",
                      leg_at(leg)->key);
        ck_assert(record->position.seat == TRAVELLER && record->position.status == STATUS_THROW);
        ck_assert_int_eq(record->table.seats, 1 + leg_company(leg_at(leg)));
        met |= in_force & ~sticks;
        last_sticks = game_plain_sticks(&record->rules);
        record_free(record);
    }
}
END_TEST

static Assessment assess_in(Ledger *ledger, const Record *record) {
    Engine *engine = engine_open(folders_assets().text, NULL, &(Report){0});
    Assessment found = assessment_of(engine, record, NULL);
    engine_close(engine);
    make_change(ledger, change_of_game(record));
    ck_assert(make_change(ledger, (Change){CHANGE_ASSESS, .table = record->table, .outcome = found.outcome}));
    return found;
}

START_TEST(a_well_played_loss_earns_a_star_and_opens_the_way) {
    Ledger *ledger = ledger_new();
    int leg = leg_find("thorns");
    Record *record = NULL;
    for (uint64_t seed = 1; !record || record_has_won(record, TRAVELLER); seed++) {
        record_free(record);
        record = played(leg, seed, LEVEL_MASTER);
    }
    Share share = assess_in(ledger, record).outcome.shares[TRAVELLER];
    Progress progress = progress_of(ledger, GUEST_TRAVELLER);
    ck_assert(share.accuracy >= 95 && share.weak == 0 && !share.outchosen);
    ck_assert(progress_stars(&progress) == 1 && !progress.legs[leg].won &&
              progress_is_open(&progress, leg + 1));
    record_free(record);
    ledger_free(ledger);
}
END_TEST

START_TEST(the_ledger_shows_form_and_the_next_level) {
    Ledger *ledger = ledger_new();
    int blunders = 0;
    Form form = {0};
    for (uint64_t seed = 1; form_next_level(&form) == LEVEL_BEGINNER || blunders == 0; seed++) {
        Record *record = played(leg_find("thorns"), seed, LEVEL_BEGINNER);
        Assessment found = assess_in(ledger, record);
        for (int i = 0; i < found.blunder_count; i++, blunders++) {
            ck_assert_int_ge(found.blunders[i], record->occasion.opening);
            ck_assert_int_eq(record_position_at(record, found.blunders[i]).seat, TRAVELLER);
        }
        form = form_of(ledger, GUEST_TRAVELLER);
        ck_assert_int_eq(form.against[LEVEL_BEGINNER].games, (int)seed);
        record_free(record);
    }
    ck_assert(form_next_level(&form) == LEVEL_CASUAL && form.against[LEVEL_BEGINNER].wins >= 2);
    ck_assert(form.count > 0 && form_accuracy(&form, 1, 0) == form.latest[form.count - 1].accuracy);
    ledger_free(ledger);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, each_leg_names_just_the_rules_that_are_new_in_it);
    tcase_add_test(tests, a_well_played_loss_earns_a_star_and_opens_the_way);
    tcase_add_test(tests, the_ledger_shows_form_and_the_next_level);
    tcase_add_loop_test(tests, every_leg_plays_to_an_end, 0, LEG_COUNT);
    tcase_add_test(tests, a_win_counts_once_and_for_its_traveller_alone);
    tcase_add_test(tests, bad_luck_does_not_bar_the_way);
}
