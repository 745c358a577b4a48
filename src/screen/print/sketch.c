#include "print/sketch.h"

#include "system/folders.h"
#include "view/drawing.h"
#include "view/stickers.h"

/* The contrast is taken across this many pixels, which passes over grain and fur. */
enum { REACH = 2 };

/* The mean of one channel round a pixel, from 0 to 1, as if the picture lay on white. Alpha is channel 3. */
static float level_at(const Image *image, int x, int y, int channel) {
    uint32_t sum = 0;
    for (int i = 0; i < 9; i++) {
        int column = x + i % 3 - 1;
        int row = y + i / 3 - 1;
        bool inside = column >= 0 && column < image->width && row >= 0 && row < image->height;
        uint32_t pixel = inside ? image->pixels[row * image->width + column] : 0;
        sum += (pixel >> 8 * channel & 0xFF) + (channel < 3 ? 0xFF - (pixel >> 24) : 0);
    }
    return sum / (9 * 255.0F);
}

static float edge_at(const Image *image, int x, int y) {
    float strongest = 0;
    for (int channel = 0; channel < 4; channel++) {
        float across = level_at(image, x + REACH, y, channel) - level_at(image, x - REACH, y, channel);
        float down = level_at(image, x, y + REACH, channel) - level_at(image, x, y - REACH, channel);
        strongest = most(strongest, hypotf(across, down));
    }
    return smooth(0.17F, 0.42F, strongest);
}

static cairo_surface_t *trace_edges(Sprite sprite) {
    Image image = image_load(sprite_path(sprite, false).text);
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, image.width, image.height);
    unsigned char *ink = cairo_image_surface_get_data(mask);
    int stride = cairo_image_surface_get_stride(mask);
    for (int y = 0; ink && y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            ink[y * stride + x] = (unsigned char)(255 * edge_at(&image, x, y));
        }
    }
    cairo_surface_mark_dirty(mask);
    image_free(&image);
    return mask;
}

static void sketch_edges(Pen *pen, Sprite sprite, Box box) {
    pen->sketches[sprite] = pen->sketches[sprite] ? pen->sketches[sprite] : trace_edges(sprite);
    float side = most(1, cairo_image_surface_get_width(pen->sketches[sprite]));
    cairo_save(pen->cairo);
    cairo_translate(pen->cairo, box.x, box.y);
    cairo_scale(pen->cairo, box.w / side, box.h / side);
    cairo_set_source_rgb(pen->cairo, 0.15, 0.15, 0.15);
    cairo_mask_surface(pen->cairo, pen->sketches[sprite], 0, 0);
    cairo_restore(pen->cairo);
}

/* A stroke is drawn as its two edges, and hides what was drawn before it. */
static void sketch_drawing(Pen *pen, const Drawing *drawing, Box box) {
    Box used = drawing_used(drawing);
    float scale = box.w / used.w;
    for (int first = 0, count, pieces; first < drawing->count; first += count) {
        const PenPoint *points = drawing->points + first;
        count = stroke_length(drawing, first);
        Point *curve = stroke_curve(points, count, 2, &pieces);
        cairo_new_path(pen->cairo);
        for (int i = 0; i <= pieces + (points->nib == NIB_FILL); i++) {
            Point at = curve[i % (pieces + 1)];
            cairo_line_to(pen->cairo, box.x + (at.x - used.x) * scale, box.y + (at.y - used.y) * scale);
        }
        cairo_path_t *path = cairo_copy_path(pen->cairo);
        float width = 2 * nib_radius(points->nib) * scale;
        pen_stroke(pen, (Ink){width, BLACK});
        if (points->paint != PAINT_BLACK) {
            cairo_append_path(pen->cairo, path);
            pen_stroke(pen, (Ink){most(0.05F, width - 0.6F), WHITE});
        }
        if (points->nib == NIB_FILL) {
            cairo_append_path(pen->cairo, path);
            pen_fill(pen, points->paint == PAINT_BLACK ? GREY : WHITE);
        }
        cairo_path_destroy(path);
        free(curve);
    }
}

void sketch_sticker(Pen *pen, const Scenery *scenery, Sticker sticker, Box box) {
    cairo_save(pen->cairo);
    if (sticker.flipped) {
        cairo_translate(pen->cairo, 2 * box.x + box.w, 0);
        cairo_scale(pen->cairo, -1, 1);
    }
    if (sticker.picture >= PICTURE_OWN) {
        sketch_drawing(pen, scenery_picture(scenery, sticker.picture), box);
    } else {
        sketch_edges(pen, sprite_of_picture(sticker.picture), box);
    }
    cairo_restore(pen->cairo);
}

/* A clear canvas with as many pixels as the box will have: on paper, three to a point. */
static Canvas canvas_for(Pen *pen, Box box) {
    double side = box.w;
    cairo_user_to_device_distance(pen->cairo, &side, &(double){0});
    bool on_paper = cairo_surface_get_type(cairo_get_target(pen->cairo)) == CAIRO_SURFACE_TYPE_PDF;
    int pixels = (int)ceil(on_paper ? 3 * side : side);
    return canvas_of(image_new(pixels, pixels));
}

static void show_canvas(Pen *pen, Canvas *canvas, Box box) {
    pen_image(pen, &canvas->image, box);
    image_free(&canvas->image);
}

void sketch_sprite(Pen *pen, Sprite sprite, Box box) {
    Canvas canvas = canvas_for(pen, box);
    sprite_place(pen->sprites, &canvas, sprite, canvas.clip);
    show_canvas(pen, &canvas, box);
}

void sketch_obstacle(Pen *pen, const Track *track, int hole, Box box) {
    const Drawing *drawing = &track_dressing(track, hole)->drawing;
    if (pen->dry) {
        return;
    }
    if (pen->sprites) {
        Canvas canvas = canvas_for(pen, box);
        obstacle_place(pen->sprites, &canvas, track, hole, canvas.clip);
        show_canvas(pen, &canvas, box);
    } else if (drawing->count > 0) {
        sketch_drawing(pen, drawing, box);
    } else {
        sketch_edges(pen, sprite_of_look(track_look(track, hole)), box);
    }
}
