#include <math.h>

#include "ai/solver/solver.h"
#include "cli/computer.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "system/machine.h"

/* The rest of the machine needs memory too. */
static const double SHARE_OF_MEMORY = 0.8;

static void show_progress(double done, void *progress) {
    progress_show(progress, done);
}

static ExitStatus refuse_size(double bytes, double room) {
    output_error(
        phrase(_("Solving this needs %1$.3g GB of memory, and %2$.3g GB can be spared. Try fewer columns "
                 "or pieces."),
               bytes / 1e9, room / 1e9)
            .text);
    return EXIT_BAD_CALL;
}

static void print_result(const Call *call, const Solution *solution, uint64_t positions, double seconds) {
    RowsBits start = bits_start(&solution->rules);
    float chance = 0;
    solution_chance(solution, &start, SIDE_PEBBLES, &chance);
    if (call->json) {
        output_json(json_pack("{s:o, s:I, s:f}", "first_thrower_wins", computer_chance_json(chance),
                              "positions", (json_int_t)positions, "seconds", round(seconds * 1000) / 1000));
    } else {
        output_line(
            phrase(_("With perfect play the first thrower's winning chance is %.2f%%."), 100.0 * chance).text);
        output_line(
            phrase(_("Positions valued: %1$llu, in %2$.1f s."), (unsigned long long)positions, seconds).text);
    }
}

static ExitStatus solve(const Call *call) {
    RowsRules rules;
    if (!computer_read_rules(call, MIN_COLUMNS, &rules)) {
        return EXIT_BAD_CALL;
    }
    if (rules.preset != ROWS_MZAB) {
        return call_refuse(call, _("Only the Mzab’s game can be solved."));
    }
    double bytes = solver_bytes(&rules, SIDES * rules.pieces);
    double room = SHARE_OF_MEMORY * (double)machine_memory();
    if (bytes > room) {
        return refuse_size(bytes, room);
    }
    Progress progress = progress_start();
    const SolverOptions options = {machine_cores(), NULL, show_progress, &progress};
    Solution *solution = solution_new(&rules, SIDES * rules.pieces);
    uint64_t positions = solution ? solver_solve(solution, &options) : 0;
    progress_end(&progress);
    if (positions > 0) {
        print_result(call, solution, positions, machine_seconds() - progress.start);
    } else {
        output_error(
            phrase(_("Solving this needs %.3g GB of memory, which could not be had."), bytes / 1e9).text);
    }
    solution_free(solution);
    return positions > 0 ? EXIT_DONE : EXIT_BAD_CALL;
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .summary = N_("Find the exact winning chances of a small rows game, by default on 4 columns."),
    .options = {ROWS_RULES_OPTIONS},
    .run = solve,
};
