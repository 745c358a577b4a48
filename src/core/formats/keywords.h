/* The words that stand for choices in files and on the command line. They are never translated. */
#ifndef SIG_FORMATS_KEYWORDS_H
#define SIG_FORMATS_KEYWORDS_H

#include <stdbool.h>
#include <stdint.h>

#include "words/phrase.h"

/* A word's index is its value in the enum. An empty word is a value that cannot be written. */
typedef struct {
    const char *const *words;
    int count;
} Keywords;

#define KEYWORDS(...)                                                                                          \
    { (const char *const[]){__VA_ARGS__}, sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *) }

extern const Keywords GAME_KEYWORDS, SIDE_KEYWORDS, ENTRY_KEYWORDS, END_KEYWORDS, LEVEL_KEYWORDS,
    TOKEN_KEYWORDS, FINISH_KEYWORDS, COLLISION_KEYWORDS, GOAL_KEYWORDS, TRACK_ENTRY_KEYWORDS,
    HUNTER_FROM_KEYWORDS, TRACK_PRESET_KEYWORDS, WHO_KEYWORDS, ITEM_KEYWORDS, CHOOSER_KEYWORDS, LOOK_KEYWORDS,
    CHARACTER_KEYWORDS, STATUS_KEYWORDS, WHEN_KEYWORDS, WORTH_KEYWORDS, SWITCHING_KEYWORDS;

/* Skips spaces, the no-break space among them. */
const char *keyword_skip_spaces(const char *text);
/* Whether the text is this word, in any letter case and with any spaces round it. */
bool keyword_is(const char *text, const char *word);
/* The value of a word, or -1. */
int keyword_find(Keywords keywords, const char *text);
/* "reach, exact". */
Phrase keyword_list(Keywords keywords);
/* Reads a whole number that is not negative, such as "12", " +12 " or "12.0". */
bool keyword_number(const char *text, uint64_t *number);

#endif
