#include "ai/weights.h"

#include <stdio.h>

/* Raise it whenever the features or the layers change their meaning. */
enum { WEIGHTS_VERSION = 1 };

School weights_school(const RowsRules *rules) {
    if (rules->end == END_STOP) {
        return SCHOOL_STOP;
    }
    if (rules->columns == DEFAULT_COLUMNS && rules->entry == ENTRY_QUEUE && rules->extra_throw) {
        return SCHOOL_MZAB;
    }
    return rules->columns <= NARROW_COLUMNS ? SCHOOL_NARROW : SCHOOL_WIDE;
}

const char *weights_name(School school) {
    static const char *const NAMES[SCHOOL_COUNT] = {"mzab", "narrow", "wide", "stop"};
    return NAMES[school];
}

Path weights_path(const char *folder, School school) {
    char name[32];
    snprintf(name, sizeof name, "%s.weights", weights_name(school));
    return path_join(folder, name);
}

static uint64_t label_of(School school) {
    return WEIGHTS_VERSION * SCHOOL_COUNT + school;
}

SealedResult weights_load(const char *folder, School school, Network *network) {
    return sealed_read(weights_path(folder, school).text, label_of(school), network, sizeof *network);
}

bool weights_save(const char *folder, School school, const Network *network) {
    return sealed_write(weights_path(folder, school).text, label_of(school), network, sizeof *network);
}
