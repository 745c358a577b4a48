/* Making, listing and locking the folders in which Sig keeps files. Safe on any thread. */
#ifndef SIG_SYSTEM_DIRECTORY_H
#define SIG_SYSTEM_DIRECTORY_H

#include "system/files.h"

typedef struct {
    intptr_t handle;
} Lock;

typedef void DirectoryVisitor(const char *name, const FileState *state, void *context);

/* Makes the folder and those above it. */
FileFault directory_make(const char *folder);
/* Visits each ordinary file that is not hidden, and removes what a killed program left half written. */
void directory_visit(const char *folder, DirectoryVisitor *visit, void *context);
/* Removes what a killed program left half written. */
void directory_sweep(const char *folder);

/* Makes the folder and keeps other copies of Sig from writing in it, waiting a few seconds at most for them.
 * After FILE_OK the caller unlocks. */
FileFault directory_lock(const char *folder, Lock *lock);
void directory_unlock(Lock lock);

/* A path in the folder that nothing has: `name`, or else that with a number before its extension. */
Path directory_free_path(const char *folder, const char *name);
/* Moves a file into the folder, which is made if need be, over no other file. `moved` gets its new path. */
FileFault directory_take(const char *folder, const char *file, Path *moved);

#endif
