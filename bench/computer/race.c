/* How long the master takes over a choice in the race, and how many games the quick policy plays. */
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "ai/hint.h"
#include "ai/player.h"
#include "base/memory.h"
#include "odds/policy.h"
#include "setup.h"
#include "storage/shelf.h"

enum { TIMED_CHOICES = 100, QUICK_GAMES = 20000, POLICIES = 200 };

static double milliseconds(void) {
    return 1e3 * (double)clock() / CLOCKS_PER_SEC;
}

static const Obstacle KINDS[] = {
    {true, .effect = {DO_GIVE, 1, .item = ITEM_KEY}},
    {true, .effect = {DO_HOLD, .until = 1U << 3, .times = 2, .tries = 3, CHILDREN({DO_AGAIN}, {DO_MOVE, -3})}},
    {true, .effect = {DO_GIVE, 1, .item = ITEM_CHARM}},
    {true, .effect = {DO_CHOOSE, CHILDREN({DO_OPTION, .cost.of[ITEM_KEY] = 1, CHILDREN({DO_MOVE, 6})},
                                          {DO_OPTION, CHILDREN({DO_SKIP, 1, WHO_CHOSEN})})}},
    {true, .effect = {DO_THROW, CHILDREN({DO_MOVE, 5}, {DO_MOVE, -2}, {0}, {DO_AGAIN}, {DO_RESTART})}},
    {true, .effect = {DO_SWAP}},
    {true, .effect = {DO_MOVE, -4}, .hidden = true}};

/* Lively but for the tricks, with one of these in every third hole and a side road every `road_gap`. */
static void fill_course(Course *course, int road_gap) {
    *course = (Course){.holes = MAX_HOLES};
    for (int from = 2; from + 2 * road_gap < course->holes; from += road_gap) {
        course->roads[course->road_count++] = (Road){from, from + 2 + road_gap / 4, road_gap / 8};
        course->holes -= road_gap / 8;
    }
    for (int hole = 3; hole < course->holes; hole += 3) {
        course->obstacles[hole] = KINDS[hole / 3 % COUNT_OF(KINDS)];
    }
    course_apply_preset(course, PRESET_LIVELY);
    course->tricks = false;
}

/* Each choice starts from nothing, as it does in the window. */
static void time_master(const char *name, const Rules *rules) {
    Engine *engine = setup_engine(NULL);
    Random random = random_seeded(1);
    Position position = game_start(rules);
    double total = 0;
    double longest = 0;
    for (int choices = 0; choices < TIMED_CHOICES;) {
        Action action = position.race.due == DUE_CARD ? game_next_card(rules, &position, random_next(&random))
                                                      : action_throw(0);
        if (hint_can_help(rules, &position) ||
            (position.status == STATUS_CHOOSE && position.race.due != DUE_CARD)) {
            double start = milliseconds();
            action = player_choose(engine, rules, &position, (Manner){LEVEL_MASTER, STYLE_PLAIN},
                                   random_next(&random), NULL);
            total += milliseconds() - start;
            longest = fmax(longest, milliseconds() - start);
            choices++;
        }
        action.faces = action.kind == ACTION_THROW ? sticks_fall(&SPLIT_STICKS, random_next(&random)) : 0;
        game_apply(rules, &position, action, NULL);
        position = game_is_over(&position) ? game_start(rules) : position;
    }
    printf("%-32s %d players: mean %5.1f ms, longest %5.1f ms\n", name, rules->seats, total / TIMED_CHOICES,
           longest);
    engine_close(engine);
}

static void time_policy(const Rules *rules) {
    double start = milliseconds();
    for (int i = 0; i < POLICIES; i++) {
        policy_free(policy_new(&rules->course, NULL));
    }
    printf("Making the quick policy: %.2f ms\n", (milliseconds() - start) / POLICIES);
    Policy *policy = policy_new(&rules->course, NULL);
    Random random = random_seeded(1);
    start = milliseconds();
    for (int game = 0; game < QUICK_GAMES; game++) {
        for (Position position = game_start(rules); !game_is_over(&position);) {
            game_apply(rules, &position, policy_next_action(policy, rules, &position, &random), NULL);
        }
    }
    printf("Its games for %d: %.0f a second\n", rules->seats, 1e3 * QUICK_GAMES / (milliseconds() - start));
    policy_free(policy);
}

/* Those with inventions, at a full table. */
static void time_shipped(Rules *rules) {
    Slot *slots;
    int count = shelf_list(SHELF_SHIPPED_TRACKS, &slots);
    rules->seats = MAX_RACERS;
    for (int i = 0; i < count; i++) {
        Document document = shelf_load(SHELF_SHIPPED_TRACKS, &slots[i], &(Report){0});
        if (document.track && course_version(&document.track->course) > 2) {
            rules->course = document.track->course;
            time_master(document.track->name, rules);
        }
        document_free(&document);
    }
    free(slots);
}

void measure_race(void) {
    Document dune = setup_dune();
    Rules *rules = memory_new(1, sizeof *rules);
    *rules = (Rules){GAME_SPIRAL, 4, .course = dune.track->course};
    puts("Processor time");
    time_policy(rules);
    time_master("The Old Dune, Lively", rules);
    rules->course.tricks = false;
    time_policy(rules);
    time_master("The same, with no tricks", rules);
    time_shipped(rules);
    for (rules->seats = 2; rules->seats <= MAX_RACERS; rules->seats += MAX_RACERS - 2) {
        fill_course(&rules->course, 25);
        time_master("400 holes, a road every 25", rules);
        fill_course(&rules->course, 1);
        time_master("400 holes, a road from each", rules);
    }
    free(rules);
    document_free(&dune);
}
