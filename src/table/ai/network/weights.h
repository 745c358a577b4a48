/* The shipped networks: which one plays which rules, and its file. */
#ifndef SIG_AI_NETWORK_WEIGHTS_H
#define SIG_AI_NETWORK_WEIGHTS_H

#include "ai/network/network.h"
#include "storage/checksum_file.h"

typedef enum {
    NETWORK_MZAB,   /* the default rules on 8 columns */
    NETWORK_NARROW, /* a circuit of up to NARROW_COLUMNS */
    NETWORK_WIDE,   /* any other circuit */
    NETWORK_STOP,   /* a path that ends */
    NETWORK_FAMILY  /* the first of one for each relative, in the order of RowsPreset */
} NetworkKind;

enum { NETWORK_KINDS = NETWORK_FAMILY + ROWS_PRESETS - 1, NARROW_COLUMNS = 6 };

NetworkKind weights_kind(const RowsRules *rules);
const char *weights_name(NetworkKind kind);
Path weights_path(const char *folder, const char *name);
/* After a failure the network holds nothing of use. */
ChecksumResult weights_load(const char *folder, NetworkKind kind, Network *network);
bool weights_save(const char *folder, NetworkKind kind, const Network *network);

/* There is an opponent model for the rules of NETWORK_MZAB only. */
#define OPPONENT_MODEL_NAME "guile"
ChecksumResult weights_load_opponent_model(const char *folder, OpponentModel *opponent_model);
bool weights_save_opponent_model(const char *folder, const OpponentModel *opponent_model);

#endif
