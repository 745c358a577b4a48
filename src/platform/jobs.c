#include "platform/jobs.h"

#include <SDL_thread.h>

#include "platform/window.h"
#include "rules/memory.h"
#include "system/machine.h"

struct Job {
    Job *next;
    SDL_Thread *thread;
    JobRun *run;
    JobRelease *release;
    void *data;
    atomic_bool cancel;
    atomic_bool ended;
};

struct Jobs {
    Job *first;
};

Jobs *jobs_new(void) {
    return memory_new(1, sizeof(Jobs));
}

static void free_job(Job **link) {
    Job *job = *link;
    *link = job->next;
    SDL_WaitThread(job->thread, NULL);
    if (job->release) {
        job->release(job->data);
    }
    free(job);
}

void jobs_free(Jobs *jobs) {
    for (Job *job = jobs->first; job; job = job->next) {
        job->cancel = true;
    }
    while (jobs->first) {
        free_job(&jobs->first);
    }
    free(jobs);
}

bool jobs_sweep(Jobs *jobs) {
    bool running = false;
    for (Job **link = &jobs->first; *link;) {
        bool ended = (*link)->ended;
        running |= !ended;
        if (ended && (*link)->cancel) {
            free_job(link);
        } else {
            link = &(*link)->next;
        }
    }
    return running;
}

static void run_job(Job *job) {
    job->run(job->data, &job->cancel);
    job->ended = true;
    window_wake();
}

static int run_thread(void *job) {
    machine_lower_priority();
    run_job(job);
    return 0;
}

Job *job_start(Jobs *jobs, JobRun *run, void *data, JobRelease *release) {
    Job *job = memory_new(1, sizeof *job);
    *job = (Job){.next = jobs->first, .run = run, .release = release, .data = data};
    jobs->first = job;
    job->thread = SDL_CreateThread(run_thread, "sig-job", job);
    if (!job->thread) {
        run_job(job);
    }
    return job;
}

void *job_result(const Job *job) {
    return job && job->ended ? job->data : NULL;
}

void job_drop(Job **job) {
    if (*job) {
        (*job)->cancel = true;
    }
    *job = NULL;
}
