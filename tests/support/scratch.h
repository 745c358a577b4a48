/* A home folder for one test, and small helpers for the files in it. Any fault fails the test. */
#ifndef SIG_TESTS_SCRATCH_H
#define SIG_TESTS_SCRATCH_H

#include <check.h>

#include "support/host.h"
#include "system/folders.h"

#define ck_assert_contains(text, part) scratch_check_contains(text, part, __FILE__, __LINE__)
void scratch_check_contains(const char *text, const char *part, const char *file, int line);

/* Runs each of the tests with a new, empty HOME as its working folder, and removes that afterwards. */
void scratch_use(TCase *tests);
/* Goes on as a user who owns the home folder, if this is root, whom permissions would not stop. */
void scratch_drop_privileges(void);
void scratch_restore_privileges(void);
/* Puts a file where the user's games and tracks would go, which stops the first save on any system. */
void scratch_block_saving(void);
void scratch_allow_saving(void);

/* Makes the folders above the file too. */
void scratch_write(const char *path, const char *text);
/* For the caller to free(). */
char *scratch_read(const char *path);
bool scratch_holds(const char *path, const char *text);
/* Everything in a folder, hidden or not. */
int scratch_count(const char *folder);

#endif
