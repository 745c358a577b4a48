#include "view/drawing.h"

#include "base/memory.h"
#include "geometry/line.h"
#include "rules/random.h"
#include "system/vectorised.h"
#include "ui/cache.h"

enum { SMALLEST_SIDE = 72 };

typedef struct {
    float height;
    float cover;
    Colour colour;
} Clay;

typedef struct {
    int side;
    float scale; /* pixels to a unit of the pad */
    Point middle;
    Clay *clay;
    float *inside; /* of the stroke being laid: how far inside it, in pixels */
} Slab;

Colour paint_colour(Paint paint) {
    static const Colour COLOURS[PAINT_COUNT] = {
        [PAINT_BLACK] = 0xFF35291FU,  [PAINT_WHITE] = 0xFFF6EEDDU, [PAINT_RED] = 0xFFC43A28U,
        [PAINT_YELLOW] = 0xFFF3BC2EU, [PAINT_GREEN] = 0xFF4B8F3AU, [PAINT_BLUE] = 0xFF2F68B8U,
        [PAINT_PINK] = 0xFFEC8DA6U,   [PAINT_BROWN] = 0xFF85532BU, [PAINT_SEA] = 0xFF2A93B4U,
        [PAINT_GRASS] = 0xFF6FA03CU,  [PAINT_LAVA] = 0xFFF06414U,  [PAINT_SNOW] = 0xFFF4F7FDU,
        [PAINT_SAND] = 0xFFD6AE78U};
    return COLOURS[paint];
}

float nib_radius(Nib nib) {
    return nib == NIB_THICK ? 6 : 2.4F;
}

static Bounds bounds_in(const Slab *slab, Box box, float spare) {
    return bounds_overlap((Bounds){(int)(box.x - spare), (int)(box.y - spare), (int)(box.x + box.w + spare) + 2,
                                   (int)(box.y + box.h + spare) + 2},
                          (Bounds){0, 0, slab->side, slab->side});
}

/* A pixel is inside if a line from it to the left crosses the outline an odd number of times. */
static void fill(Slab *slab, const Point curve[], int pieces, Bounds bounds, float depth) {
    for (int y = bounds.top; y < bounds.bottom; y++) {
        bool crossed[LARGEST_DRAWING + 1] = {false};
        for (int i = 0; i <= pieces; i++) {
            Point a = curve[i];
            Point b = curve[(i + 1) % (pieces + 1)];
            if ((a.y <= y) != (b.y <= y)) {
                crossed[clamp_int((int)ceilf(mix(a.x, b.x, (y - a.y) / (b.y - a.y))), bounds.left,
                                  bounds.right)] ^= true;
            }
        }
        bool inside = false;
        for (int x = bounds.left; x < bounds.right; x++) {
            inside ^= crossed[x];
            slab->inside[y * slab->side + x] = inside ? depth : -1;
        }
    }
}

static VECTOR_FUNCTION(void, roll, (Slab * slab, Point from, Point to, float radius),
                       (slab, from, to, radius)) {
    Point run = point_minus(to, from);
    Bounds bounds = bounds_in(slab, (Box){least(from.x, to.x), least(from.y, to.y), fabsf(run.x), fabsf(run.y)},
                              radius + 1);
    for (int y = bounds.top; y < bounds.bottom; y++) {
        float *inside = slab->inside + y * slab->side;
        for (int x = bounds.left; x < bounds.right; x++) {
            inside[x] = most(inside[x], radius - piece_distance(from, to, (Point){x, y}));
        }
    }
}

static void lay_stroke(Slab *slab, const PenPoint points[], int count) {
    float radius = most(0.8F, nib_radius(points->nib) * slab->scale);
    Colour colour = paint_colour(points->paint);
    int pieces;
    Point *curve = stroke_curve(points, count, 3, &pieces);
    for (int i = 0; i <= pieces; i++) {
        curve[i] = point_plus(point_times(point_minus(curve[i], slab->middle), slab->scale),
                              (Point){slab->side / 2.0F, slab->side / 2.0F});
    }
    Bounds bounds = bounds_in(slab, line_bounds(curve, pieces + 1), radius + 1);
    fill(slab, curve, points->nib == NIB_FILL ? pieces : 0, bounds, radius);
    for (int i = 0; i < pieces + (points->nib == NIB_FILL); i++) {
        roll(slab, curve[i], curve[(i + 1) % (pieces + 1)], radius);
    }
    for (int y = bounds.top; y < bounds.bottom; y++) {
        for (int cell = y * slab->side + bounds.left; cell < y * slab->side + bounds.right; cell++) {
            Clay *at = &slab->clay[cell];
            float cover = clamp(slab->inside[cell] + 0.5F, 0, 1);
            float out = clamp(1 - slab->inside[cell] / radius, 0, 1);
            if (cover == 0) {
                continue;
            }
            at->height = most(at->height, cover * (0.6F * at->height + 0.8F * radius * sqrtf(1 - out * out)));
            at->colour = at->cover > 0 && cover < 1 ? colour_mix(at->colour, colour, cover) : colour;
            at->cover = most(at->cover, cover);
        }
    }
    free(curve);
}

/* Along the way that the light falls, so that its far edge is soft. */
static float shadow_at(const Slab *slab, int x, int y) {
    enum { TAPS = 6 };
    float sum = 0;
    for (int tap = 1; tap <= TAPS; tap++) {
        int back = (tap * slab->side + 90) / 150;
        sum += x >= back && y >= back ? slab->clay[(y - back) * slab->side + x - back].cover : 0;
    }
    return 0.55F * sum / TAPS;
}

static Image fire_slab(const Slab *slab) {
    int side = slab->side;
    Image image = image_new(side, side);
    for (int y = 1; y < side - 1; y++) {
        for (int x = 1; x < side - 1; x++) {
            const Clay *at = &slab->clay[y * side + x];
            float facing = (at[1].height - at[-1].height + at[side].height - at[-side].height) / 4;
            float light = 0.62F * facing / (1 + fabsf(facing)) +
                          (random_mix((uint64_t)y * side + x) % 64) / 900.0F - 0.035F;
            Colour lit =
                colour_mix(at->colour | 0xFF000000U, light > 0 ? BRIGHT_PAPER : SHADOW, 1.25F * fabsf(light));
            image.pixels[y * side + x] =
                colour_mix(colour_mix(0, SHADOW, shadow_at(slab, x, y)), lit, at->cover);
        }
    }
    return image;
}

Image drawing_model(const Drawing *drawing, Box shown, int side) {
    size_t cells = (size_t)side * (size_t)side;
    Slab slab = {side, side / DRAWING_ROOM / shown.w, box_centre(shown), memory_new(cells, sizeof(Clay)),
                 memory_new(cells, sizeof(float))};
    for (int i = 0, length; i < drawing->count; i += length) {
        length = stroke_length(drawing, i);
        lay_stroke(&slab, drawing->points + i, length);
    }
    Image image = fire_slab(&slab);
    free(slab.clay);
    free(slab.inside);
    return image;
}

uint64_t drawing_key(uint64_t kind, const Drawing *drawing) {
    return cache_key(kind, drawing->points, (size_t)drawing->count * sizeof(PenPoint));
}

Box drawing_used(const Drawing *drawing) {
    Point low = drawing->count > 0 ? point_of(drawing->points[0].at) : (Point){0, 0};
    Point high = low;
    for (int i = 1; i < drawing->count; i++) {
        Point at = point_of(drawing->points[i].at);
        low = (Point){least(low.x, at.x), least(low.y, at.y)};
        high = (Point){most(high.x, at.x), most(high.y, at.y)};
    }
    float side = most(most(high.x - low.x, high.y - low.y), 0.3F * PAD_SIZE) * 1.1F + 2 * nib_radius(NIB_THICK);
    return box_around(point_mix(low, high, 0.5F), side, side);
}

void drawing_draw(Sprites *sprites, Canvas *canvas, const Drawing *drawing, Pose pose) {
    pose.width *= DRAWING_ROOM;
    pose.height *= DRAWING_ROOM;
    if (!canvas_shows(canvas, box_around(pose.centre, 1.5F * pose.width, 1.5F * pose.width))) {
        return;
    }
    int side = SMALLEST_SIDE;
    while (side < LARGEST_DRAWING && side < 0.8F * pose.width) {
        side *= 2;
    }
    uint64_t key = drawing_key((uint64_t)side, drawing);
    Image image = sprites_recall(sprites, canvas->tile_cache != NULL, key, side);
    if (!image.pixels) {
        image = drawing_model(drawing, drawing_used(drawing), side);
        sprites_keep(sprites, canvas->tile_cache != NULL, key, &image);
    }
    paint_image(canvas, &image, pose);
    image_free(&image);
}

static void draw_dressing(Sprites *sprites, Canvas *canvas, const Dressing *dressing, Look look, Pose pose) {
    const Drawing *drawing = &dressing->drawing;
    if (drawing->count == 0) {
        sprite_draw_shadow(sprites, canvas, sprite_of_look(look), pose, 0);
        sprite_draw(sprites, canvas, sprite_of_look(look), pose);
        return;
    }
    drawing_draw(sprites, canvas, drawing, pose);
}

void obstacle_draw(Sprites *sprites, Canvas *canvas, const Track *track, int hole, Pose pose) {
    draw_dressing(sprites, canvas, track_dressing(track, hole), track_look(track, hole), pose);
}

void dressing_place(Sprites *sprites, Canvas *canvas, const Dressing *dressing, Look look, Box box) {
    draw_dressing(sprites, canvas, dressing, look, pose_at(box_centre(box), least(box.w, box.h)));
}

void obstacle_place(Sprites *sprites, Canvas *canvas, const Track *track, int hole, Box box) {
    dressing_place(sprites, canvas, track_dressing(track, hole), track_look(track, hole), box);
}
