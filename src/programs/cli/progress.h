/* Progress on standard error: a bar on a terminal, and elsewhere a line for each tenth of a long job. */
#ifndef SIG_CLI_PROGRESS_H
#define SIG_CLI_PROGRESS_H

#include <stdbool.h>

typedef struct {
    double start;
    bool on_terminal;
    int shown; /* per cent, or -1 */
} Progress;

Progress progress_start(void);
/* `done` runs from 0 to 1. */
void progress_show(Progress *progress, double done);
/* Takes the bar off the terminal. */
void progress_end(const Progress *progress);

#endif
