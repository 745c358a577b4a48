/* A track's rules as plain sentences, the same in the builder, in play and on the printed legend. */
#ifndef SIG_WORDS_TRACK_WORDS_H
#define SIG_WORDS_TRACK_WORDS_H

#include "rules/solo.h"
#include "track/track.h"
#include "words/phrase.h"

/* The translation of a name or saying that Sig itself wrote into a track; any other text as it is. */
const char *words_of_track(const char *text);
/* "Thorn Road", or "Untitled track". */
/* Whether a text is one of those that Sig itself puts in tracks. It reads a catalogue, which lists them all. */
bool words_are_stock(const char *text);
const char *words_track_name(const Track *track);
const char *words_look(Look look);
/* The obstacle's own name, or that of its look. */
const char *words_obstacle_name(const Track *track, int hole);
/* Why a course cannot be played, naming the hole; empty if it can. */
Phrase words_flaw(const SoloOdds *odds);

#endif
