/* The growing track: before each race everyone builds on it, and an obstacle scores for its maker. */
#ifndef SIG_MATCH_GROWING_H
#define SIG_MATCH_GROWING_H

#include "match/hand.h"

typedef enum {
    OBJECTION_NONE,
    OBJECTION_NOT_DEALT,
    OBJECTION_END_HOLE,
    OBJECTION_TAKEN,
    OBJECTION_EMPTY,
    OBJECTION_SECOND_SECRET,
    OBJECTION_UNPLAYABLE
} Objection;

/* The short bare track that it starts from, for the caller to free(). */
Track *growing_first_track(TableRules rules);
/* After a race: what was found stays in sight, and the track gains holes at its foot. */
void growing_grow(Match *match, const Record *race);
/* Signs each obstacle with its maker's present name. */
void growing_name_makers(Match *match);
/* The track with this round's building so far, for the caller to free(). */
Track *growing_track(const Match *match);

/* Who builds in this turn of the round: the leader first, and whoever trails last. */
int growing_builder(const Match *match, int turn);
bool growing_is_built(const Match *match);

/* Whether the present builder has no hidden obstacle on `track` yet. */
bool growing_may_hide(const Match *match, const Track *track);
/* `track` is growing_track's. */
Objection growing_objection(const Match *match, const Track *track, Build build);
/* A build that is objected to changes nothing. */
Objection growing_build(Match *match, Build build);
/* Goes back to the last turn that a person took. Returns false if there is none. */
bool growing_take_back(Match *match);
bool growing_can_take_back(const Match *match);
const char *growing_objection_words(Objection objection);

/* What a seat's obstacles are marked with, and the seat that has an obstacle's mark, or NO_SEAT. */
int growing_mark(const Table *table, int seat);
int growing_owner(const Track *track, const Table *table, int hole);

/* By hole and seat, how often the obstacle has been landed on, up to UINT8_MAX. Start with {0}. */
typedef struct {
    uint8_t of[MAX_HOLES + 1][MAX_RACERS];
    int cursor;
    Action last;
} Meetings;

/* Counts them up to the race's cursor. Asking again costs nothing until the race has moved. */
void growing_follow(Meetings *meetings, const Record *race);
/* Each seat's points from a race so far. An obstacle scores once for each rival who lands on it. */
void growing_catches(const Record *race, Meetings *meetings, int points[MAX_SEATS]);

#endif
