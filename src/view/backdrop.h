/* The sand behind a scene. A new plan is sketched at once, and the finished picture follows from a job. A
 * zoomed board is at first stretched from what there is, until a job has painted that part afresh. */
#ifndef SIG_VIEW_BACKDROP_H
#define SIG_VIEW_BACKDROP_H

#include "platform/jobs.h"
#include "ui/ui.h"
#include "view/sand.h"

/* A picture of some of the sand, and the job that is painting a better one. */
typedef struct {
    Image image;
    Lens lens;
    Job *job;
} SandView;

/* Start with {.jobs = ...}. */
typedef struct {
    Jobs *jobs;
    uint64_t key; /* of the plan */
    SandView whole;
    SandView close;
    Box area;       /* of the plan's board, if it has one */
    bool sketching; /* the whole's job is only a sketch */
    bool close_is_rough;
    double finish_at; /* 0 once the whole's job has been started */
    double changed_at;
    Lettering *lettering;
    uint64_t lettering_key;
} Backdrop;

/* Covers the whole window. */
void backdrop_draw(Backdrop *backdrop, Ui *ui, SandPlan plan);
void backdrop_free(Backdrop *backdrop);

#endif
