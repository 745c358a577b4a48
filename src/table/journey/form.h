/* How someone has been faring alone against the computer, as the ledger tells it. */
#ifndef SIG_JOURNEY_FORM_H
#define SIG_JOURNEY_FORM_H

#include "ledger/ledger.h"

enum { FORM_GAMES = 40 };

typedef struct {
    int accuracy;
    bool won;
} JudgedGame;

typedef struct {
    int games;
    int wins;
} Tally;

typedef struct {
    int count;
    JudgedGame latest[FORM_GAMES]; /* oldest first */
    Tally against[LEVEL_COUNT];    /* by the strongest rival of each game */
} Form;

Form form_of(const Ledger *ledger, PlayerId player);
/* The level above the highest that they have beaten twice, and in at least two games of five. */
Level form_next_level(const Form *form);
/* The mean of at most `games` of the latest, leaving out the last `skipped`; 0 if there are none. */
int form_accuracy(const Form *form, int games, int skipped);

#endif
