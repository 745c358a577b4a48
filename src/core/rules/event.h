/* What the rules report: the events that follow an action, and the reason for refusing one. */
#ifndef SIG_RULES_EVENT_H
#define SIG_RULES_EVENT_H

#include "rules/action.h"
#include "rules/course.h"

typedef enum {
    REFUSAL_NONE,
    REFUSAL_GAME_OVER,
    REFUSAL_THROW_DUE,
    REFUSAL_CHOICE_DUE,
    REFUSAL_NO_SUCH_THROW,
    REFUSAL_OTHER_GAME, /* a choice that only the other game has */
    REFUSAL_NO_PIECE,
    REFUSAL_ENEMY_PIECE,
    REFUSAL_NO_STEPS,
    REFUSAL_NOT_FOREMOST,
    REFUSAL_NEEDS_ENTRY,
    REFUSAL_OWN_PIECE,
    REFUSAL_OVERRUN,
    REFUSAL_WRONG_HOLE,
    REFUSAL_NEEDS_ONE, /* to enter, where no other value does */
    REFUSAL_MUST_ENTER,
    REFUSAL_FRIEND_IN_WAY,
    REFUSAL_ENEMY_IN_WAY,
    REFUSAL_HELD_BACK, /* in the far row */
    REFUSAL_SAFE_PIECE,
    REFUSAL_WAITING_FRIEND,
    REFUSAL_NO_SPLIT,
    REFUSAL_NEEDS_CAPTURE,
    REFUSAL_NO_RIVAL,
    REFUSAL_NOT_A_RIVAL,
    REFUSAL_OTHER_CHOICE, /* another kind of choice is due */
    REFUSAL_NO_SUCH_OPTION,
    REFUSAL_CANNOT_PAY,
    REFUSAL_NOT_A_TARGET,
    REFUSAL_CANNOT_USE,
    REFUSAL_NO_SUCH_CARD,
    REFUSAL_NOBODY /* there is no piece for an effect to befall */
} Refusal;

/* Each concerns the piece of `camp`, unless it says otherwise. */
typedef enum {
    EVENT_THREW,     /* count: the faces; due: what the throw was for */
    EVENT_PASSED,    /* why; in rows, count: the values lost from a pooled hand */
    EVENT_ENTERED,   /* from, to, path */
    EVENT_MOVED,     /* from, to, path; the hunter's too, up to each hole where it meets a piece */
    EVENT_BARRED,    /* a barrier in `to` cut the move short */
    EVENT_SHUFFLED,  /* a waiting piece stepped up the queue: from, to */
    EVENT_KILLED,    /* other's piece in `to` is out of the game; the hunter's catch too */
    EVENT_BUMPED,    /* other's piece in `to` starts again at `from`: outside, hole 1 or a checkpoint */
    EVENT_MET,       /* the obstacle in `to` was set off */
    EVENT_HELD,      /* in `to` */
    EVENT_STRUGGLED, /* a good throw, with `count` more needed */
    EVENT_STUCK,     /* a failed throw, with `count` tries left, or 0 when there is no limit */
    EVENT_FREED,     /* by good throws */
    EVENT_RELEASED,  /* by running out of tries */
    EVENT_DELAYED,   /* in `to`, now has `count` turns to miss */
    EVENT_MISSED,    /* missed a turn, with `count` more to miss */
    EVENT_CARRIED,   /* from, to, which may be the same; count: the steps gained, or lost if negative */
    EVENT_SWAPPED,   /* with other: from, to */
    EVENT_RESTARTED, /* from, to, likewise */
    EVENT_OUT,       /* from */
    EVENT_AGAIN,     /* the same seat throws again */
    EVENT_DISPLACED, /* other's piece in `to` goes back to `from`, which the hitter has just left */
    EVENT_RESTED,    /* in `to`, and gained `count` water, or 0 if no more can be carried */
    EVENT_GAINED,    /* in `to`: `count` of `item`, or 0 if no more can be carried */
    EVENT_LOST,      /* in `to`: `count` of `item`, or 0 if there was none to lose */
    EVENT_PAID,      /* in `to`: `count` of `item`, for the move or the option */
    EVENT_CHARMED,  /* in `to`, one `item` was spent against `other`, or against an effect if that is NO_CAMP */
    EVENT_FOUND,    /* the hidden obstacle in `to` now shows */
    EVENT_USED_UP,  /* the obstacle in `to` is firing for the last time */
    EVENT_PICKED,   /* option `count`, from 0; cause: that option */
    EVENT_RELIEVED, /* in `to`, freed because `other` was caught there */
    EVENT_FIZZLED,  /* the obstacle in `to` did nothing; why, if there is a reason to give */
    EVENT_WOKE,     /* the hunter, in `to`; other: its waker */
    EVENT_SAID,     /* the words of `cause` */
    EVENT_RULE,     /* rule `count` of the whole track happens */
    EVENT_ROUND,    /* round `count` begins (only if course_heeds_rounds) */
    EVENT_USED,     /* one `item` is spent for its use */
    EVENT_FADED,    /* one `item` is lost with the throw */
    EVENT_WORTH,    /* the throw that was worth `from` is worth `count` (by things if there is no cause) */
    EVENT_TESTED,   /* an `if` held (count 1) or not (0) */
    EVENT_CHALLENGED, /* a duel with `other` begins */
    EVENT_DUELLED,    /* with `other`: my steps `from`, theirs `count` */
    EVENT_TOOK,       /* `camp` gains `count` of `item`, and `other` loses `from` of it */
    EVENT_DREW,       /* card `count` from 0; cause: the DO_CARD node */
    EVENT_SWITCHED,   /* the obstacle in `to` is now on (count 1) or off (0) */
    EVENT_DROPPED,    /* a trap in `to`, in place of the one in `from` or 0 */
    EVENT_TRAPPED,    /* `other`'s trap in `to` is taken away and goes off; cause: the drop */
    EVENT_CHECKPOINT, /* in `to` */
    EVENT_LAPPED, /* from the last hole to hole 1; count: laps it still had to do, 0 if it lacked what is needed
                   */
    EVENT_TRICK,  /* Trick `count` was picked */
    EVENT_CAUGHT, /* the prowling hunter (camp) caught `other` in `to`, and its catch follows */
    EVENT_SLEPT,  /* the hunter */
    EVENT_TIME_UP,  /* the rounds have run out */
    EVENT_DEFEATED, /* everyone has lost (in place of EVENT_WON) */
    EVENT_RESIGNED, /* camp */
    EVENT_WON,      /* camp, or the first of several */
    EVENT_DRAWN     /* count: 1 if it was agreed */
} EventKind;

/* A camp owns pieces: it is a side in rows and a seat in the spiral, where the hunter is one by itself. */
enum { MAX_RACERS = 6, CAMP_HUNTER = MAX_RACERS, MAX_CAMPS = CAMP_HUNTER + 1, NO_CAMP = -1, NO_SEAT = -1 };

typedef struct {
    EventKind kind;
    int seat; /* whose turn it is, from 0 */
    int camp;
    int other; /* a camp */
    int from;
    int to;
    int count; /* for a move, the length of path */
    int path[MAX_PATH_HOLES];
    Refusal why;
    Item item;
    Due due;
    EffectRef cause; /* the effect at work, or the root of the obstacle, rule or use; all zero for none */
    int pieces;      /* rows: how many move or are killed */
    bool pooling;    /* rows: the throw is added to a pool that has begun */
} Event;

/* Only a track with dozens of effects in one move has more. The last place is then the latest event's. */
enum { MAX_EVENTS = 192 };

typedef struct {
    int count;
    Event items[MAX_EVENTS];
} Events;

/* Searches and simulations pass no list, and as a macro this then builds no event. */
#define EVENTS_ADD(events, ...)                                                                                \
    do {                                                                                                       \
        if (events) {                                                                                          \
            (events)->count += (events)->count < MAX_EVENTS;                                                   \
            (events)->items[(events)->count - 1] = (Event){__VA_ARGS__};                                       \
        }                                                                                                      \
    } while (0)

#endif
