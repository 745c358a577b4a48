/* The one set of sentences for all that a track can say, with their words marked (words/marked.h). The builder
 * lays them out to be clicked, and effect_words.h joins them to be read. */
#ifndef SIG_WORDS_SENTENCES_H
#define SIG_WORDS_SENTENCES_H

#include "track/track.h"
#include "words/marked.h"

/* The ways to win are told as a site's terms are, though they have no effect. */
enum { SITE_GOAL = 0, MAX_TERMS = 7 };

typedef enum { KIND_GOAL, KIND_OBSTACLE, KIND_RULE, KIND_THING, KIND_DECK, KIND_HUNTER } SiteKind;

/* A whole sentence about a site, with its full stop. */
typedef struct {
    Phrase marked;
    bool usual; /* it goes without saying */
    bool hides; /* it is no longer true once the obstacle has been set off */
} Term;

SiteKind site_kind(int site);
/* Its tree as it is told: a hunter with no catch of its own puts a piece out. */
const Effect *site_effect(const Course *course, int site);

/* One effect without its children: "[who:the leader] [do:goes back] [n:6 holes]". */
Phrase sentence_of_effect(const Track *track, const Effect *effect);
/* What leads to one of those children: "otherwise", "two dark faces", an option with its price. */
Phrase sentence_of_branch(const Track *track, const Effect *parent, int child);
/* What leads to a site's effect: "when you [when:land here]". Empty for a deck and the goal. */
Phrase sentence_of_opening(const Track *track, int site);
/* All else that there is to say of it. Returns how many. */
int site_terms(const Track *track, int site, Term terms[MAX_TERMS]);
/* Those that are not usual, to be read. */
Phrase words_terms(const Term terms[], int count);

/* Parts of those, for the choices that the builder offers. The first three are marked. */
Phrase sentence_of_when(When when, bool of_rule, unsigned on);
Phrase sentence_of_goal(const Track *track, Goal goal);
const char *sentence_of_finish(Finish finish);
Phrase words_place(const Effect *test);
Phrase words_every(int every);
const char *words_fresh_throw(Worth worth);
const char *words_switching(Switching switching);
/* As words_items and words_cost, to stand in a marked sentence. */
Phrase marked_items(const Track *track, Item item, int count);
Phrase marked_cost(const Track *track, const Cost *cost);

/* An obstacle's switches, in the order in which they are told and offered. */
typedef enum { TRAIT_BARRIER, TRAIT_SHELTER, TRAIT_SAFE, TRAIT_ONCE, TRAIT_HIDDEN, TRAIT_OFF } Trait;
enum { TRAIT_COUNT = TRAIT_OFF + 1 };

bool *obstacle_trait(Obstacle *obstacle, Trait trait);
const char *words_trait(Trait trait);

#endif
