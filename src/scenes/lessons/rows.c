#include "scenes/lessons/script.h"

static const Step STEPS[] = {
    {THROW(2), N_("You are the pebbles, and you win by capturing every twig. Click the sticks to throw them.")},
    {THROW(5), NULL},
    {THROW(3), N_("Your pebbles are still waiting: only a sīg (three white faces) or a sitta (all alike) lets "
                  "one in. Throw again.")},
    {MOVE(AT('d', 1), AT('d', 2)), N_("A sīg! Click the marked pebble, then the hole that it goes to.")},
    {THROW(2), N_("A sīg also earns another throw. Click the sticks.")},
    {MOVE(AT('d', 2), AT('b', 2)),
     N_("Two white faces are two steps, along the marks in the sand. You can also drag the pebble.")},
    {THROW(3), N_("Now the twigs play. They come from the other side.")},
    {MOVE(AT('a', 4), AT('a', 3)), NULL},
    {THROW(2), NULL},
    {MOVE(AT('a', 3), AT('c', 3)), NULL},
    {THROW(4), N_("That twig is four steps ahead of you, round the bend. Throw!")},
    {MOVE(AT('b', 2), AT('c', 3)), N_("Four steps. Land on the twig to capture it.")},
    {THROW(1), N_("One or five white faces give no move, so the twigs lose this turn.")},
    {THROW(2), NULL},
    {MOVE(AT('c', 3), AT('d', 4)),
     N_("Here the path forks: back into the middle rows, or on into the twigs' own row. "
        "Go up, to hunt the last twig.")},
    {THROW(5), NULL},
    {THROW(6), N_("Pieces pass over each other, but never land on their own side. Throw.")},
    {MOVE(AT('d', 1), AT('d', 2)),
     N_("A sitta moves six steps or lets a piece in. Bring in your second pebble.")},
    {THROW(1), NULL},
    {THROW(3), N_("The last twig is three steps away. Throw.")},
    {MOVE(AT('d', 4), AT('c', 4)), N_("A sīg is also one step for a piece that is already in. Creep closer.")},
    {THROW(2), N_("A sīg also earns another throw. Click the sticks.")},
    {MOVE(AT('c', 4), AT('a', 4)), N_("Even a waiting piece can be captured. Finish it!")}};

static Record *begin(const Table *table) {
    RowsRules rows = rows_preset_mzab(MIN_COLUMNS);
    rows.pieces = 2;
    return record_new_rows(&rows, table, 0, 0);
}

const Script ROWS_SCRIPT = {2, begin, STEPS, COUNT_OF(STEPS)};
