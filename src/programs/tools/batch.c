#include "tools/batch.h"

#include <SDL_error.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool batch_start(Batch *batch, int argc, char *const *argv) {
    if (argc < 2 || argv[1][0] == '-') {
        fprintf(stderr, "Usage: %s ASSETS_FOLDER [NAME...]\n", argv[0]);
        return false;
    }
    *batch = (Batch){.folder = argv[1], .names = argv + 2, .name_count = argc - 2};
    return true;
}

bool batch_wants(Batch *batch, const char *kind, const char *name, int take, const char *extension,
                 char path[BATCH_PATH_SIZE]) {
    char file[64];
    if (take > 0)
        snprintf(file, sizeof file, "%s-%d.%s", name, take, extension);
    else
        snprintf(file, sizeof file, "%s.%s", name, extension);

    bool wanted = batch->name_count == 0;
    for (int i = 0; i < batch->name_count; i++)
        wanted = wanted || strncmp(file, batch->names[i], strlen(batch->names[i])) == 0;
    if (wanted && snprintf(path, BATCH_PATH_SIZE, "%s/%s/%s", batch->folder, kind, file) >= BATCH_PATH_SIZE) {
        SDL_SetError("The folder's name is too long");
        batch_report(batch, file, false);
        return false;
    }
    return wanted;
}

void batch_report(Batch *batch, const char *path, bool written) {
    if (written) {
        puts(path);
        batch->made++;
    } else {
        fprintf(stderr, "Cannot write %s: %s\n", path, SDL_GetError());
        batch->failed = true;
    }
}

int batch_finish(const Batch *batch) {
    if (batch->made == 0 && !batch->failed)
        fputs("No asset has such a name.\n", stderr);
    return batch->made > 0 && !batch->failed ? EXIT_SUCCESS : EXIT_FAILURE;
}
