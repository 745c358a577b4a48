/* The exact winning chances of a rows game, or of its endings, as a table. solver.h fills it. */
#ifndef SIG_AI_SOLVER_SOLUTION_H
#define SIG_AI_SOLVER_SOLUTION_H

#include "ai/solver/formations.h"
#include "storage/checksum_file.h"

/* A chance is kept as a share of this. */
enum { SOLUTION_CERTAIN = UINT16_MAX - 1 };

/* It covers positions of up to `total` pieces, of which neither side has more than half, rounded up. A layer is
 * those with the same two counts: a row for each formation of the thrower, a column for each of its enemy. */
typedef struct {
    RowsRules rules;
    int total;
    Formations formations[MAX_COLUMNS + 1]; /* by count of pieces */
    uint16_t
        *layers[MAX_COLUMNS + 1][MAX_COLUMNS + 1]; /* by the thrower's count, then its enemy's; into `cells` */
    uint16_t *cells;
    size_t cell_count;
} Solution;

bool solution_has_layer(const RowsRules *rules, int total, int mine, int theirs);
double solution_layer_cells(const RowsRules *rules, int mine, int theirs);
double solution_cells(const RowsRules *rules, int total);

/* An unfilled table for solution_free, or NULL if there is no room for it. */
Solution *solution_new(const RowsRules *rules, int total);
/* NULL is ignored. */
void solution_free(Solution *solution);

/* Gives the chance of the side about to throw, if the table covers the board. NULL covers nothing. */
bool solution_chance(const Solution *solution, const RowsBits *board, Side thrower, float *chance);

/* The table's file in a folder, named after its rules. A failed load leaves the table unfilled. */
Path solution_path(const Solution *solution, const char *folder);
bool solution_load(Solution *solution, const char *folder);
bool solution_save(const Solution *solution, const char *folder);

#endif
