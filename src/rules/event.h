/* What the rules report: the events that follow an action, and the reason for refusing one. */
#ifndef SIG_RULES_EVENT_H
#define SIG_RULES_EVENT_H

#include "rules/sticks.h"

typedef enum {
    REFUSAL_NONE,
    REFUSAL_GAME_OVER,
    REFUSAL_THROW_DUE,
    REFUSAL_CHOICE_DUE,
    REFUSAL_NO_SUCH_THROW,
    REFUSAL_OTHER_GAME, /* a move in the spiral, or a removal in rows */
    REFUSAL_NO_PIECE,
    REFUSAL_ENEMY_PIECE,
    REFUSAL_NO_STEPS,
    REFUSAL_NOT_FOREMOST,
    REFUSAL_NEEDS_ENTRY,
    REFUSAL_OWN_PIECE,
    REFUSAL_OVERRUN,
    REFUSAL_WRONG_HOLE,
    REFUSAL_NEEDS_CAPTURE,
    REFUSAL_NO_RIVAL,
    REFUSAL_NOT_A_RIVAL
} Refusal;

typedef enum {
    EVENT_THREW,     /* count: the faces */
    EVENT_PASSED,    /* why */
    EVENT_ENTERED,   /* from, to, path */
    EVENT_MOVED,     /* from, to, path */
    EVENT_BARRED,    /* a barrier in `to` cut the move short */
    EVENT_SHUFFLED,  /* a waiting piece stepped up the queue: from, to */
    EVENT_KILLED,    /* other's piece in `to` is out of the game */
    EVENT_BUMPED,    /* other's piece in `to` is back outside */
    EVENT_MET,       /* the obstacle in `to` was landed on */
    EVENT_HELD,      /* in `to` */
    EVENT_STRUGGLED, /* a good throw, with `count` more needed */
    EVENT_STUCK,     /* a failed throw, with `count` tries left, or 0 when there is no limit */
    EVENT_FREED,     /* by good throws */
    EVENT_RELEASED,  /* by running out of tries */
    EVENT_DELAYED,   /* will miss `count` turns */
    EVENT_MISSED,    /* missed a turn, with `count` more to miss */
    EVENT_CARRIED,   /* from, to */
    EVENT_SWAPPED,   /* with other: from, to */
    EVENT_RESTARTED, /* from */
    EVENT_OUT,       /* from */
    EVENT_AGAIN,     /* the same seat throws again */
    EVENT_WON,       /* camp */
    EVENT_DRAWN
} EventKind;

/* Seats count from 0. A camp owns pieces: it is a side in rows and a seat in the spiral. */
typedef struct {
    EventKind kind;
    int seat;
    int camp;
    int other; /* a camp */
    int from;
    int to;
    int count; /* for a move, the length of path */
    int path[MAX_STEPS];
    Refusal why;
} Event;

/* The longest list is six players who each miss ten turns. */
enum { MAX_EVENTS = 80 };

typedef struct {
    int count;
    Event items[MAX_EVENTS];
} Events;

/* Searches and simulations pass no list, and as a macro this then builds no event. */
#define EVENTS_ADD(events, ...)                                                                                \
    do {                                                                                                       \
        if ((events) && (events)->count < MAX_EVENTS) {                                                        \
            (events)->items[(events)->count++] = (Event){__VA_ARGS__};                                         \
        }                                                                                                      \
    } while (0)

#endif
