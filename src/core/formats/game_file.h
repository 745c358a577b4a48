/* A game as JSON. */
#ifndef SIG_FORMATS_GAME_FILE_H
#define SIG_FORMATS_GAME_FILE_H

#include "formats/fields.h"
#include "record/record.h"

#define GAME_FORMAT "sig-game"

enum { GAME_VERSION = 3 };

/* Plays every action through the rules. A record for record_free, or NULL if the reading has failed. */
Record *game_read(Fields *fields);
/* For the caller to free(). */
char *game_write(const Record *record);

#endif
