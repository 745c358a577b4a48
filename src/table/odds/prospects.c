#include "odds/prospects.h"

#include <math.h>

#include "base/memory.h"
#include "odds/atlas.h"

/* The limits on the work, in links followed; and on how many turns ahead a prize is thought of. */
enum { MOST_STEPS = 1500000, MOST_SWEEPS = 300, MOST_HORIZON = 60, LEAST_HORIZON = 6 };
/* A turn of two stages comes back to its own hole by a longer way, which no series sums. */
enum { STAGED_PASSES = 3 };

static const float MOST_TURNS = 5000;
static const float SETTLED = 0.005F;
/* In usual gains. */
static const float OUT_LOSS = 5;

struct Prospects {
    Atlas atlas;
    float out_cost;

    Prospect *values; /* by state */
    int horizon;
    float usual_gain;
    float *gains; /* by turns left, from none to `horizon`, and then by state */
};

static inline void add_share(Prospect *sum, Prospect part, float share) {
    sum->turns += share * part.turns;
    sum->square += share * part.square;
    sum->out += share * part.out;
}

float prospects_out_cost(const Prospects *prospects) {
    return prospects->out_cost;
}

static inline float cost_of(const Prospects *prospects, Prospect prospect) {
    return prospect.turns + prospects->out_cost * prospect.out;
}

static Prospect value_of_fork(const Prospects *prospects, const Arc *fork, int state);

static inline Prospect value_of(const Prospects *prospects, const Arc *link) {
    if (link->ways > 0) {
        return value_of_fork(prospects, link, NO_STATE);
    }
    return prospect_delayed(link->next >= 0 ? prospects->values[link->next]
                                            : (Prospect){.out = link->next == STATE_OUT},
                            link->turns);
}

static Prospect best_of(const Prospects *prospects, const Arc links[], int count) {
    Prospect best = value_of(prospects, links);
    for (int i = 1; i < count; i++) {
        Prospect other = value_of(prospects, &links[i]);
        best = cost_of(prospects, other) < cost_of(prospects, best) ? other : best;
    }
    return best;
}

/* Throws that lead back to `state` are summed as a series, which spares most of the sweeps. */
static Prospect value_of_fork(const Prospects *prospects, const Arc *fork, int state) {
    const Arc *links = prospects->atlas.chain.links + fork->next;
    if (fork->is_choice) {
        return best_of(prospects, links, fork->ways);
    }
    Prospect sum = {0};
    float leaving = 0;
    float waiting = 0;
    for (const Arc *link = links; link < links + fork->ways; link++) {
        if (link->next == state && link->ways == 0) {
            waiting += link->chance * (float)link->turns;
        } else {
            leaving += link->chance;
            add_share(&sum, value_of(prospects, link), link->chance);
        }
    }
    if (sum.turns + waiting >= MOST_TURNS * leaving) {
        return (Prospect){MOST_TURNS, 2 * MOST_TURNS * MOST_TURNS, 0};
    }
    float turns = (sum.turns + waiting) / leaving;
    return (Prospect){turns, (sum.square + waiting * (2 * turns + 1)) / leaving, sum.out / leaving};
}

/* NULL for a state that no piece is ever in. */
static const Arc *first_link(const Chain *chain, int state) {
    return chain->first_links[state] < chain->first_links[state + 1] ? &chain->links[chain->first_links[state]]
                                                                     : NULL;
}

/* Returns by how much. */
static float improve(Prospects *prospects, int state) {
    const Arc *link = first_link(&prospects->atlas.chain, state);
    if (!link) {
        return 0;
    }
    Prospect before = prospects->values[state];
    prospects->values[state] =
        link->ways > 0 ? value_of_fork(prospects, link, state) : value_of(prospects, link);
    return fabsf(cost_of(prospects, prospects->values[state]) - cost_of(prospects, before));
}

static int to_go_of(const Atlas *atlas, int n) {
    return atlas->to_go[atlas->chain.states[atlas->order[n]].racer.hole];
}

static float sweep(Prospects *prospects, int passes) {
    const Atlas *atlas = &prospects->atlas;
    float greatest = 0;
    for (int first = 0, end = 0; first < atlas->chain.count; first = end) {
        end = passes > 1 ? first + 1 : atlas->chain.count;
        while (end < atlas->chain.count && to_go_of(atlas, end) == to_go_of(atlas, first)) {
            end++;
        }
        for (int pass = 0; pass < passes; pass++) {
            for (int n = first; n < end; n++) {
                float change = improve(prospects, atlas->order[n]);
                greatest = change > greatest ? change : greatest;
            }
        }
    }
    return greatest;
}

static void find_values(Prospects *prospects) {
    const Chain *chain = &prospects->atlas.chain;
    prospects->values = memory_new((size_t)chain->count, sizeof *prospects->values);
    for (int state = 0; state < chain->count; state++) {
        float guess =
            prospects->atlas.turns_a_step * (float)prospects_to_go(prospects, &chain->states[state].racer);
        prospects->values[state] = (Prospect){guess, guess * guess + guess, 0};
    }
    int passes = chain->is_staged ? STAGED_PASSES : 1;
    int sweeps = 0;
    while (sweep(prospects, passes) > SETTLED && ++sweeps < MOST_SWEEPS &&
           sweeps * passes * chain->link_count < MOST_STEPS) {
    }
}

static float *gains_within(const Prospects *prospects, int turns) {
    return prospects->gains + (ptrdiff_t)(turns > 0 ? turns : 0) * prospects->atlas.chain.count;
}

static float gain_of(const Prospects *prospects, const Arc *link, int turns) {
    if (link->ways == 0) {
        float later = link->next >= 0           ? gains_within(prospects, turns - link->turns)[link->next]
                      : link->next == STATE_OUT ? -OUT_LOSS * prospects->usual_gain
                                                : 0;
        return (float)link->gain + later;
    }
    const Arc *links = prospects->atlas.chain.links + link->next;
    float gain = link->is_choice ? -INFINITY : 0;
    for (int i = 0; i < link->ways; i++) {
        float one = gain_of(prospects, &links[i], turns);
        gain = !link->is_choice ? gain + one * links[i].chance / link->chance : one > gain ? one : gain;
    }
    return gain;
}

static float find_usual_gain(const Chain *chain) {
    float sum = 0.001F;
    float squares = sum;
    for (const Arc *link = chain->links; link < chain->links + chain->link_count; link++) {
        float gain = link->ways == 0 && link->gain > 0 ? (float)link->gain : 0;
        sum += link->chance * gain;
        squares += link->chance * gain * gain;
    }
    return squares / sum;
}

static void find_gains(Prospects *prospects) {
    const Atlas *atlas = &prospects->atlas;
    const Chain *chain = &atlas->chain;
    float race = atlas->turns_a_step * (float)prospects_to_go(prospects, &chain->start.racers[0]);
    float horizon = fminf(fminf(MOST_HORIZON, 1.3F * race), (float)MOST_STEPS / (float)chain->link_count);
    prospects->horizon = (int)fmaxf(LEAST_HORIZON, horizon);
    prospects->usual_gain = find_usual_gain(chain);
    prospects->gains = memory_new((size_t)prospects->horizon + 1, (size_t)chain->count * sizeof(float));
    for (int turns = 1; turns <= prospects->horizon; turns++) {
        float *gains = gains_within(prospects, turns);
        memcpy(gains, gains_within(prospects, turns - 1), (size_t)chain->count * sizeof *gains);
        for (int n = 0; n < chain->count; n++) {
            const Arc *link = first_link(chain, atlas->order[n]);
            gains[atlas->order[n]] = link ? gain_of(prospects, link, turns) : 0;
        }
    }
}

Prospects *prospects_new(const Course *course, const Race *race) {
    Prospects *prospects = memory_new(1, sizeof *prospects);
    prospects->out_cost = 20 + (float)(course->holes * (1 + course->extra_laps));
    atlas_explore(&prospects->atlas, course, race);
    find_values(prospects);
    if (course->goal == GOAL_MOST) {
        find_gains(prospects);
    }
    return prospects;
}

void prospects_free(Prospects *prospects) {
    atlas_free(&prospects->atlas);
    free(prospects->values);
    free(prospects->gains);
    free(prospects);
}

static bool is_racing(const Prospects *prospects, const Racer *racer) {
    return racer->hole != HOLE_OUT && racer->hole != prospects->atlas.chain.course->holes;
}

Prospect prospects_of(const Prospects *prospects, const Standpoint *standpoint) {
    if (!is_racing(prospects, standpoint->racer)) {
        return (Prospect){.out = standpoint->racer->hole == HOLE_OUT};
    }
    Likeness found[MAX_AXES + 1];
    Prospect sum = {0};
    for (int i = atlas_find(&prospects->atlas, standpoint, found) - 1; i >= 0; i--) {
        add_share(&sum, prospect_delayed(prospects->values[found[i].state], found[i].turns), found[i].share);
    }
    return sum;
}

ProspectTable prospects_table(const Prospects *prospects) {
    enum { COUNTS = MAX_ITEMS + 1 };
    const Atlas *atlas = &prospects->atlas;
    ProspectTable table = {atlas->stages == 1 ? prospects->values : NULL, atlas->grid.loads};
    for (const Axis *axis = atlas->grid.axes; axis < atlas->grid.axes + atlas->grid.count; axis++) {
        table.values = axis->kind == AXIS_ITEM && axis->levels > axis->top ? table.values : NULL;
    }
    for (int n = 0; table.values && n < COUNTS * COUNTS * COUNTS; n++) {
        const Racer racer = {.items = {n % COUNTS, n / COUNTS % COUNTS, n / COUNTS / COUNTS}};
        Corner corners[MAX_AXES + 1];
        grid_corners(&atlas->grid, &(Standpoint){&racer}, corners);
        table.load_of[racer.items[ITEM_WATER]][racer.items[ITEM_KEY]][racer.items[ITEM_CHARM]] =
            corners[0].load;
    }
    return table;
}

int prospects_to_go(const Prospects *prospects, const Racer *racer) {
    const Atlas *atlas = &prospects->atlas;
    return atlas->to_go[racer->hole == HOLE_OUT ? racer->fell_in : racer->hole] +
           atlas->to_go[1] * race_laps_to_do(atlas->chain.course, racer);
}

float prospects_gain(const Prospects *prospects, const Standpoint *standpoint, float turns) {
    Likeness found[MAX_AXES + 1];
    int count = is_racing(prospects, standpoint->racer) ? atlas_find(&prospects->atlas, standpoint, found) : 0;
    float gain = 0;
    for (int i = 0; i < count; i++) {
        float left = fmaxf(0, fminf(turns, (float)prospects->horizon - 0.001F) - fmaxf(0, found[i].turns));
        float fewer = gains_within(prospects, (int)left)[found[i].state];
        float more = gains_within(prospects, (int)left + 1)[found[i].state];
        gain += found[i].share * (fewer + (left - floorf(left)) * (more - fewer));
    }
    return gain;
}

float prospects_usual_gain(const Prospects *prospects) {
    return prospects->usual_gain;
}
