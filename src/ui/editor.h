/* The editing of a text field, apart from how it looks. */
#ifndef SIG_UI_EDITOR_H
#define SIG_UI_EDITOR_H

#include "ui/ui.h"

/* Puts text in place of the selection, as far as the limit allows. Control characters become spaces. */
void editor_insert(Editing *editing, char *text, int limit, const char *typed);
/* Returns whether the key is one that edits. In right-to-left text the arrows change places. */
bool editor_key(Editing *editing, char *text, int limit, Input key, bool right_to_left);
void editor_select_word(Editing *editing, const char *text);

#endif
