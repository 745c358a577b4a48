/* Trains the computer's networks by self-play, one to a core. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "ai/crew.h"
#include "system/machine.h"
#include "tools/train/selfplay.h"
#include "tools/train/syllabus.h"

typedef struct {
    const char *folder;
    const char *only; /* a network's name, or NULL for all */
    long throws;      /* 0 for the syllabus's */
    atomic_int saved;
    atomic_int failed;
} Training;

static void train(void *context, int index) {
    Training *training = context;
    School school = (School)index;
    if (training->only && strcmp(training->only, weights_name(school)) != 0) {
        return;
    }
    Network network;
    bool writable = access(training->folder, W_OK) == 0;
    if (writable) {
        selfplay_train(&network, school, training->throws ? training->throws : syllabus_throws(school));
    }
    if (writable && weights_save(training->folder, school, &network)) {
        training->saved++;
    } else {
        fprintf(stderr, "%s cannot be written.\n", weights_path(training->folder, school).text);
        training->failed++;
    }
}

int main(int argc, char **argv) {
    char *rest = NULL;
    Training training = {argv[argc > 1], argc > 2 ? argv[2] : NULL, argc > 3 ? strtol(argv[3], &rest, 10) : 0,
                         0, 0};
    if (argc >= 2 && argc <= 4 && argv[1][0] != '-' && training.throws >= 0 && !(rest && *rest)) {
        crew_run(machine_cores(), SCHOOL_COUNT, train, &training);
    }
    if (training.saved + training.failed == 0) {
        fputs("Usage: sig-train FOLDER [mzab|narrow|wide|stop [THROWS]]\n", stderr);
        return 2;
    }
    return training.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
