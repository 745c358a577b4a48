#include "ai/network/weights.h"

#include "formats/rows_file.h"
#include "rules/random.h"
#include "words/phrase.h"

/* Raise it whenever the features or the layers change their meaning. */
enum { WEIGHTS_VERSION = 1 };

NetworkKind weights_kind(const RowsRules *rules) {
    if (rules->preset != ROWS_MZAB) {
        return (NetworkKind)(NETWORK_STOP + rules->preset);
    }
    if (rules->end == END_STOP) {
        return NETWORK_STOP;
    }
    if (rules->columns == DEFAULT_COLUMNS && rules->entry == ENTRY_QUEUE && rules->extra_throw) {
        return NETWORK_MZAB;
    }
    return rules->columns <= NARROW_COLUMNS ? NETWORK_NARROW : NETWORK_WIDE;
}

const char *weights_name(NetworkKind kind) {
    static const char *const NAMES[NETWORK_FAMILY] = {"mzab", "narrow", "wide", "stop"};
    return kind < NETWORK_FAMILY ? NAMES[kind] : ROWS_PRESET_KEYWORDS.words[kind - NETWORK_STOP];
}

Path weights_path(const char *folder, const char *name) {
    return path_join(folder, phrase("%s.weights", name).text);
}

static uint64_t label_of(NetworkKind kind) {
    return WEIGHTS_VERSION * NETWORK_FAMILY + kind;
}

ChecksumResult weights_load(const char *folder, NetworkKind kind, Network *network) {
    return checksum_file_read(weights_path(folder, weights_name(kind)).text, label_of(kind), network,
                              sizeof *network);
}

bool weights_save(const char *folder, NetworkKind kind, const Network *network) {
    return checksum_file_write(weights_path(folder, weights_name(kind)).text, label_of(kind), network,
                               sizeof *network);
}

ChecksumResult weights_load_opponent_model(const char *folder, OpponentModel *opponent_model) {
    return checksum_file_read(weights_path(folder, OPPONENT_MODEL_NAME).text, random_mix(WEIGHTS_VERSION),
                              opponent_model, sizeof *opponent_model);
}

bool weights_save_opponent_model(const char *folder, const OpponentModel *opponent_model) {
    return checksum_file_write(weights_path(folder, OPPONENT_MODEL_NAME).text, random_mix(WEIGHTS_VERSION),
                               opponent_model, sizeof *opponent_model);
}
