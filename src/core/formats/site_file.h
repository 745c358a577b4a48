/* A track's obstacles, things, decks and rules as JSON, and its hunter's looks and catch. */
#ifndef SIG_FORMATS_SITE_FILE_H
#define SIG_FORMATS_SITE_FILE_H

#include "formats/effect_file.h"

/* For a track that has its holes and roads. */
void sites_read(Fields *track_fields, Track *track);
void sites_write(json_t *track_object, const Track *track);
/* After those. */
void hunter_site_read(Fields *hunter_fields, Track *track);
void hunter_site_write(json_t *hunter_object, const Track *track);

#endif
