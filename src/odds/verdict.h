/* A forecast in words. */
#ifndef SIG_ODDS_VERDICT_H
#define SIG_ODDS_VERDICT_H

#include "odds/forecast.h"
#include "words/phrase.h"

/* "About 6 minutes", "About 3 hours". */
Phrase verdict_length(double minutes);
/* Why the course cannot be played or would drag on, naming the hole; empty if all is well. */
Phrase verdict_warning(const Forecast *forecast);
/* The hole that the warning names, or 0. */
int verdict_hole(const Forecast *forecast);

#endif
