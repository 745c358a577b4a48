/* What the last throw did, written large on the board for those who sit back from it. A shout comes in while
 * its event is shown and then lies still until the next throw has fallen, so it costs no time. */
#ifndef SIG_SCENES_PLAY_RACE_SHOUTS_H
#define SIG_SCENES_PLAY_RACE_SHOUTS_H

#include "rules/race.h"
#include "ui/ui.h"

enum { MAX_CRIES = 6 };

typedef enum {
    CRY_STEPS,
    CRY_TRICK,
    CRY_IN,
    CRY_FREE,
    CRY_STUCK,
    CRY_MISS,
    CRY_WATER,
    CRY_WAIT,
    CRY_SHIFT,
    CRY_POINTS
} CryKind;

/* A figure or a word beside a hole. */
typedef struct {
    CryKind kind;
    int camp;
    int hole;
    int from;    /* the hole that a piece or points came from */
    int amount;  /* steps, water, turns, holes gained or points */
    int bought;  /* more steps, with water */
    bool struck; /* a rival did it, so an arrow shows the fall */
    double at;
    int place; /* round its hole, or negative until one is found */
} Cry;

typedef enum { RIBBON_NONE, RIBBON_LEAD, RIBBON_EVENT } RibbonKind;

/* One sentence across the board. */
typedef struct {
    RibbonKind kind;
    Event event; /* for a new leader, only its camp */
    double at;
    int place;
    Box box; /* in pixels, as last drawn */
} Ribbon;

/* Starts as {0}. */
typedef struct {
    int count;
    Cry cries[MAX_CRIES];
    Ribbon ribbon;
    bool watching; /* the leader has been noted since the last undo */
    int leader;
    int home_place;
} Shouts;

#endif
