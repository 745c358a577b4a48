/* Starts a program several times on the present display, and prints the medians of how soon its window is up,
 * how much memory it then holds and how busy it is while left alone. For Sig it also reads the probe, to learn
 * when the first frame and the finished menu were drawn. bench/window.sh runs it. */
#include <X11/Xlib.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "system/machine.h"

enum { RUNS = 5, SETTLE_SECONDS = 2, IDLE_SECONDS = 4 };
enum { MAPPED, FIRST_FRAME, FINISHED, MEMORY, IDLE, FIGURES };

static bool window_mapped(Display *display) {
    bool mapped = false;
    while (XPending(display)) {
        XEvent event;
        XNextEvent(display, &event);
        mapped |= event.type == MapNotify && !event.xmap.override_redirect;
    }
    return mapped;
}

/* The number after `key` on a line of a file, or -1. */
static long number_in(const char *path, const char *key) {
    char line[256];
    long number = -1;
    FILE *file = fopen(path, "r");
    while (file && number < 0 && fgets(line, sizeof line, file)) {
        number = strncmp(line, key, strlen(key)) == 0 ? strtol(line + strlen(key), NULL, 10) : -1;
    }
    if (file) {
        fclose(file);
    }
    return number;
}

static double processor_seconds(pid_t program) {
    clockid_t clock;
    struct timespec used = {0};
    if (clock_getcpuclockid(program, &clock) == 0) {
        clock_gettime(clock, &used);
    }
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

static void run_once(Display *display, char **command, const char *probe, double figures[FIGURES]) {
    char status[64];
    remove(probe);
    double began = machine_seconds();
    pid_t program = fork();
    if (program == 0) {
        machine_hush_errors();
        execvp(command[0], command);
        _exit(EXIT_FAILURE);
    }
    for (double elapsed; (elapsed = machine_seconds() - began) < SETTLE_SECONDS;) {
        long busy = figures[FINISHED] == 0 ? number_in(probe, "busy") : -1;
        bool reached[] = {[MAPPED] = window_mapped(display), [FIRST_FRAME] = busy >= 0, [FINISHED] = busy == 0};
        for (int i = MAPPED; i <= FINISHED; i++) {
            figures[i] = figures[i] == 0 && reached[i] ? 1000 * elapsed : figures[i];
        }
        nanosleep(&(struct timespec){.tv_nsec = 500000}, NULL);
    }
    double used = processor_seconds(program);
    sleep(IDLE_SECONDS);
    figures[IDLE] = 100 * (processor_seconds(program) - used) / IDLE_SECONDS;
    snprintf(status, sizeof status, "/proc/%d/status", (int)program);
    figures[MEMORY] = (double)number_in(status, "VmRSS:") / 1024;
    kill(program, SIGKILL);
    waitpid(program, NULL, 0);
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int argc, char **argv) {
    static const char *const NAMES[] = {"window_ms", "first_frame_ms", "finished_ms", "memory_mib",
                                        "idle_percent"};
    Display *display = XOpenDisplay(NULL);
    const char *probe = getenv("SIG_PROBE");
    double figures[FIGURES][RUNS];
    if (argc < 2 || !display || !probe) {
        fputs("Usage: bench_launch COMMAND..., with DISPLAY and SIG_PROBE set\n", stderr);
        return 2;
    }
    XSelectInput(display, DefaultRootWindow(display), SubstructureNotifyMask);
    XSync(display, False);
    for (int run = 0; run < RUNS; run++) {
        double once[FIGURES] = {0};
        run_once(display, argv + 1, probe, once);
        for (int i = 0; i < FIGURES; i++) {
            figures[i][run] = once[i];
        }
    }
    /* The first GTK program on a display loads OpenGL, and later ones do not, so that run is shown too. */
    printf("%s  first_run_memory_mib=%.2f", argv[1], figures[MEMORY][0]);
    for (int i = 0; i < FIGURES; i++) {
        qsort(figures[i], RUNS, sizeof(double), by_size);
        if (figures[i][RUNS / 2] > 0 || i == IDLE) {
            printf("  %s=%.2f", NAMES[i], figures[i][RUNS / 2]);
        }
    }
    putchar('\n');
    XCloseDisplay(display);
    return 0;
}
