/* A blank is a marked word of a rule's sentence. Most stand for one number, whatever they read as: an amount, a
 * hole, a Who, a Goal. Each change leaves a track that can be saved and read back. */
#ifndef SIG_EDITOR_BLANKS_H
#define SIG_EDITOR_BLANKS_H

#include "words/sentences.h"

typedef struct {
    EffectRef at; /* a site's own words have node 0 */
    WordKind kind;
} Blank;

/* The values of WORD_CHOOSER are made of these. */
enum { CHOOSER_TABLE = 1, CHOOSER_SECRET = 2 };

/* An amount is told without its sign, and is 0 if it goes by the throw. One past the last thing or deck is a
 * new one. Goods have their count in a WORD_NUMBER. The range is empty for a word that is not one number. */
IntRange blank_range(const Course *course, Blank blank);
int blank_value(const Course *course, Blank blank);
/* Whether the value makes sense there. */
bool blank_offers(const Course *course, Blank blank, int value);
void blank_write(Track *track, Blank blank, int value);
/* How it would read with that value: the word, or its whole sentence if the word alone says too little. */
Phrase blank_words(const Track *track, Blank blank, int value);

/* For WORD_COST and WORD_NEEDS. An `if` must go on asking for something. */
Cost *blank_cost(Course *course, Blank blank);
bool blank_may_be_free(const Course *course, Blank blank);
/* Makes the thing if it is the one past the last. */
void blank_provide(Track *track, Item item);

#endif
