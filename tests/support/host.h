/* What tests need of the system that they run on. linux.c and windows.c each provide it. */
#ifndef SIG_TESTS_HOST_H
#define SIG_TESTS_HOST_H

#include <stdbool.h>

/* Makes Sig keep its files under this folder, where it would on Linux. With NULL it has nowhere to. */
void host_set_home(const char *home);
/* Runs a program to its end, with the files .in, .out and .err as its streams. Returns its exit status. */
int host_run(const char *program, const char *const arguments[]);
/* Makes the disk seem full past this size of a file, or with 0 no longer. */
void host_limit_files(int bytes);
/* Whether that works, whether chmod can close a folder to us, and whether each test has a process of its own.
 */
bool host_is_unix(void);

#endif
