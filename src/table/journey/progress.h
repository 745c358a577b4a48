/* How far a traveller has come, as the ledger tells it. */
#ifndef SIG_JOURNEY_PROGRESS_H
#define SIG_JOURNEY_PROGRESS_H

#include "journey/legs.h"
#include "ledger/ledger.h"

/* Either star lets the traveller pass, and so do this many games, since luck can turn against anyone. */
enum { GAMES_TO_PASS = 2, GUEST_TRAVELLER = 1 };
/* Good play is this accuracy, in percent, over at least so many choices. */
enum { GOOD_ACCURACY = 80, CHOICES_TO_JUDGE = 3 };

typedef struct {
    int games; /* played to the end */
    bool won;
    bool played_well;
    bool opened; /* it has been begun, or was open in Sig 1, whose stages had another order */
    char unfinished[TREK_FILE_SIZE]; /* the file of a game that is still being played, or empty */
} LegProgress;

typedef struct {
    LegProgress legs[LEG_COUNT];
} Progress;

/* Whoever travelled last, or else a guest. */
Player progress_traveller(const Ledger *ledger);
Progress progress_of(const Ledger *ledger, PlayerId traveller);
bool share_is_well_played(const Share *share);

bool progress_has_begun(const Progress *progress);
bool progress_has_passed(const Progress *progress, int leg);
bool progress_is_open(const Progress *progress, int leg);
/* The way on: the first leg that is open and not passed, or else the last. */
int progress_next(const Progress *progress);
int progress_stars(const Progress *progress);
int progress_most_stars(void);

#endif
