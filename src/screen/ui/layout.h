/* Columns and rows that measure their contents.
 *
 * A column is a Box that things are cut from the top of, each with a GAP after it. To learn how tall some
 * content is, it is run once inert and unseen; so whatever it changes must follow from input. */
#ifndef SIG_UI_LAYOUT_H
#define SIG_UI_LAYOUT_H

#include "ui/scroll.h"
#include "ui/widgets.h"

/* Cuts what it shows off the top of the column. */
typedef void Content(void *context, Ui *ui, Box *column);

/* Without the last gap; 0 for NULL. */
float content_height(Ui *ui, float width, Content *content, void *context);

typedef enum { CARD_MIDDLE, CARD_TOP, CARD_BOTTOM, CARD_FILL } CardPlace;

/* A sheet of paper as tall as its contents. If they are too tall, the body scrolls between the title and foot.
 */
typedef struct {
    const char *title; /* optional */
    float width;       /* of the contents; 0 for all that there is */
    Content *body;
    Content *foot; /* optional */
    void *context;
    Scroll *scroll;
    CardPlace place;
} Card;

/* Returns the sheet, which lies within `area`. `id` names its scroll bar. */
Box card_run(Ui *ui, const char *id, Box area, Card card);
/* The height that it would take of that area. */
float card_height(Ui *ui, Box area, Card card);

/* A strip for one control. */
Box column_row(Box *column);
/* Wrapped. NULL and "" take no room. */
void column_text(Ui *ui, Box *column, const char *text, Type type);
void column_heading(Ui *ui, Box *column, const char *text);
/* Parts two groups: with a little more room, or with a line too. */
void column_space(Box *column);
void column_rule(Ui *ui, Box *column);
/* Returns the strip for a control, beside its label or, if that is long, under it. */
Box column_labelled(Ui *ui, Box *column, const char *label);
/* The label wraps; `note`, under it, may be NULL. */
bool column_toggle(Ui *ui, const char *id, Box *column, const char *label, const char *note, bool *value);

/* One of several things to choose among, explained. */
typedef struct {
    const char *label;
    const char *note; /* optional */
    bool selected;
} Option;

bool column_option(Ui *ui, const char *id, Box *column, Option option);
/* Side by side, equally tall, named "id.0", "id.1" and so on. Returns the one clicked, or -1. */
int column_options(Ui *ui, const char *id, Box *column, const Option options[], int count);

typedef struct {
    const char *id; /* NULL leaves the button out */
    Button button;
} RowButton;

/* Buttons that share the width, on more lines if they must. Returns the index of the one clicked, or -1. */
int column_buttons(Ui *ui, Box *column, const RowButton buttons[], int count);
/* The same at their natural widths, at the end of the line. */
int column_buttons_end(Ui *ui, Box *column, const RowButton buttons[], int count);

#endif
