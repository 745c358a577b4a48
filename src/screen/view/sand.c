#include "view/sand.h"

#include "base/memory.h"
#include "system/machine.h"
#include "view/game_view.h"
#include "view/stickers.h"
#include "view/sunlight.h"
#include "view/terrain.h"

static void make_ring(Relief *relief, Box ring) {
    Point centre = box_centre(ring);
    float radius = 0.022F * ring.h;
    Point from = {0, 0};
    relief_calm_box(relief, ring);
    for (int i = 0; i <= 74; i++) {
        float c = cosf(i * PI / 36 + 1);
        float s = sinf(i * PI / 36 + 1);
        float reach = (0.985F - 0.0004F * i) / sqrtf(sqrtf(c * c * c * c + s * s * s * s));
        Point to = {centre.x + c * reach * ring.w / 2, centre.y + s * reach * ring.h / 2};
        relief_trace(relief, i ? from : to, to, radius);
        from = to;
    }
    relief_press(relief, 0.5F * radius, 0.4F);
    relief_dampen(relief, box_inset(ring, 0.05F * ring.h, 0.05F * ring.h), 0.12F * ring.h, 0.26F);
}

/* A cone with a level top, and a groove round that. */
static void heap_mound(Relief *relief, Box mound) {
    enum { NODES = 65 };
    Point centre = box_centre(mound);
    float radius = mound.w / 2;
    float heights[NODES * NODES];
    Field field = {{centre.x - 1.25F * radius, centre.y - 1.25F * radius},
                   2.5F * radius / (NODES - 1),
                   NODES,
                   NODES,
                   heights};
    for (int node = 0; node < NODES * NODES; node++) {
        Point at = point_plus(
            field.corner, point_times((Point){(float)(node % NODES), floorf((float)node / NODES)}, field.step));
        heights[node] = 0.24F * radius * smooth(1.1F, 0.58F, point_distance(at, centre) / radius);
    }
    relief_calm_box(relief, box_inset(mound, 0.16F * mound.w, 0.16F * mound.h));
    relief_heap(relief, &field);
    relief_dig(relief, (Bowl){centre, 0.5F * radius, 0.05F * radius, .seed = (int)radius});
}

/* The strokes of "Sig", on a page 200 wide and 130 high. */
static void write_title(Relief *relief, Box box) {
    static const Point STROKES[][4] = {
        {{72, 20}, {58, 0}, {16, 6}, {20, 32}},          {{20, 32}, {24, 54}, {70, 48}, {70, 76}},
        {{70, 76}, {68, 102}, {22, 102}, {10, 80}},      {{102, 46}, {100, 62}, {97, 84}, {103, 93}},
        {{104, 20}, {104, 20}, {105, 21}, {105, 21}},    {{180, 50}, {160, 34}, {130, 50}, {132, 72}},
        {{132, 72}, {136, 98}, {172, 92}, {180, 60}},    {{183, 44}, {178, 70}, {184, 100}, {172, 114}},
        {{172, 114}, {160, 128}, {136, 124}, {126, 114}}};
    float unit = least(box.w / 200, box.h / 130);
    relief_calm_box(relief, box);
    box = box_centred(box, 200 * unit, 130 * unit);
    for (int stroke = 0; stroke < COUNT_OF(STROKES); stroke++) {
        Point curve[4];
        for (int i = 0; i < 4; i++) {
            curve[i] = (Point){box.x + STROKES[stroke][i].x * unit, box.y + STROKES[stroke][i].y * unit};
        }
        relief_trace_curve(relief, curve, 6.4F * unit);
    }
    relief_press(relief, 4.6F * unit, 1.6F);
}

static void trace_doodle(Relief *relief, const BoardShape *shape, const PenPoint points[], int count) {
    float scale = camera_scale(&shape->camera);
    int pieces;
    Point *curve = stroke_curve(points, count, DOODLE_FINGER, &pieces);
    for (int i = 0; i < pieces; i++) {
        Point from = shape_pixel(shape, curve[i]);
        relief_trace(relief, from, shape_pixel(shape, curve[i + 1]), DOODLE_FINGER * scale);
        if (i % 6 == 0) {
            relief_calm_spot(relief, from);
        }
    }
    free(curve);
}

/* The finger is lifted over the holes. */
static void press_marks(Relief *relief, const BoardShape *shape, float finger) {
    for (int i = 0; i < shape->map.count; i++) {
        int hole = shape->map.holes[i];
        relief_lift_finger(relief, shape->at[hole], 1.3F * shape_hole_radius(shape, hole));
    }
    relief_press(relief, 0.62F * finger, shape->scenery.hour == HOUR_NIGHT ? 2.2F : 1.15F);
}

static void mark_sand(Relief *relief, const BoardShape *shape, const Lettering *lettering) {
    const Scenery *scenery = &shape->scenery;
    float scale = camera_scale(&shape->camera);
    for (int i = 0, length; i < scenery->doodles.count; i += length) {
        length = stroke_length(&scenery->doodles, i);
        trace_doodle(relief, shape, scenery->doodles.points + i, length);
    }
    for (int i = 0; lettering && i < lettering->count; i++) {
        const Segment *piece = &lettering->pieces[i];
        relief_trace(relief, shape_pixel(shape, piece->from), shape_pixel(shape, piece->to),
                     piece->thickness / 2 * scale);
    }
    for (int i = 0; lettering && i < scenery->writing_count; i++) {
        Box box = camera_pixels(&shape->camera, writing_box(&scenery->writings[i]));
        relief_calm_box(relief, box_inset(box, 0.15F * box.h, 0.15F * box.h));
    }
    if (relief->traced.w > 0) {
        press_marks(relief, shape, DOODLE_FINGER * scale);
    }
}

static bool cancelled(const atomic_bool *cancel) {
    return cancel && *cancel;
}

static void sculpt(Relief *relief, const SandPlan *plan) {
    const BoardShape *board = plan->shape;
    if (board && !plan->undug) {
        game_view(board->plan.kind)->sculpt(relief, board);
    }
    if (board) {
        mark_sand(relief, board, plan->lettering);
    }
    if (plan->ring.h > 0) {
        make_ring(relief, plan->ring);
    }
    for (int i = 0; i < MAX_MOUNDS && plan->mounds[i].w > 0; i++) {
        heap_mound(relief, plan->mounds[i]);
    }
    if (plan->title.h > 0) {
        write_title(relief, plan->title);
    }
}

typedef struct {
    Relief *relief;
    const SandPlan *plan;
    const Image *image;
} Groundwork;

enum { SLICES = 12 };

/* Providing a new picture's pages takes as long as the sculpting, so the two go on together. */
static void lay_groundwork(void *context, int task) {
    const Groundwork *work = context;
    size_t slice = (size_t)work->image->width * (size_t)work->image->height / SLICES;
    if (task == 0) {
        sculpt(work->relief, work->plan);
    } else {
        machine_provide_pages(work->image->pixels + (size_t)(task - 1) * slice, slice * sizeof(uint32_t));
    }
}

void sand_paint(Image *image, const SandPlan *plan, SandQuality quality, const atomic_bool *cancel) {
    const BoardShape *board = plan->shape;
    bool painted = board && board->scenery.painting.count > 0;
    float cells = quality == SAND_FINISHED ? 2400000 : painted ? 50000 : 150000;
    Relief relief =
        relief_new(image->width, image->height, most(1, sqrtf((float)image->width * image->height / cells)),
                   plan->lens.zoom > 0 ? plan->lens : (Lens){{0, 0}, 1, {image->width, image->height}});
    relief.helpers = plan->helpers;
    thread_pool_run(plan->helpers, thread_pool_threads(plan->helpers), 1 + SLICES, lay_groundwork,
                    &(Groundwork){&relief, plan, image});
    if (painted && !cancelled(cancel)) {
        terrain_lay(&relief, plan);
    }
    if (!cancelled(cancel)) {
        relief_blow(&relief);
    }
    if (!cancelled(cancel)) {
        sunlight_paint(&relief, board ? board->scenery.hour : plan->hour,
                       board ? board->scenery.ground : GROUND_GOLDEN, image);
    }
    for (int i = 0; board && plan->sprites && i < board->scenery.sticker_count && !cancelled(cancel); i++) {
        if (i + 1 != plan->lifted) {
            sticker_lay(image, &relief, plan, board->scenery.stickers[i]);
        }
    }
    relief_free(&relief);
}
