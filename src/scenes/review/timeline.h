/* What one replay of a game yields, so that any moment of even the longest game is reached at once. */
#ifndef SIG_SCENES_REVIEW_TIMELINE_H
#define SIG_SCENES_REVIEW_TIMELINE_H

#include "record/record.h"

typedef enum { MARK_DOUBTFUL, MARK_MISTAKE, MARK_BLUNDER, MARK_KNOCK_OUT } MarkKind;

/* A moment worth stopping at, and its height on the chart. */
typedef struct {
    int cursor;
    float value;
    MarkKind kind;
} Mark;

/* In order of play. */
typedef struct {
    Mark *items;
    int count;
} Marks;

/* The arrays run by cursor, from 0 to `actions`. */
typedef struct {
    int actions;
    int *throws;
    Position *bookmarks;
    /* The spiral only. */
    float *holes[MAX_RACERS];
    int ends[MAX_RACERS]; /* the cursor at which a seat left the race, or else `actions` */
    Marks knock_outs;
} Timeline;

Timeline timeline_new(const Record *record);
void timeline_free(Timeline *timeline);
/* As record_seek, for the record that the timeline was made of. */
void timeline_seek(const Timeline *timeline, Record *record, int cursor);
/* The first cursor at which this many throws have been made. */
int timeline_cursor_of(const Timeline *timeline, int throws);

/* How many marks lie before a cursor. */
int marks_before(const Marks *marks, int cursor);

#endif
