/* Every way that one side's pieces can stand, numbered. A position is a pair of formations, and since the
 * twigs' game is the pebbles' turned half round, all are kept as the pebbles would have them. */
#ifndef SIG_AI_SOLVER_FORMATIONS_H
#define SIG_AI_SOLVER_FORMATIONS_H

#include "ai/rows/bits.h"

enum { NO_FORMATION = -1 };

typedef struct {
    uint32_t rows[ROWS];
    uint32_t waiting;
} Formation;

/* All the formations of one number of pieces. The furthest on come first, so that a move, unless it turns back,
 * leads to an earlier one. */
typedef struct {
    int count;
    Formation *items;
} Formations;

/* How many there would be, without listing them. */
double formations_count(const RowsRules *rules, int pieces);
Formations formations_list(const RowsRules *rules, int pieces);
void formations_free(Formations *formations);
/* Its number, or NO_FORMATION if no game under these rules can come to it. */
int formations_find(const Formations *formations, Formation formation);

Formation formation_of(const RowsRules *rules, const RowsBits *board, Side side);
/* Replaces the pieces of `side`. */
void formation_place(const RowsRules *rules, Formation formation, Side side, RowsBits *board);

#endif
