/* A chance as a child would say it. */
#ifndef SIG_WORDS_CHANCE_WORDS_H
#define SIG_WORDS_CHANCE_WORDS_H

#include "words/phrase.h"

/* The nearest simple fraction: "1 in 3", "4 in 5", "1 in 32". The chance is above 0. */
Phrase words_chance(double chance);

#endif
