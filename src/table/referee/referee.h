/* A game in play, with no pixels: its record, who acts next, undo, and when to save. The play scene only shows
 * it and hands it choices. */
#ifndef SIG_REFEREE_REFEREE_H
#define SIG_REFEREE_REFEREE_H

#include "ledger/people.h"
#include "storage/settings.h"

typedef enum {
    ACTOR_NOBODY, /* the game is over, paused or at a dare */
    ACTOR_PERSON,
    ACTOR_COMPUTER, /* which has a choice to think about */
    ACTOR_REFEREE   /* see referee_own_action */
} Actor;

/* Which throws the referee makes for the people. The last three are volleys, which end by themselves. */
typedef enum { RUN_NONE, RUN_ALL, RUN_ENTERING, RUN_DUEL, RUN_LAST_PIECES } Run;

typedef struct {
    Record *record; /* owned */

    const Settings *settings; /* borrowed */
    bool scripted;            /* only the record's undone actions may be made */

    bool offers_all; /* though it has a script */

    Run run;
    bool paused; /* the computers wait */
    bool dare;   /* an obstacle has said something to a person, and nothing goes by itself until that is done */
    bool changed;    /* since the record was last sent to be saved */
    bool urgent;     /* by a person's doing, so it waits for no batch */
    double batch_at; /* when what has changed is to be sent, or 0 */
} Referee;

/* Fill in the first four fields, leave the others 0, and change them only through the calls below. */
void referee_close(Referee *referee);

/* Who has the sticks or the choice: the seat whose turn it is, but for a rival's throw in a duel. */
int referee_seat(const Position *position);
Actor referee_actor(const Referee *referee);
/* Whether a person's click is needed for the next action. */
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
/* The action that needs neither a click nor thought: a throw, a card, or a choice that is none. */
Action referee_own_action(const Referee *referee);
/* The choices open to a person now. */
int referee_choices(const Referee *referee, Action choices[MAX_LEGAL]);
/* False for an action that the script does not have next. */
bool referee_allows(const Referee *referee, Action action);

/* A refused action changes nothing. */
Refusal referee_act(Referee *referee, Action action, Events *events);
/* `way` is -1 to undo and 1 to redo, as far as the next place where a person acts. */
void referee_step(Referee *referee, int way);
/* Whether an undo would hide again an obstacle that people have seen. */
bool referee_undo_buries(const Referee *referee);
/* Or to before a secret choice. */
bool referee_undo_asks_again(const Referee *referee);

/* Starts or stops whatever plays by itself: the computers if they are alone or paused, and else all throws. */
void referee_toggle(Referee *referee);
/* RUN_NONE stops it. */
void referee_start_run(Referee *referee, Run run);
/* Whether it has words for the table to act on: an obstacle that speaks, or a card that does nothing else. */
bool referee_is_dare(const Record *record, const Event *event);
void referee_end_dare(Referee *referee);
void referee_name_players(Referee *referee, const People *people);

/* True, once, when the record is due to be saved. `now` is a clock in seconds: 0 asks only for what is urgent,
 * and INFINITY for any change. */
bool referee_take_change(Referee *referee, double now);

#endif
