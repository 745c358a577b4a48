/* A match as JSON, which the ledger holds. */
#ifndef SIG_MATCH_MATCH_FILE_H
#define SIG_MATCH_MATCH_FILE_H

#include "formats/fields.h"
#include "match/match.h"

/* For match_free, and of no use if the reading has failed. */
Match *match_read(Fields *fields);
/* For the caller to json_decref. */
json_t *match_json(const Match *match);

#endif
