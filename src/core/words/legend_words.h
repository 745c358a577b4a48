/* A track set out in words, for the gallery, the picture and the printed sheets. */
#ifndef SIG_WORDS_LEGEND_WORDS_H
#define SIG_WORDS_LEGEND_WORDS_H

#include "track/track.h"
#include "words/phrase.h"

/* The open part of a legend has one entry for all the hidden obstacles, and gives nothing away. The secret part
 * has only those, in full. */
typedef enum { LEGEND_OPEN, LEGEND_SECRET } LegendPart;

typedef struct {
    Phrase heading; /* its holes and its name */
    Phrase rule;
    Phrase saying; /* may be empty */
    bool veiled;   /* it stands for the hidden obstacles */
} LegendEntry;

/* Its holes, and its author if it names one. */
Phrase legend_byline(const Track *track);
/* Enough for a table with no screen to play by. */
Phrase legend_how_to_play(const Track *track);
/* Obstacles that are alike share the entry of the first. */
bool legend_has_entry(const Track *track, int hole, LegendPart part);
LegendEntry legend_entry(const Track *track, int hole, LegendPart part);

#endif
