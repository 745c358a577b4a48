/* Points, boxes, and the little arithmetic that goes with them. y runs down. */
#ifndef SIG_GEOMETRY_POINT_H
#define SIG_GEOMETRY_POINT_H

#include <math.h>
#include <stdbool.h>

#define PI 3.14159265F

typedef struct {
    float x;
    float y;
} Point;

typedef struct {
    float x;
    float y;
    float w;
    float h;
} Box;

/* Unlike fminf and fmaxf, these compile to one instruction. */
static inline float least(float a, float b) {
    return a < b ? a : b;
}

static inline float most(float a, float b) {
    return a > b ? a : b;
}

static inline float clamp(float value, float low, float high) {
    return least(most(value, low), high);
}

static inline int clamp_int(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

static inline float mix(float a, float b, float t) {
    return a + (b - a) * t;
}

/* Eases from 0 at `from` to 1 at `to`. */
static inline float smooth(float from, float to, float value) {
    float t = clamp((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

static inline Point point_plus(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_minus(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point point_times(Point point, float factor) {
    return (Point){point.x * factor, point.y * factor};
}

static inline Point point_mix(Point a, Point b, float t) {
    return (Point){mix(a.x, b.x, t), mix(a.y, b.y, t)};
}

static inline float point_distance(Point a, Point b) {
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* The point at a distance and angle from another; angles run clockwise from the right. */
Point point_toward(Point from, float angle, float distance);
float point_angle(Point from, Point to);
Point point_on_bezier(const Point handles[4], float t);

Point box_centre(Box box);
Box box_around(Point centre, float w, float h);
/* A box of this size in the middle of another, and no larger than it. */
Box box_centred(Box box, float w, float h);
Box box_inset(Box box, float x, float y);
Box box_overlap(Box a, Box b);
/* The smallest box that holds both. */
Box box_join(Box a, Box b);
bool box_equal(Box a, Box b);
bool box_has(Box box, Point point);

#endif
