#include <math.h>

#include "base/memory.h"
#include "odds/policy.h"
#include "support/suite.h"

enum { GAMES = 10000 };

/* A piece that its rival cannot touch is played through game_apply by the policy, and must fare as its
 * prospects say. */
START_TEST(the_prospects_agree_with_play) {
    Rules *rules = memory_new(1, sizeof *rules);
    *rules = (Rules){GAME_SPIRAL, 2, .course = {.holes = 24, .road_count = 1, .roads = {{6, 12, 2}}}};
    Course *course = &rules->course;
    course_apply_preset(course, _i ? PRESET_LIVELY : PRESET_TRADITIONAL);
    course->tricks = false; /* a piece alone has nobody to swap with */
    course->goal = GOAL_SURVIVE;
    course->collision = COLLISION_SHARE;
    course->obstacles[4] = (Obstacle){true, .effect = {DO_GIVE, 1, .item = ITEM_KEY}};
    course->obstacles[9] = (Obstacle){true, .effect = {DO_AGAIN}};
    course->obstacles[25] = (Obstacle){
        true, .barrier = true,
        .effect = {DO_HOLD, .until = 1U << 3, .times = 2, .tries = 3, CHILDREN({DO_AGAIN}, {DO_MOVE, -3})}};
    course->obstacles[15] =
        (Obstacle){true, .barrier = true,
                   .effect = {DO_CHOOSE, CHILDREN({DO_OPTION, .cost.of[ITEM_KEY] = 1, CHILDREN({DO_MOVE, 3})},
                                                  {DO_OPTION, CHILDREN({DO_SKIP, 2})})}};
    course->obstacles[20] = (Obstacle){true, .effect = {DO_THROW, CHILDREN({DO_RESTART}, {DO_MOVE, -2})}};
    Policy *policy = policy_new(course, NULL);
    Random random = random_seeded(1);
    double turns = 0;
    double squares = 0;
    for (int game = 0; game < GAMES; game++) {
        int taken = 0;
        for (Position position = game_start(rules); position.race.racers[0].hole != course->holes;) {
            Events events;
            taken += position.seat == 0 && game_due(rules, &position) == DUE_THROW;
            game_apply(rules, &position, policy_next_action(policy, rules, &position, &random), &events);
            for (int i = 0; i < events.count; i++) {
                const Event *event = &events.items[i];
                taken += event->seat == 0 ? (event->kind == EVENT_MISSED) - (event->kind == EVENT_AGAIN) : 0;
            }
        }
        turns += (double)taken / GAMES;
        squares += (double)taken * taken / GAMES;
    }
    Race start = race_start(course, 1);
    Prospect prospect = prospects_of(policy->prospects, &(Standpoint){&start.racers[0], &start.off, 1});
    ck_assert_double_eq_tol(prospect.turns, turns, 0.01 * turns);
    ck_assert_double_eq_tol(prospect.square, squares, 0.03 * squares);
    ck_assert_float_eq(prospect.out, 0);
    ck_assert_float_eq(prospect_in(&policy->table, &start.racers[0]).turns, prospect.turns);
    policy_free(policy);
    free(rules);
}
END_TEST

static float turns_from(const Policy *policy, int16_t hole) {
    return prospects_of(policy->prospects, &(Standpoint){&(Racer){hole}, &(HoleSet){{0}}, 1}).turns;
}

START_TEST(a_trap_with_no_way_out_is_merely_very_long) {
    Course *course = memory_new(1, sizeof *course);
    course->holes = 10;
    course->obstacles[5] = (Obstacle){true, .barrier = true, .effect = {DO_MOVE, -1}};
    Policy *policy = policy_new(course, NULL);
    float before = turns_from(policy, 3);
    ck_assert(isfinite(before) && before > 20 * turns_from(policy, 6));
    policy_free(policy);
    free(course);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_prospects_agree_with_play, 0, 2);
    tcase_add_test(tests, a_trap_with_no_way_out_is_merely_very_long);
}
