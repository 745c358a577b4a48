/* A track as JSON, by itself or inside a game. */
#ifndef SIG_FORMATS_TRACK_FILE_H
#define SIG_FORMATS_TRACK_FILE_H

#include "formats/fields.h"
#include "track/track.h"

#define TRACK_FORMAT "sig-track"

/* The newest. A track is written in the first version that can hold its rules. */
enum { TRACK_VERSION = 3 };

/* A track for the caller to free(), or NULL if the reading has failed. It may be unplayable. */
Track *track_read(Fields *fields);
/* For the caller to json_decref. */
json_t *track_json(const Track *track);

#endif
