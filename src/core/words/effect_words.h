/* What a track's effects, obstacles, rules, things and cards do, in sentences to be read. */
#ifndef SIG_WORDS_EFFECT_WORDS_H
#define SIG_WORDS_EFFECT_WORDS_H

#include "track/track.h"
#include "words/phrase.h"

/* "2 water", "1 key", "3 × Acorn". */
Phrase words_items(const Track *track, Item item, int count);
/* "Water", or the thing's own name; and what it is good for. */
Phrase words_item_name(const Track *track, Item item);
Phrase words_item_rule(const Track *track, Item item);
/* "2 water + 1 key"; empty if it is free. */
Phrase words_cost(const Track *track, const Cost *cost);
/* Counts of dark faces, one bit each: "two dark faces", "one, three or four dark faces". */
Phrase words_faces(unsigned faces);
/* "4, 3, 0, 1 and 6". */
Phrase words_step_list(Sticks sticks);
/* Whom it befalls: "the leader". */
Phrase words_who(const Effect *effect);

/* None of the following gives away what the options of a secret choice do. */

/* Any node with all that is in it, as one clause: "go back 3 holes, then the leader misses 1 turn". An option
 * is told with its price, "pay 1 key and go to hole 20", and a card without its words. */
Phrase words_effect_clause(const Track *track, const Effect *effect);
/* The same as whole sentences, which read better if there is much to say. */
Phrase words_effect(const Track *track, const Effect *effect);
/* An option's label, or else what it does. */
Phrase words_option(const Track *track, const Effect *choice, int option);

/* A site's own name, or one that suits it: "Thorns", "Rule 2", "The hunter". */
Phrase words_site_name(const Track *track, int site);
/* Everything about an obstacle, a rule, a thing, the hunter or SITE_GOAL; for a deck, how many cards it has. */
Phrase words_site(const Track *track, int site);
/* The same, for an obstacle that is no longer hidden. */
Phrase words_found_obstacle(const Track *track, int hole);

/* A rule may be longer than a Phrase. This gives all of a site, a deck's cards and what effects say included,
 * one line at a time, with how far each is indented. With `secrets` it does give those away. */
typedef void OutlineLine(void *context, int depth, const char *text);
void words_outline(const Track *track, int site, bool secrets, OutlineLine *line, void *context);
/* The same for one node, without its secrets. */
void words_outline_of(const Track *track, const Effect *effect, OutlineLine *line, void *context);

/* A clause with a capital letter, and the same with a full stop. */
Phrase words_capital(const char *clause);
Phrase words_sentence(const char *clause);

#endif
