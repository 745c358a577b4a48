#include "ai/weights.h"

#include "rules/random.h"
#include "words/phrase.h"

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

Path weights_path(const char *folder, const char *name) {
    return path_join(folder, phrase("%s.weights", name).text);
}

static uint64_t label_of(School school) {
    return WEIGHTS_VERSION * SCHOOL_COUNT + school;
}

SealedResult weights_load(const char *folder, School school, Network *network) {
    return sealed_read(weights_path(folder, weights_name(school)).text, label_of(school), network,
                       sizeof *network);
}

bool weights_save(const char *folder, School school, const Network *network) {
    return sealed_write(weights_path(folder, weights_name(school)).text, label_of(school), network,
                        sizeof *network);
}

SealedResult weights_load_guile(const char *folder, Guile *guile) {
    return sealed_read(weights_path(folder, GUILE_NAME).text, random_mix(WEIGHTS_VERSION), guile,
                       sizeof *guile);
}

bool weights_save_guile(const char *folder, const Guile *guile) {
    return sealed_write(weights_path(folder, GUILE_NAME).text, random_mix(WEIGHTS_VERSION), guile,
                        sizeof *guile);
}
