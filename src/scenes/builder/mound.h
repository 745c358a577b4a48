/* The mound as a thing to build on: what is drawn on it, and what the mouse and the keyboard do there. */
#ifndef SIG_SCENES_BUILDER_MOUND_H
#define SIG_SCENES_BUILDER_MOUND_H

#include "odds/forecast.h"
#include "scenes/builder/workbench.h"
#include "view/board.h"

#define MOUND_ID "builder.mound"

typedef struct {
    Sprites *sprites; /* borrowed */
    BoardShape shape;
    bool shows_heat;
    bool shows_numbers;
    int cursor;  /* the keyboard's hole */
    int pointed; /* the hole that the mouse or the keyboard is on in this pass, or NO_HOLE */
    int pressed; /* where the mouse button went down */
    int stirred; /* the hole that has just been changed, or 0 */
    double stirred_at;
} Mound;

/* Takes the input that is meant for the mound. */
void mound_run(Mound *mound, Ui *ui, Workbench *bench);
/* Ends a drag where the pointer is. Off the holes, the hand is emptied. */
void mound_drop(const Mound *mound, const Ui *ui, Workbench *bench);
/* Sends the keyboard to the mound, to choose a hole for what is in the hand. */
void mound_invite(Ui *ui);
/* Whether an obstacle let go here is thrown away. */
bool mound_is_off(const Mound *mound, Point pixel);
/* Where the flag stands that marks the end of a trail of the selected obstacle; an empty box if it has none. */
Box mound_flag(const Mound *mound, const Workbench *bench, Part part);

void mound_draw(Mound *mound, Ui *ui, const Workbench *bench, const Forecast *forecast);
/* What is in the hand, to be drawn over everything else. */
void mound_draw_hand(const Mound *mound, Ui *ui, const Workbench *bench);

#endif
