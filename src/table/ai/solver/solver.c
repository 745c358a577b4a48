#include "ai/solver/solver.h"

#include <math.h>

#include "ai/solver/layer.h"
#include "system/parallel.h"

/* A layer is solved once no chance in it changes by this much in a sweep. */
static const float TOLERANCE = 1e-6F;
/* Starting threads for fewer cells than this takes longer than the work. */
enum { CELLS_A_THREAD = 1 << 15 };

typedef struct {
    Solution *solution;
    const SolverOptions *options;
    double cells;
    double cells_done;
    Layer *layer; /* being worked on */
    const Layer *opposite;
    _Atomic float change; /* the greatest in this sweep */
    _Atomic uint64_t positions;
} Solver;

static void begin_strip(void *context, int strip) {
    Solver *solver = context;
    if (!is_cancelled(solver->options->cancel)) {
        solver->positions += (uint64_t)layer_begin(solver->layer, strip);
    }
}

static void improve_strip(void *context, int strip) {
    Solver *solver = context;
    float change = is_cancelled(solver->options->cancel) ? 0 : layer_improve(solver->layer, strip);
    float greatest = solver->change;
    while (change > greatest && !atomic_compare_exchange_weak(&solver->change, &greatest, change)) {
    }
}

static void reflect_strip(void *context, int strip) {
    Solver *solver = context;
    if (!is_cancelled(solver->options->cancel)) {
        layer_reflect(solver->layer, solver->opposite, strip);
    }
}

static void store_strip(void *context, int strip) {
    Solver *solver = context;
    const Layer *layer = solver->layer;
    if (!is_cancelled(solver->options->cancel)) {
        layer_store(layer, strip, solver->solution->layers[layer->mine][layer->theirs]);
    }
}

static void work_on(Solver *solver, Layer *layer, ParallelTask *task) {
    double wanted = 1 + (double)layer->height * layer->strips * STRIP / CELLS_A_THREAD;
    solver->layer = layer;
    parallel_for((int)fmin(wanted, solver->options->threads), layer->strips, task, solver);
}

/* The change shrinks by about the same factor in each sweep, so its logarithm measures the way gone. */
static void sweep_until_settled(Solver *solver, Layer layers[], int count, double cells) {
    const SolverOptions *options = solver->options;
    double gone = 0;
    do {
        solver->change = 0;
        for (int i = 0; i < count; i++) {
            work_on(solver, &layers[i], improve_strip);
            solver->opposite = &layers[i];
            work_on(solver, &layers[count - 1 - i], reflect_strip);
        }
        gone = fmax(gone, logf(fmaxf(solver->change, TOLERANCE)) / logf(TOLERANCE));
        if (options->progress) {
            options->progress((solver->cells_done + gone * cells) / solver->cells, options->context);
        }
    } while (solver->change >= TOLERANCE);
    solver->cells_done += cells;
}

/* The turn passes between a layer and its opposite, so the two are solved together. */
static bool solve_pair(Solver *solver, int more, int fewer) {
    const atomic_bool *cancel = solver->options->cancel;
    Layer layers[SIDES] = {0};
    int count = more == fewer ? 1 : 2;
    bool room = layer_open(&layers[0], solver->solution, more, fewer, cancel) &&
                (count == 1 || layer_open(&layers[1], solver->solution, fewer, more, cancel));
    if (room) {
        for (int i = 0; i < count; i++) {
            work_on(solver, &layers[i], begin_strip);
        }
        sweep_until_settled(solver, layers, count,
                            count * solution_layer_cells(&solver->solution->rules, more, fewer));
        for (int i = 0; i < count; i++) {
            work_on(solver, &layers[i], store_strip);
        }
    }
    layer_close(&layers[0]);
    layer_close(&layers[1]);
    return room && !is_cancelled(cancel);
}

double solver_bytes(const RowsRules *rules, int total) {
    double greatest = 0;
    for (int more = 1; more <= rules->pieces; more++) {
        for (int fewer = 1; fewer <= more && solution_has_layer(rules, total, more, fewer); fewer++) {
            greatest = fmax(greatest, (more == fewer ? 1 : 2) * layer_bytes(rules, more, fewer));
        }
    }
    return greatest + solution_cells(rules, total) * sizeof(uint16_t);
}

uint64_t solver_solve(Solution *solution, const SolverOptions *options) {
    Solver solver = {solution, options, .cells = (double)solution->cell_count};
    for (int more = 1; more <= solution->rules.pieces; more++) {
        for (int fewer = 1; fewer <= more && solution->layers[more][fewer]; fewer++) {
            if (!solve_pair(&solver, more, fewer)) {
                return 0;
            }
        }
    }
    return solver.positions;
}
