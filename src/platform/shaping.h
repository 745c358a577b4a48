/* One line of text in any mix of scripts: cut into runs of one face and direction, ordered, and drawn. */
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

/* Coverage, one byte a pixel. */
typedef struct {
    int width;
    int height;
    int baseline;
    uint8_t alpha[];
} Mask;

int shaping_width(Fonts *fonts, Line line);
/* The caller lets it go with shared_drop. */
Mask *shaping_render(Fonts *fonts, Line line);
/* Fills carets[offset] for each byte offset from 0 to the length: the caret's distance from the left. */
void shaping_carets(Fonts *fonts, Line line, int *carets);
/* In a right-to-left language any such letter decides; otherwise the first letter outside an isolate does. */
bool shaping_is_right_to_left(const char *text, bool language_is);

#endif
