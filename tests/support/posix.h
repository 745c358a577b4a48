/* The POSIX calls that tests and benchmarks use and Windows lacks. The build includes it in each of their
 * files. */
#ifndef SIG_TESTS_POSIX_H
#define SIG_TESTS_POSIX_H

#include <io.h>
#include <stdlib.h>

static inline int setenv(const char *name, const char *value, int overwrite) {
    return overwrite || !getenv(name) ? _putenv_s(name, value) : 0;
}

static inline int unsetenv(const char *name) {
    return _putenv_s(name, "");
}

/* _mktemp would give each call of one program the same few names. */
static inline char *mkdtemp(char *pattern) {
    int file = mkstemp(pattern);
    return file >= 0 && _close(file) == 0 && _unlink(pattern) == 0 && mkdir(pattern) == 0 ? pattern : NULL;
}

#endif
