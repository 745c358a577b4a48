/* Sentences whose words can be changed. A message marks each such word with its kind, as in
 * "[who:the leader] [do:goes back] [n:6 holes]", so that a translation may put them in any order. A word marked
 * with "?" in place of ":" is for the builder alone, and is left out where the rule is only read. */
#ifndef SIG_WORDS_MARKED_H
#define SIG_WORDS_MARKED_H

#include <stdbool.h>

#include "words/phrase.h"

typedef enum {
    WORD_PLAIN,
    /* Of an effect. */
    WORD_DO,
    WORD_WHO,
    WORD_NUMBER,
    WORD_HOLE,
    WORD_GOODS,
    WORD_HOW,
    WORD_DECK,
    WORD_FACES,
    WORD_TIMES,
    WORD_TRIES,
    WORD_CHOOSER,
    WORD_COST,
    WORD_PLACE,
    WORD_ROUND,
    WORD_SAY,
    /* Of a site. */
    WORD_WHEN,
    WORD_ON,
    WORD_EVERY,
    WORD_TRAIT,
    WORD_STORY,
    WORD_LOOK,
    WORD_START,
    WORD_MOST,
    WORD_BONUS,
    WORD_FADES,
    WORD_SHIELD,
    WORD_FROM,
    WORD_STEPS,
    WORD_GRACE,
    WORD_GOAL,
    WORD_PRIZE,
    WORD_LAPS,
    WORD_NEEDS,
    WORD_ROUNDS,
    WORD_FINISH
} WordKind;

enum { WORD_KIND_COUNT = WORD_FINISH + 1 };

/* A marked word, or the plain text between two. */
typedef struct {
    WordKind kind;
    bool optional;
    Phrase text;
} Word;

/* "who", "do", "n": as the messages have it. */
const char *word_keyword(WordKind kind);
/* Reads the word at *marked and steps past it. False at the end. */
bool marked_next(const char **marked, Word *word);
/* The first word of this kind, or nothing. */
Phrase marked_word(const char *marked, WordKind kind);
/* The sentence as it is read. */
Phrase marked_plain(const char *marked);
/* A user's text, made safe to stand in a marked sentence. */
Phrase marked_quote(const char *text);

#endif
