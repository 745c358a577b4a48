#include "ai/spiral/chances.h"

#include <math.h>

static const float PLACE_WORTH = 0.05F;
/* Between two ways that are otherwise as good, the shorter is better. */
static const float TURN_WORTH = 2e-5F;
/* In turns. */
static const float CHARM_WORTH = 0.6F;
/* The variance, in turns, that meeting other pieces adds to the gap between two: at once, and for each turn. */
static const float LEAST_SPREAD = 0.3F;
static const float SPREAD_A_TURN = 0.15F;
/* The chance in each turn of being landed on by one rival. */
static const float HAZARD = 0.006F;
/* Where the last player left wins, arriving first counts for only this share of what it does in a true race. */
static const float DUEL_HEAD_START = 0.05F;
/* Makes the logistic curve fit the normal one. */
static const float STEEPNESS = 1.7F;
static const float LEAST_DOUBT = 1e-6F;

/* When a piece may be expected home, if it gets there. */
typedef struct {
    float turns;
    float variance;
    float alive;
    bool home;
} Arrival;

static Arrival arrival_of(const Policy *policy, const RaceState *state, int n) {
    const Race *race = &state->race;
    const Racer *racer = &race->racers[race_in_turn(race, state->seat, n)];
    const Course *course = &policy->known;
    if (racer->hole == course->holes) {
        return (Arrival){racer->order, .alive = 1, .home = true};
    }
    Prospect prospect = prospects_of(policy->prospects, racer);
    float charms = course->collision == COLLISION_SHARE ? 0 : racer->items[ITEM_CHARM];
    float hazard =
        course->collision == COLLISION_ELIMINATE ? HAZARD * (float)(race->seats - 1) / (1 + 4 * charms) : 0;
    return (Arrival){prospect.turns + (float)n / (float)race->seats - CHARM_WORTH * charms,
                     fmaxf(0, prospect.square - prospect.turns * prospect.turns) +
                         SPREAD_A_TURN * prospect.turns,
                     .alive = (1 - prospect.out) / (1 + hazard * prospect.turns)};
}

/* The chance that one piece ends above another. */
static float beats(const Course *course, Arrival one, Arrival other) {
    float first = one.home && other.home ? one.turns < other.turns : one.home;
    if (!one.home && !other.home) {
        float spread = sqrtf(one.variance + other.variance + LEAST_SPREAD);
        first = 1 / (1 + expf(STEEPNESS * (one.turns - other.turns) / spread));
    }
    if (course->goal == GOAL_SURVIVE) {
        first = one.home && other.home ? 0.5F : 0.5F + DUEL_HEAD_START * (first - 0.5F);
    }
    float both = one.alive * other.alive;
    return both * first + (one.alive - both) + 0.5F * (1 - one.alive) * (1 - other.alive);
}

static RaceChances final_chances(const Policy *policy, const Race *race) {
    RaceChances chances = {0};
    chances.win[race_winner(&policy->known, race)] = 1;
    for (int seat = 0; seat < race->seats; seat++) {
        int below = race->seats - (chances.win[seat] > 0 ? 1 : race_place(&policy->known, race, seat));
        chances.worth[seat] = chances.win[seat] + PLACE_WORTH * (float)below / (float)(race->seats - 1);
    }
    return chances;
}

/* Each pair of pieces is compared, and a piece wins in the measure that the odds against it are short. */
static RaceChances estimate(const Policy *policy, const RaceState *state) {
    int seats = state->race.seats;
    if (state->end == TURN_FINAL) {
        return final_chances(policy, &state->race);
    }
    Arrival arrivals[MAX_RACERS];
    float against[MAX_RACERS] = {0};
    float above[MAX_RACERS] = {0};
    for (int n = 0; n < seats; n++) {
        int seat = race_in_turn(&state->race, state->seat, n);
        arrivals[seat] = arrival_of(policy, state, n);
    }
    for (int seat = 0; seat < seats; seat++) {
        for (int other = seat + 1; other < seats; other++) {
            float chance = beats(&policy->known, arrivals[seat], arrivals[other]);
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
                              (arrivals[seat].home ? 0 : TURN_WORTH * arrivals[seat].turns);
    }
    return chances;
}

static void add_share(RaceChances *sum, const RaceChances *part, float share) {
    for (int seat = 0; seat < MAX_RACERS; seat++) {
        sum->win[seat] += share * part->win[seat];
        sum->worth[seat] += share * part->worth[seat];
    }
}

static RaceChances search_after(RaceSearch *search, const RaceState *state, Action action, int depth) {
    RaceState after = race_state_after(&search->policy->known, state, action);
    search->work += 1 + state->race.seats / 2;
    return race_search(search, &after, depth);
}

/* Only the choice that looks best at a glance is followed, so the tree branches on chance alone. */
static RaceChances search_choice(RaceSearch *search, const RaceState *state, const Action options[], int count,
                                 int depth) {
    RaceChances best = search_after(search, state, options[0], 0);
    int chosen = 0;
    search->work += 2 * count * count;
    for (int i = 1; i < count; i++) {
        RaceChances chances = search_after(search, state, options[i], 0);
        if (chances.worth[state->seat] > best.worth[state->seat]) {
            best = chances;
            chosen = i;
        }
    }
    return depth == 0 ? best : search_after(search, state, options[chosen], depth);
}

static RaceChances search_unsettled(RaceSearch *search, const RaceState *state, int depth) {
    Action options[MAX_LEGAL];
    int count = race_state_options(&search->policy->known, state, options);
    if (!race_state_is_chance(&search->policy->known, state)) {
        return search_choice(search, state, options, count, depth);
    }
    RaceChances sum = {0};
    for (int i = 0; i < count; i++) {
        RaceChances part = search_after(search, state, options[i], depth);
        add_share(&sum, &part, race_option_chance(options[i], count));
    }
    return sum;
}

RaceChances race_search(RaceSearch *search, const RaceState *state, int depth) {
    if (!race_state_is_settled(state)) {
        return search_unsettled(search, state, depth);
    }
    bool spent = search->limit > 0 && search->work > search->limit;
    if (depth == 0 || spent || state->end == TURN_FINAL || is_cancelled(search->cancel)) {
        return estimate(search->policy, state);
    }
    RaceChances sum = {0};
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        RaceChances part = search_after(search, state, action_throw(faces), depth - 1);
        add_share(&sum, &part, race_option_chance(action_throw(faces), SPIRAL_THROWS));
    }
    return sum;
}
