/* Work done off the drawing thread. A job owns its data, so that a scene can leave without waiting for it. */
#ifndef SIG_PLATFORM_JOBS_H
#define SIG_PLATFORM_JOBS_H

#include <stdatomic.h>
#include <stdbool.h>

typedef struct Jobs Jobs;
typedef struct Job Job;
typedef void JobRun(void *data, const atomic_bool *cancel);
typedef void JobRelease(void *data);

/* Only the drawing thread may call any of these. */
Jobs *jobs_new(void);
/* Cancels every job and waits for it. */
void jobs_free(Jobs *jobs);
/* Releases the dropped jobs that have ended. Returns whether any job is still running. */
bool jobs_sweep(Jobs *jobs);
/* Between these two no worker is woken for a new job, since with few cores it would take a turn from the frame
 * that asked for it. */
void jobs_hold(Jobs *jobs);
void jobs_let_go(Jobs *jobs);

/* The window is woken when `run` returns. `release`, if any, frees `data` once the job is both ended and
 * dropped. */
Job *job_start(Jobs *jobs, JobRun *run, void *data, JobRelease *release);
/* The job's data once it has ended; NULL until then, and for a NULL job. */
void *job_result(const Job *job);
/* Cancels the job if it is running, and sets *job to NULL, which it may already be. */
void job_drop(Job **job);

#endif
