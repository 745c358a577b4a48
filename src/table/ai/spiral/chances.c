#include "ai/spiral/chances.h"

/* How many ends of one throw are followed. */
enum { WIDTH = 200 };

static RaceChances search_within(RaceSearch *search, const RaceState *state, int depth, int width);

static void add_share(RaceChances *sum, const RaceChances *part, float share) {
    for (int seat = 0; seat < MAX_RACERS; seat++) {
        sum->win[seat] += share * part->win[seat];
        sum->worth[seat] += share * part->worth[seat];
    }
}

static bool is_spent(const RaceSearch *search) {
    return (search->limit > 0 && search->work > search->limit) || is_cancelled(search->cancel);
}

static RaceChances search_after(RaceSearch *search, const RaceState *state, Action action, int depth,
                                int width) {
    RaceState after = *state;
    race_state_apply(&search->policy->known, &after, action);
    search->work += 1 + state->race.seats / 2;
    if (depth > 0 && after.end == TURN_OVER) {
        race_state_go_on(&search->policy->known, &after);
        width = WIDTH;
    }
    return search_within(search, &after, depth, width);
}

/* Only the choice that looks best at a glance is followed, so the tree branches on chance alone. */
static RaceChances search_choice(RaceSearch *search, const RaceState *state, const Action options[], int count,
                                 int depth, int width) {
    RaceChances best = search_after(search, state, options[0], 0, width);
    int chosen = 0;
    search->work += 2 * count * count;
    for (int i = 1; i < count; i++) {
        RaceChances chances = search_after(search, state, options[i], 0, width);
        if (chances.worth[state->seat] > best.worth[state->seat]) {
            best = chances;
            chosen = i;
        }
    }
    return depth == 0 ? best : search_after(search, state, options[chosen], depth, width);
}

static RaceChances search_within(RaceSearch *search, const RaceState *state, int depth, int width) {
    const Course *course = &search->policy->known;
    Next next = race_state_next(course, state);
    depth = depth > 0 && is_spent(search) ? 0 : depth;
    if (next_is_settled(next) && (depth == 0 || next != NEXT_THROW)) {
        return outlook_chances(search->policy, state);
    }
    if (next == NEXT_THROW) {
        depth--;
        width = WIDTH;
    }
    Action options[MAX_LEGAL];
    int count = race_state_branch(course, state, next, &width, &search->random, options);
    if (next == NEXT_CHOICE) {
        return search_choice(search, state, options, count, depth, width);
    }
    RaceChances sum = {0};
    for (int i = 0; i < count; i++) {
        RaceChances part = search_after(search, state, options[i], depth, width);
        add_share(&sum, &part, race_option_chance(options[i], count));
    }
    return sum;
}

RaceChances race_search(RaceSearch *search, const RaceState *state, int depth) {
    return search_within(search, state, depth, WIDTH);
}

RaceChances race_search_after(RaceSearch *search, const RaceState *state, Action action, int depth) {
    return search_after(search, state, action, depth, WIDTH);
}
