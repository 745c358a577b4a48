/* A tree of effects as JSON. */
#ifndef SIG_FORMATS_EFFECT_FILE_H
#define SIG_FORMATS_EFFECT_FILE_H

#include "formats/fields.h"
#include "track/track.h"

/* The effect or the list under a key, for a site of a course whose obstacles, things and decks have been
 * counted. It is for effect_free, even after a refusal. */
Effect effect_read(Fields *fields, const char *key, const Course *course, int site);
/* Nothing is written for no effect. */
void effect_write(json_t *parent, const char *key, const Course *course, const Effect *effect);
/* The words of an effect, an option or a card. */
void effect_read_say(Fields *fields, const char *key, int limit, Effect *effect);

/* Any hole of a road, or one of the main way from `low` to `high`, under the key "hole". */
int hole_read(Fields *fields, const Course *course, int low, int high);
Item item_read(Fields *fields, const char *key, const Course *course);
Cost cost_read(Fields *fields, const char *key, const Course *course);
void cost_write(json_t *parent, const char *key, const Cost *cost);
/* A list of counts of dark faces, as one bit each. */
uint8_t faces_read(Fields *fields, const char *key);
json_t *faces_json(unsigned faces);
void flag_write(json_t *object, const char *key, bool set);

#endif
