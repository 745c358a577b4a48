#include "support/suite.h"
#include "system/parallel.h"

enum { TASKS = 40, BURSTS = 200 };

static void count_run(void *runs, int index) {
    ((int *)runs)[index]++;
}

START_TEST(each_burst_runs_each_of_its_tasks_once) {
    ThreadPool *pool = thread_pool_new();
    for (int burst = 0; burst < BURSTS; burst++) {
        int runs[TASKS] = {0};
        int wrong = 0;
        thread_pool_run(pool, burst % 11, burst % TASKS, count_run, runs);
        for (int i = 0; i < TASKS; i++) {
            wrong += runs[i] != (i < burst % TASKS);
        }
        ck_assert_int_eq(wrong, 0);
    }
    thread_pool_free(pool);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, each_burst_runs_each_of_its_tasks_once);
}
