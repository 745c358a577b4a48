#include "odds/policy.h"

#include <math.h>

#include "base/memory.h"
#include "odds/outlook.h"

enum { WIDTH = 48, PATIENT_ROUNDS = 500, LAPSE_ODDS = 20 };

/* Few mounds of disturbed sand hide a gift, so each is taken to cost this. */
static const Effect SUSPECTED = {.kind = DO_SKIP, .amount = 1};
/* In turns: of something that wards off a rival, and of something to use on one. */
static const float SHIELD_WORTH = 0.6F;
static const float WEAPON_WORTH = 0.25F;

/* And of water that can pay for a swap. Players who hold it so dear beat those who do not, three to two. */
static const float TRICK_WATER_WORTH = 0.4F;
/* The chance in each turn of being landed on by one rival. */
static const float HAZARD = 0.006F;

static bool reaches_rivals(Effect *effect, void *unused) {
    (void)unused;
    return effect->kind == DO_SWAP || effect->kind == DO_DROP || effect->kind == DO_PROWL ||
           (effect->kind != DO_IF && effect->who != WHO_ME);
}

static void price_items(Policy *policy) {
    const Course *course = &policy->known;
    bool is_rough = course_collision(course) != COLLISION_SHARE;
    policy->worth[ITEM_WATER] = course->tricks && course->goal != GOAL_TOGETHER ? TRICK_WATER_WORTH : 0;
    policy->worth[ITEM_CHARM] = is_rough ? SHIELD_WORTH : 0;
    for (int i = 0; i < course->thing_count; i++) {
        const Thing *thing = &course->things[i];
        bool shields = thing->shield && (is_rough || course_find(course, reaches_rivals, NULL));
        bool arms = course->goal != GOAL_TOGETHER && effect_find(&thing->use, reaches_rivals, NULL);
        policy->worth[ITEM_THING + i] = shields ? SHIELD_WORTH : arms ? WEAPON_WORTH : 0;
    }
}

/* A lone piece is both the leader and the last, which in company it seldom is. */
static bool leave_to_others(Effect *effect, void *unused) {
    (void)unused;
    if (effect->kind != DO_IF && (effect->who == WHO_LEADER || effect->who == WHO_LAST)) {
        effect->who = WHO_OTHERS;
    }
    return false;
}

static bool gives_alone(Effect *effect, void *item) {
    return effect->kind == DO_GIVE && effect->item == *(Item *)item && effect->amount > 0 &&
           (effect->who == WHO_ME || effect->who == WHO_ALL || effect->who == WHO_RANGE);
}

static void make_lonely(Policy *policy, const Racer *start) {
    Course *lonely = &policy->lonely;
    course_copy(lonely, &policy->known);
    lonely->rounds = 0;
    course_find(lonely, leave_to_others, NULL);
    for (Item item = ITEM_KEY; item < (Item)course_item_count(lonely); item++) {
        if (lonely->needs.of[item] > start->items[item] && !course_find(lonely, gives_alone, &item)) {
            policy->wanted.of[item] = lonely->needs.of[item];
            policy->wants = true;
            lonely->needs.of[item] = 0;
        }
    }
}

static void leave_mounds_on(const Course *known, HoleSet *off) {
    for (int hole = course_hole_count(known); hole > 1; hole--) {
        if (known->obstacles[hole].hidden) {
            hole_set_remove(off, hole);
        }
    }
}

RaceState policy_view(const Policy *policy, const Position *position) {
    RaceState state = race_state_of(position);
    leave_mounds_on(&policy->known, &state.race.off);
    return state;
}

Policy *policy_new(const Course *course, const Race *race) {
    Race start = race_start(course, 1);
    race = race ? race : &start;
    Policy *policy = memory_new(1, sizeof *policy);
    race_known_course(course, race, &policy->known);

    for (int hole = course_hole_count(course); hole > 1; hole--) {
        Obstacle *obstacle = &policy->known.obstacles[hole];
        obstacle->hidden = race_is_hidden(course, race, hole);
        if (obstacle->hidden) {
            obstacle->effect = SUSPECTED;
        }
    }
    Race seen = *race;
    leave_mounds_on(&policy->known, &seen.off);
    price_items(policy);
    make_lonely(policy, &start.racers[0]);
    policy->prospects = prospects_new(&policy->lonely, &seen);
    policy->table = prospects_table(policy->prospects);
    policy->out_cost = prospects_out_cost(policy->prospects);
    policy->hazard = course_collision(course) == COLLISION_ELIMINATE ? HAZARD : 0;
    const Standpoint first = {&start.racers[0], &seen.off, 1, STAGE_THROWING};
    policy->pace =
        prospects_of(policy->prospects, &first).turns / (float)prospects_to_go(policy->prospects, first.racer);
    return policy;
}

void policy_free(Policy *policy) {
    if (policy) {
        prospects_free(policy->prospects);
        course_free(&policy->known);
        course_free(&policy->lonely);
        free(policy);
    }
}

static float rate_onward(Chooser *chooser, const Course *course, const RaceState *state, Next next, int width);

static inline float rate_within(Chooser *chooser, const Course *course, const RaceState *state, Action action,
                                int width) {
    RaceState after = *state;
    race_state_apply(course, &after, action);
    chooser->work++;
    Next next = race_state_next(course, &after);
    return next_is_settled(next) ? chooser->score(chooser->policy, &after, state->seat)
                                 : rate_onward(chooser, course, &after, next, width);
}

SELDOM static float rate_onward(Chooser *chooser, const Course *course, const RaceState *state, Next next,
                                int width) {
    Action options[MAX_LEGAL];
    int count = race_state_branch(course, state, next, &width, chooser->random, options);
    float worth = next == NEXT_CHOICE ? -INFINITY : 0;
    for (int i = 0; i < count; i++) {
        float one = rate_within(chooser, course, state, options[i], width);
        worth = next != NEXT_CHOICE ? worth + race_option_chance(options[i], count) * one
                : one > worth       ? one
                                    : worth;
    }
    return worth;
}

float policy_rate(Chooser *chooser, const Course *course, const RaceState *state, Action action) {
    return rate_within(chooser, course, state, action, WIDTH);
}

bool policy_loses_patience(const RaceState *state, Random *random) {
    return state->race.round > PATIENT_ROUNDS && random_below(random, LAPSE_ODDS) == 0;
}

static bool is_news(const Policy *policy, const Race *race, int site) {
    return site < SITE_RULE && policy->known.obstacles[site].hidden && hole_set_has(&race->found, site);
}

/* What has been found since the policy was made, and a secret that is at work, are read from the true course.
 */
static const Course *course_for(const Policy *policy, const Course *course, const RaceState *state,
                                Action action) {
    const TurnState *turn = &state->race.turn;
    bool is_veiled = turn->waiting.site && (is_news(policy, &state->race, turn->waiting.site) ||
                                            race_waiting(&policy->known, &state->race)->kind == DO_LIST);
    return is_veiled || (action.kind == ACTION_MOVE && is_news(policy, &state->race, action.move.to))
               ? course
               : &policy->known;
}

Action policy_choose(Chooser *chooser, const Course *course, const RaceState *state, Next next) {
    if (next != NEXT_CHOICE || policy_loses_patience(state, chooser->random)) {
        return race_state_by_lot(course, state, next, chooser->random);
    }
    Action legal[MAX_LEGAL];
    int count = race_state_options(course, state, next, legal);
    int best = 0;
    int ties = 1;
    float most = -INFINITY;
    for (int i = 0; i < count; i++) {
        float worth =
            policy_rate(chooser, course_for(chooser->policy, course, state, legal[i]), state, legal[i]);
        ties = worth > most ? 1 : ties + (worth == most);
        if (worth > most || (worth == most && random_below(chooser->random, ties) == 0)) {
            best = i;
            most = worth;
        }
    }
    return legal[best];
}

Action policy_next_action(const Policy *policy, const Rules *rules, const Position *position, Random *random) {
    if (position->status == STATUS_CHOOSE || rules->course.thing_count > 0) {
        RaceState state = race_state_of(position);
        Action action = policy_choose(&(Chooser){policy, outlook_lead, random}, &rules->course, &state,
                                      race_state_next(&rules->course, &state));
        if (!action_equal(action, action_use(NO_THING))) {
            return action;
        }
    }
    return action_throw(sticks_fall(&SPLIT_STICKS, random_next(random)));
}
