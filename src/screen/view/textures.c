#include "view/textures.h"

#include "view/drawing.h"
#include "view/noise.h"

Texture texture_mix(Texture a, Texture b, float share) {
    return (Texture){mix(a.red, b.red, share),     mix(a.green, b.green, share),
                     mix(a.blue, b.blue, share),   mix(a.cover, b.cover, share),
                     mix(a.sheen, b.sheen, share), mix(a.height, b.height, share)};
}

static inline Texture tinged(Texture texture, uint32_t colour, float share) {
    texture.red = mix(texture.red, colour >> 16 & 0xFF, share);
    texture.green = mix(texture.green, colour >> 8 & 0xFF, share);
    texture.blue = mix(texture.blue, colour & 0xFF, share);
    return texture;
}

static inline Texture plain(uint32_t colour) {
    return tinged((Texture){.cover = 1}, colour, 1);
}

/* Clear over the sand and then ever deeper, with a swell, and two lines of surf. */
static Texture sea(Patch at) {
    float drift = noise(at.x / 130, at.y / 110);
    float chop = noise(at.x / 23 + 2 * drift, at.y / 15);
    float swell = noise(at.x / 62 + 0.3F * chop, (at.y + 0.22F * at.x) / 17 + 1.6F * drift + 0.45F * chop);
    float depth = at.inside * (1 + 0.35F * drift);
    Texture water = tinged(plain(0x86E0CC), 0x2FB0BE, smooth(4, 48, depth));
    water = tinged(water, 0x166AA2, smooth(30, 170, depth));
    water = tinged(water, 0x0C4678, 0.24F * smooth(0.1F, -0.9F, swell) * smooth(10, 60, depth));
    water = tinged(water, 0x8ADCE8, 0.2F * smooth(0, 0.9F, swell));
    water = tinged(water, 0xF2FCFF,
                   0.62F * smooth(0.72F, 0.92F, swell + 0.12F * chop) * smooth(-0.5F, 0.4F, drift));
    water.cover = smooth(-14, 22, at.inside);
    if (at.inside < 40) {
        float lace = at.detail * noise(at.x / 3.1F, at.y / 3.1F);
        float surf = smooth(5.5F, 2, at.inside + 2.2F * chop + 1.4F * lace);
        float breaker = smooth(2.6F, 0.4F, fabsf(at.inside - 17 - 5 * drift - 2.5F * chop) + 0.8F * lace);
        float foam = most(0.92F * surf, 0.7F * breaker * smooth(-0.5F, 0.3F, noise(at.x / 45 + 7, at.y / 45)));
        water = tinged(water, 0xFFFFFF, foam);
        water.cover = mix(water.cover, 1, foam);
    }
    water.sheen = SHEEN_LEVEL * mix(0.7F, 1, smooth(0, 14, at.inside));
    water.height = -3 * smooth(0, 8, at.inside);
    return water;
}

/* Blades in clumps, thinning out toward the sand, with here and there a flower. */
static Texture grass(Patch at) {
    enum { BED = 26 };
    float clump = noise(at.x / 13, at.y / 10);
    float blade = at.detail * noise(at.x / 1.7F + 1.5F * clump + at.y / 9, at.y / 5.5F);
    Texture turf =
        tinged(plain(0x4F8E35), 0x93B548, smooth(-0.9F, 1, noise(at.x / 85, at.y / 70) + 0.3F * clump));
    turf = tinged(turf, blade > 0 ? 0xB5D262 : 0x2C5F28, 0.42F * fabsf(blade));
    turf = tinged(turf, 0xAFAE55, 0.5F * smooth(16, 0, at.inside));
    int column = (int)(at.x / BED);
    int row = (int)(at.y / BED);
    float luck = lattice(column, row);
    if (luck > 0.72F && at.inside > 12) {
        Point flower = {BED * (column + 0.5F + 0.35F * lattice(row, column)),
                        BED * (row + 0.5F + 0.35F * lattice(column + 9, row))};
        turf = tinged(turf,
                      luck > 0.93F   ? 0xF0708A
                      : luck > 0.83F ? 0xFFD83C
                                     : 0xFFFFFF,
                      at.detail * smooth(2.7F, 1.3F, point_distance(flower, (Point){at.x, at.y})));
    }
    turf.cover = smooth(-1, 4, at.inside + 2.5F * blade + 2 * clump);
    turf.sheen = 0.2F * SHEEN_LEVEL;
    turf.height = smooth(0, 7, at.inside) * (2 + 0.55F * clump + 0.2F * blade);
    return turf;
}

/* Plates of black crust adrift on it, which close up along its banks. */
static Texture lava(Patch at) {
    float flow = noise(at.x / 70, at.y / 70);
    float crumb = noise(at.x / 9, at.y / 9);
    float plates = fabsf(noise(at.x / 30 + 0.9F * flow, at.y / 26 - 0.7F * flow) + 0.13F * crumb);
    float heat = (1.08F - 1.35F * plates + 0.22F * flow) * smooth(2, 15, at.inside + 2.5F * crumb);
    Texture rock = tinged(plain(0x33211F), 0x57403A, 0.5F + 0.5F * at.detail * noise(at.x / 2.6F, at.y / 2.6F));
    rock = tinged(rock, 0xB81E0A, smooth(0.12F, 0.36F, heat));
    rock = tinged(rock, 0xF86410, smooth(0.3F, 0.72F, heat));
    rock = tinged(rock, 0xFFD648, smooth(0.74F, 1.18F, heat));
    rock.cover = smooth(-1, 2.5F, at.inside + 1.5F * crumb);
    rock.sheen = SHEEN_GLOWING * smooth(0.08F, 0.36F, heat);
    rock.height = smooth(0, 5, at.inside) * (2.5F + 0.6F * crumb) * smooth(0.5F, 0.1F, heat);
    return rock;
}

static Texture snow(Patch at) {
    float lump = noise(at.x / 17, at.y / 17);
    float drift = noise(at.x / 75, at.y / 60);
    Texture flakes = tinged(plain(0xFBFCFF), 0xDDE8FA, 0.4F - 0.4F * drift);
    flakes.cover = smooth(-1, 2.5F, at.inside + 1.5F * lump);
    flakes.sheen = 0.15F * SHEEN_LEVEL;
    flakes.height = smooth(-2, 13, at.inside + 1.5F * lump) * (6 + 3.5F * drift + 0.35F * lump);
    return flakes;
}

/* Sand that is dyed keeps its ripples. */
static Texture coloured(Paint paint, Patch at) {
    float grain = at.detail * noise(at.x / 2.2F, at.y / 2.2F);
    Texture sand = tinged(plain(paint_colour(paint)), grain > 0 ? 0xFFF4DC : 0x201408, 0.14F * fabsf(grain));
    sand.cover = DYED_COVER * smooth(-1, 2, at.inside + 0.9F * grain);
    sand.height = smooth(0, 5, at.inside) * (1.6F + 0.5F * noise(at.x / 14, at.y / 14));
    return sand;
}

Texture texture_of(Paint paint, Patch patch) {
    switch (paint) {
    case PAINT_SEA: return sea(patch);
    case PAINT_GRASS: return grass(patch);
    case PAINT_LAVA: return lava(patch);
    case PAINT_SNOW: return snow(patch);
    case PAINT_SAND: return (Texture){0};
    default: return coloured(paint, patch);
    }
}
