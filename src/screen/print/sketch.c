#include "print/sketch.h"

#include "system/folders.h"
#include "view/drawing.h"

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

static cairo_surface_t *trace_edges(Look look) {
    Image image = image_load(path_join(folders_assets().text, sprite_file(sprite_of_look(look)).text).text);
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

static void sketch_look(Pen *pen, Look look, Box box) {
    pen->sketches[look] = pen->sketches[look] ? pen->sketches[look] : trace_edges(look);
    float side = most(1, cairo_image_surface_get_width(pen->sketches[look]));
    cairo_save(pen->cairo);
    cairo_translate(pen->cairo, box.x, box.y);
    cairo_scale(pen->cairo, box.w / side, box.h / side);
    cairo_set_source_rgb(pen->cairo, 0.15, 0.15, 0.15);
    cairo_mask_surface(pen->cairo, pen->sketches[look], 0, 0);
    cairo_restore(pen->cairo);
}

static void sketch_drawing(Pen *pen, const Drawing *drawing, Box box) {
    for (int first = 0, count = 0; first < drawing->count; first += count) {
        Point line[MAX_DRAWING_POINTS + 1];
        const PenPoint *points = drawing->points + first;
        count = stroke_length(drawing->points, drawing->count, first);
        for (int i = 0; i < count; i++) {
            line[i] =
                (Point){box.x + box.w * points[i].at.x / PAD_SIZE, box.y + box.h * points[i].at.y / PAD_SIZE};
        }
        line[count] = line[points->nib == NIB_FILL ? 0 : count - 1];
        pen_polyline(pen, line, count + 1, (Ink){box.w * (points->nib == NIB_THICK ? 0.045F : 0.022F), BLACK});
    }
}

/* A canvas of the paper's colour, with as many pixels as the box will have. */
static Canvas canvas_for(Pen *pen, Box box) {
    double side = box.w;
    cairo_user_to_device_distance(pen->cairo, &side, &(double){0});
    int pixels = (int)ceil(side);
    Canvas canvas = canvas_of(image_new(pixels, pixels));
    paint_fill(&canvas, canvas.clip, BRIGHT_PAPER);
    return canvas;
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
        sketch_look(pen, track_look(track, hole), box);
    }
}
