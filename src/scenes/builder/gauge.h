/* The odds of the track being built, kept up to date: the exact ones at once, the simulated ones by a job. */
#ifndef SIG_SCENES_BUILDER_GAUGE_H
#define SIG_SCENES_BUILDER_GAUGE_H

#include "odds/forecast.h"
#include "platform/jobs.h"

/* Start with the first two fields. */
typedef struct {
    Jobs *jobs;
    int players;
    Job *running;
    Forecast forecast; /* while a job runs, all but `lone` is as it was before the edit */
} Gauge;

void gauge_measure(Gauge *gauge, const Course *course);
/* Takes in the job's answer, if it has come. */
void gauge_poll(Gauge *gauge);
bool gauge_is_playable(const Gauge *gauge);
void gauge_free(Gauge *gauge);

#endif
