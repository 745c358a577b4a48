#include "print/pages.h"

Ink mark_ink(Mark mark) {
    return mark == MARK_TRAIL  ? (Ink){0.45F, BLACK, 1.8F}
           : mark == MARK_ROAD ? (Ink){0.8F, GREY, 0.01F}
                               : (Ink){0.5F, GREY};
}

static void draw_shelter(Pen *pen, Point centre, float radius) {
    enum { SCALLOPS = 20 };
    cairo_new_path(pen->cairo);
    for (int i = 0; i < SCALLOPS; i++) {
        float angle = 2 * PI * i / SCALLOPS;
        Point at = point_toward(centre, angle, radius);
        cairo_new_sub_path(pen->cairo);
        cairo_arc(pen->cairo, at.x, at.y, radius * PI / SCALLOPS, angle - PI / 2, angle + PI / 2);
    }
    pen_stroke(pen, (Ink){0.25F, BLACK});
}

static void draw_once(Pen *pen, Point centre, float radius) {
    Point at = point_toward(centre, PI / 4, radius);
    pen_disc(pen, at, 2.4F, WHITE);
    pen_ring(pen, at, 2.4F, (Ink){0.2F, BLACK});
    pen_label(pen, at, "1×", (PenType){3, true});
}

static void draw_join(Pen *pen, Point centre, float radius) {
    Ink ink = {0.2F, BLACK};
    pen_ring(pen, centre, 0.6F * radius, ink);
    for (int i = 0; i < 2; i++) {
        float angle = PI / 4 + i * PI / 2;
        pen_line(pen, point_toward(centre, angle, radius), point_toward(centre, angle, -radius), ink);
    }
}

void print_mark(Pen *pen, Mark mark, Point centre, float radius) {
    switch (mark) {
    case MARK_END: pen_ring(pen, centre, radius - 1.2F, (Ink){0.35F, BLACK}); break;
    case MARK_BARRIER: pen_ring(pen, centre, radius, (Ink){0.12F * radius, BLACK}); break;
    case MARK_SHELTER: draw_shelter(pen, centre, radius); break;
    case MARK_ONCE: draw_once(pen, centre, radius); break;
    case MARK_JOIN: draw_join(pen, centre, radius); break;
    case MARK_WAY:
    case MARK_ROAD:
    case MARK_TRAIL: break;
    }
}

void print_mound(Pen *pen, Point centre, float radius) {
    enum { POINTS = 25 };
    Point outline[POINTS];
    for (int i = 0; i < POINTS; i++) {
        float across = 2.0F * i / (POINTS - 1) - 1;
        outline[i] = (Point){centre.x + across * radius,
                             centre.y + radius * (0.55F - 1.1F * smooth(1.05F, 0, fabsf(across)))};
    }
    pen_polyline(pen, outline, POINTS, (Ink){0.3F, BLACK});
    pen_label(pen, (Point){centre.x, centre.y + 0.15F * radius}, "?", (PenType){radius, true});
}
