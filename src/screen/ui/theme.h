/* The palette, the type sizes and the spacing. Lengths are in interface units, which Ui scales to pixels. */
#ifndef SIG_UI_THEME_H
#define SIG_UI_THEME_H

#include <stdint.h>

/* 0xAARRGGBB, not multiplied by alpha. */
typedef uint32_t Colour;

#define INK 0xFF30200FU
#define FADED_INK 0xFF654B2EU
#define PAPER 0xFFF9EFD9U
#define BRIGHT_PAPER 0xFFFFFBF0U
#define DARK_PAPER 0xFFEEDDBBU
#define SAND 0xFFE9CB98U
#define HAIRLINE 0xFFC9AC7CU
#define INDIGO 0xFF283670U
#define PALE_INDIGO 0xFFDADCF0U
#define PALM 0xFF265A2AU
#define CLAY 0xFF9A3018U
#define GOLD 0xFFF4BE4AU
#define SHADOW 0xFF3A1E0CU

enum { TEXT_SMALL = 15, TEXT_BODY = 18, TEXT_HEADING = 23, TEXT_TITLE = 34 };
enum { GAP = 8, MARGIN = 16, CORNER = 9, CONTROL_HEIGHT = 36 };

static inline Colour colour_faded(Colour colour, float opacity) {
    float kept = opacity < 0 ? 0 : opacity > 1 ? 1 : opacity;
    return (colour & 0xFFFFFFU) | (Colour)((float)(colour >> 24) * kept) << 24;
}

Colour colour_mix(Colour a, Colour b, float t);

#endif
