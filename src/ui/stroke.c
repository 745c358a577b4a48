#include "ui/stroke.h"

#include <string.h>

#include "system/vectorised.h"

#define HARDLY_STRETCHED 1.6F /* up to here the nearest pixel will do */
#define EVEN_BYTES 0x00FF00FFU
enum { PACK = 8, WIDEST_END = 1024, CHUNK = 64, STRIP = 512 };

/* Work that is rounded up to whole vectors leaves no slow remainder. */
static inline int whole_packs(int count) {
    return (count + PACK - 1) & -PACK;
}

/* Scales all four channels, two at a time, by `amount` out of 256. */
static inline uint32_t scaled(uint32_t pixel, uint32_t amount) {
    return ((pixel & EVEN_BYTES) * amount >> 8 & EVEN_BYTES) |
           ((pixel >> 8 & EVEN_BYTES) * amount & ~EVEN_BYTES);
}

static inline uint32_t between(uint32_t a, uint32_t b, uint32_t amount) {
    uint32_t even = (a & EVEN_BYTES) * (256 - amount) + (b & EVEN_BYTES) * amount;
    uint32_t odd = (a >> 8 & EVEN_BYTES) * (256 - amount) + (b >> 8 & EVEN_BYTES) * amount;
    return (even >> 8 & EVEN_BYTES) | (odd & ~EVEN_BYTES);
}

static inline uint32_t strength(Colour colour, float coverage) {
    return (uint32_t)(int)((float)(colour >> 24) * coverage * (256.0F / 255) + 0.5F);
}

Colour colour_mix(Colour a, Colour b, float t) {
    return between(a, b, (uint32_t)(clamp(t, 0, 1) * 256));
}

static uint32_t *row_of(const Image *target, int y) {
    return target->pixels + y * target->width;
}

static void blend_span(uint32_t *row, int left, int right, Colour colour, uint32_t amount) {
    colour |= 0xFF000000U;
    for (int x = left; amount >= 256 && x < right; x++) {
        row[x] = colour;
    }
    for (int x = left; amount > 0 && amount < 256 && x < right; x++) {
        row[x] = between(row[x], colour, amount);
    }
}

static VECTOR_FUNCTION(void, set_fill, (const Image *target, Bounds bounds, Colour colour),
                       (target, bounds, colour)) {
    for (int y = bounds.top; y < bounds.bottom; y++) {
        blend_span(row_of(target, y), bounds.left, bounds.right, colour, strength(colour, 1));
    }
}

static inline float rounded_coverage(const Rounded *shape, float past_x, float past_y) {
    float x = most(past_x, 0);
    float y = most(past_y, 0);
    float distance = sqrtf(x * x + y * y) + least(most(past_x, past_y), 0) - shape->radius;
    float edge = clamp(0.5F - distance / shape->blur, 0, 1);
    return edge * edge * (3 - 2 * edge) * clamp(distance + shape->depth + 0.5F, 0, 1);
}

static void rounded_span(uint32_t *amounts, int left, int right, Rounded shape, float past_y, Colour colour) {
    float centre = shape.box.x + shape.box.w / 2 - 0.5F;
    float straight = shape.box.w / 2 - shape.radius;
    for (int x = 0; x < whole_packs(right - left); x++) {
        amounts[x] =
            strength(colour, rounded_coverage(&shape, fabsf((float)(left + x) - centre) - straight, past_y));
    }
}

static void blend_amounts(uint32_t *restrict row, int count, Colour colour, const uint32_t *restrict amounts) {
    for (int x = 0; x < count; x++) {
        row[x] = between(row[x], colour | 0xFF000000U, amounts[x]);
    }
}

/* Between the two ends of a row the coverage does not change, so only the ends are worked out; and down the
 * straight sides even they stay the same. */
static VECTOR_FUNCTION(void, set_rounded, (const Image *target, Bounds bounds, Rounded shape, Colour colour),
                       (target, bounds, shape, colour)) {
    Box box = shape.box;
    static _Thread_local uint32_t ends[2][WIDEST_END + PACK];
    shape.radius = least(shape.radius, least(box.w, box.h) / 2);
    float end = most(shape.radius, shape.depth < box.w ? shape.depth : shape.blur) + 1;
    int left = clamp_int((int)least(box.x + end, bounds.left + WIDEST_END), bounds.left, bounds.right);
    int right = clamp_int((int)most(box.x + box.w - end, bounds.right - WIDEST_END), left, bounds.right);
    float known = INFINITY;
    for (int y = bounds.top; y < bounds.bottom; y++) {
        uint32_t *row = row_of(target, y);
        float past_y =
            most(fabsf((float)y + 0.5F - box.y - box.h / 2) - (box.h / 2 - shape.radius), shape.radius - end);
        if (past_y != known) {
            rounded_span(ends[0], bounds.left, left, shape, past_y, colour);
            rounded_span(ends[1], right, bounds.right, shape, past_y, colour);
            known = past_y;
        }
        blend_amounts(row + bounds.left, left - bounds.left, colour, ends[0]);
        blend_span(row, left, right, colour,
                   strength(colour, rounded_coverage(&shape, shape.radius - box.w / 2, past_y)));
        blend_amounts(row + right, bounds.right - right, colour, ends[1]);
    }
}

static VECTOR_FUNCTION(void, set_line, (const Image *target, Bounds bounds, Segment line, Colour colour),
                       (target, bounds, line, colour)) {
    Point from = line.from;
    Point run = {line.to.x - from.x, line.to.y - from.y};
    float squared = most(run.x * run.x + run.y * run.y, 1e-6F);
    for (int y = bounds.top; y < bounds.bottom; y++) {
        uint32_t *row = row_of(target, y);
        float down = (float)y + 0.5F - from.y;
        for (int x = bounds.left; x < bounds.right; x++) {
            float across = (float)x + 0.5F - from.x;
            float t = clamp((across * run.x + down * run.y) / squared, 0, 1);
            float dx = across - run.x * t;
            float dy = down - run.y * t;
            float coverage = clamp(line.thickness / 2 + 0.5F - sqrtf(dx * dx + dy * dy), 0, 1);
            row[x] = between(row[x], colour | 0xFF000000U, strength(colour, coverage));
        }
    }
}

static VECTOR_FUNCTION(void, set_mask,
                       (const Image *target, Bounds bounds, const Mask *mask, Point corner, Colour colour),
                       (target, bounds, mask, corner, colour)) {
    uint32_t opacity = strength(colour, 1);
    for (int y = bounds.top; y < bounds.bottom; y++) {
        uint32_t *row = row_of(target, y) + bounds.left;
        const uint8_t *alpha = mask->alpha + (y - (int)corner.y) * mask->width + (bounds.left - (int)corner.x);
        for (int x = 0; x < bounds.right - bounds.left; x++) {
            row[x] = between(row[x], colour | 0xFF000000U, (alpha[x] + (alpha[x] >> 7U)) * opacity >> 8);
        }
        for (int x = 0; mask->colours && x < bounds.right - bounds.left; x++) {
            uint32_t pixel = scaled(mask->colours[alpha - mask->alpha + x], opacity);
            row[x] = (pixel + scaled(row[x], 256 - (pixel >> 24))) | 0xFF000000U;
        }
    }
}

static void set_copy(const Image *target, Bounds bounds, const Image *image, Point corner) {
    for (int y = bounds.top; y < bounds.bottom; y++) {
        memcpy(row_of(target, y) + bounds.left,
               row_of(image, y - (int)corner.y) + (bounds.left - (int)corner.x),
               (size_t)(bounds.right - bounds.left) * sizeof(uint32_t));
    }
}

/* Narrows [*left, *right) to the steps for which start + step * slope lies from 0 to `limit`. */
static void keep_within(float start, float slope, float limit, float *left, float *right) {
    if (fabsf(slope) < 1e-6F) {
        *right = start >= 0 && start <= limit ? *right : *left;
        return;
    }
    float a = -start / slope;
    float b = (limit - start) / slope;
    *left = most(*left, least(a, b));
    *right = least(*right, most(a, b));
}

/* At most CHUNK pixels. They are fetched first and mixed afterwards, since only the mixing can be vectorised.
 * Source positions are in 65536ths of a pixel. */
static void image_span(uint32_t *restrict row, int count, const Image *image, Point source, Point step,
                       uint32_t opacity) {
    static const uint32_t CLEAR[2];
    uint32_t above[CHUNK][2];
    uint32_t below[CHUNK][2];
    int u = (int)(source.x * 65536);
    int v = (int)(source.y * 65536);
    int du = (int)(step.x * 65536);
    int dv = (int)(step.y * 65536);
    int width = image->width;
    for (int x = 0; x < count; x++) {
        int across = (u + x * du) >> 16;
        int down = (v + x * dv) >> 16;
        bool inside = (unsigned)across < (unsigned)width - 1 && (unsigned)down < (unsigned)image->height - 1;
        memcpy(above[x], inside ? image->pixels + down * width + across : CLEAR, sizeof CLEAR);
        memcpy(below[x], inside ? image->pixels + (down + 1) * width + across : CLEAR, sizeof CLEAR);
    }
    for (int x = 0; x < count; x++) {
        uint32_t across = (uint32_t)(u + x * du) >> 8 & 255;
        uint32_t pixel = between(between(above[x][0], above[x][1], across),
                                 between(below[x][0], below[x][1], across), (uint32_t)(v + x * dv) >> 8 & 255);
        pixel = scaled(pixel, opacity);
        row[x] = (pixel + scaled(row[x], 256 - (pixel >> 24))) | 0xFF000000U;
    }
}

static VECTOR_FUNCTION(void, set_image, (const Image *target, Bounds bounds, const Image *image, Pose pose),
                       (target, bounds, image, pose)) {
    float c = cosf(pose.angle);
    float s = sinf(pose.angle);
    Point zoom = {image->width / pose.width, image->height / pose.height};
    Point step = {c * zoom.x, -s * zoom.y};
    for (int y = bounds.top; y < bounds.bottom; y++) {
        Point off = {bounds.left + 0.5F - pose.centre.x, y + 0.5F - pose.centre.y};
        Point source = {(c * off.x + s * off.y) * zoom.x + (image->width - 1) / 2.0F,
                        (c * off.y - s * off.x) * zoom.y + (image->height - 1) / 2.0F};
        float left = 0;
        float right = bounds.right - bounds.left;
        keep_within(source.x, step.x, image->width, &left, &right);
        keep_within(source.y, step.y, image->height, &left, &right);
        int end = left < right ? (int)ceilf(right) : 0;
        for (int x = left < right ? (int)left : 0; x < end; x += CHUNK) {
            image_span(row_of(target, y) + bounds.left + x, clamp_int(end - x, 0, CHUNK), image,
                       (Point){source.x + step.x * x, source.y + step.y * x}, step,
                       strength(INK, least(pose.opacity, 1)));
        }
    }
}

/* Source positions are in 65536ths of a pixel, and there is a pixel to the right of each. */
static void stretch_row(uint32_t *restrict out, int count, const uint32_t *source, const int *restrict across) {
    uint32_t pairs[STRIP][2];
    for (int x = 0; x < count; x++) {
        memcpy(pairs[x], source + (across[x] >> 16), sizeof pairs[x]);
    }
    for (int x = 0; x < count; x++) {
        out[x] = between(pairs[x][0], pairs[x][1], (uint32_t)across[x] >> 8 & 255);
    }
}

static int source_position(int pixel, float start, float length, int size) {
    return (int)(65536 * clamp((pixel + 0.5F - start) * size / length - 0.5F, 0, size - 1.01F));
}

/* At most STRIP pixels wide. Each row of the source is stretched once, and serves all the rows that lie near
 * it. */
static VECTOR_FUNCTION(void, stretch_strip, (const Image *target, Bounds bounds, const Image *image, Box box),
                       (target, bounds, image, box)) {
    int count = bounds.right - bounds.left;
    int across[STRIP];
    uint32_t rows[2][STRIP];
    int held[2] = {-1, -1};
    for (int x = 0; x < count; x++) {
        across[x] = source_position(bounds.left + x, box.x, box.w, image->width);
    }
    for (int y = bounds.top; y < bounds.bottom; y++) {
        int down = source_position(y, box.y, box.h, image->height);
        int above = down >> 16;
        uint32_t *out = row_of(target, y) + bounds.left;
        if (box.w < HARDLY_STRETCHED * image->width) {
            const uint32_t *nearest = row_of(image, (down + 0x8000) >> 16);
            for (int x = 0; x < count; x++) {
                out[x] = nearest[(across[x] + 0x8000) >> 16];
            }
            continue;
        }
        for (int row = above; row <= above + 1; row++) {
            if (held[row & 1] != row) {
                stretch_row(rows[row & 1], count, row_of(image, row), across);
                held[row & 1] = row;
            }
        }
        for (int x = 0; x < count; x++) {
            out[x] = between(rows[above & 1][x], rows[~above & 1][x], (uint32_t)down >> 8 & 255);
        }
    }
}

static void set_stretched(const Image *target, Bounds bounds, const Image *image, Box box) {
    for (int left = bounds.left; left < bounds.right; left += STRIP) {
        stretch_strip(target, bounds_overlap(bounds, (Bounds){left, bounds.top, left + STRIP, bounds.bottom}),
                      image, box);
    }
}

void stroke_paint(const Stroke *stroke, const Image *target, Bounds part) {
    Bounds bounds = bounds_overlap(stroke->bounds, part);
    if (bounds_are_empty(bounds)) {
        return;
    }
    switch (stroke->kind) {
    case STROKE_FILL: set_fill(target, bounds, stroke->colour); break;
    case STROKE_ROUNDED: set_rounded(target, bounds, stroke->rounded, stroke->colour); break;
    case STROKE_LINE: set_line(target, bounds, stroke->line, stroke->colour); break;
    case STROKE_MASK: set_mask(target, bounds, stroke->mask, stroke->corner, stroke->colour); break;
    case STROKE_COPY: set_copy(target, bounds, &stroke->image, stroke->corner); break;
    case STROKE_STRETCHED: set_stretched(target, bounds, &stroke->image, stroke->box); break;
    case STROKE_IMAGE: set_image(target, bounds, &stroke->image, stroke->pose); break;
    }
}
