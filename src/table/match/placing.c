#include "match/placing.h"

#include "base/memory.h"
#include "odds/policy.h"

enum { TRAFFIC_RACES = 400, TRAFFIC_ACTIONS = 200000 };

/* How much of a hole's traffic is left, or drawn to it, once players can see what lies there. */
#define TRAP_IN_SIGHT 0.6F
#define BOON_IN_SIGHT 1.15F

typedef struct {
    Build build;
    float worth;
} Plan;

static int run_race(const Rules *rules, const Policy *policy, Random *random, Traffic *traffic) {
    Position position = game_start(rules);
    HoleSet landed[MAX_CAMPS] = {{{0}}};
    Events events;
    while (!game_is_over(&position)) {
        game_apply(rules, &position, policy_next_action(policy, rules, &position, random), &events);
        for (const Event *event = events.items; event < events.items + events.count; event++) {
            if (event->kind == EVENT_MOVED && !hole_set_has(&landed[event->camp], event->to)) {
                hole_set_add(&landed[event->camp], event->to);
                traffic->of[event->to]++;
            }
        }
    }
    return position.actions;
}

Traffic placing_traffic(const Track *track, int seats) {
    Rules *rules = memory_new(1, sizeof *rules);
    Race start = race_start(&track->course, seats);
    Random random = random_seeded(1);
    Traffic traffic = {{0}};
    rules->kind = GAME_SPIRAL;
    rules->seats = seats;
    race_known_course(&track->course, &start, &rules->course);
    Policy *policy = policy_new(&rules->course, NULL);
    int races = 0;
    for (int actions = 0; races < TRAFFIC_RACES && actions < TRAFFIC_ACTIONS; races++) {
        actions += run_race(rules, policy, &random, &traffic);
    }
    for (int hole = 0; hole <= MAX_HOLES; hole++) {
        traffic.of[hole] /= (float)(races * seats);
    }
    policy_free(policy);
    course_free(&rules->course);
    free(rules);
    return traffic;
}

/* Taking an obstacle off helps against its owner alone, so it is for the one rival who matters most. */
static int chief_rival(const Match *match, int seat) {
    int order[MAX_SEATS] = {0};
    match_order(match, order);
    return order[0] == seat ? order[1] : order[0];
}

static int list_plans(const Match *match, const Track *track, const Traffic *traffic, Plan plans[]) {
    int rival = chief_rival(match, growing_builder(match, match->build_count));
    bool may_hide = growing_may_hide(match, track);
    Build hands[2][HAND_SIZE];
    int count = 0;
    hand_deal(match, track, false, hands[false]);
    hand_deal(match, track, true, hands[true]);
    for (int hole = 2; hole < track->course.holes; hole++) {
        const Obstacle *obstacle = &track->course.obstacles[hole];
        if (obstacle->present && !obstacle->hidden && growing_owner(track, &match->table, hole) == rival) {
            float earned = traffic->of[hole] * (float)hand_worth_in(track, hole);
            plans[count++] = (Plan){{BUILD_REMOVE, hole}, earned / (float)(match->table.seats - 1)};
        }
        for (int card = 0; card < HAND_SIZE && !obstacle->present; card++) {
            bool trap = card == 0;
            Build build = hands[may_hide && trap][card];
            build.hole = hole;
            float share = build.hidden ? (1 + TRAP_IN_SIGHT) / 2 : trap ? TRAP_IN_SIGHT : BOON_IN_SIGHT;
            plans[count++] = (Plan){build, traffic->of[hole] * share * (float)hand_worth(&build)};
        }
    }
    return count;
}

static int by_worth(const void *a, const void *b) {
    const Plan *first = a;
    const Plan *second = b;
    return (first->worth < second->worth) - (first->worth > second->worth);
}

Build placing_choose(const Match *match, Level level) {
    /* Points of error in judging a plan. */
    static const float DOUBT[LEVEL_COUNT] = {
        [LEVEL_BEGINNER] = 1000, [LEVEL_CASUAL] = 0.8F, [LEVEL_STRONG] = 0.3F, [LEVEL_MASTER] = 0.05F};
    Track *track = growing_track(match);
    Traffic traffic = level == LEVEL_BEGINNER ? (Traffic){{0}} : placing_traffic(track, match->table.seats);
    Plan *plans = memory_new(HAND_SIZE * (size_t)track->course.holes, sizeof *plans);
    int count = list_plans(match, track, &traffic, plans);
    Random random = random_seeded(
        match->seed ^ random_mix((uint64_t)(MAX_RACERS * match->round) + (uint64_t)match->build_count));
    for (int i = 0; i < count; i++) {
        plans[i].worth += DOUBT[level] * random_unit(&random);
    }
    qsort(plans, (size_t)count, sizeof *plans, by_worth);
    Build build = {BUILD_PASS};
    for (int i = 0; i < count && build.kind == BUILD_PASS; i++) {
        build = growing_objection(match, track, plans[i].build) == OBJECTION_NONE ? plans[i].build : build;
    }
    free(plans);
    track_free(track);
    return build;
}
