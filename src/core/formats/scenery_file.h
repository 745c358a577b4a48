/* The keys of a track that are for the eye alone. None is a rule, so none raises a file's version, and each is
 * written only where it differs from the default. */
#ifndef SIG_FORMATS_SCENERY_FILE_H
#define SIG_FORMATS_SCENERY_FILE_H

#include "formats/stroke_file.h"
#include "track/track.h"

/* "layout" and "scenery", once the course has been read. */
void scenery_read(Fields *track_fields, Track *track);
void scenery_write(json_t *track_object, const Track *track);

#endif
