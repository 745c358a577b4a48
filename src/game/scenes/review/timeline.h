/* The moments of a game, counted in throws, and those that are worth stopping at. */
#ifndef SIG_SCENES_REVIEW_TIMELINE_H
#define SIG_SCENES_REVIEW_TIMELINE_H

#include "record/record.h"

typedef enum { MARK_DOUBTFUL, MARK_MISTAKE, MARK_BLUNDER, MARK_KNOCK_OUT } MarkKind;

/* A moment worth stopping at, and its height on the chart. */
typedef struct {
    int cursor;
    float value;
    MarkKind kind;
    bool theirs; /* a computer's weak move, in a game with people: it is stepped to after the others */
} Mark;

/* In order of play, and at most one a cursor. */
typedef struct {
    Mark *items;
    int count;
} Marks;

typedef struct {
    int actions;
    int *throws; /* by cursor, from 0 to `actions` */
} Timeline;

Timeline timeline_new(const Record *record);
void timeline_free(Timeline *timeline);
/* The first cursor at which this many throws have been made. */
int timeline_cursor_of(const Timeline *timeline, int throws);

/* How many marks lie before a cursor. */
int marks_before(const Marks *marks, int cursor);

#endif
