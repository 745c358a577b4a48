/* Winning chances in the rows game, by looking some throws ahead. A draw counts as half a win. */
#ifndef SIG_AI_ROWS_SEARCH_H
#define SIG_AI_ROWS_SEARCH_H

#include "ai/network/network.h"
#include "ai/rows/board.h"
#include "ai/solver/solution.h"

/* All that a search knows. Everything is borrowed. */
typedef struct {
    RowsRules rules;
    Throws throws;
    const Network *networks[SIDES];      /* by thrower; NULL to count pieces */
    const OpponentModel *opponent_model; /* for the master; NULL for none */
    const Solution *solution;            /* NULL for none */
    const atomic_bool *cancel;           /* once it is set the answers come at once, and are shallow */
} Evaluator;

typedef struct {
    Move move;
    float chance;
} JudgedMove;

Evaluator evaluator_new(const RowsRules *rules, const Network *network);
/* An evaluator that expects mistakes from the enemy of `side`. */
Evaluator evaluator_exploiting(const RowsRules *rules, const OpponentModel *opponent_model, Side side);
bool evaluator_is_exact(const Evaluator *evaluator, const RowsBits *board);

/* The chance of the side about to throw, in a game that goes on, looking `depth` throws ahead. */
float search_throw(const Evaluator *evaluator, const RowsBits *board, Side thrower, int depth);
/* The chance of a side that has made its move, or found none, for this throw. The game may be over. */
float search_moved(const Evaluator *evaluator, const RowsBits *board, Side mover, int faces, int depth);
/* The chance of a side that has thrown, and will make the move that looks best at a glance. */
float search_choice(const Evaluator *evaluator, RowsBits board, Side mover, int faces, int depth);
/* Makes the move that looks best at a glance, if there is any, and returns the mover's chance at a glance. */
float search_play_best(const Evaluator *evaluator, RowsBits *board, Side mover, int faces);

#endif
