/* The POSIX calls that tests and benchmarks use and Windows lacks. The build includes it in each of their
 * files. */
#ifndef SIG_TESTS_POSIX_H
#define SIG_TESTS_POSIX_H

#include <errno.h>
#include <io.h>
#include <process.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline int setenv(const char *name, const char *value, int overwrite) {
    return overwrite || !getenv(name) ? _putenv_s(name, value) : 0;
}

static inline int unsetenv(const char *name) {
    return _putenv_s(name, "");
}

static inline char *mkdtemp(char *pattern) {
    char *digits = pattern + strlen(pattern) - strlen("XXXXXX");
    for (unsigned number = (unsigned)_getpid() << 8;; number++) {
        snprintf(digits, sizeof "XXXXXX", "%06x", number & 0xFFFFFFU);
        if (mkdir(pattern) == 0) {
            return pattern;
        }
        if (errno != EEXIST) {
            return NULL;
        }
    }
}

/* Check writes to a file at every assertion that passes, which is slow under Wine. */
#define _mark_point skip_mark_point
static inline void skip_mark_point(const char *file, int line) {
    (void)file, (void)line;
}

#endif
