
#include "base/memory.h"
#include "odds/verdict.h"
#include "support/suite.h"
#include "support/written.h"

static Forecast forecast_of(const Course *course, int players, int games) {
    Forecast forecast;
    ck_assert(forecast_run(course, &(Trial){players, games, .budget = 3000000, .seed = 7}, &forecast));
    return forecast;
}

START_TEST(shares_and_bars_add_up) {
    int players = _i;
    Forecast forecast = forecast_of(&(Course){.holes = 40}, players, 2000);
    double shares = 0;
    int games = 0;
    for (int seat = 0; seat < MAX_RACERS; seat++) {
        ck_assert_int_eq(forecast.win_share[seat] > 0, seat < players);
        shares += forecast.win_share[seat];
    }
    for (int bar = 0; bar < LENGTH_BARS; bar++) {
        games += forecast.bars[bar];
    }
    ck_assert_double_eq_tol(shares, 1, 1e-9);
    ck_assert_int_eq(games, 2000);
    ck_assert(forecast.short_minutes < forecast.mean_minutes && forecast.mean_minutes < forecast.long_minutes);
    ck_assert_str_eq(verdict_warning(&forecast).text, "");
}
END_TEST

/* Here the first to enter and then move at all wins, which can be worked out by hand. */
START_TEST(agrees_with_a_race_solved_on_paper) {
    Course course = {.holes = 5, .goal = GOAL_ARRIVE};
    course.obstacles[2] = (Obstacle){true, .barrier = true, .effect = {DO_GOTO, 5}};
    double first_wins = 0;
    double throws = 0;
    double outside = 1;
    double inside = 0;
    for (int turn = 0; turn < 200; turn++) {
        double racing = outside + inside;
        double arrives = inside * 10 / 16;
        first_wins += arrives * racing;
        throws += racing * racing + (racing - arrives) * racing;
        inside += outside / 4 - arrives;
        outside *= 0.75;
    }
    Forecast forecast = forecast_of(&course, 2, 40000);
    ck_assert_double_eq_tol(forecast.win_share[0], first_wins, 0.01);
    ck_assert_double_eq_tol(forecast.mean_throws, throws, 0.1);
}
END_TEST

START_TEST(a_slow_hold_is_blamed) {
    Course course = {.holes = 60, .obstacles[10] = {true, .effect = {DO_SKIP, 3}}};
    course.obstacles[33] = (Obstacle){
        true, true, true,
        .effect = {DO_HOLD, .until = 1U << 4, .times = 4, .tries = 10, CHILDREN({DO_NOTHING}, {DO_MOVE, -20})}};
    course.collision = COLLISION_RESTART;
    Forecast forecast = forecast_of(&course, 6, 20000);
    ck_assert(forecast.drags);
    ck_assert_int_lt(forecast.games, 20000);
    ck_assert_int_eq(verdict_hole(&forecast), 33);
    ck_assert_ptr_nonnull(strstr(verdict_warning(&forecast).text, "Hole 33"));
}
END_TEST

/* One piece alone gets through in good time, but in company each is sent home before it is free. */
START_TEST(a_course_that_only_company_blocks_ends_in_draws) {
    Course course = {.holes = 10, .collision = COLLISION_RESTART};
    course.obstacles[3] = (Obstacle){true, .barrier = true, .effect = {DO_HOLD, .until = 1U << 4, .times = 10}};
    Forecast forecast = forecast_of(&course, 6, 20000);
    ck_assert_int_eq(forecast.solo.flaw, FLAW_NONE);
    ck_assert_double_gt(forecast.draw_share, 0.9);
    ck_assert_int_le(forecast.games, 20);
    ck_assert_int_eq(verdict_hole(&forecast), 3);
}
END_TEST

START_TEST(an_unplayable_course_is_not_played) {
    Course course = {.holes = 30, .obstacles[17] = {true, .barrier = true, .effect = {DO_RESTART}}};
    Forecast forecast = forecast_of(&course, 4, 100);
    ck_assert_int_eq(forecast.games, 0);
    ck_assert_int_eq(verdict_hole(&forecast), 17);
    ck_assert_ptr_nonnull(strstr(verdict_warning(&forecast).text, "17"));
}
END_TEST

START_TEST(lively_rules_leave_little_waiting) {
    Course course = {.holes = 40};
    Liveliness traditional = forecast_of(&course, 4, 1000).liveliness;
    course_apply_preset(&course, PRESET_LIVELY);
    Liveliness lively = forecast_of(&course, 4, 1000).liveliness;
    ck_assert(traditional.idle_share > 0.5 && traditional.early_out > 0.5 && traditional.out_share > 0.2);
    ck_assert(lively.idle_share < 0.1 && lively.early_out == 0 && lively.out_share == 0);
    ck_assert(traditional.choices < 0.1 && lively.choices > 3);
}
END_TEST

static Course lively_gate(Obstacle gate, int hole) {
    Course course = {.holes = 40};
    course_apply_preset(&course, PRESET_LIVELY);
    course.tricks = false; /* with them, an open gate is beyond measuring */
    course.obstacles[hole] = gate;
    return course;
}

static const Obstacle TWIGS_GATE = {true, .barrier = true, .effect = {DO_HOLD, .until = 1U << 2, .times = 1}};

START_TEST(an_obstacle_costs_what_the_game_is_longer_for_it) {
    /* The first costs few turns itself, and the second many that take no throw. */
    const Obstacle gates[] = {
        TWIGS_GATE, {true, true, .effect = {DO_SKIP, 10}}, {true, true, true, .effect = {DO_MOVE, 12}}};
    Course course = lively_gate(gates[_i], 20);
    Forecast with = forecast_of(&course, 4, 600);
    forecast_add_costs(&course, &(Trial){4, 600, 6000000, 1}, &with);
    course.obstacles[20] = (Obstacle){0};
    double difference = with.mean_throws - forecast_of(&course, 4, 600).mean_throws;
    ck_assert_double_eq_tol(with.costs[20].throws, difference, 0.12 * with.mean_throws);
    ck_assert_double_lt(with.costs[20].throws, with.mean_throws);
}
END_TEST

START_TEST(an_open_barrier_jams_until_it_is_sheltered) {
    Course course = lively_gate(TWIGS_GATE, 20);
    Forecast forecast = forecast_of(&course, 4, 100);
    ck_assert(verdict_is_jam(&forecast) && verdict_hole(&forecast) == 20 && forecast.mean_minutes > 20);
    course_shelter_barriers(&course);
    forecast = forecast_of(&course, 4, 100);
    ck_assert(forecast.concern_count == 0 && forecast.mean_minutes < 6);
}
END_TEST

START_TEST(barriers_are_sheltered_wherever_a_hit_sends_back) {
    bool sends_back = _i == COLLISION_RESTART || _i == COLLISION_SWAP;
    Course course = {.holes = 40, .obstacles[20] = TWIGS_GATE, .obstacles[9] = {true}, .obstacles[12] = {true}};
    course_set_house_rules(&course, (HouseRules){.collision = (Collision)_i});
    course_set_barrier(&course, 9, true);
    ck_assert(course.obstacles[20].shelter == sends_back && course.obstacles[9].shelter == sends_back);
    ck_assert(course.obstacles[9].barrier && !course.obstacles[12].shelter);
}
END_TEST

/* By lot, a larger table would let somebody through. */
START_TEST(a_course_on_which_the_leader_is_always_sent_back_is_refused) {
    Course course = lively_gate((Obstacle){true, true, .effect = {DO_RESTART, .who = WHO_CHOSEN}}, 6);
    Forecast forecast = forecast_of(&course, _i, 10);
    ck_assert(forecast.solo.flaw == FLAW_STANDSTILL && verdict_hole(&forecast) == 6);
}
END_TEST

START_TEST(a_standstill_for_another_table_is_a_concern) {
    Course course = lively_gate((Obstacle){true, true, .effect = {DO_HOLD, .until = 1U << 4, .times = 2}}, 20);
    Forecast forecast = {.players = 2};
    forecast_try_other_tables(&course, &forecast);
    ck_assert(forecast.concerns[0].kind == CONCERN_STANDSTILL && verdict_hole(&forecast) == 20);
    ck_assert_ptr_nonnull(strstr(verdict_warning(&forecast).text, "With 4 players"));
}
END_TEST

START_TEST(an_obstacle_that_every_piece_is_carried_past_never_fires) {
    Course course = {.holes = 20, .collision = COLLISION_SHARE};
    course.obstacles[9] = (Obstacle){true, true, .effect = {DO_GOTO, 12}};
    course.obstacles[10] = (Obstacle){true};
    Forecast forecast = forecast_of(&course, 2, 200);
    const HoleOdds *holes = forecast.liveliness.holes;
    ck_assert(holes[9].fires == 2);
    ck_assert_msg(holes[12].arrivals == 1 && forecast.solo.landings[12] == 0, "a carried piece counts");
    ck_assert_str_eq(verdict_warning(&forecast).text,
                     "The obstacle in hole 10 can never fire: no throw ends there.");
}
END_TEST

START_TEST(a_key_must_lie_before_its_door) {
    Course course = {.holes = 30};
    course.obstacles[15] = (Obstacle){
        true, .effect = {DO_CHOOSE,
                         CHILDREN({DO_OPTION, .cost.of[ITEM_KEY] = 1, CHILDREN({DO_MOVE, 5})}, {DO_OPTION})}};
    course.obstacles[_i] = (Obstacle){true, .effect = {DO_GIVE, 1, .item = ITEM_KEY}};
    Forecast forecast = forecast_of(&course, 4, 1000);
    ck_assert_int_eq(verdict_hole(&forecast), _i < 15 ? 0 : 15);
}
END_TEST

START_TEST(a_cancelled_trial_stops) {
    atomic_bool cancel = true;
    Forecast forecast;
    ck_assert(!forecast_run(&(Course){.holes = 40}, &(Trial){4, 1000, INT64_MAX, 1, &cancel}, &forecast));
    ck_assert_int_le(forecast.games, 1);
}
END_TEST

START_TEST(lengths_are_rounded_for_people) {
    ck_assert_str_eq(verdict_length(0.2).text, "About 1 minute");
    ck_assert_str_eq(verdict_length(6.6).text, "About 7 minutes");
    ck_assert_str_eq(verdict_length(170).text, "About 3 hours");
}
END_TEST

/* Every throw is worth two steps, so each game is the same, and can be counted by hand. */
#define STEADY "'holes': 11, 'entry': 'free', 'collision': 'share', 'steps': [2, 2, 2, 2, 2], "

static const struct {
    const char *track;
    double throws;
    double first_wins;
    double lost;
} COUNTED[] = {{STEADY "'goal': 'arrive', 'laps': 3", 43, 1},
               {STEADY "'goal': 'together'", 15, 1},
               {STEADY "'goal': 'together', 'rounds': 4", 12, 0, 1},
               {STEADY "'goal': 'arrive', 'rounds': 2", 6, 1},
               {STEADY "'goal': 'most', 'prize': 'key', 'obstacles': [{'hole': 3, 'once': true,"
                       "'effect': {'do': 'give', 'item': 'key', 'who': 'others'}}]",
                13, 0}};

START_TEST(each_goal_has_its_length_and_its_winners) {
    Track *track = written_track(COUNTED[_i].track);
    Forecast forecast = forecast_of(&track->course, 3, 20);
    ck_assert_double_eq(forecast.mean_throws, COUNTED[_i].throws);
    ck_assert_double_eq(forecast.win_share[0], COUNTED[_i].first_wins);
    ck_assert_double_eq(forecast.lost_share, COUNTED[_i].lost);
    ck_assert_int_eq(forecast.concern_count > 0 && forecast.concerns[0].kind == CONCERN_HOPELESS,
                     COUNTED[_i].lost > 0);
    track_free(track);
}
END_TEST

static const struct {
    const char *track;
    const char *warning;
} WARNED[] = {{STEADY "'obstacles': [{'hole': 4, 'when': 'pass', 'effect': {'do': 'again'}}]", ""},
              {STEADY "'obstacles': [{'hole': 4, 'effect': {'do': 'again'}}]",
               "The obstacle in hole 4 can never fire: no throw ends there."},
              {STEADY "'obstacles': [{'hole': 5, 'off': true, 'effect': {'do': 'again'}}]",
               "The obstacle in hole 5 can never fire: it is never there."},
              {STEADY "'things': [{}], 'obstacles': [{'hole': 5, 'effect': {'do': 'choose', 'options': "
                      "[{'cost': {'thing1': 1}}, {}]}}]",
               "Nobody can pay at hole 5: nobody has enough by then."},
              {STEADY "'needs': {'key': 1}",
               "Some games would never end: players keep reaching hole 11 without what they need to finish."}};

START_TEST(an_invention_that_cannot_work_is_warned_of) {
    Track *track = written_track(WARNED[_i].track);
    Forecast forecast = forecast_of(&track->course, 2, 20);
    ck_assert_str_eq(verdict_warning(&forecast).text, WARNED[_i].warning);
    track_free(track);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_goal_has_its_length_and_its_winners, 0, COUNT_OF(COUNTED));
    tcase_add_loop_test(tests, an_invention_that_cannot_work_is_warned_of, 0, COUNT_OF(WARNED));
    tcase_add_loop_test(tests, shares_and_bars_add_up, MIN_SEATS, MAX_RACERS + 1);
    tcase_add_test(tests, agrees_with_a_race_solved_on_paper);
    tcase_add_test(tests, a_slow_hold_is_blamed);
    tcase_add_test(tests, a_course_that_only_company_blocks_ends_in_draws);
    tcase_add_test(tests, an_unplayable_course_is_not_played);
    tcase_add_test(tests, lively_rules_leave_little_waiting);
    tcase_add_loop_test(tests, an_obstacle_costs_what_the_game_is_longer_for_it, 0, 3);
    tcase_add_test(tests, an_open_barrier_jams_until_it_is_sheltered);
    tcase_add_loop_test(tests, barriers_are_sheltered_wherever_a_hit_sends_back, 0, COLLISION_COUNT);
    tcase_add_loop_test(tests, a_course_on_which_the_leader_is_always_sent_back_is_refused, MIN_SEATS,
                        MAX_RACERS + 1);
    tcase_add_test(tests, a_standstill_for_another_table_is_a_concern);
    tcase_add_test(tests, an_obstacle_that_every_piece_is_carried_past_never_fires);
    tcase_add_loop_test(tests, a_key_must_lie_before_its_door, 14, 15);
    tcase_add_loop_test(tests, a_key_must_lie_before_its_door, 16, 17);
    tcase_add_test(tests, a_cancelled_trial_stops);
    tcase_add_test(tests, lengths_are_rounded_for_people);
}
