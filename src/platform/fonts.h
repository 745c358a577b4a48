/* Finds the system's fonts, and for each character one that has it. For the drawing thread only. */
#ifndef SIG_PLATFORM_FONTS_H
#define SIG_PLATFORM_FONTS_H

#include <SDL_ttf.h>
#include <stdbool.h>

typedef struct Fonts Fonts;
typedef struct Face Face;

/* NULL if the system has no font at all. */
Fonts *fonts_open(void);
/* What to tell the user then. */
const char *fonts_none_words(void);
void fonts_close(Fonts *fonts);
/* Whether Sig's own typeface was found, rather than a stand-in. */
bool fonts_are_ours(const Fonts *fonts);

/* Never NULL: a character that no font has gets the main face, and shows as a box. */
Face *fonts_face_for(Fonts *fonts, uint32_t character, bool bold);
bool face_has(const Face *face, uint32_t character);
/* The face's font, set to a size in pixels until the next call. */
TTF_Font *face_sized(Face *face, int size);

#endif
