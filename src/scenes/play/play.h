/* The play scene, shared among the files of this folder. */
#ifndef SIG_SCENES_PLAY_PLAY_H
#define SIG_SCENES_PLAY_PLAY_H

#include "referee/referee.h"
#include "scenes/play/adviser.h"
#include "scenes/play/chronicle.h"
#include "scenes/play/layout.h"
#include "scenes/scenes.h"
#include "view/show.h"

typedef struct {
    Scene scene;
    PlayPlan plan;
    Referee referee;
    const Record *record; /* the referee's */
    bool unsaved;         /* the table has been told that the last save failed */

    Show show;
    Chronicle chronicle;
    Adviser adviser;
    BoardShape shape;

    int selected;    /* the hole of the piece picked up, or NO_HOLE */
    bool reselected; /* the present click is on the piece that was already picked up */
    Phrase remark;   /* why the last click did nothing */
    bool lots_due;   /* until they have been drawn, nothing on screen says who starts */
    bool result_due;
    bool hook_due;
    double rested_at; /* when the last show ended */
} Play;

/* turns.c: everything that changes the game. */
/* Commits and saves the action, then shows it. `placed` says that the piece was dragged to its hole. */
void play_act(Play *play, Action action, bool placed);
/* Tells the table what has come of saving. */
void play_follow_saving(Play *play, double now);
/* `way` is -1 to undo and 1 to redo. */
void play_step(Play *play, int way);
/* Moves the show on, or to its end. */
void play_follow_show(Play *play, Ui *ui, bool finish);
/* Makes the next action if no person is needed for it. */
void play_carry_on(Play *play, Ui *ui);
/* Whether the game waits for a person to do this. */
bool play_awaits(const Play *play, Status status);
/* The seat to show as acting: the show's, while it runs. */
int play_shown_seat(const Play *play);
/* The actions that a person may choose from now. */
int play_choices(const Play *play, Action choices[MAX_LEGAL]);
/* Makes a person's choice, unless the lesson wants another. */
void play_choose(Play *play, Action action, bool placed);
void play_refuse(Play *play, const char *why);

/* The parts of the screen. */
void play_run_board(Play *play, Ui *ui);
void play_draw_advice(const Play *play, Ui *ui);
void play_run_duel(Play *play, Ui *ui, Box board);
void play_run_sticks(Play *play, Ui *ui, Box ring);
void play_run_throws(Play *play, Ui *ui, Box box);
void play_draw_banner(const Play *play, Ui *ui, Box box);
void play_draw_camps(const Play *play, Ui *ui, Box box);

/* Dialogs over the play scene, which they borrow. */
Scene *lots_scene(Play *play);
Scene *result_scene(Play *play);
Scene *pause_scene(Play *play);
Scene *tally_scene(const Play *play);
/* Leaves the game from a dialog over it, asking first if it could not be saved. */
void play_leave(Play *play);
bool play_keep_track(Play *play);

#endif
