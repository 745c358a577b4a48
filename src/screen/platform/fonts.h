/* Finds the system's fonts, and for each character one that has it. Each Fonts serves one thread at a time. */
#ifndef SIG_PLATFORM_FONTS_H
#define SIG_PLATFORM_FONTS_H

#include <SDL_ttf.h>
#include <stdbool.h>
#include <stdint.h>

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
/* The same, but in colour if any font has it so. */
Face *fonts_emoji_for(Fonts *fonts, uint32_t character, bool bold);
bool face_has(const Face *face, uint32_t character);
bool face_is_emoji(const Face *face);
/* The face as SDL2_ttf draws it, `size` pixels high and stretched `widening` times across. */
TTF_Font *face_font(Face *face, int size, int widening);
/* The size that it really draws at when asked for this one, since an emoji font may have only one. */
int face_drawn_size(const Face *face, int size);
/* The face as FreeType and as HarfBuzz know it. The latter measures in the font's own units. */
struct FT_FaceRec_ *face_outlines(const Face *face);
struct hb_font_t *face_shaper(const Face *face);

#endif
