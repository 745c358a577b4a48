/* Shares numbered tasks among threads. */
#ifndef SIG_AI_CREW_H
#define SIG_AI_CREW_H

typedef void CrewTask(void *context, int index);

/* Runs the tasks from 0 to count - 1, in any order, and returns when all are done. The caller is one of the
 * `threads`, and does the work of any that cannot be started. */
void crew_run(int threads, int count, CrewTask *task, void *context);

#endif
