/* A line of text to edit, with a caret, selection, the clipboard and undo, in any script. */
#ifndef SIG_UI_FIELD_H
#define SIG_UI_FIELD_H

#include "ui/ui.h"

typedef enum { FIELD_IDLE, FIELD_CHANGED, FIELD_ENTERED, FIELD_ESCAPED } FieldResult;

/* `text` has room for `limit` characters of four bytes and a zero. `hint` shows while it is empty. Enter and
 * Escape leave the field. */
FieldResult widget_field(Ui *ui, const char *id, Box box, char *text, int limit, const char *hint);

#endif
