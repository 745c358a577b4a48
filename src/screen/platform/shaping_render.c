#include <ft2build.h>
#include <math.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include "platform/refcount.h"
#include "platform/shaping.h"

/* Coverage adds up, so that joined letters show no seam. FreeType's y runs upward. */
static void add_spans(int y, int count, const FT_Span *spans, void *context) {
    Mask *mask = context;
    uint8_t *row = mask->alpha + (mask->height - 1 - y) * mask->width;
    for (const FT_Span *span = spans; span < spans + count; span++) {
        for (int x = (unsigned short)span->x, end = x + span->len; x < end; x++) {
            row[x] = (uint8_t)(row[x] + span->coverage < 255 ? row[x] + span->coverage : 255);
        }
    }
}

static void draw_letter(Mask *mask, const Glyph *glyph) {
    FT_Face face = face_outlines(glyph->face);
    if ((face->size->metrics.y_ppem != glyph->size && FT_Set_Pixel_Sizes(face, 0, (FT_UInt)glyph->size) != 0) ||
        FT_Load_Glyph(face, glyph->index, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0) {
        return;
    }
    FT_Outline_Translate(&face->glyph->outline, lroundf(64 * ((float)mask->margin + glyph->x)),
                         lroundf(64 * ((float)(mask->height - mask->baseline) - glyph->y)));
    FT_Raster_Params params = {.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
                               .gray_spans = add_spans,
                               .user = mask,
                               .clip_box = {0, 0, mask->width, mask->height}};
    FT_Outline_Render(face->glyph->library, &face->glyph->outline, &params);
}

/* The mean of the bitmap over a square, which may reach outside it. */
static uint32_t mean_colour(const FT_Bitmap *bitmap, float left, float top, float side) {
    enum { SAMPLES = 6 };
    uint32_t sums[4] = {0};
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        div_t sample = div(i, SAMPLES);
        int x = (int)floorf(left + side * ((float)sample.rem + 0.5F) / SAMPLES);
        int y = (int)floorf(top + side * ((float)sample.quot + 0.5F) / SAMPLES);
        for (int c = 0; c < 4 && (unsigned)x < bitmap->width && (unsigned)y < bitmap->rows; c++) {
            sums[c] += bitmap->buffer[y * bitmap->pitch + 4 * x + c];
        }
    }
    uint32_t colour = 0;
    for (int c = 0; c < 4; c++) {
        colour |= sums[c] / (SAMPLES * SAMPLES) << 8 * c;
    }
    return colour;
}

/* An emoji font has either layered outlines, or bitmaps of one large size. False if this glyph has no colour.
 */
static bool draw_emoji(Mask *mask, const Glyph *glyph) {
    FT_Face face = face_outlines(glyph->face);
    FT_Error unsized = FT_HAS_FIXED_SIZES(face) ? FT_Select_Size(face, face->num_fixed_sizes - 1)
                                                : FT_Set_Pixel_Sizes(face, 0, (FT_UInt)glyph->size);
    const FT_Bitmap *bitmap = &face->glyph->bitmap;
    if (unsized ||
        FT_Load_Glyph(face, glyph->index, FT_LOAD_COLOR | FT_LOAD_NO_HINTING | FT_LOAD_RENDER) != 0 ||
        bitmap->pixel_mode != FT_PIXEL_MODE_BGRA) {
        return false;
    }
    float step = (float)face->size->metrics.y_ppem / (float)glyph->size;
    int left = mask->margin + (int)roundf(glyph->x + (float)face->glyph->bitmap_left / step);
    int top = mask->baseline + (int)roundf(glyph->y - (float)face->glyph->bitmap_top / step);
    for (int y = top < 0 ? 0 : top; y < mask->height && (float)(y - top) * step < (float)bitmap->rows; y++) {
        for (int x = left < 0 ? 0 : left; x < mask->width && (float)(x - left) * step < (float)bitmap->width;
             x++) {
            uint32_t colour = mean_colour(bitmap, (float)(x - left) * step, (float)(y - top) * step, step);
            uint32_t *pixel = &mask->colours[y * mask->width + x];
            *pixel = colour > *pixel ? colour : *pixel;
        }
    }
    return true;
}

static Mask *new_mask(const Shaped *shaped, int size) {
    enum { WIDEST = 32767 }; /* that a span can tell */
    bool coloured = false;
    for (int i = 0; i < shaped->count; i++) {
        coloured |= face_is_emoji(shaped->glyphs[i].face);
    }
    int margin = size / 4;
    Mask shape = {(int)fminf(fmaxf(ceilf(shaped->width), 0) + 2.0F * (float)margin, WIDEST), size * 2, margin,
                  size * 13 / 10};
    size_t area = ((size_t)shape.width * (size_t)shape.height + 3) / 4 * 4;
    Mask *mask = refcount_new(sizeof *mask + area * (coloured ? 1 + sizeof(uint32_t) : 1));
    *mask = shape;
    mask->colours = coloured ? (void *)(mask->alpha + area) : NULL;
    return mask;
}

Mask *shaping_render(Fonts *fonts, Line line) {
    Shaped shaped = shaping_set(fonts, line);
    Mask *mask = new_mask(&shaped, line.size);
    for (int i = 0; i < shaped.count; i++) {
        if (!mask->colours || !face_is_emoji(shaped.glyphs[i].face) || !draw_emoji(mask, &shaped.glyphs[i])) {
            draw_letter(mask, &shaped.glyphs[i]);
        }
    }
    free(shaped.glyphs);
    return mask;
}
