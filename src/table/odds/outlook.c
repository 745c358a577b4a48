#include "odds/outlook.h"

#include <math.h>

static const float PLACE_WORTH = 0.05F;
/* Between two ways that are otherwise as good, the shorter is better. */
static const float TURN_WORTH = 2e-5F;
/* In turns: of a trap that lies before a rival. */
static const float TRAP_WORTH = 0.5F;
/* The variance, in turns, that meeting other pieces adds to the gap between two: at once, and for each turn. */
static const float LEAST_SPREAD = 0.3F;
static const float SPREAD_A_TURN = 0.15F;
/* The same for a prize, in usual gains; and for each that is still to be won. */
static const float PRIZE_SPREAD_A_TURN = 0.04F;
static const float SPREAD_A_GAIN = 0.6F;

/* Where the last player left wins, arriving first counts for only this share of what it does in a true race. */
static const float DUEL_HEAD_START = 0.05F;
/* Makes the logistic curve fit the normal one. */
static const float STEEPNESS = 1.7F;
static const float LEAST_DOUBT = 1e-6F;
/* A lead of so many turns makes the odds e times better. */
static const float TURNS_A_LOGIT = 3;
/* More than any lead. */
static const float WIN = 10000;

/* How a piece may be expected to end: in turns until it is home, or whatever else it is better to have less of.
 */
typedef struct {
    float mean;
    float variance;
    float alive;
    float turns;
    bool home;
} Finishing;

/* How many throw before the seat does next. */
static inline int wait_of(const RaceState *state, int seat) {
    int wait = seat - state->seat - (state->end == TURN_OVER);
    return wait < 0 ? wait + state->race.seats : wait;
}

static Standpoint standpoint_of(const RaceState *state, int seat) {
    const Race *race = &state->race;
    Stage stage = seat != state->seat || state->end == TURN_OVER ? STAGE_WAITING
                  : race->turn.again                             ? STAGE_THROWING_TWICE
                                                                 : STAGE_THROWING;
    int round = race->round - (race_place_in_round(race, seat) > race_place_in_round(race, state->seat));
    return (Standpoint){&race->racers[seat], &race->off, round, stage};
}

SELDOM static Prospect search_for_prospect(const Policy *policy, const RaceState *state, int seat) {
    Standpoint standpoint = standpoint_of(state, seat);
    return prospects_of(policy->prospects, &standpoint);
}

static inline Prospect prospect_of(const Policy *policy, const RaceState *state, int seat) {
    const Racer *racer = &state->race.racers[seat];
    bool is_listed = policy->table.values && !racer->held &&
                     race_is_racing(&policy->known, &state->race, seat) &&
                     !(state->race.turn.again && seat == state->seat);
    return is_listed ? prospect_in(&policy->table, racer) : search_for_prospect(policy, state, seat);
}

/* Before the rounds run out. */
static float turns_left(const Course *course, const Standpoint *standpoint) {
    return course->rounds > 0
               ? (float)(course->rounds - standpoint->round + (standpoint->stage != STAGE_WAITING))
               : INFINITY;
}

static bool lies_before_a_rival(const Policy *policy, const Race *race, int seat) {
    const Racer *owner = &race->racers[seat];
    int to_go = prospects_to_go(policy->prospects, &(Racer){owner->trap_hole, .laps = owner->laps});
    for (int other = 0; other < race->seats; other++) {
        if (other != seat && race_is_racing(&policy->known, race, other) &&
            prospects_to_go(policy->prospects, &race->racers[other]) > to_go) {
            return true;
        }
    }
    return false;
}

/* What is kept to the end is worth nothing. */
SELDOM static float invented_means(const Policy *policy, const Race *race, int seat, float turns) {
    const Course *course = &policy->known;
    const Racer *racer = &race->racers[seat];
    float means = 0;
    for (int item = ITEM_THING; item < course_item_count(course); item++) {
        means += policy->worth[item] * fminf(MAX_ITEMS, racer->items[item]) * fminf(1, turns / 8);
    }
    for (int item = ITEM_KEY; policy->wants && item < course_item_count(course); item++) {
        means -= fmaxf(0, (float)(policy->wanted.of[item] - racer->items[item])) * policy->pace *
                 (float)course->holes / 2;
    }
    bool threatens =
        racer->trap_hole && course->goal != GOAL_TOGETHER && lies_before_a_rival(policy, race, seat);
    return means + (threatens ? TRAP_WORTH : 0);
}

/* In turns, what a piece has that its prospects do not see. */
static inline float means_of(const Policy *policy, const Race *race, int seat, float turns) {
    const uint8_t *items = race->racers[seat].items;
    float means = policy->worth[ITEM_CHARM] * (float)items[ITEM_CHARM];
    if (policy->worth[ITEM_WATER] > 0) {
        means += policy->worth[ITEM_WATER] * (float)items[ITEM_WATER] * (turns < 4 ? turns / 4 : 1);
    }
    return race->quiet && !policy->wants ? means : means + invented_means(policy, race, seat, turns);
}

static inline float cost_of(const Policy *policy, const RaceState *state, int seat) {
    Prospect prospect = prospect_of(policy, state, seat);
    return prospect.turns + policy->out_cost * prospect.out;
}

float outlook_cost(const Policy *policy, const RaceState *state, int seat) {
    return cost_of(policy, state, seat);
}

static inline Finishing arrival_of(const Policy *policy, const RaceState *state, int seat) {
    const Course *course = &policy->known;
    const Race *race = &state->race;
    const Racer *racer = &race->racers[seat];
    if (racer->hole == course->holes) {
        return (Finishing){racer->order, .alive = 1, .home = true};
    }
    Prospect prospect = prospect_of(policy, state, seat);
    float hazard = policy->hazard * (float)(race->seats - 1) / (float)(1 + 4 * racer->items[ITEM_CHARM]);
    float spread = prospect.square - prospect.turns * prospect.turns;
    float turns = prospect.turns + (float)wait_of(state, seat) / (float)race->seats;
    return (Finishing){turns - means_of(policy, race, seat, prospect.turns),
                       (spread > 0 ? spread : 0) + SPREAD_A_TURN * prospect.turns,
                       (1 - prospect.out) / (1 + hazard * prospect.turns), turns};
}

/* If the rounds run out first, what counts is how far it has come by then. */
static void cut_short(const Policy *policy, const RaceState *state, int seat, Finishing *ending) {
    Standpoint standpoint = standpoint_of(state, seat);
    float left = turns_left(&policy->known, &standpoint);
    if (left < ending->turns && standpoint.racer->hole != HOLE_OUT) {
        float plain = policy->pace * (float)prospects_to_go(policy->prospects, standpoint.racer);
        float seen = fminf(1, left / 3);
        ending->mean = plain + seen * (ending->mean - plain) - (1 - seen) * left;
        ending->variance *= left / ending->turns;
        ending->alive = 1 - (1 - ending->alive) * left / ending->turns;
    }
}

/* The game lasts until the quickest piece can be home, and a piece that is ahead wins a tie. */
static void count_prizes(const Policy *policy, const RaceState *state, Finishing endings[]) {
    const Course *course = &policy->known;
    const Race *race = &state->race;
    float unit = prospects_usual_gain(policy->prospects);
    float end = INFINITY;
    for (int seat = 0; seat < race->seats; seat++) {
        end = race->racers[seat].hole != HOLE_OUT ? fminf(end, endings[seat].turns) : end;
    }
    for (int seat = 0; seat < race->seats; seat++) {
        Finishing *ending = &endings[seat];
        Standpoint standpoint = standpoint_of(state, seat);
        float turns = fmaxf(
            0, fminf(end - (float)wait_of(state, seat) / (float)race->seats, turns_left(course, &standpoint)));
        float gain = prospects_gain(policy->prospects, &standpoint, turns);
        float held = fminf((float)course_most(course, course->prize),
                           (float)standpoint.racer->items[course->prize] + gain);
        float behind = ending->turns - end;
        ending->mean =
            0.8F * behind / (behind + 2 + sqrtf(turns)) + 0.2F * unit * (ending->mean - ending->turns) - held;
        ending->variance = unit * (SPREAD_A_GAIN * fabsf(gain) + PRIZE_SPREAD_A_TURN * unit * turns);
    }
}

static void find_finishings(const Policy *policy, const RaceState *state, Finishing endings[MAX_RACERS]) {
    const Course *course = &policy->known;
    for (int seat = 0; seat < state->race.seats; seat++) {
        endings[seat] = arrival_of(policy, state, seat);
    }
    if (course->goal == GOAL_MOST) {
        count_prizes(policy, state, endings);
    } else if (course->rounds > 0 && course->goal != GOAL_TOGETHER) {
        for (int seat = 0; seat < state->race.seats; seat++) {
            cut_short(policy, state, seat, &endings[seat]);
        }
    }
}

/* The logarithm of the odds that one piece ends below another, if both are still there. */
static float logit_against(Finishing one, Finishing other) {
    return STEEPNESS * (one.mean - other.mean) / sqrtf(one.variance + other.variance + LEAST_SPREAD);
}

/* The chance that one piece ends above another. */
static float beats(const Course *course, Finishing one, Finishing other) {
    float first = one.home && other.home ? one.mean < other.mean : one.home;
    if (!one.home && !other.home) {
        first = 1 / (1 + expf(logit_against(one, other)));
    }
    if (course->goal == GOAL_SURVIVE && course->rounds == 0) {
        first = one.home && other.home ? 0.5F : 0.5F + DUEL_HEAD_START * (first - 0.5F);
    }
    float both = one.alive * other.alive;
    return both * first + (one.alive - both) + 0.5F * (1 - one.alive) * (1 - other.alive);
}

static float softplus(float x) {
    return x > 20 ? x : log1pf(expf(x));
}

/* The logarithm of the chance that all are home in time; and the turns that they need between them. */
static float log_chance_together(const Policy *policy, const RaceState *state, float *turns) {
    float sum = 0;
    *turns = 0;
    for (int seat = 0; seat < state->race.seats; seat++) {
        Finishing ending = arrival_of(policy, state, seat);
        Standpoint standpoint = standpoint_of(state, seat);
        if (!ending.home) {
            ending.mean -= (float)wait_of(state, seat) / (float)state->race.seats;
            ending.mean *= 1 - policy->help;
            const Finishing clock = {turns_left(&policy->known, &standpoint) + 0.5F};
            sum += logf(ending.alive + LEAST_DOUBT) - softplus(logit_against(ending, clock));
            *turns += ending.mean;
        }
    }
    return fminf(0, sum);
}

static RaceChances chances_together(const Policy *policy, const RaceState *state) {
    float turns = 0;
    float win = state->end == TURN_FINAL ? (float)(state->race.ending == RACE_WON)
                                         : expf(log_chance_together(policy, state, &turns));
    RaceChances chances = {0};
    for (int seat = 0; seat < state->race.seats; seat++) {
        chances.win[seat] = win;
        /* A game that is lost is not the shorter for it. */
        chances.worth[seat] =
            state->race.ending == RACE_LOST ? -PLACE_WORTH : win - PLACE_WORTH * turns / (turns + 50);
    }
    return chances;
}

static RaceChances final_chances(const Policy *policy, const Race *race) {
    RaceChances chances = {0};
    for (int seat = 0; seat < race->seats && race->ending == RACE_WON; seat++) {
        int place = race_place(&policy->known, race, seat);
        chances.win[seat] = (float)(place == 1);
        chances.worth[seat] =
            chances.win[seat] + PLACE_WORTH * (float)(race->seats - place) / (float)(race->seats - 1);
    }
    return chances;
}

/* Each pair of pieces is compared, and a piece wins in the measure that the odds against it are short. */
RaceChances outlook_chances(const Policy *policy, const RaceState *state) {
    int seats = state->race.seats;
    if (policy->known.goal == GOAL_TOGETHER) {
        return chances_together(policy, state);
    }
    if (state->end == TURN_FINAL) {
        return final_chances(policy, &state->race);
    }
    Finishing endings[MAX_RACERS];
    float against[MAX_RACERS] = {0};
    float above[MAX_RACERS] = {0};
    find_finishings(policy, state, endings);
    for (int seat = 0; seat < seats; seat++) {
        for (int other = seat + 1; other < seats; other++) {
            float chance = beats(&policy->known, endings[seat], endings[other]);
            against[seat] += (1 - chance) / (chance + LEAST_DOUBT);
            against[other] += chance / (1 - chance + LEAST_DOUBT);
            above[seat] += chance;
            above[other] += 1 - chance;
        }
    }
    RaceChances chances = {0};
    float total = 0;
    for (int seat = 0; seat < seats; seat++) {
        total += chances.win[seat] = 1 / (1 + against[seat]);
    }
    for (int seat = 0; seat < seats; seat++) {
        chances.win[seat] /= total;
        chances.worth[seat] = chances.win[seat] + PLACE_WORTH * above[seat] / (float)(seats - 1) -
                              TURN_WORTH * endings[seat].turns;
    }
    return chances;
}

/* The waits for the sticks, as shares of a turn, always add up to the same. */
static float lead_in_turns(const Policy *policy, const RaceState *state, int seat) {
    int seats = state->race.seats;
    float own = (float)wait_of(state, seat) / (float)seats;
    float all = (float)(seats - 1) / 2;
    for (int other = 0; other < seats; other++) {
        float cost = cost_of(policy, state, other);
        cost -= means_of(policy, &state->race, other, cost);
        all += cost;
        own += other == seat ? cost : 0;
    }

    return (all - own) / (float)(seats - 1) - own;
}

static float lead_in_odds(const Policy *policy, const RaceState *state, int seat) {
    Finishing endings[MAX_RACERS];
    find_finishings(policy, state, endings);
    float against = -INFINITY;
    for (int other = 0; other < state->race.seats; other++) {
        if (other != seat && state->race.racers[other].hole != HOLE_OUT) {
            float logit = endings[other].home ? TURNS_A_LOGIT : logit_against(endings[seat], endings[other]);
            against = logit + softplus(fminf(20, against - logit));
        }
    }
    return state->race.racers[seat].hole == HOLE_OUT ? -WIN
           : endings[seat].home                      ? WIN
                                : TURNS_A_LOGIT * (logf(endings[seat].alive + LEAST_DOUBT) - against);
}

float outlook_lead(const Policy *policy, const RaceState *state, int seat) {
    const Course *course = &policy->known;
    const Race *race = &state->race;
    bool is_plain = course->goal < GOAL_MOST && course->rounds == 0;
    if (state->end == TURN_FINAL && !race->hunting) {
        bool wins = race_winners(course, race) >> seat & 1U;
        return (wins ? WIN : -WIN) + (is_plain ? lead_in_turns(policy, state, seat) : 0);
    }
    if (course->goal == GOAL_TOGETHER) {
        float turns;
        float log_chance = log_chance_together(policy, state, &turns);
        return 2 * TURNS_A_LOGIT * log_chance - turns / 2;
    }
    return is_plain || race->hunting ? lead_in_turns(policy, state, seat) : lead_in_odds(policy, state, seat);
}
