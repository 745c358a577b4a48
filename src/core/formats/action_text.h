/* Actions as files and the command line write them: "throw 3", "move h1-h2", "move 12-12c", "remove 2",
 * "pick 1", "target 3". */
#ifndef SIG_FORMATS_ACTION_TEXT_H
#define SIG_FORMATS_ACTION_TEXT_H

#include "rules/game.h"

typedef struct {
    char text[24];
} ActionText;

/* For an action that the rules allow. */
ActionText action_write(const Rules *rules, Action action);
/* Takes any letter case and spacing. Whether the action is legal is for the rules to say. */
bool action_read(const Rules *rules, const char *text, Action *action);

#endif
