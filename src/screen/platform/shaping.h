/* One line of text in any mix of scripts: cut into runs of one face and direction, ordered, and set as glyphs.
 */
#ifndef SIG_PLATFORM_SHAPING_H
#define SIG_PLATFORM_SHAPING_H

#include "platform/fonts.h"

typedef struct {
    const char *text; /* UTF-8, not necessarily ending in a zero */
    int length;       /* in bytes */
    int size;         /* in pixels */
    bool bold;
    bool right_to_left;
} Line;

typedef struct {
    Face *face;
    uint32_t index; /* in its face */
    int size;
    float x;   /* from the left end of the baseline, in pixels */
    float y;   /* downward */
    float pen; /* where the room that it takes begins */
    float advance;
    int start; /* the bytes of its cluster, which the glyphs next to it may share */
    int end;
    bool right_to_left;
} Glyph;

typedef struct {
    Glyph *glyphs; /* from the left; the caller frees them */
    int count;
    float width;
} Shaped;

Shaped shaping_set(Fonts *fonts, Line line);
int shaping_width(Fonts *fonts, Line line);
/* Fills carets[offset] for each byte offset from 0 to the length: the caret's distance from the left. */
void shaping_carets(Fonts *fonts, Line line, int *carets);
/* In a right-to-left language any such letter decides; otherwise the first letter outside an isolate does. */
bool shaping_is_right_to_left(const char *text, bool language_is);

/* A line as pixels. */
typedef struct {
    int width;
    int height;
    int margin; /* left of where the line begins, for ink that overhangs */
    int baseline;
    uint32_t *colours; /* of its emoji, as in an Image, or NULL; part of this block */
    uint8_t alpha[];   /* the coverage of its letters */
} Mask;

/* The caller lets it go with refcount_drop. */
Mask *shaping_render(Fonts *fonts, Line line);

#endif
