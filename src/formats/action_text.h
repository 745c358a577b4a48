/* Actions as files and the command line write them: "throw 3", "move h1-h2", "remove 2". */
#ifndef SIG_FORMATS_ACTION_TEXT_H
#define SIG_FORMATS_ACTION_TEXT_H

#include "rules/game.h"

typedef struct {
    char text[16];
} ActionText;

/* For an action that the rules or action_parse gave. */
ActionText action_text(Action action);
/* Takes any letter case and spacing. Whether the action is legal is for the rules to say. */
bool action_parse(const char *text, Action *action);

#endif
