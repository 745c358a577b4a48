#include "ai/spiral/levels.h"

#include <math.h>

/* The master looks as far as this, unless the next throw's worth of search would pass the limit on work. */
enum { MASTER_DEPTH = 4, MOST_WORK = 200000, WORK_A_THROW = 5 };

/* The weaker levels reckon in turns, and a turn is worth about this much winning chance. */
static const float CHANCE_A_TURN = 0.05F;
/* The master gives a style much less rein. */
static const float MASTER_STYLE = 0.25F;
static const float TURNS_A_STEP = 0.5F;

typedef struct {
    RaceScore *score;
    float oversight; /* the chance of not noticing what stands in a hole */
    float blur;      /* in turns */
} Habits;

/* What the goal asks for is as good as so many turns; other things are as good as one, unless they weigh. */
static float childs_liking(const Course *course, const Racer *racer, Item item) {
    const float count = racer->items[item];
    if (course->goal == GOAL_MOST && item == course->prize) {
        return 2 * count;
    }
    const Thing *thing = item >= ITEM_THING ? &course->things[item - ITEM_THING] : &(const Thing){0};
    float liking = item == ITEM_WATER ? 0 : thing->steps < 0 ? -1 : thing->use.kind != DO_NOTHING ? 0.4F : 1;
    return liking * fminf(count, MAX_ITEMS) + 3 * fminf(count, course->needs.of[item]);
}

/* A child counts the holes to go, likes to be given things and hates to wait. It thinks nothing of saving
 * water, nor of what lies beyond the hole. */
static float childs_lead(const Policy *policy, const RaceState *state, int seat) {
    const Course *course = &policy->known;
    const Racer *racer = &state->race.racers[seat];
    if (racer->hole == HOLE_OUT || state->race.ending == RACE_LOST) {
        return -MAX_HOLES * MAX_LAPS;
    }
    float lead = (float)((state->end == TURN_READY) + state->race.turn.again - racer->misses - 2 * racer->held);
    for (int item = 0; item < course_item_count(course); item++) {
        lead += childs_liking(course, racer, (Item)item);
    }
    if (state->end == TURN_FINAL && !state->race.hunting) {
        lead += race_winners(course, &state->race) >> seat & 1U ? MAX_HOLES : -2;
    }
    return lead - TURNS_A_STEP * (float)prospects_to_go(policy->prospects, racer);
}

/* In turns: how badly the others are doing, which is bad news where they are friends. */
static float rivals_cost(const Policy *policy, const RaceState *state, int seat) {
    const Course *course = &policy->known;
    float cost = 0;
    for (int other = 0; other < state->race.seats; other++) {
        float prizes = course->goal == GOAL_MOST ? state->race.racers[other].items[course->prize] : 0;
        cost += other == seat ? 0 : outlook_cost(policy, state, other) - 2 * prizes;
    }
    return course->goal == GOAL_TOGETHER ? -cost : cost;
}

/* An older one also enjoys a rival's bad luck, and likes to have water, most of all for tricks. */
static float casual_lead(const Policy *policy, const RaceState *state, int seat) {
    return childs_lead(policy, state, seat) + 0.4F * rivals_cost(policy, state, seat) +
           (policy->known.tricks ? 0.8F : 0.2F) * (float)state->race.racers[seat].items[ITEM_WATER];
}

static const Habits BEGINNER = {childs_lead, .oversight = 0.6F, .blur = 0.8F};
static const Habits CASUAL = {casual_lead, .oversight = 0.2F, .blur = 0.8F};
static const Habits STRONG = {outlook_lead, .blur = 0.6F};

static float rate_unseeing(const Policy *policy, const RaceState *state, Move move, RaceScore *score) {
    RaceState imagined = *state;
    imagined.race.racers[state->seat].hole = (int16_t)move.to;
    imagined.end = TURN_OVER;
    return score(policy, &imagined, state->seat);
}

static void rate_by_habit(RaceSearch *search, const Habits *habits, Random *random, RaceChoice *choice) {
    const Policy *policy = search->policy;
    Chooser chooser = {policy, habits->score, &search->random};
    float most = -INFINITY;
    for (int i = 0; i < choice->count; i++) {
        Action action = choice->actions[i];
        bool overlooked = action.kind == ACTION_MOVE && random_unit(random) < habits->oversight;
        float turns = overlooked ? rate_unseeing(policy, &choice->state, action.move, habits->score)
                                 : policy_rate(&chooser, &policy->known, &choice->state, action);
        choice->worth[i] = CHANCE_A_TURN * (turns + habits->blur * manner_wobble(random));
        most = fmaxf(most, choice->worth[i]);
    }
    float chance = race_search(search, &choice->state, 0).win[choice->state.seat];
    for (int i = 0; i < choice->count; i++) {
        choice->win[i] = fmaxf(0, chance + choice->worth[i] - most);
    }
}

static void rate_to_depth(RaceSearch *search, int depth, RaceChoice *choice) {
    for (int i = 0; i < choice->count; i++) {
        RaceChances chances = race_search_after(search, &choice->state, choice->actions[i], depth);
        choice->win[i] = chances.win[choice->state.seat];
        choice->worth[i] = chances.worth[choice->state.seat];
    }
}

/* It looks one throw further each time, and drops a look that it could not finish. */
static void rate_as_master(RaceSearch *search, RaceChoice *choice) {
    rate_to_depth(search, 0, choice);
    search->limit = search->work + MOST_WORK;
    for (int depth = 1; depth <= MASTER_DEPTH && search->work * WORK_A_THROW < search->limit; depth++) {
        RaceChoice deeper = *choice;
        rate_to_depth(search, depth, &deeper);
        if (search->work <= search->limit) {
            *choice = deeper;
        }
    }
}

/* In turns. */
static float style_bonus(const Policy *policy, const RaceState *state, Action action, Style style) {
    const Course *course = &policy->known;
    const Racer *racer = &state->race.racers[state->seat];
    RaceState after = *state;
    race_state_apply(course, &after, action);
    int hole = action.kind == ACTION_MOVE ? action.move.to : racer->hole;
    Racer moved = after.race.racers[state->seat];
    moved.hole = action.kind == ACTION_MOVE && moved.laps == racer->laps ? (int16_t)hole : moved.hole;
    bool meets = race_has_obstacle(course, &state->race, hole) && !course->obstacles[hole].shelter;
    float harm = rivals_cost(policy, &after, state->seat) - rivals_cost(policy, state, state->seat);
    switch (style) {
    case STYLE_PLAIN: break;
    case STYLE_BOLD: return 1.5F * (float)(harm > 0) + 0.7F * (float)meets;
    case STYLE_WARY: return 0.5F * (float)after.race.racers[state->seat].items[ITEM_WATER] - (float)meets;
    case STYLE_HASTY:
        return -(0.5F + policy->worth[ITEM_WATER]) * (float)prospects_to_go(policy->prospects, &moved);
    }
    return 0;
}

void race_rate(RaceSearch *search, const Rules *rules, const Position *position, Manner manner, Random *random,
               RaceChoice *choice) {
    choice->state = policy_view(search->policy, position);
    choice->count = race_state_options(&rules->course, &choice->state, NEXT_CHOICE, choice->actions);
    float rein = CHANCE_A_TURN;
    switch (manner.level) {
    case LEVEL_BEGINNER: rate_by_habit(search, &BEGINNER, random, choice); break;
    case LEVEL_CASUAL: rate_by_habit(search, &CASUAL, random, choice); break;
    case LEVEL_STRONG: rate_by_habit(search, &STRONG, random, choice); break;
    case LEVEL_PERSON:
    case LEVEL_MASTER:
        rate_as_master(search, choice);
        rein *= MASTER_STYLE;
        break;
    }
    for (int i = 0; i < choice->count && manner.style != STYLE_PLAIN; i++) {
        choice->worth[i] +=
            rein * style_bonus(search->policy, &choice->state, choice->actions[i], manner.style);
    }
}

Action race_choose(RaceSearch *search, const Rules *rules, const Position *position, Manner manner,
                   Random *random) {
    RaceState state = race_state_of(position);
    Next next = race_state_next(&rules->course, &state);
    if (next != NEXT_CHOICE || policy_loses_patience(&state, random)) {
        return race_state_by_lot(&rules->course, &state, next, random);
    }
    RaceChoice choice;
    race_rate(search, rules, position, manner, random, &choice);
    return choice.actions[manner_best(choice.worth, choice.count, random)];
}
