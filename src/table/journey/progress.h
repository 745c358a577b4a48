/* How far the traveller has come. See docs/files.md. */
#ifndef SIG_JOURNEY_PROGRESS_H
#define SIG_JOURNEY_PROGRESS_H

#include "journey/legs.h"
#include "storage/user_file.h"

/* Luck can turn against anyone, so after this many games the host lets the traveller pass. */
enum { GAMES_TO_PASS = 3 };

typedef struct {
    int games; /* played to the end */
    bool won;
    uint64_t seed; /* of the last of them, so that none counts twice */
} LegProgress;

typedef struct {
    LegProgress legs[LEG_COUNT];
} Progress;

extern const UserFile JOURNEY_FILE;

/* Counts a game of this leg, if it is over. Returns whether anything changed. */
bool progress_note(Progress *progress, int leg, const Record *record);
bool progress_has_passed(const Progress *progress, int leg);
/* The furthest leg that may be played. */
int progress_reached(const Progress *progress);
int progress_wins(const Progress *progress);

#endif
