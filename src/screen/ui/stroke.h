/* One thing to paint, as data, and the setting of its pixels. paint.h is the way to make one. */
#ifndef SIG_UI_STROKE_H
#define SIG_UI_STROKE_H

#include "platform/image.h"
#include "platform/shaping.h"
#include "ui/box.h"
#include "ui/theme.h"

/* Whole pixels. The right and the bottom are outside. */
typedef struct {
    int left;
    int top;
    int right;
    int bottom;
} Bounds;

/* Where a picture goes. */
typedef struct {
    Point centre;
    float width;
    float height;
    float angle;
    float opacity;
} Pose;

/* A rounded box by its distance field: the edge fades over `blur`, and deeper than `depth` nothing is drawn. */
typedef struct {
    Box box;
    float radius;
    float blur;
    float depth;
} Rounded;

typedef struct {
    Point from;
    Point to;
    float thickness;
} Segment;

typedef enum {
    STROKE_FILL,
    STROKE_ROUNDED,
    STROKE_LINE,
    STROKE_MASK,
    STROKE_COPY,
    STROKE_STRETCHED,
    STROKE_IMAGE
} StrokeKind;

typedef struct {
    StrokeKind kind;
    Colour colour;
    Bounds bounds; /* it sets no pixel outside them */
    Image image;
    Mask *mask;
    union {
        Rounded rounded;
        Segment line;
        Point corner; /* of a mask or a copy */
        Pose pose;
        Box box; /* that an image is stretched over */
    };
} Stroke;

static inline bool bounds_are_empty(Bounds bounds) {
    return bounds.left >= bounds.right || bounds.top >= bounds.bottom;
}

static inline Bounds bounds_overlap(Bounds a, Bounds b) {
    return (Bounds){a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
                    a.right < b.right ? a.right : b.right, a.bottom < b.bottom ? a.bottom : b.bottom};
}

/* The pixels in which nothing from under the stroke shows. */
Bounds stroke_hides(const Stroke *stroke);
/* Paints the part of the stroke that lies in `part`. */
void stroke_paint(const Stroke *stroke, const Image *target, Bounds part);

#endif
