/* Words are shaped as on screen. cairo is given each glyph's outline, and so keeps no hold on the fonts. */
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <string.h>

#include "platform/shaping.h"
#include "print/pen.h"
#include "words/phrase.h"
#include "words/wrapping.h"

/* Text is shaped at this size in pixels, and then scaled. */
enum { SHAPED_SIZE = 200, MAX_CLUSTER = 32 };

static const cairo_user_data_key_t FACE_KEY;

static int move_to(const FT_Vector *to, void *cairo) {
    cairo_move_to(cairo, (double)to->x, (double)to->y);
    return 0;
}

static int line_to(const FT_Vector *to, void *cairo) {
    cairo_line_to(cairo, (double)to->x, (double)to->y);
    return 0;
}

static int conic_to(const FT_Vector *by, const FT_Vector *to, void *cairo) {
    double x = 0;
    double y = 0;
    cairo_get_current_point(cairo, &x, &y);
    cairo_curve_to(cairo, (x + 2.0 * by->x) / 3, (y + 2.0 * by->y) / 3, (to->x + 2.0 * by->x) / 3,
                   (to->y + 2.0 * by->y) / 3, (double)to->x, (double)to->y);
    return 0;
}

static int cubic_to(const FT_Vector *a, const FT_Vector *b, const FT_Vector *to, void *cairo) {
    cairo_curve_to(cairo, (double)a->x, (double)a->y, (double)b->x, (double)b->y, (double)to->x, (double)to->y);
    return 0;
}

static cairo_status_t draw_glyph(cairo_scaled_font_t *font, unsigned long index, cairo_t *cairo,
                                 cairo_text_extents_t *extents) {
    static const FT_Outline_Funcs STEPS = {move_to, line_to, conic_to, cubic_to, 0, 0};
    FT_Face face = cairo_font_face_get_user_data(cairo_scaled_font_get_font_face(font), &FACE_KEY);
    if (FT_IS_SCALABLE(face) && FT_Load_Glyph(face, (FT_UInt)index, FT_LOAD_NO_SCALE) == 0) {
        extents->x_advance = (double)face->glyph->advance.x / face->units_per_EM;
        cairo_scale(cairo, 1.0 / face->units_per_EM, -1.0 / face->units_per_EM);
        FT_Outline_Decompose(&face->glyph->outline, &STEPS, cairo);
        cairo_fill(cairo);
    }
    return CAIRO_STATUS_SUCCESS;
}

static cairo_font_face_t *outlines_of(Pen *pen, Face *face) {
    int i = 0;
    while (i < pen->face_count && i < MAX_PEN_FACES - 1 && pen->faces[i] != face) {
        i++;
    }
    if (i == pen->face_count) {
        pen->faces[pen->face_count++] = face;
        pen->outlines[i] = cairo_user_font_face_create();
        cairo_user_font_face_set_render_glyph_func(pen->outlines[i], draw_glyph);
        cairo_font_face_set_user_data(pen->outlines[i], &FACE_KEY, face_outlines(face), NULL);
    }
    return pen->outlines[i];
}

/* An emoji may be a bitmap of one large size, with no outline. `at` is on the baseline. */
static void paint_bitmap(Pen *pen, const Glyph *glyph, Point at, float size) {
    FT_Face face = face_outlines(glyph->face);
    if (FT_IS_SCALABLE(face) || FT_Select_Size(face, face->num_fixed_sizes - 1) != 0 ||
        FT_Load_Glyph(face, glyph->index, FT_LOAD_COLOR) != 0 ||
        face->glyph->bitmap.pixel_mode != FT_PIXEL_MODE_BGRA) {
        return;
    }
    const FT_Bitmap *bitmap = &face->glyph->bitmap;
    float step = size / face->size->metrics.y_ppem;
    Image image = {(int)bitmap->width, (int)bitmap->rows, (void *)bitmap->buffer};
    pen_image(pen, &image,
              (Box){at.x + step * face->glyph->bitmap_left, at.y - step * face->glyph->bitmap_top,
                    step * image.width, step * image.height});
}

/* Shows the glyphs that stand for the same letters as the first, with those letters, so that the PDF can be
 * searched. Returns how many. */
static int show_cluster(Pen *pen, const char *text, const Glyph glyphs[], int count, Point origin,
                        float scale) {
    cairo_glyph_t placed[MAX_CLUSTER];
    int taken = 0;
    for (; taken < count && taken < MAX_CLUSTER && glyphs[taken].start == glyphs->start; taken++) {
        placed[taken] = (cairo_glyph_t){glyphs[taken].index, origin.x + scale * glyphs[taken].x,
                                        origin.y + scale * glyphs[taken].y};
        paint_bitmap(pen, &glyphs[taken], (Point){(float)placed[taken].x, (float)placed[taken].y},
                     scale * glyphs->size);
    }
    cairo_text_cluster_t cluster = {glyphs->end - glyphs->start, taken};
    cairo_set_font_face(pen->cairo, outlines_of(pen, glyphs->face));
    cairo_set_font_size(pen->cairo, scale * glyphs->size);
    cairo_show_text_glyphs(pen->cairo, text + glyphs->start, cluster.num_bytes, placed, taken, &cluster, 1, 0);
    return taken;
}

static Line line_of(const Pen *pen, const char *text, PenType type) {
    return (Line){text, (int)strlen(text), SHAPED_SIZE, type.bold,
                  shaping_is_right_to_left(text, pen->mirrored)};
}

static float width_of(Pen *pen, Line line, PenType type) {
    return shaping_width(pen->fonts, line) * type.size / SHAPED_SIZE;
}

/* `share` of its width lies left of the anchor, which is level with its middle. */
static void show_line(Pen *pen, Line line, Point anchor, float share, PenType type) {
    Shaped shaped = shaping_set(pen->fonts, line);
    float scale = type.size / SHAPED_SIZE;
    Point origin = {anchor.x - share * scale * shaped.width, anchor.y + 0.3F * type.size};
    cairo_set_source_rgb(pen->cairo, type.grey, type.grey, type.grey);
    for (int i = 0; i < shaped.count;) {
        i += show_cluster(pen, line.text, shaped.glyphs + i, shaped.count - i, origin, scale);
    }
    free(shaped.glyphs);
}

float pen_text_width(Pen *pen, const char *text, PenType type) {
    return width_of(pen, line_of(pen, text, type), type);
}

void pen_label(Pen *pen, Point centre, const char *text, PenType type) {
    show_line(pen, line_of(pen, text, type), centre, 0.5F, type);
}

void pen_label_within(Pen *pen, Point centre, float width, const char *text, PenType type) {
    type.size *= least(1, width / most(pen_text_width(pen, text, type), 1));
    pen_label(pen, centre, text, type);
}

float pen_line_height(const Pen *pen, PenType type) {
    return type.size * (pen->mirrored ? 1.6F : 1.28F);
}

typedef struct {
    Pen *pen;
    Line line;
    PenType type;
    float width;
} Measure;

static bool fits_line(const char *text, int length, void *context) {
    Measure measure = *(const Measure *)context;
    measure.line.text = text;
    measure.line.length = length;
    return width_of(measure.pen, measure.line, measure.type) <= measure.width;
}

static float wrap(Pen *pen, Box box, const char *text, PenType type, bool shown) {
    float step = pen_line_height(pen, type);
    int lines = 0;
    for (Line rest = line_of(pen, text, type); rest.length > 0; lines++) {
        Line line = rest;
        line.length =
            wrapping_first_line(rest.text, rest.length, fits_line, &(Measure){pen, rest, type, box.w});
        if (shown && !pen->dry) {
            show_line(pen, line, (Point){box.x + pen->mirrored * box.w, box.y + (lines + 0.5F) * step},
                      pen->mirrored, type);
        }
        int used = line.length + (rest.text[line.length] == ' ' || rest.text[line.length] == '\n');
        rest.text += used;
        rest.length -= used;
    }
    return lines * step;
}

float pen_text_height(Pen *pen, float width, const char *text, PenType type) {
    return wrap(pen, (Box){.w = width}, text, type, false);
}

float pen_paragraph(Pen *pen, Box box, const char *text, PenType type) {
    return wrap(pen, box, text, type, true);
}
