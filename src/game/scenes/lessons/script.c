#include "scenes/lessons/script.h"

#include "base/memory.h"

Table script_table(int seats) {
    Table table = {seats,
                   {{.token = TOKEN_SHELL},
                    {.computer = LEVEL_BEGINNER, .token = TOKEN_SHERD, .character = CHARACTER_FENNEC},
                    {.computer = LEVEL_BEGINNER, .token = TOKEN_BEAD, .character = CHARACTER_JERBOA}},
                   {SIDE_PEBBLES, SIDE_TWIGS}};
    utf8_copy(table.players[LEARNER].name, NAME_SIZE, _("Learner"));
    return table;
}

void script_add(Script *script, Action action, const char *words) {
    int step = script->record->count;
    bool learner = script->record->position.seat == LEARNER;
    if (step == MOST_STEPS || record_apply(script->record, action, NULL) != REFUSAL_NONE) {
        abort(); /* a fault in a script, and a test writes them all */
    }
    script->words[step] = words          ? words
                          : learner      ? script->words[step - 1]
                          : script->note ? script->note
                                         : N_("Watch, and wait for your turn.");
    script->note = learner ? NULL : script->note;
}
