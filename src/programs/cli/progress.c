#include "cli/progress.h"

#include <stdio.h>
#include <unistd.h>

#include "system/machine.h"

enum { BAR_WIDTH = 40, LINE_WIDTH = BAR_WIDTH + 7, QUIET_SECONDS = 1 };

Progress progress_start(void) {
    return (Progress){machine_seconds(), isatty(STDERR_FILENO), -1};
}

void progress_show(Progress *progress, double done) {
    int percent = (int)(100 * done + 0.5);
    bool due = progress->on_terminal
                   ? percent > progress->shown
                   : percent / 10 > progress->shown / 10 && machine_seconds() - progress->start > QUIET_SECONDS;
    if (!due) {
        return;
    }
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++) {
        bar[i] = i < percent * BAR_WIDTH / 100 ? '#' : '.';
    }
    fprintf(stderr, "[%s] %3d%%%c", bar, percent, progress->on_terminal ? '\r' : '\n');
    progress->shown = percent;
}

void progress_end(const Progress *progress) {
    if (progress->on_terminal && progress->shown >= 0) {
        fprintf(stderr, "%*s\r", LINE_WIDTH, "");
    }
}
