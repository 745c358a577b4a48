/* An obstacle as JSON, in a track's list. */
#ifndef SIG_FORMATS_OBSTACLE_FILE_H
#define SIG_FORMATS_OBSTACLE_FILE_H

#include "formats/fields.h"
#include "track/track.h"

/* Puts it on a track that has its holes and roads. The caller closes the fields. */
void obstacle_read(Fields *fields, Track *track);
/* For the caller to json_decref. */
json_t *obstacle_json(const Track *track, int hole);

/* A list of counts of dark faces, as one bit each. */
unsigned faces_read(Fields *fields, const char *key);
json_t *faces_json(unsigned faces);

#endif
