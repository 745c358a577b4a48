#include <SDL.h>

#include "platform/jobs.h"
#include "support/suite.h"

static void wait_to_be_cancelled(void *data, const atomic_bool *cancel) {
    (void)data;
    while (!*cancel) {
        SDL_Delay(1);
    }
}

static void count(void *counter) {
    ++*(atomic_int *)counter;
}

static void run_count(void *counter, const atomic_bool *cancel) {
    (void)cancel;
    count(counter);
}

START_TEST(no_job_waits_behind_another_and_each_is_released) {
    enum { ROUNDS = 5 };
    Jobs *jobs = jobs_new();
    atomic_int released = 0;
    atomic_int runs = 0;
    for (int round = 1; round <= ROUNDS; round++) {
        if (round % 2 == 0) {
            jobs_hold(jobs);
        }
        job_start(jobs, wait_to_be_cancelled, &released, count);
        Job *quick = job_start(jobs, run_count, &runs, NULL);
        jobs_let_go(jobs);
        while (!job_result(quick)) {
            SDL_Delay(1);
        }
        ck_assert_int_eq(runs, round);
        job_drop(&quick);
    }
    ck_assert(jobs_sweep(jobs));
    jobs_free(jobs);
    ck_assert_int_eq(released, ROUNDS);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, no_job_waits_behind_another_and_each_is_released);
}
