/* The words for throws, refusals and events. */
#ifndef SIG_WORDS_GAME_WORDS_H
#define SIG_WORDS_GAME_WORDS_H

#include "rules/game.h"
#include "track/track.h"
#include "words/phrase.h"

/* What is needed to tell the story of a game. */
typedef struct {
    const Rules *rules;
    const Track *track; /* NULL in rows */
    char names[MAX_SEATS][NAME_SIZE];
} Cast;

/* "Pebbles" or "Twigs". */
const char *words_side(Side side);
/* "Rows" or "Spiral". */
const char *words_game(GameKind kind);
Phrase words_steps(int steps);
/* "1 step or enter", "no move". */
Phrase words_throw_worth(Throw throw);
/* Rows: "sīg", "ʿūd", "arbaʿa", "sitta", "tlāta", "ḥānes". Spiral: "three dark", "four light". */
const char *words_throw_name(ThrowName name);
const char *words_throw(GameKind kind, int faces);
/* A whole sentence on why an action or a piece is refused: "A piece needs a sīg or a sitta to enter." */
const char *words_refusal(GameKind kind, Refusal refusal);
/* The same for an action in a file, which may be a throw that these sticks cannot show. */
Phrase words_refused_action(const Rules *rules, Refusal refusal);
/* One short sentence, with players' names isolated: "Amina moves h2 to f2.", "No move: a piece needs a sīg or
 * a sitta to enter." For EVENT_MET it gives the obstacle's name and words_site. Empty for EVENT_SHUFFLED.
 */
Phrase words_event(const Cast *cast, const Event *event);
/* To one decimal place, with the language's own decimal sign. It is not negative. */
Phrase words_decimal(double number);

#endif
