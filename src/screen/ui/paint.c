#include "ui/paint.h"

Canvas canvas_of(Image image) {
    return (Canvas){image, {0, 0, image.width, image.height}};
}

bool canvas_shows(const Canvas *canvas, Box box) {
    Box seen = box_overlap(canvas->clip, box);
    return seen.w > 0 && seen.h > 0;
}

/* `box` holds all of the stroke. */
static void make(Canvas *canvas, Box box, Stroke stroke) {
    if (!canvas_shows(canvas, box)) {
        return;
    }
    Box seen = box_overlap(canvas->clip, box);
    stroke.bounds = bounds_overlap(
        (Bounds){(int)seen.x, (int)seen.y, (int)ceilf(seen.x + seen.w), (int)ceilf(seen.y + seen.h)},
        (Bounds){0, 0, canvas->image.width, canvas->image.height});
    if (canvas->tile_cache) {
        tile_cache_add(canvas->tile_cache, &stroke);
    } else {
        stroke_paint(&stroke, &canvas->image, stroke.bounds);
    }
}

void paint_fill(Canvas *canvas, Box box, Colour colour) {
    make(canvas, box, (Stroke){STROKE_FILL, colour});
}

static void paint_field(Canvas *canvas, Rounded shape, Colour colour) {
    make(canvas, box_inset(shape.box, -shape.blur / 2, -shape.blur / 2),
         (Stroke){STROKE_ROUNDED, colour, .rounded = shape});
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

void paint_line(Canvas *canvas, Point from, Point to, float thickness, Colour colour) {
    float spare = thickness + 2;
    make(canvas,
         box_around(point_mix(from, to, 0.5F), fabsf(to.x - from.x) + spare, fabsf(to.y - from.y) + spare),
         (Stroke){STROKE_LINE, colour, .line = {from, to, thickness}});
}

void paint_chevron(Canvas *canvas, Point tip, float angle, float size, float thickness, Colour colour) {
    paint_line(canvas, tip, point_toward(tip, angle + 0.76F * PI, size), thickness, colour);
    paint_line(canvas, tip, point_toward(tip, angle - 0.76F * PI, size), thickness, colour);
}

void paint_mask(Canvas *canvas, Mask *mask, int left, int top, Colour colour) {
    left -= mask->margin;
    make(canvas, (Box){left, top, mask->width, mask->height},
         (Stroke){STROKE_MASK, colour, .mask = mask, .corner = {left, top}});
}

void paint_copy(Canvas *canvas, const Image *image, int left, int top) {
    make(canvas, (Box){left, top, image->width, image->height},
         (Stroke){STROKE_COPY, .image = *image, .corner = {left, top}});
}

void paint_stretched(Canvas *canvas, const Image *image, Box box) {
    make(canvas, box, (Stroke){STROKE_STRETCHED, .image = *image, .box = box});
}

void paint_image(Canvas *canvas, const Image *image, Pose pose) {
    if (!image->pixels || pose.width < 1 || pose.height < 1 || pose.opacity <= 0) {
        return;
    }
    float c = fabsf(cosf(pose.angle));
    float s = fabsf(sinf(pose.angle));
    make(canvas, box_around(pose.centre, c * pose.width + s * pose.height, s * pose.width + c * pose.height),
         (Stroke){STROKE_IMAGE, .image = *image, .pose = pose});
}
