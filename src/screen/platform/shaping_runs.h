/* What measuring a line and drawing it share. */
#ifndef SIG_PLATFORM_SHAPING_RUNS_H
#define SIG_PLATFORM_SHAPING_RUNS_H

#include <hb.h>

#include "platform/shaping.h"

enum { MAX_RUNS = 256 };

/* A stretch of one face, script and direction, which is the most that SDL2_ttf can draw at once. */
typedef struct {
    int start; /* bytes */
    int end;
    int level; /* odd if it runs leftward */
    Face *face;
    hb_script_t script;
    int first_glyph;
    int glyph_count;
} Run;

/* In the order in which they stand, from the left. */
typedef struct {
    int count;
    Run runs[MAX_RUNS];
} Runs;

/* As shaping_set. */
Shaped shaping_set_runs(Fonts *fonts, Line line, Runs *runs);

#endif
