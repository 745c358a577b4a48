/* The words for the games of the rows family. */
#ifndef SIG_WORDS_ROWS_WORDS_H
#define SIG_WORDS_ROWS_WORDS_H

#include "rules/rows.h"
#include "words/phrase.h"

/* "Sig of Western Sahara", "Tâb". */
const char *words_rows_name(RowsPreset preset);
/* "In hand: 1, 1, 4." */
Phrase words_hand(const Hand *hand);
/* Why a key or an option does not go with a preset. Both are given as they are typed. */
Phrase words_no_house_rule(const char *option, const char *preset);

#endif
