/* Gaussian elimination on a sparse chain. States are folded away from the end of the course backward, so that
 * each is left with links to the few places that a piece can be sent back to. */
#include <math.h>

#include "base/memory.h"
#include "rules/chain.h"

typedef struct {
    int rank;
    double flow;
} Flow;

/* A state once those of lower rank are folded into it. Its flows from `first` to `onward` went to those, and
 * the ones from there to `end` go to higher ranks, of which the last two are home and out. */
typedef struct {
    int first;
    int onward;
    int end;
    double leave;
} Row;

typedef struct {
    int64_t order;
    int state;
} Ranked;

typedef struct {
    const Chain *chain;
    Ranked *ranked;
    int *rank_of;
    Row *rows;
    Flow *flows;
    int flow_count;
    int flow_room;
    double *row;       /* the one being folded, by rank */
    uint64_t *touched; /* one bit a rank, for the entries of `row` that are in use */
    int64_t work;
} Solver;

static int by_order(const void *a, const void *b) {
    int64_t x = ((const Ranked *)a)->order;
    int64_t y = ((const Ranked *)b)->order;
    return (x > y) - (x < y);
}

/* The states of a hold come first, those nearest its end before the others. The start comes last. */
static void rank_states(Solver *solver) {
    const Chain *chain = solver->chain;
    int to_go[MAX_HOLES + 1];
    course_all_to_go(chain->course, to_go);
    for (int i = 0; i < chain->count; i++) {
        const Racer *racer = &chain->states[i].racer;
        int64_t order = racer->held ? -1 - racer->good - racer->failed - 32 * racer->hole
                                    : to_go[racer->hole] + MAX_HOLES * race_laps_to_do(chain->course, racer);
        solver->ranked[i] = (Ranked){i == 0 ? INT64_MAX : order * chain->count + (chain->count - 1 - i), i};
    }
    qsort(solver->ranked, (size_t)chain->count, sizeof *solver->ranked, by_order);
    for (int rank = 0; rank < chain->count; rank++) {
        solver->rank_of[solver->ranked[rank].state] = rank;
    }
}

static void pour(Solver *solver, int rank, double flow) {
    solver->row[rank] += flow;
    solver->touched[rank / 64] |= UINT64_C(1) << (rank % 64);
}

static void keep(Solver *solver, Flow flow) {
    if (solver->flow_count == solver->flow_room) {
        solver->flow_room = 2 * solver->flow_room + 1024;
        solver->flows = memory_resize(solver->flows, (size_t)solver->flow_room, sizeof flow);
    }
    solver->flows[solver->flow_count++] = flow;
}

static void pass_on(Solver *solver, Flow flow) {
    const Row *through = &solver->rows[flow.rank];
    for (int i = through->onward; i < through->end; i++) {
        pour(solver, solver->flows[i].rank, flow.flow * (solver->flows[i].flow / through->leave));
    }
    solver->work += through->end - through->onward;
}

/* Adding up the ways out, instead of taking the way back from 1, stays accurate on a course that takes for
 * ever. */
static void fold(Solver *solver, int rank) {
    const Chain *chain = solver->chain;
    int state = solver->ranked[rank].state;
    for (int i = chain->first_links[state]; i < chain->first_links[state + 1]; i++) {
        int next = chain->links[i].next;
        if (chain->links[i].ways == 0) {
            pour(solver, next >= 0 ? solver->rank_of[next] : chain->count + (next == STATE_OUT),
                 chain->links[i].chance);
        }
    }
    Row row = {solver->flow_count, solver->flow_count};
    for (int word = 0; word <= (chain->count + 1) / 64; word++) {
        while (solver->touched[word]) {
            int to = 64 * word + __builtin_ctzll(solver->touched[word]);
            Flow flow = {to, solver->row[to]};
            solver->touched[word] &= solver->touched[word] - 1;
            solver->row[to] = 0;
            if (to != rank) {
                keep(solver, flow);
            }
            if (to < rank) {
                pass_on(solver, flow);
                row.onward = solver->flow_count;
            }
            row.leave += to > rank ? flow.flow : 0;
        }
    }
    row.end = solver->flow_count;
    row.leave = fmax(row.leave, 1e-280);
    solver->rows[rank] = row;
}

static double count_visits(const Solver *solver, double visits[]) {
    int last = solver->chain->count - 1;
    double *arrivals = solver->row;
    arrivals[last] = 1;
    for (int rank = last; rank >= 0; rank--) {
        const Row *row = &solver->rows[rank];
        double throws = fmin(arrivals[rank] / row->leave, 1e280);
        visits[solver->ranked[rank].state] = throws;
        for (int i = row->first; i < row->onward; i++) {
            arrivals[solver->flows[i].rank] += throws * solver->flows[i].flow;
        }
    }
    const Row *start = &solver->rows[last];
    bool gets_home = start->onward < start->end && solver->flows[start->onward].rank == last + 1;
    return gets_home ? solver->flows[start->onward].flow / start->leave : 0;
}

bool chain_solve(const Chain *chain, int64_t budget, double visits[], double *finish_chance) {
    size_t size = (size_t)chain->count + 2;
    Solver solver = {chain,
                     memory_new(size, sizeof(Ranked)),
                     memory_new(size, sizeof(int)),
                     memory_new(size, sizeof(Row)),
                     .flows = memory_new(1, sizeof *solver.flows),
                     .row = memory_new(size, sizeof(double)),
                     .touched = memory_new(size / 64 + 1, sizeof(uint64_t))};
    rank_states(&solver);
    for (int rank = 0; rank < chain->count && solver.work <= budget; rank++) {
        fold(&solver, rank);
    }
    bool solved = solver.work <= budget;
    if (solved) {
        *finish_chance = count_visits(&solver, visits);
    }
    free(solver.ranked);
    free(solver.rank_of);
    free(solver.rows);
    free(solver.flows);
    free(solver.row);
    free(solver.touched);
    return solved;
}
