/* Points and boxes, and layout by cutting strips off a box. "Start" is the left unless the language mirrors. */
#ifndef SIG_UI_BOX_H
#define SIG_UI_BOX_H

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

Point point_mix(Point a, Point b, float t);
/* The point at a distance and angle from another; angles run clockwise from the right. */
Point point_toward(Point from, float angle, float distance);
float point_angle(Point from, Point to);
float point_distance(Point a, Point b);

Point box_centre(Box box);
Box box_around(Point centre, float w, float h);
/* A box of this size in the middle of another, and no larger than it. */
Box box_centred(Box box, float w, float h);
Box box_inset(Box box, float x, float y);
Box box_overlap(Box a, Box b);
bool box_has(Box box, Point point);

/* Each returns the strip, and takes it and then `gap` off *box. */
Box cut_top(Box *box, float size, float gap);
Box cut_bottom(Box *box, float size, float gap);
Box cut_start(Box *box, float size, float gap);
Box cut_end(Box *box, float size, float gap);
/* One of `count` equal parts. */
Box box_column(Box box, int index, int count, float gap);
Box box_row(Box box, int index, int count, float gap);

#endif
