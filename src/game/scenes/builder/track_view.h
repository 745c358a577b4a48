/* The track as a thing to build on: what is drawn on it, and what the mouse and the keyboard do there. */
#ifndef SIG_SCENES_BUILDER_TRACK_VIEW_H
#define SIG_SCENES_BUILDER_TRACK_VIEW_H

#include "odds/forecast.h"
#include "scenes/builder/sand_marks.h"
#include "scenes/builder/sketch.h"
#include "view/backdrop.h"
#include "view/board.h"

#define TRACK_VIEW_ID "builder.track"

typedef enum { DRAG_NONE, DRAG_OBSTACLES, DRAG_BAND, DRAG_SKETCH, DRAG_PAN, DRAG_STICKER } Drag;

typedef struct {
    Sprites *sprites; /* borrowed */
    BoardShape shape;
    Box bin; /* pixels: an obstacle let go here is taken away */
    bool shows_heat;
    bool shows_numbers;
    bool bends; /* a drag on the track bends it */
    bool moves_writing;
    bool roomy;  /* there is open ground to show round the track, whatever the tool */
    Box frame;   /* what is shown while the ground is worked on, in layout units; else empty */
    bool traces; /* the frame is one for tracing in */
    Finger finger;
    int cursor;      /* the keyboard's hole */
    int pointed;     /* the hole that the mouse or the keyboard is on in this pass, or NO_HOLE */
    bool wants_tray; /* the keyboard has chosen an empty hole, to be filled from there */
    bool still;      /* motion is reduced */
    Drag drag;
    bool drag_shifted; /* Shift was down when it began */
    Sketch sketch;
    int stirred; /* the hole that has just been changed, or 0 */
    double stirred_at;
} TrackView;

void track_view_open(TrackView *view, Sprites *sprites);
/* Lays the track out in `area`, and draws the sand. */
void track_view_begin(TrackView *view, Ui *ui, const Editor *editor, Box area, Backdrop *backdrop);
/* Takes the input that is meant for the track, and draws it. */
void track_view_run(TrackView *view, Ui *ui, Editor *editor, const Forecast *forecast);
/* Ends a drag where the pointer is. On open ground, what was carried becomes a sticker. */
void track_view_drop(const TrackView *view, const Ui *ui, Editor *editor);
/* Sends the keyboard to the track, to choose a hole for the tool. */
void track_view_invite(Ui *ui);
/* Where the flag stands that marks the end of a trail of the selected obstacle; an empty box if it has none. */
Box track_view_flag(const TrackView *view, const Editor *editor, int part);
/* In pixels, while DRAG_BAND. */
Box track_view_band(const Ui *ui);

void track_view_draw(TrackView *view, Ui *ui, const Editor *editor, const Forecast *forecast);
/* What the tool carries, to be drawn over everything else. */
void track_view_draw_hand(const TrackView *view, Ui *ui, const Editor *editor);

#endif
