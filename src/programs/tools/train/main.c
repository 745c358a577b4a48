/* Trains the computer's networks, one to a core. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "system/machine.h"
#include "system/parallel.h"
#include "tools/train/selfplay.h"
#include "tools/train/training_set.h"

enum { EXIT_BAD_CALL = 2 };

typedef struct {
    const char *folder;
    const char *only; /* a network's name, or NULL for all */
    long throws;      /* 0 for the usual number */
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

static void train_opponent_model(Training *training) {
    Network fair;
    if (weights_load(training->folder, NETWORK_MZAB, &fair) != CHECKSUM_OK) {
        fail(training, weights_name(NETWORK_MZAB), "must be trained first");
        return;
    }
    OpponentModel opponent_model;
    selfplay_train_opponent_model(&opponent_model, &fair,
                                  training->throws ? training->throws : OPPONENT_MODEL_THROWS);
    if (!weights_save_opponent_model(training->folder, &opponent_model)) {
        fail(training, OPPONENT_MODEL_NAME, "cannot be written");
    }
}

static void train(void *context, int index) {
    Training *training = context;
    NetworkKind kind = (NetworkKind)index;
    if (begin(training, weights_name(kind))) {
        Network network;
        selfplay_train(&network, kind, training->throws ? training->throws : training_throws(kind));
        if (!weights_save(training->folder, kind, &network)) {
            fail(training, weights_name(kind), "cannot be written");
        }
    }
    if (kind == NETWORK_MZAB && begin(training, OPPONENT_MODEL_NAME)) {
        train_opponent_model(training);
    }
}

static int refuse(void) {
    fputs("Usage: sig-train FOLDER [mzab|narrow|wide|stop|guile|sahara|tab|deleb|issiren|el-oued|djelfa "
          "[THROWS]]\n",
          stderr);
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
    parallel_for(machine_cores(), NETWORK_KINDS, train, &training);
    if (training.begun == 0) {
        return refuse();
    }
    return training.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
