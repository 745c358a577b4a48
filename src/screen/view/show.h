/* Acts out the events of an action that has already been made, so skipping it changes nothing. */
#ifndef SIG_VIEW_SHOW_H
#define SIG_VIEW_SHOW_H

#include "platform/audio.h"
#include "storage/settings.h"
#include "view/board.h"
#include "view/figures.h"
#include "view/toss.h"

typedef struct {
    float stretch; /* of each event's time; 0 is instant */
    bool still;    /* reduced motion: nothing flies, and there is only a pause to read by */
} Pace;

/* What to play and to say at this moment. */
typedef struct {
    Sound sound;
    const Event *told; /* or NULL */
} Cue;

typedef struct {
    Figures figures; /* before the event being shown */
    Figures after;
    Toss toss;
    Events events;
    int current; /* the event being shown, or events.count at rest */
    int following;
    bool begun;
    double began_at;
    float seconds;
    float progress;
    int hops;
    bool duel;   /* the throw being shown was made against a rival in the last hole */
    bool duels;  /* the last hole is fought for */
    int last;    /* that hole */
    bool placed; /* the piece was dragged to its hole, so it need not hop there */
    bool still;
    int faces;   /* of the sticks at rest, or -1 before the first throw and while they fly */
    Event trace; /* the last move, to leave marked; its count is 0 if there is none */
} Show;

Pace show_pace(const Settings *settings);
Show show_new(const Record *record);
/* Stops, and shows the record's position with the sticks as they last fell. */
void show_jump(Show *show, const Record *record);
void show_start(Show *show, const Record *record, const Events *events, bool placed);
/* Takes out the rules of the whole track that came to nothing, as many do in most turns. `after` is the
 * position that the events led to. */
void show_sift(Events *events, const Position *after);
bool show_is_running(const Show *show);
/* Call it until it returns false. A pace of {0} runs to the end. */
bool show_next_cue(Show *show, const Record *record, double now, Pace pace, Cue *cue);
/* The event being shown, or NULL at rest. */
const Event *show_event(const Show *show);

/* Has the camera keep the play in sight, and return to the whole board when the game is over. */
void show_follow(const Show *show, BoardShape *shape, const Ui *ui, const Record *record);
/* For the hole under the pointer: a tip with what the table knows of it, and its trails. */
void show_explain(const Show *show, Ui *ui, const BoardShape *shape, const Track *track, int hole);

/* The obstacles, numbers and the trace of the last move: what lies under the marks and the pieces. */
void show_draw_ground(const Show *show, Ui *ui, Sprites *sprites, const BoardShape *shape, const Track *track,
                      bool numbers);
/* `hidden` is a figure to leave out with its stack, since it is in the hand, or NO_FIGURE. */
void show_draw_figures(const Show *show, Ui *ui, Sprites *sprites, const BoardShape *shape, int hidden);
void show_draw_sticks(const Show *show, Ui *ui, Sprites *sprites, Box ring);

#endif
