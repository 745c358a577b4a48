/* The review scene, shared among the files of this folder. */
#ifndef SIG_SCENES_REVIEW_VIEWER_H
#define SIG_SCENES_REVIEW_VIEWER_H

#include "scenes/play/chronicle.h"
#include "scenes/review/analysis.h"
#include "scenes/review/plot.h"
#include "view/show.h"

typedef struct {
    Scene scene;
    Record *record; /* a copy, without what was undone; its cursor is the moment on show */
    Position last;  /* where the game ended, or was left */
    Timeline timeline;
    Analysis analysis;
    Show show;
    Chronicle chronicle;
    BoardShape shape;
    bool rolling;     /* it steps on by itself */
    double rested_at; /* when the last show ended */
} Viewer;

/* steps.c: moving through the game. */
/* Jumps, and stops the rolling. */
void viewer_seek(Viewer *viewer, int cursor);
/* Moves the show on, and takes the next step if it is rolling. */
void viewer_follow(Viewer *viewer, Ui *ui);
/* Cuts the buttons off the bottom of *box, and listens for their keys. */
void viewer_run_steps(Viewer *viewer, Ui *ui, Box *box);
/* The mistakes, or the knock-outs. */
const Marks *viewer_marks(const Viewer *viewer);
/* The choice about to be made on the board at rest, if it has been judged; otherwise NULL. */
const ReviewedChoice *viewer_choice(const Viewer *viewer);

/* The parts of the screen. */
void viewer_draw_banner(const Viewer *viewer, Ui *ui, Box box);
void viewer_run_chances(Viewer *viewer, Ui *ui, Box box);
void viewer_draw_scores(const Viewer *viewer, Ui *ui, Box box);
void viewer_run_race(Viewer *viewer, Ui *ui, Box box);

#endif
