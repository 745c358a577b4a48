/* Lines and drawings in a file. A line is a list of x, y, x, y… A long drawing is one text, which is far
 * smaller and quicker: "sea broad 10 20 5 -3, 40 40 1 1, grass 0 0". A comma ends a stroke, words set its paint
 * and nib from there on, and each point after its first is a step from the one before. */
#ifndef SIG_FORMATS_STROKE_FILE_H
#define SIG_FORMATS_STROKE_FILE_H

#include "formats/fields.h"
#include "track/scenery.h"

enum { MOST_LISTED_POINTS = 300 }; /* that the first releases took for a picture */

/* Where a drawing lies, which decides what it may hold. */
typedef enum { ON_PAD, ON_GROUND } Sheet;

/* The key "line", of at least two points. Returns how many. */
int line_read(Fields *fields, LinePoint line[], int limit);
json_t *line_json(const LinePoint line[], int count);
/* The key "doodles": a list of lines. */
void doodles_read(Fields *fields, Drawing *doodles);
json_t *doodles_json(const Drawing *doodles);
/* `text` was found under `key`, and may be NULL. */
void strokes_read(Fields *fields, const char *key, const json_t *text, Sheet sheet, Drawing *drawing);
json_t *strokes_json(const Drawing *drawing);

/* An obstacle's picture. A short one is a list under "picture", which every release can show, and a longer one
 * a text under "drawing", which earlier ones pass over. */
void drawing_read(Fields *obstacle_fields, Drawing *drawing);
void drawing_write(json_t *obstacle_object, const Drawing *drawing);

#endif
