#include "ai/engine.h"

#include <pthread.h>

#include "ai/evaluator_ref.h"
#include "ai/network/weights.h"
#include "ai/solver/solver.h"
#include "base/memory.h"
#include "system/directory.h"
#include "system/simd.h"
#include "words/language.h"

/* What makes a table cheap. A wider board takes more sweeps, so the work is cells times columns. */
enum { MOST_CELLS = 6000000, MOST_WORK = 50000000 };

struct SharedSolution {
    Solution *solution;
    atomic_int holders;
};

struct Engine {
    Network *networks[NETWORK_KINDS]; /* NULL where the file failed */
    OpponentModel *opponent_model;    /* likewise */
    Path cache;
    pthread_mutex_t lock; /* over the rest */
    SharedSolution *shared;
    RowsRules latest; /* that engine_prepare was given */
};

static Network *load_network(const char *folder, NetworkKind kind, Report *report) {
    Network *network = allocate_aligned(sizeof *network);
    ChecksumResult result = network ? weights_load(folder, kind, network) : CHECKSUM_FILE_MISSING;
    if (result == CHECKSUM_OK) {
        return network;
    }
    free_aligned(network);
    Path path = weights_path(folder, weights_name(kind));
    if (result == CHECKSUM_FILE_MISSING) {
        report_error(
            report, TROUBLE_ACCESS,
            phrase(_("“%s” cannot be read, so the computer will judge by counting pieces."), path.text).text);
    } else {
        report_error(
            report, TROUBLE_CONTENT,
            phrase(_("“%s” is damaged, so the computer will judge by counting pieces."), path.text).text);
    }
    return NULL;
}

static OpponentModel *load_opponent_model(const char *folder, Report *report) {
    OpponentModel *opponent_model = allocate_aligned(sizeof *opponent_model);
    if (opponent_model && weights_load_opponent_model(folder, opponent_model) == CHECKSUM_OK) {
        return opponent_model;
    }
    free_aligned(opponent_model);
    report_error(report, TROUBLE_CONTENT,
                 phrase(_("“%s” is missing or damaged, so the master will play a little less well."),
                        weights_path(folder, OPPONENT_MODEL_NAME).text)
                     .text);
    return NULL;
}

Engine *engine_open(const char *assets_folder, const char *cache_folder, Report *report) {
    Engine *engine = memory_new(1, sizeof *engine);
    Path folder = path_join(assets_folder, "weights");
    engine->opponent_model = load_opponent_model(folder.text, report);
    for (NetworkKind kind = 0; (int)kind < NETWORK_KINDS; kind++) {
        engine->networks[kind] = load_network(folder.text, kind, report);
    }
    engine->cache = path_join(cache_folder ? cache_folder : "", "tables");
    pthread_mutex_init(&engine->lock, NULL);
    return engine;
}

static void release(SharedSolution *shared) {
    if (shared && --shared->holders == 0) {
        solution_free(shared->solution);
        free(shared);
    }
}

void engine_close(Engine *engine) {
    if (!engine) {
        return;
    }
    for (int kind = 0; kind < NETWORK_KINDS; kind++) {
        free_aligned(engine->networks[kind]);
    }
    free_aligned(engine->opponent_model);
    release(engine->shared);
    pthread_mutex_destroy(&engine->lock);
    free(engine);
}

/* How many pieces the greatest cheap table has. */
static int cheap_total(const RowsRules *rules) {
    int total = SIDES;
    while (total < SIDES * rules->pieces) {
        double cells = solution_cells(rules, total + 1);
        if (cells > MOST_CELLS || cells * rules->columns > MOST_WORK) {
            break;
        }
        total++;
    }
    return total;
}

bool engine_could_solve(const RowsRules *rules, const RowsBits *board) {
    return solution_has_layer(rules, cheap_total(rules), bits_count(board, SIDE_PEBBLES),
                              bits_count(board, SIDE_TWIGS));
}

/* A cache that cannot be written costs only time, so nothing is said of it. */
static Solution *load_or_solve(const RowsRules *rules, const char *cache, const atomic_bool *cancel) {
    Solution *solution = solution_new(rules, cheap_total(rules));
    if (!solution || solution_load(solution, cache)) {
        return solution;
    }
    if (solver_solve(solution, &(SolverOptions){.threads = 1, .cancel = cancel}) == 0) {
        solution_free(solution);
        return NULL;
    }
    if (directory_make(cache) == FILE_OK) {
        directory_sweep(cache);
        solution_save(solution, cache);
    }
    return solution;
}

/* Drops the table of any other rules. Returns whether the engine has this one. */
static bool turn_to(Engine *engine, const RowsRules *rules) {
    pthread_mutex_lock(&engine->lock);
    if (!rows_same_rules(&engine->latest, rules)) {
        release(engine->shared);
        engine->shared = NULL;
        engine->latest = *rules;
    }
    bool ready = engine->shared != NULL;
    pthread_mutex_unlock(&engine->lock);
    return ready;
}

void engine_prepare(Engine *engine, const RowsRules *rules, const atomic_bool *cancel) {
    if (rules->preset != ROWS_MZAB || !engine->cache.text[0] || is_cancelled(cancel) ||
        turn_to(engine, rules)) {
        return;
    }
    Solution *solution = load_or_solve(rules, engine->cache.text, cancel);
    pthread_mutex_lock(&engine->lock);
    if (solution && !engine->shared && rows_same_rules(&engine->latest, rules)) {
        engine->shared = memory_new(1, sizeof *engine->shared);
        engine->shared->solution = solution;
        engine->shared->holders = 1;
        solution = NULL;
    }
    pthread_mutex_unlock(&engine->lock);
    solution_free(solution);
}

EvaluatorRef engine_acquire_evaluator(Engine *engine, const RowsRules *rules, const atomic_bool *cancel) {
    EvaluatorRef ref = {.evaluator = evaluator_new(rules, engine->networks[weights_kind(rules)])};
    ref.evaluator.opponent_model = weights_kind(rules) == NETWORK_MZAB ? engine->opponent_model : NULL;
    ref.evaluator.cancel = cancel;
    pthread_mutex_lock(&engine->lock);
    if (engine->shared && rows_same_rules(&engine->latest, rules)) {
        ref.shared = engine->shared;
        ref.shared->holders++;
        ref.evaluator.solution = ref.shared->solution;
    }
    pthread_mutex_unlock(&engine->lock);
    return ref;
}

void evaluator_release(EvaluatorRef *ref) {
    release(ref->shared);
    *ref = (EvaluatorRef){0};
}
