/* SDL2_ttf draws each run, and the runs are laid side by side in one mask. */
#include <SDL_ttf.h>
#include <math.h>

#include "base/memory.h"
#include "platform/refcount.h"
#include "platform/shaping_runs.h"

/* SDL2_ttf sets unhinted letters on whole pixels, which spaces small text unevenly. So such text is drawn this
 * many times too wide, and squeezed. Its own subpixel mode hints, which is slower and changes the shapes. */
enum { WIDENING = 4, LARGEST_WIDENED = 60, WIDEST_MASK = 32767 };

/* A run as SDL2_ttf drew it, and where that belongs in the mask. */
typedef struct {
    SDL_Surface *surface;
    float left;
    float top;
    float step; /* its pixels to one of the mask's, across */
} Drawn;

/* The surface begins where the run does and at the font's ascent, unless ink reaches beyond those. SDL2_ttf
 * does not say how far it then moved everything. */
static void place_surface(Drawn *drawn, const Mask *mask, const Glyph glyphs[], int count, float ascent) {
    float left = glyphs->pen;
    float rise = ascent;
    for (const Glyph *glyph = glyphs; glyph < glyphs + count; glyph++) {
        hb_font_t *font = face_shaper(glyph->face);
        hb_glyph_extents_t ink = {0};
        hb_font_get_glyph_extents(font, glyph->index, &ink);
        float unit = (float)glyph->size / (float)hb_face_get_upem(hb_font_get_face(font));
        left = fminf(left, glyph->x + (float)ink.x_bearing * unit);
        rise = fmaxf(rise, ceilf((float)ink.y_bearing * unit) - floorf(glyph->y));
    }
    drawn->left = (float)mask->margin + left;
    drawn->top = (float)mask->baseline - rise;
}

/* The sum of `count` levels from `first`, of which some may lie outside the row. */
static int sum_at_edge(const uint8_t *levels, int width, int first, int count) {
    int sum = 0;
    for (int i = SDL_max(first, 0); i < SDL_min(first + count, width); i++) {
        sum += levels[i];
    }
    return sum;
}

_Static_assert(WIDENING == 4, "add_letters sums four levels without a loop");

static void add_letters(Mask *mask, Drawn drawn) {
    int widening = (int)drawn.step;
    int width = drawn.surface->w;
    int shift = (int)floorf(drawn.left * drawn.step);
    int top = (int)drawn.top;
    int end = SDL_min(mask->width, (shift + width + widening - 1) / widening);
    for (int y = SDL_max(top, 0); y < SDL_min(mask->height, top + drawn.surface->h); y++) {
        const uint8_t *from = (const uint8_t *)drawn.surface->pixels + (y - top) * drawn.surface->pitch;
        uint8_t *row = mask->alpha + y * mask->width;
        for (int x = SDL_max(shift / widening, 0); x < end; x++) {
            int first = x * widening - shift;
            int level = widening == WIDENING && first >= 0 && first + WIDENING <= width
                            ? (from[first] + from[first + 1] + from[first + 2] + from[first + 3]) / WIDENING
                            : sum_at_edge(from, width, first, widening) / widening;
            row[x] = (uint8_t)SDL_min(255, row[x] + level);
        }
    }
}

/* The mean of the surface over a square, which may reach outside it. */
static uint32_t mean_colour(const SDL_Surface *surface, float left, float top, float side) {
    enum { SAMPLES = 6 };
    uint32_t sums[4] = {0};
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        div_t sample = div(i, SAMPLES);
        int x = (int)floorf(left + side * ((float)sample.rem + 0.5F) / SAMPLES);
        int y = (int)floorf(top + side * ((float)sample.quot + 0.5F) / SAMPLES);
        for (int c = 0; c < 4 && x >= 0 && x < surface->w && y >= 0 && y < surface->h; c++) {
            sums[c] += ((const uint8_t *)surface->pixels)[y * surface->pitch + 4 * x + c];
        }
    }
    uint32_t colour = 0;
    for (int c = 0; c < 4; c++) {
        colour |= sums[c] / (SAMPLES * SAMPLES) << 8 * c;
    }
    return colour;
}

static void add_emoji(Mask *mask, Drawn drawn) {
    int end = SDL_min(mask->width, (int)ceilf(drawn.left + (float)drawn.surface->w / drawn.step));
    for (int y = 0; y < mask->height; y++) {
        for (int x = SDL_max((int)drawn.left, 0); x < end; x++) {
            uint32_t colour = mean_colour(drawn.surface, ((float)x - drawn.left) * drawn.step,
                                          ((float)y - drawn.top) * drawn.step, drawn.step);
            uint32_t *pixel = &mask->colours[y * mask->width + x];
            *pixel = SDL_max(colour, *pixel);
        }
    }
}

static TTF_Font *font_for(const Run *run, int size, int widening) {
    TTF_Font *font = face_font(run->face, size, widening);
    char script[5] = "";
    hb_tag_to_string(hb_script_to_iso15924_tag(run->script), script);
    TTF_SetFontScriptName(font, script);
    TTF_SetFontDirection(font, run->level % 2 ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    return font;
}

/* An emoji font may have pictures of one size only. */
static void draw_run(Mask *mask, Line line, const Run *run, const Glyph glyphs[]) {
    static const SDL_Color BLACK = {0, 0, 0, SDL_ALPHA_OPAQUE};
    bool emoji = face_is_emoji(run->face);
    int widening = emoji || glyphs->size > LARGEST_WIDENED ? 1 : WIDENING;
    TTF_Font *font = font_for(run, glyphs->size, widening);
    float enlarged = (float)face_drawn_size(run->face, glyphs->size) / (float)glyphs->size;
    char *text = memory_new((size_t)(run->end - run->start) + 1, 1);
    memcpy(text, line.text + run->start, (size_t)(run->end - run->start));
    Drawn drawn = {emoji ? TTF_RenderUTF8_Blended(font, text, BLACK)
                         : TTF_RenderUTF8_Shaded(font, text, BLACK, BLACK),
                   .step = emoji ? enlarged : (float)widening};
    if (drawn.surface) {
        place_surface(&drawn, mask, glyphs, run->glyph_count, (float)TTF_FontAscent(font) / enlarged);
        (emoji ? add_emoji : add_letters)(mask, drawn);
    }
    SDL_FreeSurface(drawn.surface);
    free(text);
}

static Mask *new_mask(const Shaped *shaped, int size) {
    bool coloured = false;
    for (int i = 0; i < shaped->count; i++) {
        coloured |= face_is_emoji(shaped->glyphs[i].face);
    }
    int margin = size / 4;
    Mask shape = {(int)fminf(fmaxf(ceilf(shaped->width), 0) + 2.0F * (float)margin, WIDEST_MASK), size * 2,
                  margin, size * 13 / 10};
    size_t area = ((size_t)shape.width * (size_t)shape.height + 3) / 4 * 4;
    Mask *mask = refcount_new(sizeof *mask + area * (coloured ? 1 + sizeof(uint32_t) : 1));
    *mask = shape;
    mask->colours = coloured ? (void *)(mask->alpha + area) : NULL;
    return mask;
}

Mask *shaping_render(Fonts *fonts, Line line) {
    Runs runs;
    Shaped shaped = shaping_set_runs(fonts, line, &runs);
    Mask *mask = new_mask(&shaped, line.size);
    for (const Run *run = runs.runs; run < runs.runs + runs.count; run++) {
        if (run->glyph_count > 0) {
            draw_run(mask, line, run, shaped.glyphs + run->first_glyph);
        }
    }
    free(shaped.glyphs);
    return mask;
}
