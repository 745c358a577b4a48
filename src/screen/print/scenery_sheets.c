/* What lies under the track on a sheet: the very sand of the game, in colour, or else outlines to colour in. */
#include "base/memory.h"
#include "platform/refcount.h"
#include "print/pages.h"
#include "print/sketch.h"
#include "view/noise.h"
#include "view/sand.h"
#include "words/track_words.h"

#define FAINT ((Ink){0.3F, 0.65F})

enum { SAND_PIXELS = 3, OUTLINE_PIXELS = 5 }; /* to a millimetre */

static Box in_layout(const Tiling *tiling, Box box) {
    return (Box){(box.x - tiling->origin.x) / tiling->scale, (box.y - tiling->origin.y) / tiling->scale,
                 box.w / tiling->scale, box.h / tiling->scale};
}

/* Each sheet is a window on one large picture, so that the ripples run on from one to the next. */
static void paint_sand(Pen *pen, const Printout *printout, Box seen) {
    const Tiling *tiling = &printout->tiling;
    Box whole = {0, 0, tiling->columns * tiling->tile.w, tiling->rows * tiling->tile.h};
    Point corner = {floorf(seen.x * SAND_PIXELS), floorf(seen.y * SAND_PIXELS)};
    BoardShape *shape = memory_new(1, sizeof *shape);
    BoardPlan plan = shape_track_plan(
        printout->track, (Box){-corner.x, -corner.y, whole.w * SAND_PIXELS, whole.h * SAND_PIXELS});
    plan.frame = in_layout(tiling, whole);
    shape_lay_out(shape, plan);
    Image image = image_new_unset((int)(seen.w * SAND_PIXELS) + 2, (int)(seen.h * SAND_PIXELS) + 2);
    Lettering *writing = lettering_new(pen->fonts, &shape->scenery);
    sand_paint(&image,
               &(SandPlan){shape, .lettering = writing, .lens = {corner, 1, {plan.area.w, plan.area.h}},
                           .sprites = pen->sprites},
               SAND_FINISHED, NULL);
    pen_image(pen, &image,
              (Box){corner.x / SAND_PIXELS, corner.y / SAND_PIXELS, (float)image.width / SAND_PIXELS,
                    (float)image.height / SAND_PIXELS});
    refcount_drop(writing);
    image_free(&image);
    free(shape);
}

/* As on a map: waves, tufts, cracks and flakes. The place is in millimetres, and positive. */
static bool is_hatched(Paint paint, Point at) {
    enum { TILE = 16 };
    int row = (int)(at.y / TILE);
    float x = fmodf(at.x + row % 2 * TILE / 2.0F, TILE) - TILE / 2.0F;
    float y = fmodf(at.y, TILE) - TILE / 2.0F;
    switch (paint) {
    case PAINT_SEA: return fabsf(x) < 4.7F && fabsf(y - 1.1F * fabsf(sinf(x))) < 0.2F;
    case PAINT_GRASS:
        return y < 0 && y > -2.6F && (fabsf(x) < 0.15F || fabsf(fabsf(x) - 0.5F + 0.5F * y) < 0.17F);
    case PAINT_LAVA: return fabsf(noise(at.x / 11, at.y / 11)) < 0.018F;
    case PAINT_SNOW:
        return hypotf(x, y) < 1.5F && (fabsf(y) < 0.14F || fabsf(fabsf(x) - 0.58F * fabsf(y)) < 0.16F);
    default: return false;
    }
}

static void outline_ground(Pen *pen, const Printout *printout, Box seen) {
    const Tiling *tiling = &printout->tiling;
    GroundMap ground = ground_new(in_layout(tiling, seen), 1 / (OUTLINE_PIXELS * tiling->scale));
    ground_paint(&ground, &printout->track->scenery.painting);
    ground_clear_track(&ground, &printout->map);
    Image image = image_new(ground.width - 2, ground.height - 2);
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            const uint8_t *cell = ground.cells + y * ground.width + x;
            Point at = {seen.x + 100 + (float)x / OUTLINE_PIXELS, seen.y + 100 + (float)y / OUTLINE_PIXELS};
            bool edge = *cell != cell[2] || *cell != cell[2 * ground.width];
            image.pixels[y * image.width + x] = edge                    ? 0xFF707070U
                                                : is_hatched(*cell, at) ? 0xFFA0A0A0U
                                                                        : 0xFFFFFFFFU;
        }
    }
    pen_image(pen, &image,
              (Box){seen.x, seen.y, (float)image.width / OUTLINE_PIXELS, (float)image.height / OUTLINE_PIXELS});
    image_free(&image);
    free(ground.cells);
}

static void outline_scenery(Pen *pen, const Tiling *tiling, const Scenery *scenery, Box seen) {
    for (int i = 0; i < scenery->doodles.count; i++) {
        const PenPoint *point = &scenery->doodles.points[i];
        pen_line(pen, tiling_place(tiling, point_of(point[-!point->starts].at)),
                 tiling_place(tiling, point_of(point->at)), FAINT);
    }
    for (int i = 0; i < scenery->writing_count; i++) {
        const Writing *writing = &scenery->writings[i];
        pen_label_within(pen, tiling_place(tiling, point_of(writing->at)),
                         writing_box(writing).w * tiling->scale, words_of_track(writing->text),
                         (PenType){0.9F * writing->size * tiling->scale, false, 0.8F});
    }
    for (int i = 0; i < scenery->sticker_count; i++) {
        Sticker sticker = scenery->stickers[i];
        float size = sticker.size * tiling->scale;
        Point at = tiling_place(tiling, point_of(sticker.at));
        if (box_has(box_inset(seen, -size / 2, -size / 2), at)) {
            sketch_sticker(pen, scenery, sticker, box_around(at, size, size));
        }
    }
}

void draw_scenery(Pen *pen, const Printout *printout, Box seen) {
    if (printout->coloured) {
        paint_sand(pen, printout, seen);
        return;
    }
    if (printout->track->scenery.painting.count > 0) {
        outline_ground(pen, printout, seen);
    }
    outline_scenery(pen, &printout->tiling, &printout->track->scenery, seen);
}

void draw_bridges(Pen *pen, const Printout *printout) {
    const BoardMap *map = &printout->map;
    float half = 0.27F * map->pitch * printout->tiling.scale;
    for (int bridge = 0; bridge < map->bridge_count; bridge++) {
        Point sides[2 * DECK_POINTS];
        for (int i = 0; i < DECK_POINTS; i++) {
            const Point *deck = map->bridges[bridge];
            float across = point_angle(deck[i - (i > 0)], deck[i + (i + 1 < DECK_POINTS)]) + PI / 2;
            sides[i] = point_toward(tiling_place(&printout->tiling, deck[i]), across, half);
            sides[2 * DECK_POINTS - 1 - i] = point_toward(sides[i], across, -2 * half);
        }
        cairo_new_path(pen->cairo);
        for (int i = 0; i < COUNT_OF(sides); i++) {
            cairo_line_to(pen->cairo, sides[i].x, sides[i].y);
        }
        Colour wood = printout->coloured ? 0xBE8D55U : 0xFFFFFFU;
        cairo_set_source_rgb(pen->cairo, (wood >> 16) / 255.0, (wood >> 8 & 0xFF) / 255.0,
                             (wood & 0xFF) / 255.0);
        cairo_fill(pen->cairo);
        for (int i = 0; i < DECK_POINTS; i++) {
            pen_line(pen, sides[i], sides[2 * DECK_POINTS - 1 - i], (Ink){0.25F, BLACK});
        }
        pen_polyline(pen, sides, DECK_POINTS, (Ink){0.8F, BLACK});
        pen_polyline(pen, sides + DECK_POINTS, DECK_POINTS, (Ink){0.8F, BLACK});
    }
}
