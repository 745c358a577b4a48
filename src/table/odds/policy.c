#include "odds/policy.h"

#include <math.h>

#include "base/memory.h"

/* Few mounds of disturbed sand hide a gift, so each is taken to cost this. */
static const Effect SUSPECTED = {.kind = DO_SKIP, .amount = 1};
/* In turns, where there is something for a charm to ward off that a lone piece never meets. */
static const float CHARM_WORTH = 0.6F;
/* More than any lead. */
static const float WIN = 10000;

Policy *policy_new(const Course *course, const Race *race) {
    Race start = race_start(course, 1);
    race = race ? race : &start;
    Policy *policy = memory_new(1, sizeof *policy);
    policy->found = race->found;
    policy->off = race->off;
    race_known_course(course, race, &policy->known);
    for (int hole = course_hole_count(course); hole > 1; hole--) {
        Obstacle *obstacle = &policy->known.obstacles[hole];
        obstacle->hidden = race_is_hidden(course, race, hole);
        obstacle->effect = obstacle->hidden ? SUSPECTED : obstacle->effect;
    }
    policy->prospects = prospects_new(&policy->known, &race->off);
    return policy;
}

void policy_free(Policy *policy) {
    if (policy) {
        prospects_free(policy->prospects);
        course_free(&policy->known);
        free(policy);
    }
}

static float cost_in_turn(const Policy *policy, const RaceState *state, int n) {
    const Racer *racer = &state->race.racers[race_in_turn(&state->race, state->seat, n)];
    float charms = policy->known.collision == COLLISION_SHARE ? 0 : racer->items[ITEM_CHARM];
    return prospects_cost(policy->prospects, racer) + (float)n / (float)state->race.seats -
           CHARM_WORTH * charms;
}

float policy_lead(const Policy *policy, const RaceState *state, int seat) {
    int seats = state->race.seats;
    float lead = 0;
    for (int n = 0; n < seats; n++) {
        float cost = cost_in_turn(policy, state, n);
        lead += race_in_turn(&state->race, state->seat, n) == seat ? -cost : cost / (float)(seats - 1);
    }
    if (state->end == TURN_FINAL && !state->race.hunting) {
        lead += race_winner(&policy->known, &state->race) == seat ? WIN : -WIN;
    }
    return lead;
}

float policy_rate(const Policy *policy, const Course *course, const RaceState *state, Action action,
                  RaceScore *score) {
    RaceState after = race_state_after(course, state, action);
    if (race_state_is_settled(&after)) {
        return score(policy, &after, state->seat);
    }
    Action options[MAX_LEGAL];
    int count = race_state_options(course, &after, options);
    bool by_chance = race_state_is_chance(course, &after);
    float worth = by_chance ? 0 : -INFINITY;
    for (int i = 0; i < count; i++) {
        float one = policy_rate(policy, course, &after, options[i], score);
        worth = by_chance ? worth + race_option_chance(options[i], count) * one : fmaxf(worth, one);
    }
    return worth;
}

/* What has been found since the policy was made is read from the true course. */
static const Course *course_for(const Policy *policy, const Course *course, const RaceState *state,
                                Action action) {
    int hole = action.kind == ACTION_MOVE ? action.move.to : state->race.racers[state->seat].hole;
    bool found = policy->known.obstacles[hole].hidden && hole_set_has(&state->race.found, hole);
    return found ? course : &policy->known;
}

Action policy_choose(const Policy *policy, const Course *course, const RaceState *state, Random *random) {
    Action legal[MAX_LEGAL];
    int count = race_state_options(course, state, legal);
    if (race_state_is_chance(course, state)) {
        return legal[random_below(random, count)];
    }
    int best = 0;
    int ties = 1;
    float most = -INFINITY;
    for (int i = 0; i < count; i++) {
        float worth =
            policy_rate(policy, course_for(policy, course, state, legal[i]), state, legal[i], policy_lead);
        ties = worth > most ? 1 : ties + (worth == most);
        if (worth > most || (worth == most && random_below(random, ties) == 0)) {
            best = i;
            most = worth;
        }
    }
    return legal[best];
}

Action policy_next_action(const Policy *policy, const Rules *rules, const Position *position, Random *random) {
    if (position->status == STATUS_THROW) {
        return action_throw(sticks_fall(&SPLIT_STICKS, random_next(random)));
    }
    RaceState state = race_state_of(position);
    return policy_choose(policy, &rules->course, &state, random);
}
