#include "ui/stroke.h"

#include <float.h>

#include "system/vectorised.h"
#include "ui/pack.h"
#include "ui/resample.h"

#define EVEN_BYTES 0x00FF00FFU
enum { STRIP = 256 * PACK, NARROW = 10 * PACK };

static inline uint32_t strength(Colour colour, float coverage) {
    return (uint32_t)(int)((float)(int)(colour >> 24) * (256.0F / 255) * coverage + 0.5F);
}

Colour colour_mix(Colour a, Colour b, float t) {
    uint32_t amount = (uint32_t)(clamp(t, 0, 1) * 256);
    uint32_t even = (a & EVEN_BYTES) * (256 - amount) + (b & EVEN_BYTES) * amount;
    uint32_t odd = (a >> 8 & EVEN_BYTES) * (256 - amount) + (b >> 8 & EVEN_BYTES) * amount;
    return (even >> 8 & EVEN_BYTES) | (odd & ~EVEN_BYTES);
}

static inline void tint_span(PixelRow row, int left, Colour colour, uint32_t amount) {
    for (int x = left; amount >= 256 && x < row.right; x += PACK) {
        row_set(row, x, PACK_OF(colour | 0xFF000000U));
    }
    for (int x = left; amount > 0 && amount < 256 && x < row.right; x += PACK) {
        row_tint(row, x, colour, PACK_OF(amount));
    }
}

static VECTOR_FUNCTION(void, set_fill, (const Image *target, Bounds bounds, Colour colour),
                       (target, bounds, colour)) {
    for (int y = bounds.top; y < bounds.bottom; y++) {
        tint_span(row_of(target, y, bounds.right), bounds.left, colour, strength(colour, 1));
    }
}

static inline float rounded_coverage(const Rounded *shape, float past_x, float past_y) {
    float x = most(past_x, 0);
    float y = most(past_y, 0);
    float distance = sqrtf(x * x + y * y) + least(most(past_x, past_y), 0) - shape->radius;
    float edge = clamp(0.5F - distance * (1 / shape->blur), 0, 1);
    return edge * edge * (3 - 2 * edge) * clamp(distance + shape->depth + 0.5F, 0, 1);
}

static inline void rounded_span(uint32_t *amounts, int left, int right, Rounded shape, float past_y,
                                Colour colour) {
    float centre = shape.box.x + shape.box.w / 2 - 0.5F;
    float straight = shape.box.w / 2 - shape.radius;
    for (int x = 0; x < right - left; x += PACK) {
        AS_ONE_PACK
        for (int i = 0; i < PACK; i++) {
            float past_x = fabsf((float)(left + x + i) - centre) - straight;
            amounts[x + i] = strength(colour, rounded_coverage(&shape, past_x, past_y));
        }
    }
}

static inline void tint_by(PixelRow row, int left, Colour colour, const uint32_t *amounts) {
    for (int x = left; x < row.right; x += PACK) {
        row_tint(row, x, colour, pack_load(amounts + (x - left)));
    }
}

/* How far from the middle of a row the shape's distance field rises to `distance`; negative if it starts above.
 */
static inline float half_width(const Rounded *shape, float past_y, float distance) {
    float reach = shape->radius + distance;
    float y = most(past_y, 0);
    float corner = reach > 0 ? sqrtf(most(reach * reach - y * y, 0)) : reach;
    return past_y > reach ? -1 : shape->box.w / 2 - shape->radius + corner;
}

/* A row is empty outside its two ends, and even between them. */
typedef struct {
    int left;
    int middle_left;
    int middle_right;
    int right;
} RowParts;

static inline RowParts row_parts(const Rounded *shape, Bounds bounds, float past_y) {
    if (bounds.right - bounds.left <= NARROW) {
        return (RowParts){bounds.left, bounds.right, bounds.right, bounds.right};
    }
    float centre = shape->box.x + shape->box.w / 2;
    float outer = half_width(shape, past_y, shape->blur / 2) + 1;
    float even_within = shape->depth < shape->box.w ? -shape->depth - 0.5F : -shape->blur / 2;
    float inner =
        most(half_width(shape, past_y, even_within), shape->box.w / 2 - shape->radius + least(past_y, 0)) - 1;
    RowParts parts = {(int)clamp(centre - outer, bounds.left, bounds.right)};
    parts.right = (int)clamp(centre + outer + 1, parts.left, bounds.right);
    /* In whole packs, since reading one that overlaps another just written is slow. */
    int end = (int)clamp(centre - inner + 1 - parts.left, 0, parts.right - parts.left);
    parts.middle_left = clamp_int(parts.left + ((end + PACK - 1) & -PACK), parts.left, parts.right);
    parts.middle_right =
        parts.middle_left +
        ((int)clamp(centre + inner - parts.middle_left, 0, parts.right - parts.middle_left) & -PACK);
    return parts;
}

/* Only the ends of a row are worked out, and down the straight sides even they stay the same. At most STRIP
 * pixels wide. */
static VECTOR_FUNCTION(void, rounded_strip, (const Image *target, Bounds bounds, Rounded shape, Colour colour),
                       (target, bounds, shape, colour)) {
    Box box = shape.box;
    uint32_t ends[2][STRIP];
    float deepest = shape.radius - most(shape.radius, shape.depth < box.w ? shape.depth : shape.blur) - 1;
    float known = FLT_MAX;
    RowParts parts = {0};
    uint32_t middle = 0;
    for (int y = bounds.top; y < bounds.bottom; y++) {
        float past_y = most(fabsf((float)y + 0.5F - box.y - box.h / 2) - (box.h / 2 - shape.radius), deepest);
        if (past_y != known) {
            parts = row_parts(&shape, bounds, past_y);
            rounded_span(ends[0], parts.left, parts.middle_left, shape, past_y, colour);
            rounded_span(ends[1], parts.middle_right, parts.right, shape, past_y, colour);
            if (parts.middle_left < parts.middle_right) {
                middle = strength(colour, rounded_coverage(&shape, shape.radius - box.w / 2, past_y));
            }
            known = past_y;
        }
        tint_by(row_of(target, y, parts.middle_left), parts.left, colour, ends[0]);
        tint_span(row_of(target, y, parts.middle_right), parts.middle_left, colour, middle);
        tint_by(row_of(target, y, parts.right), parts.middle_right, colour, ends[1]);
    }
}

static void set_rounded(const Image *target, Bounds bounds, Rounded shape, Colour colour) {
    shape.radius = least(shape.radius, least(shape.box.w, shape.box.h) / 2);
    for (int left = bounds.left; left < bounds.right; left += STRIP) {
        rounded_strip(target, bounds_overlap(bounds, (Bounds){left, bounds.top, left + STRIP, bounds.bottom}),
                      shape, colour);
    }
}

static VECTOR_FUNCTION(void, set_line, (const Image *target, Bounds bounds, Segment line, Colour colour),
                       (target, bounds, line, colour)) {
    Point from = line.from;
    Point run = {line.to.x - from.x, line.to.y - from.y};
    float per_squared = 1 / most(run.x * run.x + run.y * run.y, 1e-6F);
    for (int y = bounds.top; y < bounds.bottom; y++) {
        PixelRow row = row_of(target, y, bounds.right);
        float down = (float)y + 0.5F - from.y;
        for (int x = bounds.left; x < bounds.right; x += PACK) {
            uint32_t amounts[PACK];
            AS_ONE_PACK
            for (int i = 0; i < PACK; i++) {
                float across = (float)(x + i) + 0.5F - from.x;
                float t = clamp((across * run.x + down * run.y) * per_squared, 0, 1);
                float dx = across - run.x * t;
                float dy = down - run.y * t;
                amounts[i] =
                    strength(colour, clamp(line.thickness / 2 + 0.5F - sqrtf(dx * dx + dy * dy), 0, 1));
            }
            row_tint(row, x, colour, pack_load(amounts));
        }
    }
}

/* The bytes from `alpha`, each in a pixel's place, with none read from `end` on. */
PACK_FUNCTION Pack widened(const uint8_t *alpha, const uint8_t *end) {
    uint64_t bytes = 0;
    if (end - alpha >= PACK) {
        memcpy(&bytes, alpha, PACK);
    }
    for (int i = 0; end - alpha < PACK && i < end - alpha; i++) {
        bytes |= (uint64_t)alpha[i] << 8 * i;
    }
    Pack halves = PACK_OF((uint32_t)bytes);
    halves = pack_pick(halves, PACK_OF((uint32_t)(bytes >> 32)), PACK_PLACES + (PACK_PLACES & 4) * 2);
    return halves >> 8 * (PACK_PLACES & 3) & 255;
}

static VECTOR_FUNCTION(void, set_mask,
                       (const Image *target, Bounds bounds, const Mask *mask, Point corner, Colour colour),
                       (target, bounds, mask, corner, colour)) {
    uint32_t opacity = strength(colour, 1);
    Image emoji = {mask->width, mask->height, mask->colours};
    const uint8_t *end = mask->alpha + emoji.width * emoji.height;
    for (int y = bounds.top; y < bounds.bottom; y++) {
        PixelRow row = row_of(target, y, bounds.right);
        const uint8_t *line = mask->alpha + (y - (int)corner.y) * emoji.width;
        for (int x = bounds.left; x < bounds.right; x += PACK) {
            Pack alpha = widened(line + (x - (int)corner.x), end);
            row_tint(row, x, colour, (alpha + (alpha >> 7)) * opacity >> 8);
        }
        for (int x = bounds.left; emoji.pixels && x < bounds.right; x += PACK) {
            row_cover(row, x, row_get(row_of(&emoji, y - (int)corner.y, emoji.width), x - (int)corner.x),
                      opacity);
        }
    }
}

static void set_copy(const Image *target, Bounds bounds, const Image *image, Point corner) {
    for (int y = bounds.top; y < bounds.bottom; y++) {
        memcpy(target->pixels + y * target->width + bounds.left,
               image->pixels + (y - (int)corner.y) * image->width + (bounds.left - (int)corner.x),
               (size_t)(bounds.right - bounds.left) * sizeof(uint32_t));
    }
}

/* A corner cuts less than a third of its radius into the box. */
static Bounds solid_part(Rounded shape) {
    float edge = least(shape.radius, least(shape.box.w, shape.box.h) / 2) / 3 + shape.blur + 1;
    Box inside = box_inset(shape.box, edge, edge);
    return shape.depth < shape.box.w
               ? (Bounds){0}
               : (Bounds){(int)inside.x, (int)inside.y, (int)(inside.x + inside.w), (int)(inside.y + inside.h)};
}

Bounds stroke_hides(const Stroke *stroke) {
    bool opaque = stroke->colour >> 24 == 0xFF;
    switch (stroke->kind) {
    case STROKE_COPY:
    case STROKE_STRETCHED: return stroke->bounds;
    case STROKE_FILL: return opaque ? stroke->bounds : (Bounds){0};
    case STROKE_ROUNDED:
        return opaque ? bounds_overlap(stroke->bounds, solid_part(stroke->rounded)) : (Bounds){0};
    case STROKE_LINE:
    case STROKE_MASK:
    case STROKE_IMAGE: break;
    }
    return (Bounds){0};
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
    case STROKE_STRETCHED: resample_stretched(target, bounds, &stroke->image, stroke->box); break;
    case STROKE_IMAGE: resample_posed(target, bounds, &stroke->image, stroke->pose); break;
    }
}
