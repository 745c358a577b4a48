/* The lesson for rows. Whatever the rules, each passage leaves the pieces in the same holes. */
#include "scenes/lessons/script.h"

#define AT(column, row) (((row)-1) * ROW_STRIDE + (column) - 'a')

enum { TWIGS = 1, SIG = 3, SITTA = 6, ONE_WHITE = 1, FIVE_WHITE = 5 };

static const RowsRules *rules_of(const Script *script) {
    return &script->record->rules.rows;
}

/* If the twigs still have the sticks, they first throw a blank. */
static void learner_throws(Script *script, int faces, const char *words) {
    if (script->record->position.seat == TWIGS) {
        script_add(script, action_throw(FIVE_WHITE), NULL);
    }
    script_add(script, action_throw(faces), words);
}

static void move(Script *script, int from, int to, const char *words) {
    script_add(script, action_move((Move){from, to}), words);
}

static void twigs_move(Script *script, int faces, int from, int to) {
    script_add(script, action_throw(faces), NULL);
    move(script, from, to, NULL);
}

static const char *after_a_sig(const Script *script) {
    return rules_of(script)->extra_throw
               ? N_("A sīg also earns another throw. Click the sticks.")
               : N_("By these rules a sīg earns no second throw. It is your turn now.");
}

static void run_on(Script *script) {
    learner_throws(script, 2, after_a_sig(script));
    move(script, AT('d', 2), AT('b', 2),
         N_("Two white faces are two steps, along the marks in the sand. You can also drag the pebble."));
}

static void teach_entering(Script *script) {
    learner_throws(
        script, 2,
        N_("You are the pebbles, and you win by capturing every twig. Click the sticks to throw them."));
    learner_throws(
        script, SIG,
        N_("Your pebbles are still waiting: only a sīg (three white faces) or a sitta (all alike) lets "
           "one in. Throw again."));
    move(script, AT('d', 1), AT('d', 2), N_("A sīg! Click the marked pebble, then the hole that it goes to."));
    if (rules_of(script)->extra_throw) {
        run_on(script);
    }
    script->note = N_("Now the twigs play. They come from the other side.");
    twigs_move(script, SIG, AT('a', 4), AT('a', 3));
    if (!rules_of(script)->extra_throw) {
        run_on(script);
    }
    twigs_move(script, 2, AT('a', 3), AT('c', 3));
}

static void teach_capturing(Script *script) {
    learner_throws(script, 4,
                   N_("That twig is four steps away, and can reach you too: each red tag is a risk of capture. "
                      "Throw first!"));
    move(script, AT('b', 2), AT('c', 3), N_("Four steps. Land on the twig to capture it."));
    script_add(script, action_throw(ONE_WHITE),
               N_("One or five white faces give no move, so the twigs lose this turn."));
}

static void teach_the_end_of_the_path(Script *script) {
    learner_throws(script, 2, N_("One or five white faces give no move. Now throw."));
    move(script, AT('c', 3), AT('d', 4),
         rules_of(script)->end == END_CIRCUIT
             ? N_("Here the path forks: back into the middle rows, or on into the twigs' own row. Which way "
                  "leads to the last twig?")
             : N_("The path ends in the twigs' own row, with no way back. Go up, to hunt the last twig."));
}

static void teach_the_sitta(Script *script) {
    bool queue = rules_of(script)->entry == ENTRY_QUEUE;
    if (!queue) {
        script->note = N_("Any waiting piece may take its first step, even along its own row.");
        twigs_move(script, SIG, AT('b', 4), AT('a', 4));
    }
    learner_throws(script, SITTA, N_("Pieces pass over each other, but never land on their own side. Throw."));
    move(script, queue ? AT('d', 1) : AT('c', 1), queue ? AT('d', 2) : AT('d', 1),
         N_("A sitta moves six steps or lets a piece in, as you choose. Two hunters are better than one."));
}

static void teach_winning(Script *script) {
    learner_throws(script, SIG, N_("The last twig is three steps away. Throw."));
    move(script, AT('d', 4), AT('c', 4),
         N_("A sīg is also one step. A 3 is never thrown, so which pebble should move?"));
    learner_throws(script, 2, after_a_sig(script));
    move(script, AT('c', 4), AT('a', 4),
         rules_of(script)->entry == ENTRY_QUEUE
             ? N_("Even a waiting piece can be captured. Find the move that wins!")
             : N_("Two steps. Find the move that wins!"));
}

Script script_for_rows(RowsRules rules) {
    Table table = script_table(SIDES);
    rules.columns = MIN_COLUMNS;
    rules.pieces = 2;
    Script script = {record_new_rows(&rules, &table, LEARNER, 0)};
    teach_entering(&script);
    teach_capturing(&script);
    teach_the_end_of_the_path(&script);
    teach_the_sitta(&script);
    teach_winning(&script);
    return script;
}
