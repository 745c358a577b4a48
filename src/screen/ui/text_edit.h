/* The editing of a text field, apart from how it looks. */
#ifndef SIG_UI_TEXT_EDIT_H
#define SIG_UI_TEXT_EDIT_H

#include "ui/ui.h"

/* Puts text in place of the selection, as far as the limit allows. Control characters become spaces. */
void text_edit_insert(Editing *editing, char *text, int limit, const char *typed);
/* Returns whether the key is one that edits. In right-to-left text the arrows change places. */
bool text_edit_key(Editing *editing, char *text, int limit, Input key, bool right_to_left);
void text_edit_select_word(Editing *editing, const char *text);

#endif
