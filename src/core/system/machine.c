#include "system/machine.h"

#include <fcntl.h>
#include <time.h>
#include <unistd.h>

#include "rules/random.h"
#include "system/locale.h"
#include "system/os.h"

bool machine_start(void) {
    return os_start();
}

int machine_cores(void) {
    int cores = os_cores();
    return cores > 0 ? cores : 1;
}

uint64_t machine_memory(void) {
    return os_memory();
}

double machine_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

uint64_t machine_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t time = (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
    return random_mix(time ^ random_mix((uint64_t)getpid()));
}

void machine_lower_priority(void) {
    os_lower_priority();
}

void machine_provide_pages(void *block, size_t size) {
    os_provide_pages(block, size);
}

void machine_spare_memory(bool sparing) {
    os_spare_memory(sparing);
}

void machine_return_memory(void) {
    os_return_memory();
}

bool machine_show_folder(const char *path) {
    return os_is_absolute(path) && os_show_folder(path, locale_users_language());
}

void machine_while_held(void (*turn)(void *), void *context) {
    os_while_held(turn, context);
}

int machine_hush_errors(void) {
    int saved = dup(STDERR_FILENO);
    int nowhere = saved >= 0 ? open(os_nowhere(), O_WRONLY) : -1;
    if (nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    return saved;
}

void machine_restore_errors(int saved) {
    if (saved >= 0) {
        dup2(saved, STDERR_FILENO);
        close(saved);
    }
}
