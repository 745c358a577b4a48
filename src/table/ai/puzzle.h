/* Puzzles for rows: positions from real play in which one move is clearly the best. */
#ifndef SIG_AI_PUZZLE_H
#define SIG_AI_PUZZLE_H

#include "ai/hint.h"

enum { PUZZLE_LEAST_MOVES = 3 };
/* In winning chance, from the best move to the next. */
#define PUZZLE_LEAST_GAP 0.05

typedef struct {
    Record *game; /* for record_free; it ends at the choice */
    Hint answers;
    Action foil;
} Puzzle;

/* The seed of the puzzle for a day of system/calendar.h: 20270131 for that 31 January. */
uint64_t puzzle_seed_of_day(int day);
/* The most tempting of the wrong choices among its answers. */
Action puzzle_foil(const Puzzle *puzzle);
/* The puzzle depends on the seed alone. Its game is NULL if the work was cancelled, or the weights are missing.
 */
Puzzle puzzle_make(Engine *engine, uint64_t seed, const atomic_bool *cancel);

#endif
