/* Each cell gets one number for its light. A table then turns light and grain into colour, so the work for
 * each pixel is one look-up, and a coarse relief still gives sharp grain. */
#include "view/sunlight.h"

#include "base/memory.h"
#include "rules/random.h"
#include "system/vectorised.h"

enum { LEVELS = 256, GRAIN_ROOM = 128, RAMP = LEVELS + 2 * GRAIN_ROOM, TINTS = 4, GRAINS = 16384 };

/* The sun is 22 degrees up, toward the upper left. */
#define SUN_UP 0.3746F
#define SUN_ASIDE 0.6556F
#define SUN_SLOPE 0.404F
#define FLAT_LIGHT 154.0F

/* What golden sand gives back of the sky alone, and of the sun or the moon on the flat. */
typedef struct {
    float sky[3];
    float sun[3];
    float colouring; /* how much the ground's own colour shows */
} Light;

static const Light LIGHTS[HOUR_COUNT] = {
    [HOUR_AFTERNOON] = {{0.330F, 0.175F, 0.108F}, {0.680F, 0.390F, 0.125F}, 1},
    [HOUR_DAWN] = {{0.310F, 0.190F, 0.215F}, {0.860F, 0.400F, 0.120F}, 0.62F},
    [HOUR_NOON] = {{0.430F, 0.265F, 0.140F}, {0.960F, 0.620F, 0.215F}, 0.85F},
    [HOUR_DUSK] = {{0.170F, 0.080F, 0.115F}, {0.720F, 0.250F, 0.020F}, 0.6F},
    [HOUR_NIGHT] = {{0.012F, 0.016F, 0.042F}, {0.036F, 0.044F, 0.078F}, 0.4F}};
static const Light FIRELIGHT = {{0.160F, 0.050F, 0.020F}, {0.620F, 0.250F, 0.045F}, 0.6F};

/* What each light leaves of any other colour, in shadow and in the open. */
typedef struct {
    float shade[3];
    float open[3];
} Cast;

static const Cast CASTS[HOUR_COUNT] = {[HOUR_AFTERNOON] = {{0.60F, 0.61F, 0.71F}, {1, 0.99F, 0.95F}},
                                       [HOUR_DAWN] = {{0.60F, 0.57F, 0.73F}, {1.03F, 0.95F, 0.92F}},
                                       [HOUR_NOON] = {{0.68F, 0.72F, 0.82F}, {1.05F, 1.06F, 1.05F}},
                                       [HOUR_DUSK] = {{0.48F, 0.43F, 0.62F}, {1, 0.83F, 0.76F}},
                                       [HOUR_NIGHT] = {{0.15F, 0.19F, 0.31F}, {0.30F, 0.37F, 0.52F}}};
static const Cast FIRE_CAST = {{0.42F, 0.28F, 0.22F}, {0.95F, 0.74F, 0.52F}};

/* `shade` holds the height of the shadow along the row above, and is moved on to this one. */
static VECTOR_FUNCTION(void, light_row,
                       (const Relief *relief, int y, const float *restrict shade_above, float *restrict shade,
                        float *restrict light),
                       (relief, y, shade_above, shade, light)) {
    int width = relief->width;
    const float *here = relief->heights + y * width;
    const float *above = y > 0 ? here - width : here;
    const float *below = y + 1 < relief->height ? here + width : here;
    const float *damp = relief->damp + y * width;
    float per_run = 0.5F / relief->cell;
    float per_rise = below - above > width ? per_run : 2 * per_run;
    float drop = SUN_SLOPE * 1.414F * relief->cell;
    Lens lens = relief->lens;
    float per_depth = 0.3F / (relief->unit * lens.zoom);
    float step = 2 * relief->cell / lens.zoom;
    float down = (2 * lens.origin.y + y * step) / lens.window.y - 1;
    for (int x = 1; x < width - 1; x++) {
        float dx = (here[x + 1] - here[x - 1]) * per_run;
        float dy = (below[x] - above[x]) * per_rise;
        float facing = (SUN_UP + SUN_ASIDE * (dx + dy)) / sqrtf(1 + dx * dx + dy * dy) / SUN_UP;
        float over = 0.6F * shade_above[x - 1] + 0.2F * (shade_above[x] + shade_above[x - 2]) - drop;
        float sun = most(facing, 0) * (1 - clamp((over - here[x]) * per_depth, 0, 1));
        float across = (2 * lens.origin.x + x * step) / lens.window.x - 1;
        float vignette = across * across + down * down;
        shade[x] = most(over, here[x]);
        float sky =
            76 + 16 * clamp(facing - 0.3F, -1.2F, 0.2F); /* brighter near the sun, so shade keeps its form */
        float lit = sky + 88 * sun / (1 + 0.14F * sun);
        light[x] = clamp(lit - (0.2F * lit + 30) * damp[x] - 6 * vignette * vignette, 0, LEVELS - 1);
    }
    light[0] = light[1];
    light[width - 1] = light[width - 2];
}

/* Mixed in linear light, and then tone-mapped. */
static uint32_t sand_colour(float level, int tint, const Light *light, Ground ground) {
    static const float GROUNDS[GROUND_COUNT][3] = {[GROUND_GOLDEN] = {1, 1, 1},
                                                   [GROUND_RED] = {1.04F, 0.56F, 0.55F},
                                                   [GROUND_WHITE] = {1.16F, 1.62F, 2.7F}};
    static const float TINT[TINTS][3] = {
        {1, 1, 1}, {1.03F, 0.98F, 0.93F}, {0.98F, 1.01F, 1.08F}, {1, 1.02F, 0.97F}};
    float sun = (level - 56) / (FLAT_LIGHT - 56);
    uint32_t colour = 0xFF;
    for (int channel = 0; channel < 3; channel++) {
        float linear = sun < 0 ? light->sky[channel] * expf(1.3F * sun)
                               : light->sky[channel] + light->sun[channel] * sun * (0.62F + 0.38F * sun);
        linear *= TINT[tint][channel] * mix(1, GROUNDS[ground][channel], light->colouring);
        float toned = 1.02F * (1 - expf(-1.28F * linear));
        colour = colour << 8 | (uint32_t)(255 * powf(clamp(toned, 0, 1), 1 / 2.2F));
    }
    return colour;
}

Colour sunlight_sand(Hour hour, Ground ground, float light) {
    return sand_colour(mix(56, FLAT_LIGHT, light), 0, &LIGHTS[hour], ground);
}

/* A grain is an offset into the table of colours: a tint, and a little more or less light. */
static void scatter_grains(uint16_t *grains, int count, float strength) {
    Random random = random_seeded(1);
    int before = 0;
    for (int i = 0; i < count; i++) {
        uint64_t bits = random_next(&random);
        int bell = (int)(bits & 15) + (int)(bits >> 4 & 15) + (int)(bits >> 8 & 15) - 22;
        int speck = (bits >> 12 & 255) == 0 ? -48 : (bits >> 20 & 255) == 0 ? 44 : 0;
        grains[i] = (uint16_t)((int)(bits >> 32 & (TINTS - 1)) * RAMP + GRAIN_ROOM +
                               (int)(strength * (bell + 0.35F * before)) + speck);
        before = bell;
    }
}

static VECTOR_FUNCTION(void, widen_row, (const float *light, float cell, int width, int16_t *restrict wide),
                       (light, cell, width, wide)) {
    int step = (int)(65536 / cell);
    for (int x = 0, at = 0; x < width; x++, at += step) {
        wide[x] = (int16_t)mix(light[at >> 16], light[(at >> 16) + 1], (float)(at & 0xFFFF) / 65536);
    }
}

typedef struct {
    uint32_t colours[TINTS * RAMP];
    uint32_t firelit[TINTS * RAMP];
    uint16_t *grains;
} Palette;

static VECTOR_FUNCTION(void, level_row,
                       (const uint16_t *grains, const int16_t *above, const int16_t *below, float down,
                        int16_t *restrict levels, int width),
                       (grains, above, below, down, levels, width)) {
    int16_t share = (int16_t)(down * 64);
    for (int x = 0; x < width; x++) {
        levels[x] = (int16_t)(grains[x] + above[x] + (int16_t)((below[x] - above[x]) * share) / 64);
    }
}

static VECTOR_FUNCTION(void, colour_row,
                       (const uint32_t *colours, const int16_t *levels, uint32_t *restrict row, int width),
                       (colours, levels, row, width)) {
    for (int x = 0; x < width; x++) {
        row[x] = colours[levels[x]];
    }
}

/* A fire is low, so it does not light the floor of a hole or a groove. */
static void warm_row(const Palette *palette, const int16_t *levels, const Relief *relief, int y, uint32_t *row,
                     int width) {
    const float *glow = relief->glow + y * relief->width;
    const float *damp = relief->damp + y * relief->width;
    int step = (int)(65536 / relief->cell);
    for (int x = 0, at = 0; x < width; x++, at += step) {
        if (glow[at >> 16] > 0.004F) {
            row[x] = colour_mix(row[x], palette->firelit[levels[x]],
                                glow[at >> 16] * clamp(1.25F - 3.6F * damp[at >> 16], 0.35F, 1));
        }
    }
}

static inline float cast_of(Hour hour, int channel, float sun, float glow) {
    return mix(mix(CASTS[hour].shade[channel], CASTS[hour].open[channel], sun),
               mix(FIRE_CAST.shade[channel], FIRE_CAST.open[channel], sun), glow);
}

Colour sunlight_on(Colour colour, Hour hour, float glow) {
    Colour lit = colour >> 24;
    for (int channel = 0; channel < 3; channel++) {
        float part = (float)(colour >> (16 - 8 * channel) & 0xFF);
        lit = lit << 8 | (Colour)least(255, part * cast_of(hour, channel, 1, glow));
    }
    return lit;
}

/* Each cell's dye in its light, multiplied by its cover. */
static VECTOR_FUNCTION(void, light_dyes,
                       (const Relief *relief, int y, Hour hour, const float *light, const float *glow,
                        uint32_t *restrict lit),
                       (relief, y, hour, light, glow, lit)) {
    const Dye *dyes = relief->dyes + y * relief->width;
    const uint8_t *sheens = relief->sheen + y * relief->width;
    for (int x = 0, width = relief->width; x < width; x++) {
        float sheen = sheens[x] * (1.0F / SHEEN_LEVEL);
        float sun = mix((light[x] - 56) / (FLAT_LIGHT - 56), 1, least(sheen, 1));
        float own = most(sheen - 1, 0);
        float cover = dyes[x].cover;
        sun = least(sun, 0.55F + 0.45F * sun);
        int red = (int)least(cover, cover / 255 * dyes[x].red * mix(cast_of(hour, 0, sun, glow[x]), 1, own));
        int green =
            (int)least(cover, cover / 255 * dyes[x].green * mix(cast_of(hour, 1, sun, glow[x]), 1, own));
        int blue = (int)least(cover, cover / 255 * dyes[x].blue * mix(cast_of(hour, 2, sun, glow[x]), 1, own));
        lit[x] = (uint32_t)dyes[x].cover << 24 | (uint32_t)(red << 16 | green << 8 | blue);
    }
}

/* Each channel by so many 256ths. */
static inline uint32_t scaled(uint32_t pixel, uint32_t share) {
    return ((pixel & 0xFF00FFU) * share >> 8 & 0xFF00FFU) | ((pixel >> 8 & 0xFF00FFU) * share & 0xFF00FF00U);
}

static VECTOR_FUNCTION(void, widen_dyes, (const uint32_t *lit, float cell, int width, uint32_t *restrict wide),
                       (lit, cell, width, wide)) {
    int step = (int)(65536 / cell);
    for (int x = 0, at = 0; x < width; x++, at += step) {
        uint32_t share = (uint32_t)(at >> 8 & 0xFF);
        wide[x] = scaled(lit[at >> 16], 256 - share) + scaled(lit[(at >> 16) + 1], share);
    }
}

/* A little of the sand's grain is in every dye. */
static VECTOR_FUNCTION(void, dye_row,
                       (const uint16_t *grains, const uint32_t *above, const uint32_t *below, float down,
                        uint32_t *restrict row, int width),
                       (grains, above, below, down, row, width)) {
    uint32_t share = (uint32_t)(256 * down);
    for (int x = 0; x < width; x++) {
        uint32_t dye = scaled(above[x], 256 - share) + scaled(below[x], share);
        uint32_t cover = dye >> 24;
        int grain = clamp_int(250 + (grains[x] % RAMP - GRAIN_ROOM) / 3, 0, 256);
        row[x] = 0xFF000000U | (scaled(dye, (uint32_t)grain) + scaled(row[x], 255 - cover + (cover == 0)));
    }
}

typedef struct {
    const Relief *relief;
    Hour hour;
    Image *image;
    Palette palette;
} Lighting;

/* What one band works in. Each pair of rows takes turns to be the one above. */
typedef struct {
    float *shades[2];
    float *light;
    float *dark; /* the glow of no fire */
    uint32_t *lit;
    /* These are as wide as the picture. */
    int16_t *lights[2];
    int16_t *levels;
    uint32_t *dyes[2];
} Rows;

static Rows rows_new(const Relief *relief, int width) {
    int stride = relief->width + 2;
    float *cells = memory_new(4 * (size_t)stride, sizeof *cells);
    int16_t *levels = memory_new(3 * (size_t)width, sizeof *levels);
    uint32_t *dyes = memory_new(2 * (size_t)width + (size_t)stride, sizeof *dyes);
    for (int x = 2 * stride; x < 4 * stride; x++) {
        cells[x] = -1000;
    }
    return (Rows){{cells + 2 * stride + 1, cells + 3 * stride + 1},
                  cells,
                  cells + stride,
                  dyes + 2 * width,
                  {levels + width, levels + 2 * width},
                  levels,
                  {dyes, dyes + width}};
}

static void widen(const Lighting *lighting, const Rows *rows, int row) {
    const Relief *relief = lighting->relief;
    widen_row(rows->light, relief->cell, lighting->image->width, rows->lights[row % 2]);
    if (relief->dyes) {
        light_dyes(relief, row, lighting->hour, rows->light,
                   relief->glow ? relief->glow + row * relief->width : rows->dark, rows->lit);
        widen_dyes(rows->lit, relief->cell, lighting->image->width, rows->dyes[row % 2]);
    }
}

/* The pixels between a row of cells and the one above it. */
static void paint_between(const Lighting *lighting, const Rows *rows, int row) {
    const Relief *relief = lighting->relief;
    const Palette *palette = &lighting->palette;
    const Image *image = lighting->image;
    int end = clamp_int((int)ceilf(row * relief->cell), 0, image->height);
    for (int y = (int)ceilf((row - 1) * relief->cell); y < end; y++) {
        const uint16_t *grains = palette->grains + random_mix((uint64_t)y) % GRAINS;
        uint32_t *pixels = image->pixels + y * image->width;
        float down = y / relief->cell - (row - 1);
        level_row(grains, rows->lights[1 - row % 2], rows->lights[row % 2], down, rows->levels, image->width);
        colour_row(palette->colours, rows->levels, pixels, image->width);
        if (relief->glow) {
            warm_row(palette, rows->levels, relief, row, pixels, image->width);
        }
        if (relief->dyes) {
            dye_row(grains, rows->dyes[1 - row % 2], rows->dyes[row % 2], down, pixels, image->width);
        }
    }
}

/* Shadows fall into it from above, so its light is followed from the top. */
static void paint_band(void *context, int top, int bottom) {
    const Lighting *lighting = context;
    Rows rows = rows_new(lighting->relief, lighting->image->width);
    for (int row = 0; row < bottom; row++) {
        light_row(lighting->relief, row, rows.shades[1 - row % 2], rows.shades[row % 2], rows.light);
        if (row + 1 >= top) {
            widen(lighting, &rows, row);
        }
        if (row >= top && row > 0) {
            paint_between(lighting, &rows, row);
        }
    }
    free(rows.light);
    free(rows.levels);
    free(rows.dyes[0]);
}

void sunlight_paint(const Relief *relief, Hour hour, Ground ground, Image *image) {
    Lighting lighting = {relief, hour, image};
    Palette *palette = &lighting.palette;
    palette->grains = memory_new(GRAINS + (size_t)image->width, sizeof *palette->grains);
    scatter_grains(palette->grains, GRAINS + image->width, clamp(0.6F + 0.75F * relief->unit, 0.9F, 1.6F));
    for (int i = 0; i < TINTS * RAMP; i++) {
        palette->colours[i] = sand_colour(i % RAMP - GRAIN_ROOM, i / RAMP, &LIGHTS[hour], ground);
        palette->firelit[i] =
            relief->glow ? sand_colour(i % RAMP - GRAIN_ROOM, i / RAMP, &FIRELIGHT, ground) : 0;
    }
    relief_share(relief, paint_band, &lighting);
    free(palette->grains);
}
