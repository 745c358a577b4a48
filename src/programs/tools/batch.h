/* The command line that the asset makers share: FOLDER [NAME...]. */
#ifndef SIG_TOOLS_BATCH_H
#define SIG_TOOLS_BATCH_H

#include <stdbool.h>

enum { BATCH_PATH_SIZE = 4096 };

typedef struct {
    const char *folder;
    char *const *names;
    int name_count;
    int made;
    bool failed;
} Batch;

/* Borrows the arguments. False, after printing the usage, if they name no folder. */
bool batch_start(Batch *batch, int argc, char *const *argv);
/* Whether to make the file FOLDER/KIND/NAME-TAKE.EXTENSION (NAME alone for take 0), whose path it writes.
   A name on the command line selects every file that starts with it. */
bool batch_wants(Batch *batch, const char *kind, const char *name, int take, const char *extension,
                 char path[BATCH_PATH_SIZE]);
/* Prints the path, and SDL's error if the file was not written. */
void batch_report(Batch *batch, const char *path, bool written);
/* The program's exit status. */
int batch_finish(const Batch *batch);

#endif
