/* How a course plays for a whole table, found by playing it many times through the real rules, with the
 * sensible players of policy.h. */
#ifndef SIG_ODDS_FORECAST_H
#define SIG_ODDS_FORECAST_H

#include "odds/costs.h"
#include "odds/liveliness.h"
#include "rules/solo.h"

/* Lengths in minutes allow this long for picking up the sticks, throwing and moving. */
enum { SECONDS_A_THROW = 3, DRAGGING_MINUTES = 120, LENGTH_BARS = 12, MAX_CONCERNS = 8 };

typedef enum {
    CONCERN_JAMS, /* at a barrier that is no shelter */
    CONCERN_DRAGS,
    CONCERN_STANDSTILL, /* for a table of another size */
    CONCERN_HOPELESS,   /* those who play together nearly always lose */
    CONCERN_UNPAYABLE,
    CONCERN_NEVER_THERE, /* it stays switched off, or its round does not come */
    CONCERN_NEVER_FIRES
} ConcernKind;

/* Something that the maker of a playable course would want to mend. */
typedef struct {
    ConcernKind kind;
    int hole; /* 0 if no one hole is to blame */
    HoleName name;
    Item item;   /* that nobody can pay */
    int players; /* for whom it stands still */
} Concern;

/* Only `solo`, `players` and perhaps a jam are set for a course that cannot be played. */
typedef struct {
    SoloOdds solo;
    int players;
    int games;                    /* fewer than asked if the budget ran out */
    double win_share[MAX_RACERS]; /* by seat, the first seat starting; several may win one game */
    double draw_share;            /* games that reached the limit on actions */
    double lost_share;            /* games that everyone lost */
    double mean_throws;
    double mean_minutes;
    double short_minutes; /* one game in ten is shorter */
    double long_minutes;  /* one game in ten is longer */
    double bar_minutes;   /* the width of each bar; the last also counts all longer games */
    int bars[LENGTH_BARS];
    bool drags;
    int culprit; /* the hole that makes it drag, or 0 if no one hole does */
    Liveliness liveliness;
    bool has_costs;
    Burden costs[MAX_HOLES + 1];
    int concern_count;
    Concern concerns[MAX_CONCERNS]; /* the gravest first */
} Forecast;

/* Safe on any thread. Returns false, with nothing of use in `forecast`, if it was cancelled. */
bool forecast_run(const Course *course, const Trial *trial, Forecast *forecast);
/* These add to the forecast of a playable course: what each obstacle costs, which takes as long as the trial's
 * budget; and a concern if it cannot be played by two, four or six. */
void forecast_add_costs(const Course *course, const Trial *trial, Forecast *forecast);
void forecast_try_other_tables(const Course *course, Forecast *forecast);
double forecast_minutes(double throws);

#endif
