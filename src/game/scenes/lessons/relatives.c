/* A short lesson for each of the Mzab's relatives, from a position that soon shows what differs in it. */
#include <stdlib.h>

#include "formats/action_text.h"
#include "scenes/lessons/script.h"

enum { LESSON_COLUMNS = 5, MOST_PIECES = 3, MOST_LINES = 15 };

typedef struct {
    const char *action; /* as in a file */
    const char *words;
} ScriptLine;

typedef struct {
    int columns;
    const char *pieces[SIDES][MOST_PIECES]; /* those on their own threshold wait, if the game's pieces do */
    ScriptLine lines[MOST_LINES];
} Plan;

static const Plan PLANS[ROWS_PRESETS] = {
    [ROWS_SAHARA] =
        {6,
         {{"a1", "d1", "f1"}, {"a2", "c2", "d3"}},
         {{"throw 4", N_("No piece waits here. A 1 or a 4 throws again, and one click throws your whole hand. "
                         "Click the sticks.")},
          {"throw 3"},
          {"move f1-c2", N_("You hold a 4 and a 5. No piece may pass a friend, so the front pebble goes first: "
                            "capture with the 4.")},
          {"move d1-d2", N_("Now the way is clear for the next pebble. Spend the 5.")},
          {"throw 5", N_("The twigs run for your row.")},
          {"move a2-e1", N_("The twigs run for your row.")},
          {"throw 2", N_("A piece in its far row is safe for good. The other twig is not. Throw!")},
          {"move c2-d3",
           N_("Capture it. Once a side has wholly arrived, the survivors are counted: three against one.")}}},
    [ROWS_TAB] =
        {LESSON_COLUMNS,
         {{"e1", "c2"}, {"b3", "c4"}},
         {{"throw 1",
           N_("A 1, a 4 or a 6 throws again, and one click throws your whole hand. Click the sticks.")},
          {"throw 2"},
          {"move e1-e2",
           N_("Your hand lies under the sticks. A 1 must enter a waiting piece while it can: bring yours in.")},
          {"move e2-c2", N_("Spend the 2 to land on your other pebble. They become a stack.")},
          {"throw 2"},
          {"move b3-d3"},
          {"throw 4", N_("A stack moves as one piece, and is captured as one. Throw.")},
          {"throw 1"},
          {"throw 2"},
          {"move c2-b3", N_("One piece may spend several values in turn. Chase the twig with the 4, and "
                            "capture it with the 2.")},
          {"move b3-d3"},
          {"split d3-e3", N_("A 1 may split a stack. Click the stack, and then Just one.")},
          {"throw 3"},
          {"throw 3", N_("In the far row a piece is held until all its side has come, so go there only to "
                         "capture. Finish it!")},
          {"move e3-c4"}}},
    [ROWS_DELEB] =
        {LESSON_COLUMNS,
         {{"e1", "b3", "c4"}, {"d3"}},
         {{"throw 1",
           N_("A 1, a 4 or a 6 throws again, and one click throws your whole hand. Click the sticks.")},
          {"throw 3"},
          {"move e1-e2",
           N_("Your hand lies under the sticks. A 1 must enter a waiting piece while it can: bring yours in.")},
          {"move c4-a3", N_("No piece may pass an enemy, so the pebble behind the twig cannot go 3. Turn the "
                            "far one for home.")},
          {"throw 3"},
          {"throw 2", N_("Your pebble blocked the twig in the same way. Now throw, and finish it!")},
          {"move b3-d3"}}},
    [ROWS_ISSIREN] =
        {LESSON_COLUMNS,
         {{"c1", "b4"}, {"d2"}},
         {{"throw 2",
           N_("Here every throw has steps, and two white faces are the 1 that enters. Click the sticks.")},
          {"move c1-d1", N_("Any waiting piece may enter, by one step along its own row. Move it.")},
          {"throw 5", N_("The throws with an arrow in the table earn another. Throw again.")},
          {"move b4-d3",
           N_("There is no fork. From the end of the far row a piece turns for home. Take yours round.")},
          {"throw 4",
           N_("Its turning arrow shows that it is returning: at the end of this row it goes down, not up.")},
          {"move d3-e2"},
          {"throw 4"},
          {"move d2-b2"},
          {"throw 3", N_("A returning piece captures like any other. Throw, and finish it!")},
          {"move e2-b2"}}},
    [ROWS_EL_OUED] =
        {LESSON_COLUMNS,
         {{"a1", "e1"}, {"b2", "a3"}},
         {{"throw 1",
           N_("One or five white faces are a 1: it enters a piece, and throws again. Click the sticks.")},
          {"move e1-e2"},
          {"throw 3", N_("On three rows the sides meet head on, each along the arrows of its colour. Throw, "
                         "and strike first.")},
          {"move e2-b2"},
          {"throw 5"},
          {"move a3-a2"},
          {"throw 2"},
          {"move a2-c2"},
          {"throw 6",
           N_("That twig has slipped past you. Throw, and run on through the far row to come round again.")},
          {"move b2-e3"},
          {"throw 3",
           N_("From the end of the far row a piece returns through the middle. Throw, and finish it!")},
          {"move e3-c2"}}},
    [ROWS_DJELFA] = {
        LESSON_COLUMNS,
        {{"a1", "e1"}, {"b2", "a3"}},
        {{"throw 3",
          N_("Only a sīg enters a piece here, and one or five white faces are three steps. Click the sticks.")},
         {"move e1-e2"},
         {"throw 5", N_("On three rows the sides meet head on, each along the arrows of its colour. Throw, and "
                        "strike first.")},
         {"move e2-b2"},
         {"throw 3"},
         {"move a3-a2"},
         {"throw 2"},
         {"move a2-c2"},
         {"throw 6",
          N_("That twig has slipped past you. Throw, and run on through the far row to come round again.")},
         {"move b2-e3"},
         {"throw 2"},
         {"move c2-e2"},
         {"throw 3",
          N_("From the end of the far row a piece returns through the middle. Throw, and finish it!")},
         {"move e3-e2"}}}};

static Position set_out(const Rules *rules, const Plan *plan) {
    Position position = game_start(rules);
    position.board = (RowsBoard){0};
    for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
        for (int i = 0; i < MOST_PIECES && plan->pieces[side][i]; i++) {
            const char *name = plan->pieces[side][i];
            int row = name[1] - '1';
            rows_put(&position.board, side, rows_hole(row, name[0] - 'a'),
                     rules->rows.entry != ENTRY_FREE && row == rows_row_for(&rules->rows, side, 0));
        }
    }
    return position;
}

Script script_for_relative(RowsPreset preset) {
    const Plan *plan = &PLANS[preset];
    Table table = script_table(SIDES);
    RowsRules rows = rows_preset(preset, plan->columns);
    rows.pieces = plan->pieces[SIDE_PEBBLES][MOST_PIECES - 1] ? MOST_PIECES : MOST_PIECES - 1;
    Script script = {record_new_rows(&rows, &table, LEARNER, 0)};
    record_begin_at(script.record, set_out(&script.record->rules, plan));
    for (const ScriptLine *line = plan->lines; line < plan->lines + MOST_LINES && line->action; line++) {
        Action action;
        if (!action_read(&script.record->rules, line->action, &action)) {
            abort(); /* a fault in a script, and a test writes them all */
        }
        script_add(&script, action, line->words);
    }
    return script;
}
