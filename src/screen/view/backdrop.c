#include "view/backdrop.h"

#include "base/memory.h"
#include "platform/refcount.h"
#include "ui/tile_cache.h"
#include "view/stickers.h"
#include "view/terrain.h"

/* While plans come faster than this, as when the window is being resized, only sketches are made. */
#define SETTLE_SECONDS 0.12
/* A close view is painted this much wider on each side, so that a pan stays sharp. */
#define SPARE 0.14F

/* It owns all that its plan points to. */
typedef struct {
    SandPlan plan;
    BoardShape board;
    Lettering *lettering;
    Image image;
    SandQuality quality;
} Painting;

static void paint(void *data, const atomic_bool *cancel) {
    Painting *painting = data;
    sand_paint(&painting->image, &painting->plan, painting->quality, cancel);
}

static void release(void *data) {
    Painting *painting = data;
    image_free(&painting->image);
    scenery_free(&painting->board.scenery);
    refcount_drop(painting->lettering);
    free(painting);
}

static Camera whole_camera(const BoardShape *board) {
    return camera_framed(&board->camera, camera_whole_framing(&board->camera));
}

static Lens plain_lens(const Image *frame) {
    return (Lens){{0, 0}, 1, {frame->width, frame->height}};
}

/* The lens through which the window's sand shows as this framing of the board does. */
static Lens lens_of(const BoardShape *board, Framing framing, const Image *frame) {
    Camera whole = whole_camera(board);
    Camera framed = camera_framed(&whole, framing);
    return (Lens){camera_pixel(&whole, camera_place(&framed, (Point){0, 0})),
                  framing.zoom,
                  {frame->width, frame->height}};
}

static Box through(Lens lens, Box box) {
    return (Box){(box.x - lens.origin.x) * lens.zoom, (box.y - lens.origin.y) * lens.zoom, box.w * lens.zoom,
                 box.h * lens.zoom};
}

static Painting *painting_new(const Backdrop *backdrop, SandPlan plan, Lens lens, int width, int height) {
    Painting *painting = memory_new(1, sizeof *painting);
    painting->plan = (SandPlan){NULL,
                                through(lens, plan.ring),
                                through(lens, plan.title),
                                backdrop->lettering,
                                lens,
                                plan.undug,
                                backdrop->sprites,
                                plan.lifted};
    painting->lettering = backdrop->lettering;
    painting->image = image_new_unset(width, height);
    painting->quality = SAND_FINISHED;
    refcount_hold(painting->lettering);
    memcpy(painting->plan.mounds, plan.mounds, sizeof plan.mounds);
    painting->plan.hour = plan.hour;
    if (plan.shape) {
        Camera camera = whole_camera(plan.shape);
        camera.area = through(lens, camera.area);
        painting->board = *plan.shape;
        painting->board.scenery = scenery_copy(&plan.shape->scenery);
        painting->plan.shape = &painting->board;
        shape_view(&painting->board, camera);
    }
    return painting;
}

static Painting *whole_painting(const Backdrop *backdrop, SandPlan plan, const Image *frame,
                                SandQuality quality) {
    Painting *painting = painting_new(backdrop, plan, plain_lens(frame), frame->width, frame->height);
    painting->quality = quality;
    return painting;
}

static Painting *close_painting(const Backdrop *backdrop, SandPlan plan, const Image *frame) {
    Box area = plan.shape->camera.area;
    Box part = box_inset(area, -SPARE * area.w, -SPARE * area.h);
    Lens lens = lens_of(plan.shape, plan.shape->camera.goal, frame);
    lens.origin = point_plus(lens.origin, point_times((Point){floorf(part.x), floorf(part.y)}, 1 / lens.zoom));
    return painting_new(backdrop, plan, lens, (int)part.w, (int)part.h);
}

static void take_picture(SandView *view, Painting *painting) {
    Image old = view->image;
    view->image = painting->image;
    view->lens = painting->plan.lens;
    scenery_free(&view->scenery);
    view->scenery = painting->board.scenery;
    painting->board.scenery = (Scenery){0};
    view->lifted = painting->plan.lifted;
    view->camera = painting->board.camera;
    view->map_key = painting->board.map_key;
    painting->image = old;
}

static void forget(SandView *view) {
    job_drop(&view->job);
    image_free(&view->image);
    scenery_free(&view->scenery);
}

static void collect(SandView *view) {
    Painting *painting = job_result(view->job);
    if (painting) {
        take_picture(view, painting);
        job_drop(&view->job);
    }
}

static uint64_t frame_key_of(SandPlan plan, const Image *frame) {
    Box boxes[] = {plan.ring,
                   plan.mounds[0],
                   {(float)plan.hour},
                   plan.title,
                   {0, 0, frame->width, frame->height},
                   plan.shape ? plan.shape->camera.area : (Box){0}};
    return cache_key(0, boxes, sizeof boxes);
}

static uint64_t key_of(SandPlan plan, const Image *frame) {
    uint64_t key = frame_key_of(plan, frame);
    return plan.shape ? cache_key(key + plan.shape->sand_key + plan.undug + 2 * (uint64_t)plan.lifted,
                                  &plan.shape->camera.whole, sizeof(Box))
                      : key;
}

static void letter(Backdrop *backdrop, Ui *ui, const BoardShape *board) {
    size_t size = board ? (size_t)board->scenery.writing_count * sizeof(Writing) : 0;
    uint64_t key = size > 0 ? cache_key(0, board->scenery.writings, size) : 0;
    if (key != backdrop->lettering_key) {
        refcount_drop(backdrop->lettering);
        backdrop->lettering = size > 0 ? lettering_new(ui->fonts, &board->scenery) : NULL;
        backdrop->lettering_key = key;
    }
}

static void sketch_now(Backdrop *backdrop, SandPlan plan, const Canvas *canvas) {
    enum { QUICK_STICKERS = 40 };
    forget(&backdrop->whole);
    forget(&backdrop->close);
    Painting *painting = whole_painting(backdrop, plan, &canvas->image, SAND_SKETCH);
    painting->plan.helpers = tile_cache_painters(canvas->tile_cache);
    painting->plan.sprites = painting->board.scenery.sticker_count <= QUICK_STICKERS ? backdrop->sprites : NULL;
    paint(painting, NULL);
    take_picture(&backdrop->whole, painting);
    release(painting);
}

/* While a board is edited or the window resized, the old picture stands for the moment that a sketch takes. A
 * sketch that is under way is let finish, or a run of changes would never show. When only the scenery changes
 * there is no sketch, whose blur would flash at every stroke of a brush. */
static void start_afresh(Backdrop *backdrop, Ui *ui, SandPlan plan) {
    const Image *frame = &ui->canvas.image;
    const SandView *old = &backdrop->whole;
    bool resized =
        old->image.pixels && (backdrop->window.x != frame->width || backdrop->window.y != frame->height);
    bool edited = backdrop->frame_key == frame_key_of(plan, frame);
    bool dressed = edited && plan.shape && old->map_key == plan.shape->map_key &&
                   backdrop->undug == plan.undug && (backdrop->finishing || backdrop->next == STEP_NONE);
    /* One change of size is nearly always followed by another. */
    bool restless = !dressed && (resized || ui->now - backdrop->changed_at < 2 * SETTLE_SECONDS);
    letter(backdrop, ui, plan.shape);
    if (!edited && !resized) {
        sketch_now(backdrop, plan, &ui->canvas);
    } else if (backdrop->finishing && !dressed) {
        job_drop(&backdrop->whole.job);
    }
    if (resized) {
        forget(&backdrop->close);
    }
    backdrop->frame_key = frame_key_of(plan, frame);
    backdrop->window = (Point){frame->width, frame->height};
    backdrop->undug = plan.undug;
    backdrop->next = (edited || resized) && !dressed ? STEP_SKETCH : STEP_FINISH;
    backdrop->finishing = dressed;
    backdrop->close_is_stale = true;
    backdrop->finish_at = ui->now + (restless ? SETTLE_SECONDS : 0);
    backdrop->changed_at = ui->now;
}

static void take_step(Backdrop *backdrop, Ui *ui, SandPlan plan) {
    if (backdrop->next == STEP_FINISH && backdrop->finish_at > ui->now) {
        ui_wake_at(ui, backdrop->finish_at);
    } else if (backdrop->next != STEP_NONE && !backdrop->whole.job) {
        backdrop->finishing = backdrop->next == STEP_FINISH;
        backdrop->next = backdrop->finishing ? STEP_NONE : STEP_FINISH;
        backdrop->whole.job = job_start(backdrop->jobs, paint,
                                        whole_painting(backdrop, plan, &ui->canvas.image,
                                                       backdrop->finishing ? SAND_FINISHED : SAND_SKETCH),
                                        release);
    }
}

/* Where a view's picture lies in the window, seen through a lens. */
static Box place_of(const SandView *view, Lens lens) {
    return through(lens, (Box){view->lens.origin.x, view->lens.origin.y, view->image.width / view->lens.zoom,
                               view->image.height / view->lens.zoom});
}

static bool covers(const SandView *view, Lens lens, Box area) {
    Box place = place_of(view, lens);
    return view->image.pixels && box_has(place, (Point){area.x, area.y}) &&
           box_has(place, (Point){area.x + area.w, area.y + area.h});
}

/* One job at a time, so that a long zoom or pan gets pictures on the way. */
static void sharpen(Backdrop *backdrop, const Image *frame, SandPlan plan) {
    const Camera *camera = &plan.shape->camera;
    SandView *close = &backdrop->close;
    Box wanted = box_inset(camera->area, -SPARE / 2 * camera->area.w, -SPARE / 2 * camera->area.h);
    bool sharp = !backdrop->close_is_stale && close->lens.zoom == camera->goal.zoom &&
                 covers(close, lens_of(plan.shape, camera->goal, frame), wanted);
    if (backdrop->close_is_stale && !camera_is_zoomed(camera)) {
        forget(close);
    }
    if (!sharp && !close->job && camera->goal.zoom > 1) {
        close->job = job_start(backdrop->jobs, paint, close_painting(backdrop, plan, frame), release);
        backdrop->close_is_stale = false;
    }
}

static void draw_view(Canvas *canvas, const SandView *view, Lens lens, Box part) {
    Box clip = canvas->clip;
    Box place = place_of(view, lens);
    canvas->clip = box_overlap(clip, part);
    if (view->lens.zoom == lens.zoom) {
        paint_copy(canvas, &view->image, (int)roundf(place.x), (int)roundf(place.y));
    } else {
        paint_stretched(canvas, &view->image, place);
    }
    canvas->clip = clip;
}

/* Stretches a picture over `place`, but only in the parts of `area` that lie round `hole`. */
static void draw_round(Canvas *canvas, const Image *image, Box place, Box area, Box hole) {
    Box clip = canvas->clip;
    Box parts[4] = {area};
    hole = box_overlap(hole, area);
    if (hole.w > 0 && hole.h > 0) {
        parts[1] = cut_top(parts, hole.y - area.y, 0);
        parts[2] = cut_bottom(parts, parts->h - hole.h, 0);
        parts[3] = cut_start(parts, hole.x - area.x, hole.w);
    }
    for (int i = 0; i < COUNT_OF(parts); i++) {
        canvas->clip = box_overlap(clip, parts[i]);
        paint_stretched(canvas, image, place);
    }
    canvas->clip = clip;
}

/* A picture that was painted for another fit of the same board is laid so that its holes are still in place. */
static void draw_whole(SandView *view, Canvas *canvas, const BoardShape *board) {
    Box window = {0, 0, canvas->image.width, canvas->image.height};
    Box place = window;
    if (board && board->map_key == view->map_key && view->camera.whole.w > 0) {
        Camera now = whole_camera(board);
        bool same = box_equal(now.area, view->camera.area) && box_equal(now.whole, view->camera.whole);
        view->lens.origin =
            same ? (Point){0, 0} : camera_pixel(&now, camera_place(&view->camera, (Point){0, 0}));
        view->lens.zoom = same ? 1 : camera_scale(&view->camera) / camera_scale(&now);
        place = place_of(view, plain_lens(&canvas->image));
    }
    if (box_equal(place, window) && view->image.width == window.w && view->image.height == window.h) {
        paint_copy(canvas, &view->image, 0, 0);
        return;
    }
    draw_round(canvas, &view->image, window, window, box_inset(place, 1, 1));
    paint_stretched(canvas, &view->image, place);
}

static void draw_zoomed(const Backdrop *backdrop, Canvas *canvas, const BoardShape *board) {
    Box area = board->camera.area;
    Lens lens = lens_of(board, board->camera.now, &canvas->image);
    const SandView *close = &backdrop->close;
    /* Shrunk by much, the grain would glitter. */
    bool helps = close->image.pixels && close->lens.zoom < 1.8F * lens.zoom;
    Box sharp = helps ? box_inset(box_overlap(place_of(close, lens), box_inset(area, -2, -2)), 2, 2) : (Box){0};
    draw_round(canvas, &backdrop->whole.image, place_of(&backdrop->whole, lens), area, sharp);
    if (helps) {
        draw_view(canvas, close, lens, area);
    }
}

static bool shows_sticker(const SandView *view, int index, Sticker sticker) {
    return index < view->scenery.sticker_count && index + 1 != view->lifted &&
           memcmp(&view->scenery.stickers[index], &sticker, sizeof sticker) == 0;
}

/* Only a few, since many differ only when the whole picture is about to change. */
static void draw_wet(const Backdrop *backdrop, const SandView *view, Canvas *canvas, SandPlan plan) {
    enum { MOST_POINTS = 200, MOST_STICKERS = 6 };
    const BoardShape *board = plan.shape;
    const Scenery *scenery = &board->scenery;
    const Drawing *painting = &scenery->painting;
    float scale = camera_scale(&board->camera);
    if (view->map_key != board->map_key || painting->count > view->scenery.painting.count + MOST_POINTS) {
        return;
    }
    for (int i = view->scenery.painting.count; i < painting->count; i++) {
        const PenPoint *point = &painting->points[i];
        if (point->nib != NIB_FILL) {
            paint_line(canvas, shape_pixel(board, point_of(point[-!point->starts].at)),
                       shape_pixel(board, point_of(point->at)), 2 * brush_radius(point->nib) * scale,
                       wet_colour(scenery, point->paint));
        }
    }
    for (int i = scenery->sticker_count - 1, drawn = 0; i >= 0 && drawn < MOST_STICKERS; i--) {
        Sticker sticker = scenery->stickers[i];
        if (i + 1 != plan.lifted && !shows_sticker(view, i, sticker) && !shows_sticker(view, i + 1, sticker)) {
            sticker_draw(backdrop->sprites, canvas, scenery, sticker, shape_pixel(board, point_of(sticker.at)),
                         sticker.size * scale);
            drawn++;
        }
    }
}

void backdrop_draw(Backdrop *backdrop, Ui *ui, SandPlan plan) {
    const Image *frame = &ui->canvas.image;
    if (ui->canvas.clip.w == 0 || ui->proofreading) {
        return;
    }
    if (backdrop->key != key_of(plan, frame)) {
        backdrop->key = key_of(plan, frame);
        start_afresh(backdrop, ui, plan);
    }
    collect(&backdrop->whole);
    collect(&backdrop->close);
    take_step(backdrop, ui, plan);
    draw_whole(&backdrop->whole, &ui->canvas, plan.shape);
    if (plan.shape && (backdrop->close.image.pixels || backdrop->next == STEP_NONE)) {
        sharpen(backdrop, frame, plan);
    }
    if (plan.shape && camera_is_zoomed(&plan.shape->camera)) {
        draw_zoomed(backdrop, &ui->canvas, plan.shape);
    }
    if (plan.shape) {
        bool close = camera_is_zoomed(&plan.shape->camera) && backdrop->close.image.pixels;
        draw_wet(backdrop, close ? &backdrop->close : &backdrop->whole, &ui->canvas, plan);
    }
}

void backdrop_free(Backdrop *backdrop) {
    forget(&backdrop->whole);
    forget(&backdrop->close);
    refcount_drop(backdrop->lettering);
}
