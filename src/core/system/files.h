/* Reading and writing whole files, so that no fault leaves half of one. Safe on any thread. */
#ifndef SIG_SYSTEM_FILES_H
#define SIG_SYSTEM_FILES_H

#include <stddef.h>
#include <stdint.h>
#include <time.h>

#include "system/folders.h"

typedef enum {
    FILE_OK,
    FILE_MISSING,
    FILE_IS_FOLDER,
    FILE_IS_SPECIAL, /* a pipe, a socket or a device */
    FILE_TOO_LARGE,
    FILE_FORBIDDEN,
    FILE_DISK_FULL,
    FILE_BAD_PATH,
    FILE_NO_HOME,
    FILE_BUSY,
    FILE_IN_USE,
    FILE_NO_MEMORY,
    FILE_FAILED
} FileFault;

typedef struct {
    uint64_t stamp; /* changes whenever the content does; never 0 */
    struct timespec changed;
    uint64_t size;
} FileState;

typedef struct {
    char *bytes; /* for the caller to free(); NULL after a fault */
    size_t size;
    FileState state;
} FileContent;

/* The fault that an errno value stands for. */
FileFault file_fault(int error);
/* `number` is what the system knows the file by. */
FileState file_state_of(struct timespec changed, uint64_t number, uint64_t size);
/* FILE_OK for an ordinary file only. */
FileFault file_state(const char *path, FileState *state);

/* Never waits on a pipe or a device, unless the shell handed it over as /dev/stdin or /dev/fd/N. */
FileFault file_read(const char *path, size_t limit, FileContent *content);
FileFault file_read_standard_input(size_t limit, FileContent *content);

/* Writes a new file, syncs it and renames it over the old one, which a fault leaves as it was. */
FileFault file_replace(const char *path, const void *bytes, size_t size);
/* Whether a file of this name is one that file_replace had not finished. */
bool file_is_unfinished(const char *name);
/* Whether both paths lead to one file or folder. */
bool file_is_same(const char *a, const char *b);

#endif
