/* What each game says in its own way, for game_words.c. */
#ifndef SIG_WORDS_GAME_VOICE_H
#define SIG_WORDS_GAME_VOICE_H

#include "words/game_words.h"

typedef struct {
    Phrase (*event)(const Cast *cast, const Event *event);
    /* Untranslated. */
    const char *choice_due;
    const char *no_such_throw;
    const char *not_your_piece;
    const char *needs_entry;
    const char *overrun;
    const char *passed_for_entry;
    const char *passed_for_overrun;
} GameVoice;

extern const GameVoice ROWS_VOICE, SPIRAL_VOICE;

#endif
