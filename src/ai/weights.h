/* The shipped networks: which one plays which rules, and its file. */
#ifndef SIG_AI_WEIGHTS_H
#define SIG_AI_WEIGHTS_H

#include "ai/network.h"
#include "ai/sealed.h"

typedef enum {
    SCHOOL_MZAB,   /* the default rules on 8 columns */
    SCHOOL_NARROW, /* a circuit of up to NARROW_COLUMNS */
    SCHOOL_WIDE,   /* any other circuit */
    SCHOOL_STOP    /* a path that ends */
} School;

enum { SCHOOL_COUNT = SCHOOL_STOP + 1, NARROW_COLUMNS = 6 };

School weights_school(const RowsRules *rules);
const char *weights_name(School school);
Path weights_path(const char *folder, const char *name);
/* After a failure the network holds nothing of use. */
SealedResult weights_load(const char *folder, School school, Network *network);
bool weights_save(const char *folder, School school, const Network *network);

/* There is guile for the rules of SCHOOL_MZAB only. */
#define GUILE_NAME "guile"
SealedResult weights_load_guile(const char *folder, Guile *guile);
bool weights_save_guile(const char *folder, const Guile *guile);

#endif
