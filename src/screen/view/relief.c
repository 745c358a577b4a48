#include "view/relief.h"

#include "base/memory.h"
#include "system/machine.h"
#include "system/vectorised.h"
#include "view/noise.h"

/* The wind's slow fields are worked out every COARSE cells and interpolated between. */
enum { COARSE = 8 };

#define CALM_REACH 95.0F /* over which ripples fade out, in a window 1080 high */

typedef struct {
    int left;
    int top;
    int right;
    int bottom;
} Cells;

typedef struct {
    float ground;
    float phases[2];
    float strengths[2];
} Wind;

static int nodes_across(const Relief *relief) {
    return relief->width / COARSE + 2;
}

static int node_count(const Relief *relief) {
    return nodes_across(relief) * (relief->height / COARSE + 2);
}

static Point node_at(const Relief *relief, int node) {
    int row = node / nodes_across(relief);
    return point_times((Point){node % nodes_across(relief), row}, COARSE * relief->cell);
}

Relief relief_new(int width, int height, float cell, Lens lens) {
    Relief relief = {((int)(width / cell) + 1 + COARSE) / COARSE * COARSE, (int)(height / cell) + 2, cell,
                     sqrtf(lens.window.x * lens.window.y) / 1440, lens};
    size_t cells = (size_t)relief.width * (size_t)relief.height;
    relief.heights = memory_new(3 * cells + (size_t)node_count(&relief), sizeof(float));
    machine_provide_pages(relief.heights, 3 * cells * sizeof(float));
    relief.damp = relief.heights + cells;
    relief.near = relief.damp + cells;
    relief.open = relief.near + cells;
    for (int node = 0; node < node_count(&relief); node++) {
        relief.open[node] = INFINITY;
    }
    return relief;
}

void relief_free(Relief *relief) {
    free(relief->heights);
    free(relief->glow);
    free(relief->sheen);
}

/* Rounded out to whole vectors, which leaves the loops no slow remainder. */
static Cells cells_of(const Relief *relief, Box box) {
    return (Cells){(int)clamp(box.x / relief->cell, 0, relief->width) & -COARSE,
                   (int)clamp(box.y / relief->cell, 0, relief->height),
                   (int)clamp((box.x + box.w) / relief->cell + COARSE, 0, relief->width) & -COARSE,
                   (int)clamp((box.y + box.h) / relief->cell + 1, 0, relief->height)};
}

static inline float outside_box(Box box, float corner, float x, float y) {
    float dx = fabsf(x - box.x - box.w / 2) - box.w / 2 + corner;
    float dy = fabsf(y - box.y - box.h / 2) - box.h / 2 + corner;
    return sqrtf(most(dx, 0) * most(dx, 0) + most(dy, 0) * most(dy, 0)) + least(most(dx, dy), 0) - corner;
}

void relief_calm_box(Relief *relief, Box box) {
    for (int node = 0; node < node_count(relief); node++) {
        Point at = node_at(relief, node);
        relief->open[node] = least(relief->open[node], outside_box(box, least(box.w, box.h) / 5, at.x, at.y));
    }
}

void relief_calm_spot(Relief *relief, Point at) {
    float reach = CALM_REACH * relief->unit * relief->lens.zoom;
    Cells cells = cells_of(relief, box_around(at, 2.5F * reach, 2.5F * reach));
    for (int y = cells.top / COARSE; y <= cells.bottom / COARSE; y++) {
        for (int x = cells.left / COARSE; x <= cells.right / COARSE; x++) {
            int node = y * nodes_across(relief) + x;
            relief->open[node] = least(relief->open[node], point_distance(at, node_at(relief, node)));
        }
    }
}

void relief_calm_cell(Relief *relief, int x, int y) {
    float *open = &relief->open[y / COARSE * nodes_across(relief) + x / COARSE];
    *open = least(*open, 0);
}

void relief_calm_field(Relief *relief, const Field *inside) {
    for (int node = 0; node < node_count(relief); node++) {
        Point at = point_times(point_minus(node_at(relief, node), inside->corner), 1 / inside->step);
        Point held = {clamp(at.x, 0, inside->width - 1.01F), clamp(at.y, 0, inside->height - 1.01F)};
        const float *above = inside->values + (int)held.y * inside->width + (int)held.x;
        const float *below = above + inside->width;
        float across = held.x - (int)held.x;
        float depth =
            mix(mix(above[0], above[1], across), mix(below[0], below[1], across), held.y - (int)held.y);
        relief->open[node] = least(relief->open[node], point_distance(at, held) * inside->step - depth);
    }
}

static Wind wind_at(const Relief *relief, int node) {
    float unit = relief->unit * relief->lens.zoom;
    Point at = node_at(relief, node);
    float x = relief->lens.origin.x / relief->unit + at.x / unit + 4000;
    float y = relief->lens.origin.y / relief->unit + at.y / unit + 3000;
    float wild = smooth(-12, CALM_REACH, relief->open[node] / unit + 16 * noise(x / 70, y / 70));
    float warp =
        1.15F * noise(x / 310, y / 310) + 0.36F * noise(x / 110 + 9, y / 110) + 0.07F * noise(x / 38, y / 38);
    float share = smooth(-0.32F, 0.32F, noise(x / 330 + 31, y / 330 + 17));
    float strength = unit * wild * (1.85F + 0.75F * noise(x / 190 + 50, y / 190));
    return (Wind){unit * (17 * noise(x / 520 + 3, y / 520) + 3 * noise(x / 170, y / 170 + 7)),
                  {(0.87F * x + 0.49F * y) / 48 + warp, (0.78F * x + 0.62F * y) / 41 + 1.2F * warp},
                  {strength * share, 0.9F * strength * (1 - share)}};
}

static Wind wind_mix(const Wind *a, const Wind *b, float t) {
    return (Wind){mix(a->ground, b->ground, t),
                  {mix(a->phases[0], b->phases[0], t), mix(a->phases[1], b->phases[1], t)},
                  {mix(a->strengths[0], b->strengths[0], t), mix(a->strengths[1], b->strengths[1], t)}};
}

/* Close to sin(2 pi turns), for positive turns. */
static inline float wave(float turns) {
    float half = 2 * (turns - (float)(int)turns) - 1;
    float parabola = 4 * half * (fabsf(half) - 1);
    return parabola * (0.775F + 0.225F * fabsf(parabola));
}

/* Steeper on its lee side. */
static inline float ripple(float turns) {
    return wave(turns + 0.072F * wave(turns));
}

static void ripple_row(float *heights, int width, const Wind *above, const Wind *below, float down) {
    for (int left = 0; left < width; left += COARSE) {
        Wind from = wind_mix(&above[left / COARSE], &below[left / COARSE], down);
        Wind to = wind_mix(&above[left / COARSE + 1], &below[left / COARSE + 1], down);
        for (int x = 0; x < COARSE; x++) {
            Wind wind = wind_mix(&from, &to, (float)x / COARSE);
            heights[left + x] += wind.ground + wind.strengths[0] * ripple(wind.phases[0]) +
                                 wind.strengths[1] * ripple(wind.phases[1]);
        }
    }
}

typedef struct {
    BandTask *task;
    void *context;
    int rows;
    int band_rows;
} Bands;

static void do_band(void *context, int band) {
    const Bands *bands = context;
    int top = band * bands->band_rows;
    bands->task(bands->context, top, clamp_int(top + bands->band_rows, 0, bands->rows));
}

void relief_share(const Relief *relief, BandTask *task, void *context) {
    int threads = thread_pool_threads(relief->helpers);
    int rows = (relief->height / threads / COARSE + 1) * COARSE;
    thread_pool_run(relief->helpers, threads, (relief->height + rows - 1) / rows, do_band,
                    &(Bands){task, context, relief->height, rows});
}

static VECTOR_FUNCTION(void, blow_band, (void *context, int top, int bottom), (context, top, bottom)) {
    Relief *relief = context;
    int across = nodes_across(relief);
    int count = ((bottom - 1 - top) / COARSE + 2) * across;
    Wind *winds = memory_new((size_t)count, sizeof *winds);
    for (int node = 0; node < count; node++) {
        winds[node] = wind_at(relief, top / COARSE * across + node);
    }
    for (int y = top; y < bottom; y++) {
        const Wind *above = winds + (y - top) / COARSE * across;
        ripple_row(relief->heights + y * relief->width, relief->width, above, above + across,
                   (float)(y % COARSE) / COARSE);
    }
    free(winds);
}

void relief_blow(Relief *relief) {
    relief_share(relief, blow_band, relief);
}

/* A quadratic spline, whose slope has no steps for the low sun to show. `t` is from 0 to 1. */
static inline float spline(float before, float here, float after, float t) {
    return 0.5F * mix(mix(before + here, 2 * here, t), mix(2 * here, here + after, t), t);
}

static void heap_row(float *restrict heights, Cells cells, const float *restrict row, int width, float first,
                     float step) {
    for (int x = cells.left; x < cells.right; x++) {
        float at = clamp(first + x * step, 1, width - 1.01F);
        int node = (int)at;
        heights[x] += spline(row[node - 1], row[node], row[node + 1], at - node);
    }
}

VECTOR_FUNCTION(void, relief_heap, (Relief * relief, const Field *heights), (relief, heights)) {
    int width = heights->width;
    float step = relief->cell / heights->step;
    Point first = point_plus(point_times(heights->corner, -1 / heights->step), (Point){0.5F, 0.5F});
    Cells cells = cells_of(relief, (Box){heights->corner.x, heights->corner.y, width * heights->step,
                                         heights->height * heights->step});
    float *row = memory_new((size_t)width, sizeof *row);
    for (int y = cells.top; y < cells.bottom; y++) {
        float at = clamp(first.y + y * step, 1, heights->height - 1.01F);
        const float *here = heights->values + (int)at * width;
        for (int x = 0; x < width; x++) {
            row[x] = spline(here[x - width], here[x], here[x + width], at - (int)at);
        }
        heap_row(relief->heights + y * relief->width, cells, row, width, first.x, step);
    }
    free(row);
}

void relief_allow_glow(Relief *relief) {
    if (!relief->glow) {
        relief->glow = memory_new((size_t)relief->width * (size_t)relief->height, sizeof(float));
    }
}

VECTOR_FUNCTION(void, relief_light_fire, (Relief * relief, Point centre, float reach, float strength),
                (relief, centre, reach, strength)) {
    Cells cells = cells_of(relief, box_around(centre, 2 * reach, 2 * reach));
    float cell = relief->cell;
    relief_allow_glow(relief);
    for (int y = cells.top; y < cells.bottom; y++) {
        float *glow = relief->glow + y * relief->width;
        for (int x = cells.left; x < cells.right; x++) {
            Point off = {(x * cell - centre.x) / reach, (y * cell - centre.y) / reach};
            float squared = off.x * off.x + off.y * off.y;
            float inside = most(0, 1 - squared);
            glow[x] += (1 - glow[x]) * strength * inside * inside / (1 + 2 * squared);
        }
    }
}

static VECTOR_FUNCTION(void, add_slab, (const Relief *relief, float *field, Box box, float edge, float amount),
                       (relief, field, box, edge, amount)) {
    Cells cells = cells_of(relief, box_inset(box, -edge, -edge));
    float cell = relief->cell;
    float grain = 0.4F / edge;
    for (int y = cells.top; y < cells.bottom; y++) {
        float *row = field + y * relief->width;
        for (int x = cells.left; x < cells.right; x++) {
            float out = outside_box(box, 2 * edge, x * cell, y * cell) +
                        0.22F * edge * noise(x * cell * grain, y * cell * grain);
            row[x] += amount * smooth(0.7F * edge, -0.7F * edge, out);
        }
    }
}

void relief_heap_bed(Relief *relief, Box bed, float edge) {
    add_slab(relief, relief->heights, bed, edge, 0.42F * edge);
}

void relief_dampen(Relief *relief, Box box, float edge, float damp) {
    add_slab(relief, relief->damp, box, edge, damp);
}

VECTOR_FUNCTION(void, relief_dig, (Relief * relief, Bowl bowl), (relief, bowl)) {
    Point centre = bowl.centre;
    float radius = bowl.radius;
    float seed = 9 + 3.7F * bowl.seed;
    Cells cells = cells_of(relief, box_around(centre, 2.95F * radius, 2.95F * radius));
    float cell = relief->cell;
    float crumbs = radius / most(2.6F * relief->unit, 1.5F * cell);
    float crumb_height = least(0.5F * relief->unit, 0.03F * radius);
    float dampness = clamp(4.5F / radius, 0.18F, 0.4F); /* a small hole has too little shadow to show by */
    for (int y = cells.top; y < cells.bottom; y++) {
        float *heights = relief->heights + y * relief->width;
        float *damp = relief->damp + y * relief->width;
        for (int x = cells.left; x < cells.right; x++) {
            float u = (x * cell - centre.x) / radius;
            float v = (y * cell - centre.y) / radius;
            float out =
                mix(sqrtf(u * u + v * v), 1.07F * sqrtf(sqrtf(u * u * u * u + v * v * v * v)), bowl.squareness);
            out *= 1 + 0.05F * noise(1.3F * u + seed, 1.3F * v + 9);
            float hollow = most(0, 1 - out * out) * smooth(1.04F, 0.8F, out);
            float rim = smooth(0.8F, 1.04F, out) * smooth(1.38F, 1.04F, out);
            heights[x] += bowl.depth * (0.15F * rim - hollow) +
                          rim * crumb_height * noise((u + seed) * crumbs, (v + 9) * crumbs);
            damp[x] += dampness * smooth(1.02F, 0.75F, out);
        }
    }
}

VECTOR_FUNCTION(void, relief_trace, (Relief * relief, Point from, Point to, float radius),
                (relief, from, to, radius)) {
    Point run = {to.x - from.x, to.y - from.y};
    Box box = box_around(point_mix(from, to, 0.5F), fabsf(run.x) + 4 * radius, fabsf(run.y) + 4 * radius);
    Cells cells = cells_of(relief, box);
    float per_squared = 1 / most(run.x * run.x + run.y * run.y, 1e-6F);
    float cell = relief->cell;
    for (int y = cells.top; y < cells.bottom; y++) {
        float *near = relief->near + y * relief->width;
        for (int x = cells.left; x < cells.right; x++) {
            Point off = {x * cell - from.x, y * cell - from.y};
            float t = clamp((off.x * run.x + off.y * run.y) * per_squared, 0, 1);
            Point gap = {off.x - run.x * t, off.y - run.y * t};
            near[x] = most(near[x], 1 - sqrtf(gap.x * gap.x + gap.y * gap.y) / (2 * radius));
        }
    }
    relief->traced = relief->traced.w > 0 ? box_join(relief->traced, box) : box;
}

void relief_trace_curve(Relief *relief, const Point handles[4], float radius) {
    enum { PIECES = 12 };
    for (int i = 0; i < PIECES; i++) {
        relief_trace(relief, point_on_bezier(handles, (float)i / PIECES),
                     point_on_bezier(handles, (i + 1.0F) / PIECES), radius);
    }
}

VECTOR_FUNCTION(void, relief_lift_finger, (Relief * relief, Point centre, float radius),
                (relief, centre, radius)) {
    Cells cells = cells_of(relief, box_around(centre, 2 * radius, 2 * radius));
    for (int y = cells.top; y < cells.bottom; y++) {
        for (int x = cells.left; x < cells.right; x++) {
            Point off = {x * relief->cell - centre.x, y * relief->cell - centre.y};
            relief->near[y * relief->width + x] *=
                smooth(0.7F * radius, radius, sqrtf(off.x * off.x + off.y * off.y));
        }
    }
}

VECTOR_FUNCTION(void, relief_press, (Relief * relief, float depth, float damp), (relief, depth, damp)) {
    Cells cells = cells_of(relief, relief->traced);
    float crumbs = relief->cell / most(2.6F * relief->unit, 1.5F * relief->cell);
    float crumb_height = least(0.55F * relief->unit, 0.12F * depth);
    for (int y = cells.top; y < cells.bottom; y++) {
        float *heights = relief->heights + y * relief->width;
        float *dampness = relief->damp + y * relief->width;
        float *near = relief->near + y * relief->width;
        for (int x = cells.left; x < cells.right; x++) {
            float groove = smooth(0.35F, 1, near[x]);
            float bank = smooth(0, 0.35F, near[x]) * (1 - groove);
            heights[x] += depth * (0.2F * bank - groove) + bank * crumb_height * noise(x * crumbs, y * crumbs);
            dampness[x] += damp * smooth(0.4F, 0.7F, near[x]);
            near[x] = 0;
        }
    }
    relief->traced = (Box){0};
}

VECTOR_FUNCTION(void, relief_press_ledge, (Relief * relief, float depth, float damp), (relief, depth, damp)) {
    Cells cells = cells_of(relief, relief->traced);
    for (int y = cells.top; y < cells.bottom; y++) {
        for (int at = y * relief->width + cells.left; at < y * relief->width + cells.right; at++) {
            float floor = smooth(0.525F, 0.625F, relief->near[at]);
            relief->heights[at] -= depth * floor;
            relief->damp[at] += damp * floor;
            relief->near[at] = 0;
        }
    }
    relief->traced = (Box){0};
}
