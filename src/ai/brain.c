#include "ai/brain.h"

#include <pthread.h>

#include "ai/loan.h"
#include "ai/solver.h"
#include "ai/weights.h"
#include "rules/memory.h"
#include "system/directory.h"
#include "words/language.h"

/* What makes a table cheap. A wider board takes more sweeps, so the work is cells times columns. */
enum { MOST_CELLS = 6000000, MOST_WORK = 50000000 };

struct SharedSolution {
    Solution *solution;
    atomic_int holders;
};

struct Brain {
    Network *networks[SCHOOL_COUNT]; /* NULL where the file failed */
    Guile *guile;                    /* likewise */
    Path cache;
    pthread_mutex_t lock; /* over the rest */
    SharedSolution *shared;
    RowsRules latest; /* that brain_prepare was given */
};

static Network *load_network(const char *folder, School school, Report *report) {
    Network *network = allocate_aligned(sizeof *network);
    SealedResult result = network ? weights_load(folder, school, network) : SEALED_MISSING;
    if (result == SEALED_READ) {
        return network;
    }
    free(network);
    Path path = weights_path(folder, weights_name(school));
    if (result == SEALED_MISSING) {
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

static Guile *load_guile(const char *folder, Report *report) {
    Guile *guile = allocate_aligned(sizeof *guile);
    if (guile && weights_load_guile(folder, guile) == SEALED_READ) {
        return guile;
    }
    free(guile);
    report_error(report, TROUBLE_CONTENT,
                 phrase(_("“%s” is missing or damaged, so the master will play a little less well."),
                        weights_path(folder, GUILE_NAME).text)
                     .text);
    return NULL;
}

Brain *brain_open(const char *assets_folder, const char *cache_folder, Report *report) {
    Brain *brain = memory_new(1, sizeof *brain);
    Path folder = path_join(assets_folder, "weights");
    brain->guile = load_guile(folder.text, report);
    for (School school = 0; school <= SCHOOL_STOP; school++) {
        brain->networks[school] = load_network(folder.text, school, report);
    }
    brain->cache = path_join(cache_folder ? cache_folder : "", "tables");
    pthread_mutex_init(&brain->lock, NULL);
    return brain;
}

static void release(SharedSolution *shared) {
    if (shared && --shared->holders == 0) {
        solution_free(shared->solution);
        free(shared);
    }
}

void brain_close(Brain *brain) {
    if (!brain) {
        return;
    }
    for (int school = 0; school < SCHOOL_COUNT; school++) {
        free(brain->networks[school]);
    }
    free(brain->guile);
    release(brain->shared);
    pthread_mutex_destroy(&brain->lock);
    free(brain);
}

static bool same_rules(const RowsRules *a, const RowsRules *b) {
    return a->columns == b->columns && a->pieces == b->pieces && a->entry == b->entry && a->end == b->end &&
           a->extra_throw == b->extra_throw;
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

bool brain_could_solve(const RowsRules *rules, const RowsBoard *board) {
    return solution_has_layer(rules, cheap_total(rules), rows_count(board, SIDE_PEBBLES),
                              rows_count(board, SIDE_TWIGS));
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

/* Drops the table of any other rules. Returns whether the brain has this one. */
static bool turn_to(Brain *brain, const RowsRules *rules) {
    pthread_mutex_lock(&brain->lock);
    if (!same_rules(&brain->latest, rules)) {
        release(brain->shared);
        brain->shared = NULL;
        brain->latest = *rules;
    }
    bool ready = brain->shared != NULL;
    pthread_mutex_unlock(&brain->lock);
    return ready;
}

void brain_prepare(Brain *brain, const RowsRules *rules, const atomic_bool *cancel) {
    if (!brain->cache.text[0] || is_cancelled(cancel) || turn_to(brain, rules)) {
        return;
    }
    Solution *solution = load_or_solve(rules, brain->cache.text, cancel);
    pthread_mutex_lock(&brain->lock);
    if (solution && !brain->shared && same_rules(&brain->latest, rules)) {
        brain->shared = memory_new(1, sizeof *brain->shared);
        brain->shared->solution = solution;
        brain->shared->holders = 1;
        solution = NULL;
    }
    pthread_mutex_unlock(&brain->lock);
    solution_free(solution);
}

Loan brain_lend(Brain *brain, const RowsRules *rules, const atomic_bool *cancel) {
    Loan loan = {.judge = judge_new(rules, brain->networks[weights_school(rules)])};
    loan.judge.guile = weights_school(rules) == SCHOOL_MZAB ? brain->guile : NULL;
    loan.judge.cancel = cancel;
    pthread_mutex_lock(&brain->lock);
    if (brain->shared && same_rules(&brain->latest, rules)) {
        loan.shared = brain->shared;
        loan.shared->holders++;
        loan.judge.solution = loan.shared->solution;
    }
    pthread_mutex_unlock(&brain->lock);
    return loan;
}

void loan_end(Loan *loan) {
    release(loan->shared);
    *loan = (Loan){0};
}
