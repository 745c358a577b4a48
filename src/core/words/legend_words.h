/* A track set out in words, for the gallery, the picture and the printed sheets. */
#ifndef SIG_WORDS_LEGEND_WORDS_H
#define SIG_WORDS_LEGEND_WORDS_H

#include "track/track.h"
#include "words/effect_words.h"
#include "words/phrase.h"

/* The open part of a legend has one entry for all the hidden obstacles, and gives nothing away. The secret part
 * has only those, and whatever has a secret choice, in full. */
typedef enum { LEGEND_OPEN, LEGEND_SECRET } LegendPart;

typedef struct {
    Phrase heading; /* its holes and its name */
    Phrase rule;
    Phrase saying;   /* may be empty */
    bool veiled;     /* it stands for the hidden obstacles */
    bool unfinished; /* the rule is too long, and legend_rest has the rest */
} LegendEntry;

/* Its holes, and its author if it names one. */
Phrase legend_byline(const Track *track);
/* Enough for a table with no screen to play by. */
Phrase legend_how_to_play(const Track *track);
/* The site of the entry after this one, or of the first for 0; and 0 after the last. The track's rules, things,
 * decks and hunter come before its obstacles, and obstacles that are alike share the entry of the first. */
int legend_next(const Track *track, int site, LegendPart part);
LegendEntry legend_entry(const Track *track, int site, LegendPart part);
void legend_rest(const Track *track, int site, LegendPart part, OutlineLine *line, void *context);
/* A line of an outline, with its indent. */
Phrase legend_line(int depth, const char *text);

#endif
