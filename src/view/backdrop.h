/* The sand behind a scene. A new plan is sketched at once, and the finished picture follows from a job. */
#ifndef SIG_VIEW_BACKDROP_H
#define SIG_VIEW_BACKDROP_H

#include "platform/jobs.h"
#include "ui/ui.h"
#include "view/sand.h"

/* Start with {.jobs = ...}. */
typedef struct {
    Jobs *jobs;
    SandPlan plan;
    Image image;
    Job *finishing;
    double finish_at; /* 0 once the job has been started */
    double changed_at;
} Backdrop;

/* Covers the whole window. */
void backdrop_draw(Backdrop *backdrop, Ui *ui, SandPlan plan);
void backdrop_free(Backdrop *backdrop);

#endif
