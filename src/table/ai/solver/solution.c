#include "ai/solver/solution.h"

#include <stdio.h>

#include "base/memory.h"
#include "formats/keywords.h"
#include "rules/random.h"

/* Raise it whenever the rules, or the order of the cells, change. */
enum { SOLUTION_VERSION = 1 };

bool solution_has_layer(const RowsRules *rules, int total, int mine, int theirs) {
    int most = mine > theirs ? mine : theirs;
    return mine > 0 && theirs > 0 && mine + theirs <= total && most <= rules->pieces && most <= (total + 1) / 2;
}

double solution_layer_cells(const RowsRules *rules, int mine, int theirs) {
    return formations_count(rules, mine) * formations_count(rules, theirs);
}

double solution_cells(const RowsRules *rules, int total) {
    double cells = 0;
    for (int mine = 1; mine <= rules->pieces; mine++) {
        for (int theirs = 1; solution_has_layer(rules, total, mine, theirs); theirs++) {
            cells += solution_layer_cells(rules, mine, theirs);
        }
    }
    return cells;
}

Solution *solution_new(const RowsRules *rules, int total) {
    double cell_count = solution_cells(rules, total);
    uint16_t *cells = cell_count < (double)(SIZE_MAX / 4) ? calloc((size_t)cell_count, sizeof *cells) : NULL;
    if (!cells) {
        return NULL;
    }
    Solution *solution = memory_new(1, sizeof *solution);
    *solution = (Solution){*rules, total, .cells = cells};
    for (int mine = 1; solution_has_layer(rules, total, mine, 1); mine++) {
        solution->formations[mine] = formations_list(rules, mine);
        for (int theirs = 1; solution_has_layer(rules, total, mine, theirs); theirs++) {
            solution->layers[mine][theirs] = cells + solution->cell_count;
            solution->cell_count += (size_t)solution_layer_cells(rules, mine, theirs);
        }
    }
    return solution;
}

void solution_free(Solution *solution) {
    if (!solution) {
        return;
    }
    for (int pieces = 0; pieces <= MAX_COLUMNS; pieces++) {
        formations_free(&solution->formations[pieces]);
    }
    free(solution->cells);
    free(solution);
}

bool solution_chance(const Solution *solution, const RowsBits *board, Side thrower, float *chance) {
    if (!solution) {
        return false;
    }
    int mine = bits_count(board, thrower);
    int theirs = bits_count(board, side_other(thrower));
    const uint16_t *layer = solution->layers[mine][theirs];
    if (!layer) {
        return false;
    }
    const Formations *enemies = &solution->formations[theirs];
    int row = formations_find(&solution->formations[mine], formation_of(&solution->rules, board, thrower));
    int column = formations_find(enemies, formation_of(&solution->rules, board, side_other(thrower)));
    if (row == NO_FORMATION || column == NO_FORMATION) {
        return false;
    }
    *chance = (float)layer[(size_t)row * (size_t)enemies->count + (size_t)column] / SOLUTION_CERTAIN;
    return true;
}

Path solution_path(const Solution *solution, const char *folder) {
    const RowsRules *rules = &solution->rules;
    char name[96];
    snprintf(name, sizeof name, "rows-%d-%d-%s-%s-%s.table", rules->columns, rules->pieces,
             ENTRY_KEYWORDS.words[rules->entry], END_KEYWORDS.words[rules->end],
             rules->extra_throw ? "extra" : "single");
    return path_join(folder, name);
}

static uint64_t label_of(const Solution *solution) {
    const RowsRules *rules = &solution->rules;
    const int parts[] = {SOLUTION_VERSION,  solution->total, rules->columns,    rules->pieces,
                         (int)rules->entry, (int)rules->end, rules->extra_throw};
    uint64_t label = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        label = random_mix(label + (uint64_t)parts[i]);
    }
    return label;
}

bool solution_load(Solution *solution, const char *folder) {
    return checksum_file_read(solution_path(solution, folder).text, label_of(solution), solution->cells,
                              solution->cell_count * sizeof *solution->cells) == CHECKSUM_OK;
}

bool solution_save(const Solution *solution, const char *folder) {
    return checksum_file_write(solution_path(solution, folder).text, label_of(solution), solution->cells,
                               solution->cell_count * sizeof *solution->cells);
}
