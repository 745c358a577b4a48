/* Trains the computer's networks, one to a core. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "ai/crew.h"
#include "system/machine.h"
#include "tools/train/selfplay.h"
#include "tools/train/syllabus.h"

enum { EXIT_BAD_CALL = 2 };

typedef struct {
    const char *folder;
    const char *only; /* a network's name, or NULL for all */
    long throws;      /* 0 for the syllabus's */
    atomic_int begun;
    atomic_bool failed;
} Training;

static bool begin(Training *training, const char *name) {
    bool wanted = !training->only || strcmp(training->only, name) == 0;
    training->begun += wanted;
    return wanted;
}

static void fail(Training *training, const char *name, const char *cause) {
    fprintf(stderr, "%s %s.\n", weights_path(training->folder, name).text, cause);
    training->failed = true;
}

static void train_guile(Training *training) {
    Network fair;
    if (weights_load(training->folder, SCHOOL_MZAB, &fair) != SEALED_READ) {
        fail(training, weights_name(SCHOOL_MZAB), "must be trained first");
        return;
    }
    Guile guile;
    selfplay_train_guile(&guile, &fair, training->throws ? training->throws : GUILE_THROWS);
    if (!weights_save_guile(training->folder, &guile)) {
        fail(training, GUILE_NAME, "cannot be written");
    }
}

static void train(void *context, int index) {
    Training *training = context;
    School school = (School)index;
    if (begin(training, weights_name(school))) {
        Network network;
        selfplay_train(&network, school, training->throws ? training->throws : syllabus_throws(school));
        if (!weights_save(training->folder, school, &network)) {
            fail(training, weights_name(school), "cannot be written");
        }
    }
    if (school == SCHOOL_MZAB && begin(training, GUILE_NAME)) {
        train_guile(training);
    }
}

static int refuse(void) {
    fputs("Usage: sig-train FOLDER [mzab|narrow|wide|stop|guile [THROWS]]\n", stderr);
    return EXIT_BAD_CALL;
}

int main(int argc, char **argv) {
    char *rest = NULL;
    long throws = argc > 3 ? strtol(argv[3], &rest, 10) : 0;
    if (argc < 2 || argc > 4 || argv[1][0] == '-' || (rest && (*rest || throws < 1))) {
        return refuse();
    }
    if (access(argv[1], W_OK) != 0) {
        perror(argv[1]);
        return EXIT_FAILURE;
    }
    Training training = {argv[1], argc > 2 ? argv[2] : NULL, .throws = throws};
    crew_run(machine_cores(), SCHOOL_COUNT, train, &training);
    if (training.begun == 0) {
        return refuse();
    }
    return training.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
