/* Measures the figures in docs/computer.md. */
#include <stdio.h>

#include "ai/solver/solver.h"
#include "base/memory.h"
#include "setup.h"
#include "system/machine.h"

Engine *setup_engine(const char *cache_folder) {
    Report report = {0};
    Engine *engine = engine_open(folders_assets().text, cache_folder, &report);
    if (report.error.text[0]) {
        fprintf(stderr, "%s\n", report.error.text);
        exit(EXIT_FAILURE);
    }
    return engine;
}

Solution *setup_solution(const RowsRules *rules, int total) {
    Solution *solution = solution_new(rules, total);
    if (!solution || solver_solve(solution, &(SolverOptions){.threads = machine_cores()}) == 0) {
        fputs("There is not enough memory to solve.\n", stderr);
        exit(EXIT_FAILURE);
    }
    return solution;
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*measure)(void);
    } MEASURES[] = {{"calibration", measure_calibration},
                    {"loss", measure_loss},
                    {"race", measure_race},
                    {"speed", measure_speed},
                    {"strategy", measure_strategy}};
    for (int i = 0; i < COUNT_OF(MEASURES) && argc == 2; i++) {
        if (strcmp(argv[1], MEASURES[i].name) == 0) {
            MEASURES[i].measure();
            return EXIT_SUCCESS;
        }
    }
    fputs("Usage: bench_computer calibration|loss|race|speed|strategy\n", stderr);
    return 2;
}
