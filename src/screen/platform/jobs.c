#include "platform/jobs.h"

#include <SDL_thread.h>
#include <pthread.h>

#include "base/memory.h"
#include "platform/window.h"
#include "system/machine.h"

struct Job {
    Job *next;
    Job *next_waiting;
    JobRun *run;
    JobRelease *release;
    void *data;
    atomic_bool cancel;
    atomic_bool ended;
};

/* Workers are kept between jobs: a new thread would start on the drawing thread's core, and at its priority. */
struct Jobs {
    Job *first;
    pthread_t *workers;
    int worker_count;
    bool held;
    atomic_int spare;     /* workers for whom there is no job */
    pthread_mutex_t lock; /* of all below */
    pthread_cond_t stirred;
    Job *waiting;
    bool closing;
};

Jobs *jobs_new(void) {
    Jobs *jobs = memory_new(1, sizeof *jobs);
    pthread_mutex_init(&jobs->lock, NULL);
    pthread_cond_init(&jobs->stirred, NULL);
    return jobs;
}

static void free_job(Job **link) {
    Job *job = *link;
    *link = job->next;
    if (job->release) {
        job->release(job->data);
    }
    free(job);
}

void jobs_free(Jobs *jobs) {
    for (Job *job = jobs->first; job; job = job->next) {
        job->cancel = true;
    }
    pthread_mutex_lock(&jobs->lock);
    jobs->closing = true;
    pthread_cond_broadcast(&jobs->stirred);
    pthread_mutex_unlock(&jobs->lock);
    for (int i = 0; i < jobs->worker_count; i++) {
        pthread_join(jobs->workers[i], NULL);
    }
    while (jobs->first) {
        free_job(&jobs->first);
    }
    pthread_cond_destroy(&jobs->stirred);
    pthread_mutex_destroy(&jobs->lock);
    free(jobs->workers);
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

void jobs_hold(Jobs *jobs) {
    jobs->held = true;
}

void jobs_let_go(Jobs *jobs) {
    jobs->held = false;
    pthread_mutex_lock(&jobs->lock);
    for (const Job *job = jobs->waiting; job; job = job->next_waiting) {
        pthread_cond_signal(&jobs->stirred);
    }
    pthread_mutex_unlock(&jobs->lock);
}

static void end_job(Job *job) {
    job->ended = true;
    window_wake();
}

/* NULL once there will be no more. */
static Job *await_job(Jobs *jobs) {
    pthread_mutex_lock(&jobs->lock);
    while (!jobs->waiting && !jobs->closing) {
        pthread_cond_wait(&jobs->stirred, &jobs->lock);
    }
    Job *job = jobs->waiting;
    jobs->waiting = job ? job->next_waiting : NULL;
    pthread_mutex_unlock(&jobs->lock);
    return job;
}

static void *work(void *argument) {
    Jobs *jobs = argument;
    machine_lower_priority();
    for (Job *job = await_job(jobs); job; job = await_job(jobs)) {
        job->run(job->data, &job->cancel);
        jobs->spare++;
        end_job(job);
    }
    SDL_TLSCleanup(); /* SDL keeps each thread's last error, and frees it only for threads of its own */
    return NULL;
}

static bool find_worker(Jobs *jobs) {
    if (jobs->spare > 0) {
        jobs->spare--;
        return true;
    }
    jobs->workers = memory_resize(jobs->workers, (size_t)jobs->worker_count + 1, sizeof *jobs->workers);
    bool started = pthread_create(&jobs->workers[jobs->worker_count], NULL, work, jobs) == 0;
    jobs->worker_count += started;
    return started;
}

Job *job_start(Jobs *jobs, JobRun *run, void *data, JobRelease *release) {
    Job *job = memory_new(1, sizeof *job);
    *job = (Job){.next = jobs->first, .run = run, .release = release, .data = data};
    jobs->first = job;
    if (!find_worker(jobs)) {
        run(data, &job->cancel);
        end_job(job);
        return job;
    }
    pthread_mutex_lock(&jobs->lock);
    job->next_waiting = jobs->waiting;
    jobs->waiting = job;
    pthread_mutex_unlock(&jobs->lock);
    if (!jobs->held) {
        pthread_cond_signal(&jobs->stirred);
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
