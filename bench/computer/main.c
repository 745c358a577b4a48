/* Measures the figures in docs/contributing/computer.md. */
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

Document setup_track(const char *folder, const char *file) {
    Report report = {0};
    Document document = document_load(path_join(folder, file).text, &report);
    if (!document.track) {
        fprintf(stderr, "%s\n", report.error.text);
        exit(EXIT_FAILURE);
    }
    return document;
}

Document setup_dune(void) {
    Document dune = setup_track(folders_assets().text, "tracks/01-the-old-dune.sigtrack");
    course_apply_preset(&dune.track->course, PRESET_LIVELY);
    return dune;
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*measure)(void);
    } MEASURES[] = {{"calibration", measure_calibration},
                    {"goals", measure_goals},
                    {"loss", measure_loss},
                    {"race", measure_race},
                    {"speed", measure_speed},
                    {"strategy", measure_strategy},
                    {"tricks", measure_tricks}};
    for (int i = 0; i < COUNT_OF(MEASURES) && argc == 2; i++) {
        if (strcmp(argv[1], MEASURES[i].name) == 0) {
            MEASURES[i].measure();
            return EXIT_SUCCESS;
        }
    }
    fputs("Usage: bench_computer calibration|goals|loss|race|speed|strategy|tricks\n", stderr);
    return 2;
}
