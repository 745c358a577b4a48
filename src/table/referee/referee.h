/* A game in play, with no pixels: its record, who acts next, undo and saving. The play scene only shows it and
 * hands it choices. */
#ifndef SIG_REFEREE_REFEREE_H
#define SIG_REFEREE_REFEREE_H

#include "storage/autosave.h"
#include "storage/settings.h"

typedef enum {
    ACTOR_NOBODY, /* the game is over, paused or at a dare, or a person's last action is still on its way to the
                     disk */
    ACTOR_PERSON,
    ACTOR_COMPUTER, /* which has a choice to think about */
    ACTOR_REFEREE   /* see referee_own_action */
} Actor;

/* Which throws the referee makes for the people. The last three are volleys, which end by themselves. */
typedef enum { RUN_NONE, RUN_ALL, RUN_ENTERING, RUN_DUEL, RUN_LAST_PIECES } Run;

typedef struct {
    Record *record;           /* owned */
    Autosave *file;           /* owned; NULL for a game that is not saved */
    const Settings *settings; /* borrowed */
    bool scripted;            /* only the record's undone actions may be made */

    Run run;
    bool paused; /* the computers wait */
    bool dare;   /* an obstacle has said something to a person, and nothing goes by itself until that is done */
    bool changed;    /* since the record was last sent to be saved */
    bool failed;     /* the last save did */
    double batch_at; /* when what has changed is to be sent, or 0 */
} Referee;

/* Fill in the first four fields and leave the others 0. This sends what is not yet saved. */
void referee_close(Referee *referee);

Actor referee_actor(const Referee *referee);
/* Whether a person's click is needed for the next action, now or as soon as the disk has caught up. */
bool referee_needs_person(const Referee *referee);
bool referee_has_people(const Referee *referee);
/* The volley that the throw due in a position could be part of, or RUN_NONE. People who throw real sticks have
 * none. */
Run referee_volley(const Referee *referee, const Position *position);
/* Whether the throw that is due can change nothing, as for a piece alone in the last hole. */
bool referee_throw_is_idle(const Referee *referee);
/* Whether it is that, part of the volley that is running, or a try at entering or the duel that needs no click.
 */
bool referee_is_hurrying(const Referee *referee);
/* The action that needs neither a click nor thought: a throw, or a choice that is none. */
Action referee_own_action(const Referee *referee);
/* The choices open to a person now. */
int referee_choices(const Referee *referee, Action choices[MAX_LEGAL]);
/* False for an action that the script does not have next. */
bool referee_allows(const Referee *referee, Action action);

/* A refused action changes nothing. */
Refusal referee_act(Referee *referee, Action action, Events *events);
/* `way` is -1 to undo and 1 to redo, as far as the next place where a person acts. */
void referee_step(Referee *referee, int way);

/* Call it often, with a clock in seconds. It sends each batch when it is due, and is true when a save has
 * ended. */
bool referee_follow_saving(Referee *referee, double now, SaveOutcome *outcome);
/* Sends what has changed, or failed before, without waiting for the batch. */
void referee_save(Referee *referee);

#endif
