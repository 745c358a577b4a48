/* The habits and blind spots of each level, which are the same in every rows game. */
#ifndef SIG_AI_ROWS_HABITS_H
#define SIG_AI_ROWS_HABITS_H

#include <math.h>

#include "ai/manner.h"

/* The strong player feels a position as the master does, but less finely, and likes a capture too well. */
static const float STRONG_BLUR = 0.12F;
static const float STRONG_GREED = 0.02F;

/* The two weakest count pieces, and add what their habits make of a move, in parts of a piece. */
typedef struct {
    float oversight; /* the chance of missing a capture that takes counting to see */
    float entering;
    float racing;  /* for moving the piece that is furthest on */
    float caution; /* for the shots that the moved piece escapes, less those that it runs into */
    float blur;
} Habits;

static const Habits BEGINNER = {.oversight = 0.4F, .entering = 0.2F, .racing = 0.15F, .blur = 0.1F};
static const Habits CASUAL = {.oversight = 0.05F, .entering = 0.1F, .caution = 0.6F, .blur = 0.1F};

/* How much winning chance a style is worth to those below the master, and the master's share of that. */
static const float STYLE_WEIGHT = 0.05F;
static const float MASTER_STYLE = 0.4F;

enum { STEPS_SEEN_AT_ONCE = 2 };

/* What the strong player makes of a chance. One piece counts for less among many, and so does an error. */
static inline float habit_feel(const RowsRules *rules, float chance, bool captures, float care,
                               Random *random) {
    float scale = sqrtf((float)DEFAULT_COLUMNS / (float)rules->columns) / care;
    float error = scale * (STRONG_BLUR * manner_wobble(random) + (captures ? STRONG_GREED : 0));
    return chance + 4 * chance * (1 - chance) * error;
}

#endif
