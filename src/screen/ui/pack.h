/* Eight pixels side by side, and their blending. Most shapes are only a few pixels wide, so a loop that the
 * compiler vectorised would spend its time on the remainder. Use it within a VECTOR_FUNCTION. */
#ifndef SIG_UI_PACK_H
#define SIG_UI_PACK_H

#include <string.h>

#include "ui/stroke.h"

/* For any function that takes or gives a pack, which code with and without AVX would pass differently. */
#define PACK_FUNCTION static inline __attribute__((always_inline))

enum { PACK = 8 };

typedef uint32_t Pack __attribute__((vector_size(4 * PACK)));
typedef uint16_t Channels __attribute__((vector_size(4 * PACK)));
/* A pack where it lies in a picture. memcpy would move it in halves, through the stack. */
typedef uint32_t LoosePack __attribute__((vector_size(4 * PACK), aligned(4), may_alias));

#define PACK_OF(value) ((Pack){0} + (value))
#define PACK_PLACES ((Pack){0, 1, 2, 3, 4, 5, 6, 7})
/* Before a loop over a pack's places, which would not be vectorised if it were unrolled. */
#define AS_ONE_PACK _Pragma("GCC unroll 1")

PACK_FUNCTION Pack pack_load(const void *pixels) {
    return *(const LoosePack *)pixels;
}

/* Each place, from 0 to 15, names a pixel of the two packs. */
PACK_FUNCTION Pack pack_pick(Pack first, Pack second, Pack places) {
#ifdef __clang__
    for (int i = 0; i < PACK; i++) {
        places[i] = places[i] < PACK ? first[places[i]] : second[places[i] - PACK];
    }
    return places;
#else
    return __builtin_shuffle(first, second, places);
#endif
}

/* All ones where a small number is below the limit. */
PACK_FUNCTION Pack pack_below(Pack numbers, int limit) {
    return -((numbers - (uint32_t)limit) >> 31);
}

/* Amounts are out of 256. */
PACK_FUNCTION Pack pack_between(Pack from, Pack to, Pack amounts) {
    Channels a = (Channels)from;
    Channels b = (Channels)to;
    Channels amount = (Channels)(amounts | amounts << 16);
    Channels even = (a << 8) + ((b & 0xFF) - (a & 0xFF)) * amount;
    Channels odd = (a & 0xFF00) + ((b >> 8) - (a >> 8)) * amount;
    return (Pack)(even >> 8 | (odd & 0xFF00));
}

PACK_FUNCTION Pack pack_scaled(Pack pack, Pack amounts) {
    return pack_between(PACK_OF(0), pack, amounts);
}

/* The part of an image's row that is being painted, which ends before `right`. */
typedef struct {
    uint32_t *pixels;
    int right;
    int width;
} PixelRow;

static inline PixelRow row_of(const Image *image, int y, int right) {
    return (PixelRow){image->pixels + y * image->width, right, image->width};
}

PACK_FUNCTION Pack row_get(PixelRow row, int x) {
    if (x + PACK <= row.width) {
        return pack_load(row.pixels + x);
    }
    uint32_t last[PACK] = {0};
    memcpy(last, row.pixels + x, (size_t)(row.width - x) * sizeof *last);
    return pack_load(last);
}

PACK_FUNCTION void row_set(PixelRow row, int x, Pack pack) {
    if (x + PACK > row.width) {
        uint32_t last[PACK];
        *(LoosePack *)last = pack;
        memcpy(row.pixels + x, last, (size_t)(row.right - x) * sizeof *last);
        return;
    }
    if (x + PACK > row.right) {
        Pack inside = pack_below(PACK_PLACES, row.right - x);
        pack = (pack & inside) | (pack_load(row.pixels + x) & ~inside);
    }
    *(LoosePack *)(row.pixels + x) = pack;
}

PACK_FUNCTION void row_tint(PixelRow row, int x, Colour colour, Pack amounts) {
    row_set(row, x, pack_between(row_get(row, x), PACK_OF(colour | 0xFF000000U), amounts));
}

/* Lays pixels that may be see-through over the row's. */
PACK_FUNCTION void row_cover(PixelRow row, int x, Pack pack, uint32_t opacity) {
    pack = opacity < 256 ? pack_scaled(pack, PACK_OF(opacity)) : pack;
    row_set(row, x, pack + pack_scaled(row_get(row, x), 256 - (pack >> 24)));
}

#endif
