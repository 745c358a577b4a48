#include "ui/paint.h"

#include <string.h>

#include "system/vectorised.h"

#define EVEN_BYTES 0x00FF00FFU
enum { PACK = 8, WIDEST_END = 1024, CHUNK = 64 };

typedef struct {
    int left;
    int top;
    int right;
    int bottom;
} Bounds;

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

Canvas canvas_of(Image image) {
    return (Canvas){image, {0, 0, image.width, image.height}};
}

bool canvas_shows(const Canvas *canvas, Box box) {
    Box seen = box_overlap(canvas->clip, box);
    return seen.w > 0 && seen.h > 0;
}

static Bounds bounds_of(const Canvas *canvas, Box box) {
    if (!canvas_shows(canvas, box)) {
        return (Bounds){0};
    }
    Box seen = box_overlap(canvas->clip, box);
    return (Bounds){(int)seen.x, (int)seen.y, clamp_int((int)ceilf(seen.x + seen.w), 0, canvas->image.width),
                    clamp_int((int)ceilf(seen.y + seen.h), 0, canvas->image.height)};
}

static uint32_t *row_of(const Canvas *canvas, int y) {
    return canvas->image.pixels + y * canvas->image.width;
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

VECTORISED void paint_fill(Canvas *canvas, Box box, Colour colour) {
    Bounds bounds = bounds_of(canvas, box);
    for (int y = bounds.top; y < bounds.bottom; y++) {
        blend_span(row_of(canvas, y), bounds.left, bounds.right, colour, strength(colour, 1));
    }
}

/* A rounded box by its distance field: the edge fades over `blur`, and deeper than `depth` nothing is drawn. */
typedef struct {
    Box box;
    float radius;
    float blur;
    float depth;
} Rounded;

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
VECTORISED static void paint_field(Canvas *canvas, Rounded shape, Colour colour) {
    Box box = shape.box;
    Bounds bounds = bounds_of(canvas, box_inset(box, -shape.blur / 2, -shape.blur / 2));
    uint32_t ends[2][WIDEST_END + PACK];
    shape.radius = least(shape.radius, least(box.w, box.h) / 2);
    float end = most(shape.radius, shape.depth < box.w ? shape.depth : shape.blur) + 1;
    int left = clamp_int((int)least(box.x + end, bounds.left + WIDEST_END), bounds.left, bounds.right);
    int right = clamp_int((int)most(box.x + box.w - end, bounds.right - WIDEST_END), left, bounds.right);
    float known = INFINITY;
    for (int y = bounds.top; y < bounds.bottom; y++) {
        uint32_t *row = row_of(canvas, y);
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

#define SOLID 1e6F

void paint_rounded(Canvas *canvas, Box box, float radius, Colour colour) {
    paint_field(canvas, (Rounded){box, radius, 1.2F, SOLID}, colour);
}

void paint_outline(Canvas *canvas, Box box, float radius, float thickness, Colour colour) {
    paint_field(canvas, (Rounded){box, radius, 1.2F, thickness}, colour);
}

void paint_blurred(Canvas *canvas, Box box, float radius, float blur, Colour colour) {
    paint_field(canvas, (Rounded){box, radius, most(blur, 1), SOLID}, colour);
}

void paint_shadow(Canvas *canvas, Box box, float radius, float blur, Colour colour) {
    paint_field(canvas, (Rounded){box, radius, most(blur, 1), blur + 2}, colour);
}

void paint_disc(Canvas *canvas, Point centre, float radius, Colour colour) {
    paint_rounded(canvas, box_around(centre, 2 * radius, 2 * radius), radius, colour);
}

void paint_ring(Canvas *canvas, Point centre, float radius, float thickness, Colour colour) {
    float outer = radius + thickness / 2;
    paint_outline(canvas, box_around(centre, 2 * outer, 2 * outer), outer, thickness, colour);
}

VECTORISED void paint_line(Canvas *canvas, Point from, Point to, float thickness, Colour colour) {
    float reach = thickness / 2 + 1;
    Point run = {to.x - from.x, to.y - from.y};
    Box box = box_around(point_mix(from, to, 0.5F), fabsf(run.x) + 2 * reach, fabsf(run.y) + 2 * reach);
    Bounds bounds = bounds_of(canvas, box);
    float squared = most(run.x * run.x + run.y * run.y, 1e-6F);
    for (int y = bounds.top; y < bounds.bottom; y++) {
        uint32_t *row = row_of(canvas, y);
        float down = (float)y + 0.5F - from.y;
        for (int x = bounds.left; x < bounds.right; x++) {
            float across = (float)x + 0.5F - from.x;
            float t = clamp((across * run.x + down * run.y) / squared, 0, 1);
            float dx = across - run.x * t;
            float dy = down - run.y * t;
            float coverage = clamp(thickness / 2 + 0.5F - sqrtf(dx * dx + dy * dy), 0, 1);
            row[x] = between(row[x], colour | 0xFF000000U, strength(colour, coverage));
        }
    }
}

void paint_chevron(Canvas *canvas, Point tip, float angle, float size, float thickness, Colour colour) {
    paint_line(canvas, tip, point_toward(tip, angle + 0.76F * PI, size), thickness, colour);
    paint_line(canvas, tip, point_toward(tip, angle - 0.76F * PI, size), thickness, colour);
}

VECTORISED void paint_mask(Canvas *canvas, const Mask *mask, int left, int top, Colour colour) {
    Bounds bounds = bounds_of(canvas, (Box){left, top, mask->width, mask->height});
    uint32_t opacity = strength(colour, 1);
    for (int y = bounds.top; y < bounds.bottom; y++) {
        uint32_t *row = row_of(canvas, y) + bounds.left;
        const uint8_t *alpha = mask->alpha + (y - top) * mask->width + (bounds.left - left);
        for (int x = 0; x < bounds.right - bounds.left; x++) {
            row[x] = between(row[x], colour | 0xFF000000U, (alpha[x] + (alpha[x] >> 7U)) * opacity >> 8);
        }
    }
}

void paint_copy(Canvas *canvas, const Image *image, int left, int top) {
    Bounds bounds = bounds_of(canvas, (Box){left, top, image->width, image->height});
    for (int y = bounds.top; y < bounds.bottom; y++) {
        memcpy(row_of(canvas, y) + bounds.left, image->pixels + (y - top) * image->width + (bounds.left - left),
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

VECTORISED void paint_image(Canvas *canvas, const Image *image, Pose pose) {
    if (!image->pixels || pose.width < 1 || pose.height < 1 || pose.opacity <= 0) {
        return;
    }
    float c = cosf(pose.angle);
    float s = sinf(pose.angle);
    Bounds bounds = bounds_of(canvas, box_around(pose.centre, fabsf(c) * pose.width + fabsf(s) * pose.height,
                                                 fabsf(s) * pose.width + fabsf(c) * pose.height));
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
            image_span(row_of(canvas, y) + bounds.left + x, clamp_int(end - x, 0, CHUNK), image,
                       (Point){source.x + step.x * x, source.y + step.y * x}, step,
                       strength(INK, least(pose.opacity, 1)));
        }
    }
}
