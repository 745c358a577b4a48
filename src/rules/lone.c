#include "rules/lone.h"

#include <math.h>

#include "rules/memory.h"

/* A state is a free piece about to throw from a hole. The last hole and "out" follow them, and absorb. */
enum { STATES = MAX_HOLES + 2, MAX_LINKS = 2 * (SPIRAL_STICKS + 1) };

typedef struct {
    int landing; /* of the thrown move, or HOLE_OUTSIDE if the throw was lost */
    int next;
    double chance;
} Link;

typedef struct {
    int count;
    Link links[MAX_LINKS];
    double turns; /* mean cost of leaving the state once */
} State;

typedef struct {
    const Course *course;
    State states[STATES];
} Chain;

/* How a landing ends: a hold has two ways out, anything else one. */
typedef struct {
    Effect effects[2];
    double chances[2];
    double turns;
} Exits;

static Exits hold_exits(const Hold *hold) {
    double good = (double)hold_ways(hold) / sticks_falls(GAME_SPIRAL);
    if (hold->tries == 0) {
        return (Exits){{hold->reward}, {1}, hold->times / good};
    }
    Exits exits = {.effects = {hold->reward, hold->penalty}};
    double reach[MAX_REPEATS + 1][MAX_REPEATS + 1] = {{1}};
    for (int won = 0; won < hold->times; won++) {
        for (int lost = 0; lost < hold->tries; lost++) {
            exits.turns += reach[won][lost];
            *(won + 1 < hold->times ? &reach[won + 1][lost] : &exits.chances[0]) += reach[won][lost] * good;
            *(lost + 1 < hold->tries ? &reach[won][lost + 1] : &exits.chances[1]) +=
                reach[won][lost] * (1 - good);
        }
    }
    return exits;
}

static Exits obstacle_exits(const Obstacle *obstacle) {
    Exits exits =
        obstacle->effect.kind == DO_HOLD ? hold_exits(&obstacle->hold) : (Exits){{obstacle->effect}, {1}, 0};
    for (int i = 0; i < 2; i++) {
        /* The throw after an `again` is part of the same turn, so it is taken off in advance. */
        Effect effect = exits.effects[i];
        exits.turns += exits.chances[i] * (effect.kind == DO_SKIP    ? effect.amount
                                           : effect.kind == DO_AGAIN ? -1
                                                                     : 0);
    }
    return exits;
}

static void link_throw(const Course *course, State *state, int from, int faces) {
    double chance = sticks_chance(GAME_SPIRAL, faces);
    int landing = course_landing(course, from, faces);
    if (landing == from) {
        state->links[state->count++] = (Link){HOLE_OUTSIDE, from, chance};
        return;
    }
    Exits exits = obstacle_exits(&course->obstacles[landing]);
    state->turns += chance * exits.turns;
    for (int i = 0; i < 2; i++) {
        int next = course_carry(course, landing, exits.effects[i]);
        if (exits.chances[i] > 0) {
            state->links[state->count++] =
                (Link){landing, next == HOLE_OUT ? course->holes + 1 : next, chance * exits.chances[i]};
        }
    }
}

/* Marks the states that can follow `start`, and returns the furthest landing on the way. */
static int explore(const Chain *chain, int start, bool seen[STATES]) {
    int stack[STATES] = {start};
    int furthest = 0;
    memset(seen, 0, STATES * sizeof *seen);
    seen[start] = true;
    for (int depth = 1; depth > 0;) {
        const State *state = &chain->states[stack[--depth]];
        for (const Link *link = state->links; link < state->links + state->count; link++) {
            furthest = link->landing > furthest ? link->landing : furthest;
            if (!seen[link->next]) {
                seen[link->next] = true;
                stack[depth++] = link->next;
            }
        }
    }
    return furthest;
}

static void find_trap(const Chain *chain, LoneOdds *odds) {
    int last = chain->course->holes;
    bool seen[STATES];
    for (int start = HOLE_OUTSIDE; start < last && odds->flaw == FLAW_NONE; start++) {
        int furthest = explore(chain, start, seen);
        if (!seen[last] && (start == HOLE_OUTSIDE || !seen[last + 1])) {
            odds->flaw = start == HOLE_OUTSIDE ? FLAW_NO_WAY_DOWN : FLAW_TRAP;
            odds->furthest = furthest;
        }
    }
}

/* Folds a state into those before it, and returns its chance to leave for one of them or for an end. Adding
 * up the ways out, instead of taking the way back from 1, stays accurate on a course that takes for ever. */
static double fold_state(double (*flow)[STATES], int state, int last) {
    double leave = flow[state][last] + flow[state][last + 1];
    for (int to = 0; to < state; to++) {
        leave += flow[state][to];
    }
    leave = fmax(leave, 1e-280);
    for (int from = 0; from < state; from++) {
        if (flow[from][state] > 0) {
            double through = flow[from][state] / leave;
            for (int to = 0; to < state; to++) {
                flow[from][to] += through * flow[state][to];
            }
            flow[from][last] += through * flow[state][last];
            flow[from][last + 1] += through * flow[state][last + 1];
        }
    }
    return leave;
}

/* The mean number of throws from each state in a run, and the chance to finish. */
static double count_visits(const Chain *chain, double visits[STATES]) {
    int last = chain->course->holes;
    double(*flow)[STATES] = memory_new((size_t)last, sizeof *flow);
    double leave[STATES] = {0};
    for (int from = 0; from < last; from++) {
        for (int i = 0; i < chain->states[from].count; i++) {
            flow[from][chain->states[from].links[i].next] += chain->states[from].links[i].chance;
        }
    }
    for (int state = last - 1; state >= 0; state--) {
        leave[state] = fold_state(flow, state, last);
    }
    for (int state = 0; state < last; state++) {
        double arrivals = state == HOLE_OUTSIDE;
        for (int from = 0; from < state; from++) {
            arrivals += visits[from] * flow[from][state];
        }
        visits[state] = fmin(arrivals / leave[state], 1e280);
    }
    double finish_chance = flow[0][last] / leave[0];
    free(flow);
    return finish_chance;
}

static int costliest_obstacle(const Course *course, const LoneOdds *odds) {
    int costliest = 0;
    double most = 0;
    for (int hole = 2; hole < course->holes; hole++) {
        Exits exits = obstacle_exits(&course->obstacles[hole]);
        double cost = exits.turns;
        for (int i = 0; i < 2; i++) {
            int next = course_carry(course, hole, exits.effects[i]);
            cost += next == HOLE_OUT ? 0 : exits.chances[i] * (hole - next) * TURNS_A_HOLE;
        }
        if (cost * odds->landings[hole] > most) {
            most = cost * odds->landings[hole];
            costliest = hole;
        }
    }
    return costliest;
}

static void add_up(const Chain *chain, LoneOdds *odds) {
    double visits[STATES] = {0};
    odds->finish_chance = count_visits(chain, visits);
    for (int from = 0; from < chain->course->holes; from++) {
        const State *state = &chain->states[from];
        odds->mean_turns += visits[from] * state->turns;
        for (int i = 0; i < state->count; i++) {
            odds->landings[state->links[i].landing] += visits[from] * state->links[i].chance;
        }
    }
    odds->landings[HOLE_OUTSIDE] = 0;
    odds->costliest = costliest_obstacle(chain->course, odds);
    odds->flaw = odds->mean_turns <= MAX_MEAN_TURNS ? FLAW_NONE : FLAW_ENDLESS;
}

void lone_odds(const Course *course, LoneOdds *odds) {
    Chain *chain = memory_new(1, sizeof *chain);
    chain->course = course;
    for (int from = 0; from < course->holes; from++) {
        chain->states[from].turns = 1;
        for (int faces = 0; faces <= SPIRAL_STICKS; faces++) {
            link_throw(course, &chain->states[from], from, faces);
        }
    }
    *odds = (LoneOdds){0};
    find_trap(chain, odds);
    if (odds->flaw == FLAW_NONE) {
        add_up(chain, odds);
    }
    free(chain);
}
