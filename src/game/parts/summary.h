/* A game in a few words, for the menu, the list of games and the result. */
#ifndef SIG_PARTS_SUMMARY_H
#define SIG_PARTS_SUMMARY_H

#include "record/record.h"

/* The names of a camp's players, or of everyone for NO_CAMP. */
Phrase summary_names(const Record *record, int camp);
/* Its title, or else its players. */
Phrase summary_title(const Record *record);
/* Who won, or that it was a draw. The game must be over. */
Phrase summary_outcome(const Record *record);
/* Why a race was lost together, or with how much of the prize it was won; else empty. */
Phrase summary_reason(const Record *record);

#endif
