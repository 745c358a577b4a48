/* The play scene, shared among the files of this folder. What differs between the games is in game_parts.h. */
#ifndef SIG_SCENES_PLAY_PLAY_H
#define SIG_SCENES_PLAY_PLAY_H

#include "referee/referee.h"
#include "scenes/play/adviser.h"
#include "scenes/play/chronicle.h"
#include "scenes/play/game_parts.h"
#include "scenes/play/layout.h"
#include "scenes/play/race/shouts.h"
#include "scenes/play/rows/dangers.h"
#include "scenes/scenes.h"
#include "ui/layout.h"
#include "view/show.h"

enum { NO_CHOICE = -1, NO_PLACE = -1, PLACE_OF_LOG = -2 };

/* The event that is told large over the board, until the next turn begins. */
typedef struct {
    bool open;
    Event event;
    double opened_at;
    int place; /* on the board or over the log, once one has been found */
    Scroll scroll;
    Scroll options_scroll;
    EffectRef said;  /* the latest effect to say something since */
    EffectRef asked; /* the throw whose outcomes it lists */
    bool played_out; /* what it tells of has begun to happen on the board */
    bool middle;     /* where it was last shown, which `place` goes by */
} Headline;

struct Play {
    Scene scene;
    PlayPlan plan;
    Referee referee;
    const Record *record; /* the referee's */
    const GameParts *parts;
    int file;       /* its Request.file, or 0 until it is first saved */
    int track_file; /* the same for its track, if the table keeps that */
    Slot track_slot;
    bool unsaved; /* the table has been told that the last save failed */

    Show show;
    Position before; /* the action that is being shown */
    bool brisk;      /* it is one of a volley, or a throw that could change nothing */
    Chronicle chronicle;
    Headline headline;
    Shouts shouts;
    Adviser adviser;
    Dangers dangers; /* rows */
    BoardShape shape;

    int selected;         /* the hole of the piece picked up, or NO_HOLE */
    bool reselected;      /* the present click is on the piece that was already picked up */
    bool pressed_at_rest; /* the button went down on the board, and not merely to end a show */
    int pointed;          /* the choice that the pointer or the focus is on, or NO_CHOICE */
    int clicker;          /* the seat that the sticks were last clicked for */
    Phrase remark;        /* why the last click did nothing */
    Phrase preview;       /* what waits where the pointed choice leads */
    bool title_due;
    bool lots_due; /* until they have been drawn, nothing on screen says who starts */
    bool result_due;
    bool hook_due;
    int points[MAX_SEATS]; /* the plan's, as they stood when the last show ended */
    int scored_at;         /* that cursor, or -1 */
    double rested_at;      /* when the last show ended */
};

typedef struct {
    int count;
    Action items[MAX_LEGAL];
} Choices;

/* turns.c: everything that changes the game. */
/* Commits the action, then shows it. `placed` says that the piece was dragged to its hole. */
void play_act(Play *play, Action action, bool placed);
/* Makes a person's choice, unless the lesson wants another. */
void play_choose(Play *play, Action action, bool placed);
/* `way` is -1 to undo and 1 to redo. */
void play_step(Play *play, int way);
void play_refuse(Play *play, const char *why);
/* Moves the show on, or to its end. */
void play_follow_show(Play *play, Ui *ui, bool finish);
/* Sets off the plan's effect, once the eye has had time to find the board. Nothing can be done until then. */
void play_fire(Play *play, Ui *ui);
/* Makes the next action if no person is needed for it. */
void play_carry_on(Play *play, Ui *ui);

/* Says why a move that is not among the choices cannot be made. */
void play_refuse_move(Play *play, Move move);

/* saving.c */
/* Sends the track to be saved among the user's own. */
void play_keep_track(Play *play);
/* Sends the game to be saved, if that is due: see referee_take_change. */
void play_save(Play *play, double now);
/* After each change to the record: a result counts for as long as it stands. */
void play_commit(Play *play, bool was_over);

/* Whether the game waits for a person to do this. */
bool play_awaits(const Play *play, Status status);
/* The actions that a person may choose from now. */
int play_choices(const Play *play, Action choices[MAX_LEGAL]);
/* The seat to show as acting, and what for: those of the last action, while it is shown or its dare waits. */
int play_shown_seat(const Play *play);
Due play_shown_due(const Play *play);
/* Whether the game is over, and has been seen to be. */
bool play_has_ended(const Play *play);
/* The hint's winning chance for an action, as text; empty with no hint. */
Phrase play_hinted_chance(const Play *play, Action action);
bool play_is_hinted(const Play *play, Action action);

/* The parts of the screen. */
void play_run_tools(Play *play, Ui *ui, const Layout *layout);
bool play_has_volley(const Play *play);
void play_run_volley(Play *play, Ui *ui, const Layout *layout);
/* offer.c: a draw, where one piece chases one. Its button lies under the volley's. */
bool play_has_offer(const Play *play);
void play_run_offer(Play *play, Ui *ui, const Layout *layout);
void play_run_sticks(Play *play, Ui *ui, Box ring);
void play_run_throws(Play *play, Ui *ui, Box box);
void play_draw_banner(const Play *play, Ui *ui, const Layout *layout);
void play_draw_camps(const Play *play, Ui *ui, Box box);
/* The part of that box which is left under the players, for the log. */
Box play_under_camps(const Play *play, Box box);

/* marks.c: what both games draw on the board. */
/* A cross on a piece that would be hit. */
void mark_victim(Canvas *canvas, Point centre, float reach);
/* The way that a move goes, its end, and there its piece as a ghost or else a cross. */
void mark_move(const Play *play, Ui *ui, Move move, Sprite piece, bool hits);
Sprite play_hunter_sprite(const Record *record);
/* The size of a tag's text that suits the board. */
float mark_tag_size(const Play *play, const Ui *ui);

/* Dialogs over the play scene, which they borrow. */
Scene *lots_scene(Play *play);
Scene *result_scene(Play *play);
Scene *pause_scene(Play *play);
Scene *tally_scene(const Play *play);
/* Leaves the game from a dialog over it, asking first if it could not be saved. */
void play_leave(Play *play);

#endif
