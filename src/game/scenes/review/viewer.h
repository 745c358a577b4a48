/* The review scene, shared among the files of this folder. */
#ifndef SIG_SCENES_REVIEW_VIEWER_H
#define SIG_SCENES_REVIEW_VIEWER_H

#include "parts/study_board.h"
#include "scenes/play/chronicle.h"
#include "scenes/review/analysis.h"
#include "scenes/review/plot.h"
#include "scenes/review/race_lines.h"

typedef struct Viewer Viewer;

/* What each game shows beside its board. */
typedef struct {
    void (*open)(Viewer *viewer); /* may be NULL */
    Box (*cut_room)(Box *area);
    void (*run)(Viewer *viewer, Ui *ui, Box room);
    /* Where a choice lies on the chart. */
    float (*height)(const Viewer *viewer, const ReviewedChoice *choice);
} Panels;

struct Viewer {
    Scene scene;
    const Panels *panels;
    Record *record; /* a copy, without what was undone; its cursor is the moment on show */
    Position last;  /* where the game ended, or was left */
    Timeline timeline;
    RaceLines lines; /* {0} in rows */
    Analysis analysis;
    Marks marks; /* the weak moves and the knock-outs */
    StudyBoard board;
    Chronicle chronicle;
    int revealed;     /* the cursor whose better choice has been asked for, or -1 */
    bool rolling;     /* it steps on by itself */
    double rested_at; /* when the last show ended */
};

extern const Panels ROWS_PANELS, RACE_PANELS;

/* steps.c: moving through the game. */
/* Jumps, and stops the rolling. */
void viewer_seek(Viewer *viewer, int cursor);
/* Moves the show on, and takes the next step if it is rolling. */
void viewer_follow(Viewer *viewer, Ui *ui);
/* Cuts the buttons off the bottom of *box, and listens for their keys. */
void viewer_run_steps(Viewer *viewer, Ui *ui, Box *box);
/* The choice about to be made on the board at rest, if it has been judged; otherwise NULL. */
const ReviewedChoice *viewer_choice(const Viewer *viewer);
/* Whether that is a person's own weak move, with the better one still theirs to find. */
bool viewer_hides_answer(const Viewer *viewer);

/* The parts of the screen. */
void viewer_run_banner(Viewer *viewer, Ui *ui, Box box);
void viewer_draw_scores(const Viewer *viewer, Ui *ui, Box box);
/* A camp's luck in a word or two, explained when it is pointed at. */
void viewer_draw_luck(const Viewer *viewer, Ui *ui, Box box, int camp, Type type);

#endif
