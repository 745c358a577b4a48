/* The traveller's puzzles, on a card: a month of days, and their own blunders. */
#ifndef SIG_SCENES_PUZZLE_SHELF_H
#define SIG_SCENES_PUZZLE_SHELF_H

#include "app/app.h"

/* Start with the first field. */
typedef struct {
    Scene *scene; /* that shows it */
    int months_back;
    Scroll scroll;
} PuzzleShelf;

void puzzle_shelf_run(PuzzleShelf *shelf, Ui *ui, Box area);
/* Whether the traveller has solved the puzzle of this day. */
bool puzzle_is_solved(const Ledger *ledger, int day);

#endif
