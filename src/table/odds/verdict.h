/* A forecast in words. */
#ifndef SIG_ODDS_VERDICT_H
#define SIG_ODDS_VERDICT_H

#include "odds/forecast.h"
#include "words/phrase.h"

/* "About 6 minutes", "About 3 hours". */
Phrase verdict_length(double minutes);
/* "Most games last 4 to 9 minutes." */
Phrase verdict_range(const Forecast *forecast);
/* In minutes and seconds: "+0:24", "−1:12"; "−∞" if games do not end without it. */
Phrase verdict_cost(Burden cost);
Phrase verdict_concern(const Concern *concern);
/* Why the course cannot be played, or else the first concern, naming the hole; empty if all is well. */
Phrase verdict_warning(const Forecast *forecast);
/* The hole that the warning names, or 0. */
int verdict_hole(const Forecast *forecast);
/* Whether course_shelter_barriers mends what it warns of. */
bool verdict_is_jam(const Forecast *forecast);

#endif
