/* The choices of a race as they are put to a person, and how each would end. An ending is found by playing the
 * choice out, as far as the table can know it: never past a throw, a card or anything hidden. */
#ifndef SIG_REFEREE_OUTLOOK_H
#define SIG_REFEREE_OUTLOOK_H

#include "record/record.h"

enum { MAX_OFFERS = MAX_LEGAL + TRICK_COUNT, MAX_FORESEEN = 12 };

/* One click. A trick's steps are offered hole by hole, so it may stand for two actions. */
typedef struct {
    Action action;
    int hole;  /* that it moves to, or NO_HOLE */
    int rival; /* whom it picks, or NO_SEAT */
    int water; /* gained, or paid if negative */
} Offer;

typedef enum {
    HORIZON_END,    /* all of it is known */
    HORIZON_DUE,    /* it stops at the throw, card or choice that `due` names */
    HORIZON_BURIED, /* at a hidden obstacle */
    HORIZON_SECRET, /* at an option that does not tell */
    HORIZON_FAR     /* there is too much to tell */
} Horizon;

typedef struct {
    int count;
    Event events[MAX_FORESEEN];
    Horizon horizon;
    Due due;
    bool dare; /* the choice that is then due is the table's */
    bool wins;
    Race after; /* as those events leave it */
} Outlook;

Offer offer_of(const Record *record, Action choice);
/* The same for each choice, but with a trick's steps once for each hole that they seem to reach. */
int offers_list(const Record *record, const Action choices[], int count, Offer offers[MAX_OFFERS]);
/* Whether a move is still due after the offer's action has been made, and if so which. */
bool offer_sequel(const Record *record, Offer offer, Action *move);

Outlook outlook_of(const Record *record, Offer offer);
/* A few short sentences to the one who chooses: "Swap with Omar: you go to 36." Empty for a plain move. The
 * price is left out. */
Phrase outlook_words(const Record *record, const Outlook *outlook);

/* The one piece that is placed first and has left the start, or NO_SEAT. */
int outlook_leader(const Course *course, const Race *race);
/* How many falls of the sticks would let the piece go home, with the water in hand. */
int outlook_ways_home(const Course *course, const Race *race, int seat);

#endif
