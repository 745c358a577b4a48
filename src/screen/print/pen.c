#include "print/pen.h"

#include "words/language.h"

Pen pen_open(cairo_surface_t *surface, Fonts *fonts) {
    Pen pen = {cairo_create(surface), fonts, language_is_right_to_left()};
    cairo_scale(pen.cairo, POINTS_PER_MM, POINTS_PER_MM);
    cairo_set_line_cap(pen.cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(pen.cairo, CAIRO_LINE_JOIN_ROUND);
    return pen;
}

void pen_close(Pen *pen) {
    cairo_destroy(pen->cairo);
    for (int i = 0; i < pen->face_count; i++) {
        cairo_font_face_destroy(pen->outlines[i]);
    }
    for (int sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        cairo_surface_destroy(pen->sketches[sprite]);
    }
}

void pen_lift(Pen *pen) {
    pen->dry = true;
    cairo_save(pen->cairo);
    cairo_rectangle(pen->cairo, 0, 0, 0, 0);
    cairo_clip(pen->cairo);
}

void pen_lower(Pen *pen) {
    pen->dry = false;
    cairo_restore(pen->cairo);
}

void pen_stroke(Pen *pen, Ink ink) {
    cairo_set_source_rgb(pen->cairo, ink.grey, ink.grey, ink.grey);
    cairo_set_line_width(pen->cairo, ink.width);
    cairo_set_dash(pen->cairo, (double[]){ink.dash, 0.5 * ink.dash + 2 * ink.width}, ink.dash > 0 ? 2 : 0, 0);
    cairo_stroke(pen->cairo);
}

void pen_fill(Pen *pen, float grey) {
    cairo_set_source_rgb(pen->cairo, grey, grey, grey);
    cairo_fill(pen->cairo);
}

void pen_polyline(Pen *pen, const Point points[], int count, Ink ink) {
    cairo_new_path(pen->cairo);
    for (int i = 0; i < count; i++) {
        cairo_line_to(pen->cairo, points[i].x, points[i].y);
    }
    pen_stroke(pen, ink);
}

void pen_line(Pen *pen, Point from, Point to, Ink ink) {
    pen_polyline(pen, (Point[]){from, to}, 2, ink);
}

static void add_circle(Pen *pen, Point centre, float radius) {
    cairo_new_path(pen->cairo);
    cairo_arc(pen->cairo, centre.x, centre.y, radius, 0, 2 * PI);
}

void pen_ring(Pen *pen, Point centre, float radius, Ink ink) {
    add_circle(pen, centre, radius);
    pen_stroke(pen, ink);
}

void pen_disc(Pen *pen, Point centre, float radius, float grey) {
    add_circle(pen, centre, radius);
    pen_fill(pen, grey);
}

void pen_chevron(Pen *pen, Point tip, float angle, float size, Ink ink) {
    pen_polyline(pen,
                 (Point[]){point_toward(tip, angle + 2.5F, size), tip, point_toward(tip, angle - 2.5F, size)},
                 3, ink);
}

void pen_image(Pen *pen, const Image *image, Box box) {
    if (image->width == 0 || image->height == 0) {
        return;
    }
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)image->pixels, CAIRO_FORMAT_ARGB32, image->width, image->height, 4 * image->width);
    cairo_save(pen->cairo);
    cairo_translate(pen->cairo, box.x, box.y);
    cairo_scale(pen->cairo, box.w / image->width, box.h / image->height);
    cairo_set_source_surface(pen->cairo, surface, 0, 0);
    cairo_paint(pen->cairo);
    cairo_restore(pen->cairo);
    cairo_surface_finish(surface); /* at which a page that still needs the pixels copies them */
    cairo_surface_destroy(surface);
}
