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
    Random random;
    int16_t *levels;
} Palette;

static VECTOR_FUNCTION(void, paint_row,
                       (Palette * palette, const int16_t *above, const int16_t *below, float down,
                        uint32_t *row, int width),
                       (palette, above, below, down, row, width)) {
    const uint16_t *grains = palette->grains + random_below(&palette->random, GRAINS);
    int16_t *levels = palette->levels;
    int16_t share = (int16_t)(down * 64);
    for (int x = 0; x < width; x++) {
        levels[x] = (int16_t)(grains[x] + above[x] + (int16_t)((below[x] - above[x]) * share) / 64);
    }
    for (int x = 0; x < width; x++) {
        row[x] = palette->colours[levels[x]];
    }
}

/* A fire is low, so it does not light the floor of a hole or a groove. */
static void warm_row(const Palette *palette, const Relief *relief, int y, uint32_t *row, int width) {
    const float *glow = relief->glow + y * relief->width;
    const float *damp = relief->damp + y * relief->width;
    int step = (int)(65536 / relief->cell);
    for (int x = 0, at = 0; x < width; x++, at += step) {
        if (glow[at >> 16] > 0.004F) {
            row[x] = colour_mix(row[x], palette->firelit[palette->levels[x]],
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

/* Two rows of lit dyes as wide as the picture, and room to work in. */
typedef struct {
    uint32_t *wide;
    uint32_t *lit;
    float *dark; /* the glow of no fire */
} Dyeing;

static Dyeing dyeing_new(const Relief *relief, int width) {
    uint32_t *wide = memory_new(2 * (size_t)width + (size_t)relief->width + 1, sizeof *wide);
    return (Dyeing){wide, wide + 2 * width, memory_new((size_t)relief->width, sizeof(float))};
}

void sunlight_paint(const Relief *relief, Hour hour, Ground ground, Image *image) {
    int width = image->width;
    int stride = relief->width + 2;
    float *rows = memory_new(3 * (size_t)stride, sizeof *rows);
    int16_t *wide = memory_new(3 * (size_t)width, sizeof *wide);
    Palette palette = {.grains = memory_new(GRAINS + (size_t)width, sizeof(uint16_t)),
                       .levels = wide + 2 * width};
    Dyeing dyeing = dyeing_new(relief, width);
    scatter_grains(palette.grains, GRAINS + width, clamp(0.6F + 0.75F * relief->unit, 0.9F, 1.6F));
    for (int i = 0; i < TINTS * RAMP; i++) {
        palette.colours[i] = sand_colour(i % RAMP - GRAIN_ROOM, i / RAMP, &LIGHTS[hour], ground);
        palette.firelit[i] =
            relief->glow ? sand_colour(i % RAMP - GRAIN_ROOM, i / RAMP, &FIRELIGHT, ground) : 0;
    }
    for (int x = 0; x < 2 * stride; x++) {
        rows[x] = -1000;
    }
    for (int row = 0, y = 0; row < relief->height; row++) {
        light_row(relief, row, rows + (row + 1) % 2 * stride + 1, rows + row % 2 * stride + 1,
                  rows + 2 * stride);
        widen_row(rows + 2 * stride, relief->cell, width, wide + row % 2 * width);
        if (relief->dyes) {
            light_dyes(relief, row, hour, rows + 2 * stride,
                       relief->glow ? relief->glow + row * relief->width : dyeing.dark, dyeing.lit);
            widen_dyes(dyeing.lit, relief->cell, width, dyeing.wide + row % 2 * width);
        }
        for (; y < image->height && y < row * relief->cell; y++) {
            paint_row(&palette, wide + (row + 1) % 2 * width, wide + row % 2 * width,
                      y / relief->cell - (row - 1), image->pixels + y * width, width);
            if (relief->glow) {
                warm_row(&palette, relief, row, image->pixels + y * width, width);
            }
            if (relief->dyes) {
                dye_row(palette.grains + random_mix((uint64_t)y) % GRAINS, dyeing.wide + (row + 1) % 2 * width,
                        dyeing.wide + row % 2 * width, y / relief->cell - (row - 1), image->pixels + y * width,
                        width);
            }
        }
    }
    free(palette.grains);
    free(dyeing.wide);
    free(dyeing.dark);
    free(wide);
    free(rows);
}
