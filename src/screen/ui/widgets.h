/* Buttons and the other controls. Those that edit a value return whether they changed it. */
#ifndef SIG_UI_WIDGETS_H
#define SIG_UI_WIDGETS_H

#include "ui/icons.h"
#include "ui/text.h"

typedef enum { BUTTON_PLAIN, BUTTON_PRIMARY, BUTTON_QUIET, BUTTON_DANGER } ButtonStyle;

typedef struct {
    const char *label; /* in a box too narrow for it, only the icon shows and the label is the tip */
    Icon icon;
    ButtonStyle style;
    bool disabled;
    bool selected;
    bool quick;   /* both clicks of a double click count, as for Undo or Next */
    bool repeats; /* it acts when pressed, and again and again while it is held */
    float size;   /* of the type; 0 for body text */
    const char *tip;
} Button;

/* Shapes in interface units. */
void draw_rounded(Ui *ui, Box box, float radius, Colour colour);
void draw_outline(Ui *ui, Box box, float radius, float thickness, Colour colour);
void draw_line(Ui *ui, Point from, Point to, float thickness, Colour colour);
void draw_focus(Ui *ui, Box box, float radius);
/* A raised sheet of some colour, with its shadow on the sand. */
void draw_card(Ui *ui, Box box, Colour colour);
void draw_progress(Ui *ui, Box box, float share, Colour colour);
/* A word or figure on a coloured pill, centred on a pixel of the board. */
void draw_tag(Ui *ui, Point centre, const char *text, Colour colour, float size);
/* A sheet of paper that the mouse does not go through. Returns its inside. */
Box widget_panel(Ui *ui, Box box);

bool widget_button(Ui *ui, const char *id, Box box, Button button);
float widget_button_width(Ui *ui, Button button);
/* These cut a button of its natural width off a row. */
bool widget_button_start(Ui *ui, const char *id, Box *row, Button button);
bool widget_button_end(Ui *ui, const char *id, Box *row, Button button);
/* A button with nothing on it, for the caller to draw on. */
Touch widget_tile(Ui *ui, const char *id, Box box, bool selected);
/* One that goes on to its next value at every click, however quick. */
Touch widget_cycling_tile(Ui *ui, const char *id, Box box, bool selected);

enum { TOGGLE_INDENT = 36 }; /* of the label */

bool widget_toggle(Ui *ui, const char *id, Box box, const char *label, bool *value);
/* Side by side. Returns the choice, changed or not. The parts are named "id.0", "id.1" and so on. */
int widget_choice(Ui *ui, const char *id, Box box, const char *const labels[], int count, int chosen);
/* A number between buttons named "id.less" and "id.more". Click it to type one. `shown` may be NULL for the
 * bare number. */
bool widget_stepper(Ui *ui, const char *id, Box box, const char *shown, int *value, int low, int high);
bool widget_slider(Ui *ui, const char *id, Box box, int *value, int low, int high);

/* Words beside a box, drawn over everything else by widget_draw_tip. The first line of several is bold. */
void widget_tip(Ui *ui, Box anchor, const char *text);
void widget_draw_tip(Ui *ui);

#endif
