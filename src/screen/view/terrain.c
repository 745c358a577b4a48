/* The strokes are laid on a coarse grid, which then learns how far each cell lies from other ground. Read
 * smoothly and a little astray, that distance gives sharp coasts that no brush's edge shows in. */
#include "view/terrain.h"

#include "base/memory.h"
#include "view/drawing.h"
#include "view/noise.h"
#include "view/sunlight.h"
#include "view/textures.h"

/* In layout units. */
#define FAR_INSIDE 260.0F /* no paint looks different further in */
#define WANDER 5.0F
#define NOISE_ORIGIN 40000.0F /* which keeps places positive */
#define LAVA_LIGHT 110.0F

enum { FINEST_STEP = 3, WIDEST_MARGIN = 56 }; /* pixels, and cells */

typedef struct {
    GroundMap map;
    float *inside;    /* by cell */
    float *from_lava; /* at night, if there is any; else NULL */
    float *from_sea;
    bool moonlit;
} Terrain;

/* Each cell learns from its neighbours, in one sweep down and one back. */
static void spread(const GroundMap *map, float *distances) {
    int width = map->width;
    float step = map->step;
    for (int way = 1; way >= -1; way -= 2) {
        for (int row = 1; row < map->height; row++) {
            float *here = distances + (way > 0 ? row : map->height - 1 - row) * width;
            const float *before = here - way * width;
            for (int x = 1; x < width - 1; x++) {
                here[x] =
                    least(here[x], least(before[x] + step, least(before[x - 1], before[x + 1]) + 1.41F * step));
            }
            for (int x = way > 0 ? 1 : width - 2; x >= 0 && x < width; x += way) {
                here[x] = least(here[x], here[x - way] + step);
            }
        }
    }
}

static float *distances_inside(const GroundMap *map) {
    int count = map->width * map->height;
    float *distances = memory_resize(NULL, (size_t)count, sizeof *distances);
    for (int i = 0; i < count; i++) {
        const uint8_t *cell = map->cells + i;
        int x = i % map->width;
        bool borders = (x > 0 && cell[-1] != *cell) || (x + 1 < map->width && cell[1] != *cell) ||
                       (i >= map->width && cell[-map->width] != *cell) ||
                       (i + map->width < count && cell[map->width] != *cell);
        distances[i] = borders ? 0.5F * map->step : FAR_INSIDE;
    }
    spread(map, distances);
    return distances;
}

/* NULL if there is none of that paint. */
static float *distances_from(const GroundMap *map, Paint paint) {
    size_t count = (size_t)map->width * (size_t)map->height;
    if (!memchr(map->cells, (int)paint, count)) {
        return NULL;
    }
    float *distances = memory_resize(NULL, count, sizeof *distances);
    for (size_t i = 0; i < count; i++) {
        distances[i] = map->cells[i] == paint ? 0 : FAR_INSIDE;
    }
    spread(map, distances);
    return distances;
}

/* The sticks need dry sand to fall on. */
static void clear_ring(GroundMap *map, const BoardShape *shape, Box ring) {
    float radius = 0.36F * least(ring.w, ring.h);
    Box inner = box_inset(ring, 0.88F * radius, 0.88F * radius);
    Point corners[] = {
        {inner.x, inner.y},           {inner.x + inner.w, inner.y}, {inner.x + inner.w, inner.y + inner.h},
        {inner.x, inner.y + inner.h}, {inner.x, inner.y},           box_centre(inner)};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        corners[i] = shape_unit(shape, corners[i]);
    }
    ground_lay_line(map, corners, COUNT_OF(corners), radius / camera_scale(&shape->camera),
                    (Coat){PAINT_SAND, OVER_ALL});
}

static Terrain survey(const Relief *relief, const SandPlan *plan) {
    const BoardShape *shape = plan->shape;
    float scale = camera_scale(&shape->camera);
    float step = most(FINEST_STEP, 1.2F * relief->cell) / scale;
    float margin = WANDER + 3 * step + least(0.6F * FAR_INSIDE, WIDEST_MARGIN * step);
    Point corner = shape_unit(shape, (Point){0, 0});
    Box seen = {corner.x, corner.y, relief->width * relief->cell / scale,
                relief->height * relief->cell / scale};
    Terrain terrain = {ground_new(box_inset(seen, -margin, -margin), step),
                       .moonlit = shape->scenery.hour == HOUR_NIGHT};
    ground_paint(&terrain.map, &shape->scenery.painting);
    if (!plan->undug) {
        ground_clear_track(&terrain.map, &shape->map);
    }
    if (plan->ring.h > 0) {
        clear_ring(&terrain.map, shape, plan->ring);
    }
    terrain.inside = distances_inside(&terrain.map);
    terrain.from_sea = distances_from(&terrain.map, PAINT_SEA);
    terrain.from_lava = terrain.moonlit ? distances_from(&terrain.map, PAINT_LAVA) : NULL;
    return terrain;
}

/* A place on the grid: its nearest cell, and how far off that cell's middle. */
typedef struct {
    int cell;
    Point off;
} Sample;

static float read_field(const float *field, int width, Sample at) {
    const float *here = field + at.cell;
    int across = at.off.x < 0 ? -1 : 1;
    int down = at.off.y < 0 ? -width : width;
    return mix(mix(here[0], here[across], fabsf(at.off.x)),
               mix(here[down], here[down + across], fabsf(at.off.x)), fabsf(at.off.y));
}

/* Negative outside that paint. A quadratic spline rounds the grid's steps off. */
static float depth_in(const Terrain *terrain, Sample at, uint8_t paint) {
    float depth = 0;
    for (int y = -1; y <= 1; y++) {
        float down = y ? 0.5F * (0.5F + y * at.off.y) * (0.5F + y * at.off.y) : 0.75F - at.off.y * at.off.y;
        for (int x = -1; x <= 1; x++) {
            float across =
                x ? 0.5F * (0.5F + x * at.off.x) * (0.5F + x * at.off.x) : 0.75F - at.off.x * at.off.x;
            int cell = at.cell + y * terrain->map.width + x;
            depth += down * across * (terrain->map.cells[cell] == paint ? 1 : -1) * terrain->inside[cell];
        }
    }
    return depth;
}

/* Where two paints meet, no sand shows between them. */
static Texture texture_near_edge(const Terrain *terrain, Sample at, Patch patch, float soft) {
    const uint8_t *cell = terrain->map.cells + at.cell;
    int width = terrain->map.width;
    const int ways[] = {1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width};
    uint8_t other = *cell;
    for (int i = 0; i < COUNT_OF(ways) && other == *cell; i++) {
        other = cell[ways[i]];
    }
    float depth = depth_in(terrain, at, *cell);
    patch.inside = most(depth, 0);
    Texture own = texture_of(*cell, patch);
    bool seamless = *cell != PAINT_SAND && other != PAINT_SAND && *cell != PAINT_SEA && other != PAINT_SEA;
    own.cover = seamless ? most(own.cover, DYED_COVER) : own.cover;

    if (depth > soft || other == *cell) {
        return own;
    }
    patch.inside = most(-depth, 0);
    Texture beside = texture_of(other, patch);
    beside.cover = seamless ? most(beside.cover, DYED_COVER) : beside.cover;
    Texture *bare = *cell == PAINT_SAND ? &own : other == PAINT_SAND ? &beside : NULL;
    if (bare) { /* so that the colour does not darken as it fades out */
        *bare = bare == &own ? beside : own;
        bare->cover = bare->height = 0;
    }
    return texture_mix(beside, own, smooth(-soft, soft, depth));
}

static void dye_cell(Relief *relief, const Terrain *terrain, int index, Point place, float scale) {
    const GroundMap *map = &terrain->map;
    float soft = 0.7F * relief->cell / scale;
    Patch patch = {place.x + NOISE_ORIGIN, place.y + NOISE_ORIGIN, .detail = clamp(1.7F - soft, 0, 1)};
    Point at = point_times(point_minus(place, map->corner), 1 / map->step);
    float wander = least(WANDER, 1.5F * map->step) / map->step;
    if (terrain->inside[(int)at.y * map->width + (int)at.x] < FAR_INSIDE) {
        float turn = noise(patch.x / 27, patch.y / 27);
        at = point_plus(at, (Point){wander * turn, wander * noise(patch.y / 31 + turn, patch.x / 31)});
    }
    Point nearest = {(float)(int)(at.x + 0.5F), (float)(int)(at.y + 0.5F)};
    Sample sample = {(int)nearest.y * map->width + (int)nearest.x, point_minus(at, nearest)};
    bool near_edge = terrain->inside[sample.cell] < 2.2F * map->step;
    patch.inside = read_field(terrain->inside, map->width, sample);
    Texture texture = near_edge ? texture_near_edge(terrain, sample, patch, soft)
                                : texture_of(map->cells[sample.cell], patch);
    /* A finger's mark shows pale in any paint but snow and the lightest colours. */
    float marked = smooth(0.35F, 0.9F, relief->damp[index]) * (texture.red + texture.green < 380);
    Texture pale = {246, 240, 222, texture.cover, SHEEN_LEVEL, texture.height};
    texture = marked > 0 ? texture_mix(texture, pale, 0.85F * marked) : texture;
    if (terrain->moonlit && map->cells[sample.cell] == PAINT_SNOW) { /* or it would be as blue as the sand */
        texture.sheen = SHEEN_LEVEL * (1 + 0.25F * smooth(0, 2.5F, texture.height));
    }
    relief->dyes[index] = (Dye){(uint8_t)texture.red, (uint8_t)texture.green, (uint8_t)texture.blue,
                                (uint8_t)(255 * texture.cover)};
    relief->sheen[index] = (uint8_t)texture.sheen;
    relief->heights[index] += scale * texture.height;
    if (terrain->from_sea && texture.cover < 1) {
        relief->damp[index] += 0.3F * smooth(15, 4, read_field(terrain->from_sea, map->width, sample));
    }
    if (terrain->from_lava) {
        float near = 1 - least(1, read_field(terrain->from_lava, map->width, sample) / LAVA_LIGHT);
        relief->glow[index] += (1 - relief->glow[index]) * 0.9F * near * near;
    }
    if (map->cells[sample.cell] == PAINT_GRASS || map->cells[sample.cell] == PAINT_LAVA) {
        relief_calm_cell(relief, index % relief->width, index / relief->width);
    }
}

typedef struct {
    Relief *relief;
    const Terrain *terrain;
    const BoardShape *shape;
} Laying;

static void dye_band(void *context, int top, int bottom) {
    const Laying *laying = context;
    Relief *relief = laying->relief;
    float scale = camera_scale(&laying->shape->camera);
    Point corner = shape_unit(laying->shape, (Point){0, 0});
    for (int y = top; y < bottom; y++) {
        for (int x = 0; x < relief->width; x++) {
            dye_cell(relief, laying->terrain, y * relief->width + x,
                     point_plus(corner, point_times((Point){x, y}, relief->cell / scale)), scale);
        }
    }
}

void terrain_lay(Relief *relief, const SandPlan *plan) {
    _Static_assert(sizeof(Dye) == sizeof *relief->near, "dyes take the place of the finger's nearness");
    Terrain terrain = survey(relief, plan);
    relief->dyes = (Dye *)relief->near;
    relief->sheen = memory_new((size_t)relief->width * (size_t)relief->height, 1);
    if (terrain.from_lava) {
        relief_allow_glow(relief);
    }
    relief_share(relief, dye_band, &(Laying){relief, &terrain, plan->shape});
    free(terrain.map.cells);
    free(terrain.inside);
    free(terrain.from_sea);
    free(terrain.from_lava);
}

Colour wet_colour(const Scenery *scenery, Paint paint) {
    return paint == PAINT_SAND   ? sunlight_sand(scenery->hour, scenery->ground, 1)
           : paint == PAINT_LAVA ? paint_colour(paint)
                                 : sunlight_on(paint_colour(paint), scenery->hour, 0);
}
