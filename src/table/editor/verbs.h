/* What a sentence of a rule can be made to say. Each change leaves a track that can be saved and read back. */
#ifndef SIG_EDITOR_VERBS_H
#define SIG_EDITOR_VERBS_H

#include "track/track.h"

/* A kind of effect, with its way if it has two. They are offered in this order. */
typedef enum {
    VERB_LONGER,
    VERB_SHORTER,
    VERB_MULTIPLY,
    VERB_FIX,
    VERB_RETHROW,
    VERB_FORWARD,
    VERB_BACK,
    VERB_JUMP,
    VERB_SWAP,
    VERB_RESTART,
    VERB_MISS,
    VERB_AGAIN,
    VERB_STUCK,
    VERB_OUT,
    VERB_WIN,
    VERB_GET,
    VERB_LOSE,
    VERB_TAKE,
    VERB_GIVE,
    VERB_CHANCE,
    VERB_CHOICE,
    VERB_CARD,
    VERB_DUEL,
    VERB_IF_HAS,
    VERB_IF_IS,
    VERB_IF_ROUND,
    VERB_SWITCH,
    VERB_TRAP,
    VERB_CHECKPOINT,
    VERB_PROWL
} Verb;

enum { VERB_COUNT = VERB_PROWL + 1 };

/* Where a verb is to go: in place of a node, or with `after` as one more effect at the end of it. */
typedef struct {
    EffectRef at;
    bool after;
} Gap;

bool verb_says(Verb verb, const Effect *effect);
/* Whether it means anything there, and keeps within the limits. */
bool verb_is_offered(const Course *course, Gap gap, Verb verb);
/* Writes an offered verb with sensible terms, keeping those that it shares with what was there. A card makes a
 * deck if there is none. Returns the new node. */
int verb_write(Track *track, Gap gap, Verb verb);

/* Whom a new effect there befalls unless it is told otherwise, and whether "that player" would be anybody. */
Who gap_usual_who(const Course *course, Gap gap);
bool gap_has_them(const Course *course, Gap gap);
/* Whether a verb can be said of these players. Every verb can of WHO_ME, who may then need a rival. */
bool verb_befalls(Verb verb, Who who);
/* Makes a new effect befall them, or be done with them. */
void verb_aim(Course *course, EffectRef at, Who who);
/* Adds a deck of two cards that do something, and returns its site. */
int deck_begin(Track *track);

/* Whether an `if` has the condition of this verb; and adds it, or takes it away. */
bool test_asks(const Effect *test, Verb verb);
void test_toggle(Course *course, EffectRef at, Verb verb);
/* Whether the node's effect can be made to befall these. */
bool who_is_offered(const Course *course, EffectRef at, Who who);
void who_write(Course *course, EffectRef at, Who who);
/* A hold needs a good throw or a limit, and has nothing for a last miss without a limit. */
void hold_toggle_throw(Effect *hold, int faces);
void hold_set_tries(Effect *hold, int tries);
/* Changes places with the one before (-1) or after (1) in a list or a choice, and returns where it now is. */
bool effect_can_reorder(const Effect *root, const Effect *effect, int way);
Effect *effect_reorder(Effect *effect, int way);

#endif
