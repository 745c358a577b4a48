/* The review of either game: how the winning chance ran, and how much of that was luck and how much choice. */
#ifndef SIG_AI_REVIEW_H
#define SIG_AI_REVIEW_H

#include "ai/engine.h"
#include "record/record.h"

typedef enum { GRADE_GOOD, GRADE_DOUBTFUL, GRADE_MISTAKE, GRADE_BLUNDER } Grade;

enum { GRADE_COUNT = GRADE_BLUNDER + 1 };

/* A choice that took skill. Chances are the chooser's, from 0 to 1. */
typedef struct {
    int cursor; /* the record's cursor before it, and so its index in `actions` */
    int seat;
    int camp;
    Action played;
    Action best; /* the one played, if none was better */
    double win;  /* after the one played */
    double loss; /* how much more `best` would have given */
    Grade grade;
    bool exact;
} ReviewedChoice;

typedef struct {
    double luck; /* winning chance that its own throws brought it, above the average throw; may be below 0 */
    double loss; /* winning chance that its choices gave away */
    double accuracy; /* of what lay between its worst and best choices, the share that it took: from 0 to 1 */
    int choices;
    int grades[GRADE_COUNT]; /* how many choices had each */
} ReviewedCamp;

typedef struct {
    int actions;
    double *chances; /* the first camp's, by cursor, from 0 to `actions`; a draw is shared */
    int choice_count;
    ReviewedChoice *choices; /* in order of play */
    ReviewedCamp camps[MAX_CAMPS];
} Review;

/* Reviews all `count` actions of a record, wherever its cursor is. `progress`, which may be NULL, counts
 * the actions done. Returns a review for review_free, or NULL if it was cancelled. */
Review *review_game(Engine *engine, const Record *record, atomic_int *progress, const atomic_bool *cancel);
/* NULL is ignored. */
void review_free(Review *review);

/* For giving away so much winning chance. */
Grade review_grade_of(double loss);
/* From -2 for very unlucky to 2 for very lucky, by whole points of winning chance. */
int review_luck_degree(double luck);
/* Whether one camp was clearly more accurate than another, and gave less away. */
bool review_chose_better(const Review *review, int camp, int other);
/* The choice made at this cursor, or NULL. */
const ReviewedChoice *review_choice_at(const Review *review, int cursor);
/* Translated: "good", "doubtful", "mistake" or "blunder". */
const char *review_grade_name(Grade grade);

#endif
