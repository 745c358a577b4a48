/* Effects and things to carry, as short sentences and the clauses that those are made of. */
#ifndef SIG_WORDS_EFFECT_WORDS_H
#define SIG_WORDS_EFFECT_WORDS_H

#include "rules/course.h"
#include "words/phrase.h"

/* "2 water", "1 key". */
Phrase words_items(Item item, int count);
/* "2 water + 1 key"; empty if it is free. */
Phrase words_cost(const Effect *option);
/* Counts of dark faces, one bit each: "two dark faces", "one, three or four dark faces". */
Phrase words_faces(unsigned faces);

/* A simple effect of the obstacle in this hole: "go back 3 holes", "the leader misses 1 turn". */
Phrase words_effect_clause(const Course *course, int hole, Effect effect);
/* One of its options: "pay 1 key and go to hole 20". */
Phrase words_option_clause(const Course *course, int hole, int option);
/* A clause with a capital letter, and the same with a full stop. */
Phrase words_capital(const char *clause);
Phrase words_sentence(const char *clause);

#endif
