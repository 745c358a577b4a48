#include "rules/solo.h"

#include "base/memory.h"
#include "rules/chain.h"

/* Past these the odds of a later version are sampled. */
enum { MOST_STATES = 8000, MOST_LINKS = 200000, SOLVING_BUDGET = 10000000 };
enum { SAMPLED_RUNS = 4000, SAMPLED_THROWS = 200000, THROWS_BEFORE_DOUBT = 2000 };

/* The odds as they add up, with the turns that each hole costs. */
typedef struct {
    const Course *course;
    SoloOdds *odds;
    int to_go[MAX_HOLES + 1];
    double turns_a_step;
    double costs[MAX_HOLES + 1];
} Sum;

double solo_turns_a_step(const Course *course) {
    double steps = 0;
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        steps += sticks_share(&SPLIT_STICKS, faces) * course_steps(course, faces);
    }
    return 1 / steps;
}

void solo_blame(SoloOdds *odds, const Course *course, Flaw flaw, int hole) {
    odds->flaw = hole == course->holes && !cost_is_free(&course->needs) ? FLAW_NEEDS_UNMET : flaw;
    odds->blamed = hole;
    odds->blamed_name = course_hole_name(course, hole);
}

/* Each way is searched for anew, so among many roads a throw counts as several. */
static int weight_of_a_throw(const Course *course) {
    return 1 + course->road_count / 8;
}

static bool is_too_large(const Chain *chain) {
    return chain->is_partial || chain->count > MOST_STATES ||
           chain->link_count > MOST_LINKS / weight_of_a_throw(chain->course);
}

/* The furthest hole that the piece can land on, if it can never reach an end that counts; otherwise NO_HOLE. */
static int find_trap(const Course *course, const State *start, bool out_counts) {
    int to_go[MAX_HOLES + 1];
    course_all_to_go(course, to_go);
    Chain chain = chain_new(course);
    chain_add(&chain, start);
    int furthest = HOLE_OUTSIDE;
    bool bounded = course_version(course) > 1;
    for (int seen = 0; chain.explored < chain.count && furthest != NO_HOLE;) {
        chain_explore_next(&chain);
        for (; seen < chain.link_count && furthest != NO_HOLE; seen++) {
            Arc link = chain.links[seen];
            furthest = furthest == HOLE_OUTSIDE || (link.landing && to_go[link.landing] < to_go[furthest])
                           ? link.landing
                           : furthest;
            bool ends = link.next == STATE_HOME || (out_counts && link.next == STATE_OUT);
            furthest = ends || (bounded && is_too_large(&chain)) ? NO_HOLE : furthest;
        }
    }
    chain_free(&chain);
    return furthest == HOLE_OUTSIDE ? start->racer.hole : furthest;
}

int solo_trap(const Course *course, const Race *race, int seat) {
    Chain chain = chain_new(course);
    State state = chain_state_of(&chain, race, seat, STAGE_WAITING);
    return find_trap(course, &state, true);
}

/* Marks each state that can lead home, or out if that counts. Most links lead to later states. */
static void mark_ways_on(const Chain *chain, bool out_counts, bool marks[]) {
    for (bool changed = true; changed;) {
        changed = false;
        for (int state = chain->count - 1; state >= 0; state--) {
            for (int i = chain->first_links[state]; !marks[state] && i < chain->first_links[state + 1]; i++) {
                int next = chain->links[i].next;
                marks[state] =
                    chain->links[i].ways == 0 && (next >= 0 ? marks[next] : next == STATE_HOME || out_counts);
                changed |= marks[state];
            }
        }
    }
}

static void find_flaw(const Chain *chain, SoloOdds *odds) {
    bool *marks = memory_new((size_t)chain->count, sizeof *marks);
    mark_ways_on(chain, false, marks);
    if (!marks[0] && chain->course->rounds == 0) {
        solo_blame(odds, chain->course, FLAW_NO_WAY_DOWN, find_trap(chain->course, &chain->states[0], false));
    }
    mark_ways_on(chain, true, marks);
    for (int state = 0; state < chain->count && odds->flaw == FLAW_NONE; state++) {
        if (!marks[state]) {
            solo_blame(odds, chain->course, FLAW_TRAP, find_trap(chain->course, &chain->states[state], true));
        }
    }
    free(marks);
}

/* The link was taken so many times, from one state to a hole, or to NO_HOLE if it led out. */
static void add_up(Sum *sum, const Racer *from, Arc link, int to, double times) {
    int hole = from->held ? from->hole : link.landing;
    sum->odds->mean_turns += times * link.turns;
    sum->odds->landings[link.landing] += link.landing ? times : 0;
    int steps_lost = to == NO_HOLE ? 0 : sum->to_go[to] - sum->to_go[hole];
    sum->costs[hole] += times * (link.turns - !from->held + steps_lost * sum->turns_a_step);
}

static int hole_after(const Course *course, Arc link, const State *state) {
    return link.next == STATE_HOME ? course->holes : link.next == STATE_OUT ? NO_HOLE : state->racer.hole;
}

static bool solve(const Chain *chain, int64_t budget, Sum *sum) {
    double *visits = memory_new((size_t)chain->count, sizeof *visits);
    bool solved = chain_solve(chain, budget, visits, &sum->odds->finish_chance);
    for (int state = 0; solved && state < chain->count; state++) {
        for (int i = chain->first_links[state]; i < chain->first_links[state + 1]; i++) {
            Arc link = chain->links[i];
            if (link.ways == 0) {
                int to = hole_after(chain->course, link, &chain->states[link.next < 0 ? 0 : link.next]);
                add_up(sum, &chain->states[state].racer, link, to, visits[state] * link.chance);
            }
        }
    }
    free(visits);
    return solved;
}

static State first_state(const Chain *chain) {
    return chain_state_of(chain, &chain->start, 0, STAGE_STARTING);
}

/* In version 1 a piece must also be able to finish from any hole that a swap could bring it to. */
static bool work_out(Sum *sum) {
    const Course *course = sum->course;
    bool bounded = course_version(course) > 1;
    Chain chain = chain_new(course);
    State start = first_state(&chain);
    chain_add(&chain, &start);
    for (int16_t hole = 1; !bounded && hole < course->holes; hole++) {
        start.racer.hole = hole;
        chain_add(&chain, &start);
    }
    while (chain.explored < chain.count && !(bounded && is_too_large(&chain))) {
        chain_explore_next(&chain);
    }
    bool known = chain.explored == chain.count && !chain.is_partial;
    if (known) {
        find_flaw(&chain, sum->odds);
        known = sum->odds->flaw != FLAW_NONE || solve(&chain, bounded ? SOLVING_BUDGET : INT64_MAX, sum);
    }
    chain_free(&chain);
    return known;
}

/* Returns the throws that it took. One that seems not to end is searched for a trap. */
static int sample_run(Chain *chain, Sum *sum) {
    State state = first_state(chain);
    int throws = 0;
    for (Arc link = {0}; link.next >= 0 && sum->odds->flaw == FLAW_NONE && throws < SAMPLED_THROWS;) {
        Racer from = state.racer;
        link = chain_sample(chain, &state);
        add_up(sum, &from, link, hole_after(sum->course, link, &state), 1);
        sum->odds->finish_chance += link.next == STATE_HOME;
        bool doubtful = ++throws >= THROWS_BEFORE_DOUBT && (throws & (throws - 1)) == 0 && link.next >= 0;
        int trap = doubtful ? find_trap(sum->course, &state, true) : NO_HOLE;
        if (trap != NO_HOLE) {
            solo_blame(sum->odds, sum->course, FLAW_TRAP, trap);
        }
    }
    return throws;
}

static void sample(Sum *sum) {
    SoloOdds *odds = sum->odds;
    Chain chain = chain_new(sum->course);
    int runs = 0;
    for (int throws = 0; runs < SAMPLED_RUNS && throws < SAMPLED_THROWS && odds->flaw == FLAW_NONE; runs++) {
        throws += weight_of_a_throw(sum->course) * sample_run(&chain, sum);
    }
    chain_free(&chain);
    double share = odds->flaw == FLAW_NONE ? 1.0 / runs : 0;
    odds->finish_chance *= share;
    odds->mean_turns *= share;
    for (int hole = 0; hole <= MAX_HOLES; hole++) {
        odds->landings[hole] *= share;
    }
}

static int costliest_obstacle(const Sum *sum) {
    int costliest = 0;
    for (int hole = course_hole_count(sum->course); hole > 1; hole--) {
        if (sum->course->obstacles[hole].present &&
            sum->costs[hole] > (costliest ? sum->costs[costliest] : 0)) {
            costliest = hole;
        }
    }
    return costliest;
}

void solo_odds(const Course *course, SoloOdds *odds) {
    *odds = (SoloOdds){0};
    Sum sum = {course, odds, .turns_a_step = solo_turns_a_step(course)};
    course_all_to_go(course, sum.to_go);
    odds->exact = work_out(&sum);
    if (!odds->exact) {
        sample(&sum);
    }
    if (odds->flaw == FLAW_NONE && !(odds->mean_turns <= MAX_MEAN_TURNS)) {
        bool goes_round = odds->landings[course->holes] > 2 * MAX_LAPS;
        solo_blame(odds, course, FLAW_ENDLESS, goes_round ? course->holes : costliest_obstacle(&sum));
    }
}
