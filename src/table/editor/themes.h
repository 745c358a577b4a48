/* The kinds of track that a surprise can be. One drawn from a few looks has a character; one drawn from all of
 * them is a jumble. */
#ifndef SIG_EDITOR_THEMES_H
#define SIG_EDITOR_THEMES_H

#include "track/track.h"

enum { THEME_COUNT = 14, THEME_NAMES = 3, THEME_LOOKS = 6, THEME_IDEAS = 4 };

typedef struct {
    const char *names[THEME_NAMES]; /* as a track stores them */
    Look looks[THEME_LOOKS];        /* in the order in which they lie, so a key comes before its door */
    int fewest_holes;
    int most_holes;
    int spacing;
    Preset preset;
    Goal goal;
    int roads;
    Hour hour;
    Ground ground;
    const char *ideas[THEME_IDEAS]; /* keys of ready inventions: it has the first, and each other by lot */
} Theme;

const Theme *theme_at(int index);
/* Words that suit a look, or NULL. */
const char *theme_saying(Look look);

#endif
