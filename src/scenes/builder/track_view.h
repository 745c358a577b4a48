/* The mound as a thing to build on: what is drawn on it, and what the mouse and the keyboard do there. */
#ifndef SIG_SCENES_BUILDER_TRACK_VIEW_H
#define SIG_SCENES_BUILDER_TRACK_VIEW_H

#include "odds/forecast.h"
#include "scenes/builder/editor.h"
#include "view/board.h"

#define TRACK_VIEW_ID "builder.track"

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
} TrackView;

/* Takes the input that is meant for the mound. */
void track_view_run(TrackView *view, Ui *ui, Editor *editor);
/* Ends a drag where the pointer is. Off the holes, the hand is emptied. */
void track_view_drop(const TrackView *view, const Ui *ui, Editor *editor);
/* Sends the keyboard to the view, to choose a hole for what is in the hand. */
void track_view_invite(Ui *ui);
/* Whether an obstacle let go here is thrown away. */
bool track_view_is_off(const TrackView *view, Point pixel);
/* Where the flag stands that marks the end of a trail of the selected obstacle; an empty box if it has none. */
Box track_view_flag(const TrackView *view, const Editor *editor, Part part);

void track_view_draw(TrackView *view, Ui *ui, const Editor *editor, const Forecast *forecast);
/* What is in the hand, to be drawn over everything else. */
void track_view_draw_hand(const TrackView *view, Ui *ui, const Editor *editor);

#endif
