/* The review of a game, made off the drawing thread. */
#ifndef SIG_SCENES_REVIEW_ANALYSIS_H
#define SIG_SCENES_REVIEW_ANALYSIS_H

#include "ai/review.h"
#include "app/app.h"

typedef struct Study Study;

/* Start with {0}. */
typedef struct {
    Job *job;
    Study *study;   /* the job's */
    Review *review; /* NULL until the first result */
    float *chances; /* the review's, for the chart */
} Analysis;

/* Call it in every pass: it starts the work and takes the results. Where the whole game can be solved, a quick
 * estimate comes first and the exact review takes its place. True when there is a new review. */
bool analysis_follow(Analysis *analysis, App *app, const Record *record);
/* Of the first result, from 0 to 1. */
float analysis_progress(const Analysis *analysis);
/* Cancels the work without waiting for it. */
void analysis_free(Analysis *analysis);

#endif
