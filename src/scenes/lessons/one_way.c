/* The lesson for rows where pieces enter by a step, as in the One way rules. */
#include "scenes/lessons/script.h"

static const Step STEPS[] = {
    {THROW(2), N_("You are the pebbles, and you win by capturing every twig. Click the sticks to throw them.")},
    {THROW(5), NULL},
    {THROW(3), N_("Your pebbles are still waiting: only a sīg (three white faces) or a sitta (all alike) lets "
                  "one in. Throw again.")},
    {MOVE(AT('d', 1), AT('d', 2)), N_("A sīg! Click the marked pebble, then the hole that it goes to.")},
    {THROW(3), N_("By the One way rules a first move is one hole, and a sīg earns no second throw.")},
    {MOVE(AT('a', 4), AT('a', 3)), NULL},
    {THROW(4), N_("That twig is four steps ahead of you, round the bend. Throw!")},
    {MOVE(AT('d', 2), AT('a', 3)), N_("Four steps. Land on the twig to capture it.")},
    {THROW(3), N_("Any waiting piece may take its first step, even along its own row.")},
    {MOVE(AT('b', 4), AT('a', 4)), NULL},
    {THROW(6), N_("Pieces pass over each other, but never land on their own side. Throw.")},
    {MOVE(AT('a', 3), AT('b', 4)),
     N_("A sitta is six steps. The path ends in the twigs' own row, with no way back.")},
    {THROW(1), N_("One or five white faces give no move, so the twigs lose this turn.")},
    {THROW(3), N_("The last twig is one step away. Throw.")},
    {MOVE(AT('b', 4), AT('a', 4)), N_("A sīg is also one step. Finish it!")}};

static Record *begin(const Table *table) {
    RowsRules rows = rows_preset_one_way(MIN_COLUMNS);
    rows.pieces = 2;
    return record_new_rows(&rows, table, 0, 0);
}

const Script ONE_WAY_SCRIPT = {2, begin, STEPS, COUNT_OF(STEPS)};
