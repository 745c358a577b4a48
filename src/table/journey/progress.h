/* How far a traveller has come, as the ledger tells it. */
#ifndef SIG_JOURNEY_PROGRESS_H
#define SIG_JOURNEY_PROGRESS_H

#include "journey/legs.h"
#include "ledger/ledger.h"

/* Luck can turn against anyone, so after this many games the host lets the traveller pass. */
enum { GAMES_TO_PASS = 3, GUEST_TRAVELLER = 1 };

typedef struct {
    int games; /* played to the end */
    bool won;
    char unfinished[TREK_FILE_SIZE]; /* the file of a game that is still being played, or empty */
} LegProgress;

typedef struct {
    LegProgress legs[LEG_COUNT];
} Progress;

/* Whoever travelled last, or else a guest. */
Player progress_traveller(const Ledger *ledger);
Progress progress_of(const Ledger *ledger, PlayerId traveller);
bool progress_has_begun(const Progress *progress);
bool progress_has_passed(const Progress *progress, int leg);
/* The furthest leg that may be played. */
int progress_reached(const Progress *progress);
int progress_wins(const Progress *progress);

#endif
