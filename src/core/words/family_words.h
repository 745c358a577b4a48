/* What is told of each game of the rows family: where it is played, what is special, and whose its rules are.
 */
#ifndef SIG_WORDS_FAMILY_WORDS_H
#define SIG_WORDS_FAMILY_WORDS_H

#include "rules/game.h"
#include "words/rows_words.h"

/* All translated. The Mzab's has only the first two: its own pages tell the rest. */
typedef struct {
    const char *place;
    const char *special; /* one line */
    const char *sources;
    const char *ours; /* what its accounts do not say, or say otherwise */
} FamilyWords;

FamilyWords words_family(RowsPreset preset);
/* Its place and its minutes: "Somalia, 1931 · about 9 minutes". */
Phrase words_family_place(RowsPreset preset);
/* "pebbles 9, twigs 7", for a game that ended by counting its survivors; else empty. */
Phrase words_final_count(const Rules *rules, const Position *position);

#endif
