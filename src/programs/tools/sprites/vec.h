/* Points, directions and linear colours. x runs right, y down and z towards the eye. */
#ifndef SIG_TOOLS_SPRITES_VEC_H
#define SIG_TOOLS_SPRITES_VEC_H

#include <math.h>

#define TURN (2 * M_PI)

typedef struct {
    double x, y, z;
} Vec;

static inline Vec vec(double x, double y, double z) {
    return (Vec){x, y, z};
}

static inline Vec add(Vec a, Vec b) {
    return vec(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Vec sub(Vec a, Vec b) {
    return vec(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline Vec mul(Vec a, Vec b) {
    return vec(a.x * b.x, a.y * b.y, a.z * b.z);
}

static inline Vec scale(Vec a, double by) {
    return vec(a.x * by, a.y * by, a.z * by);
}

static inline Vec advance(Vec from, Vec direction, double distance) {
    return add(from, scale(direction, distance));
}

static inline Vec mix(Vec a, Vec b, double share) {
    return advance(a, sub(b, a), share);
}

static inline double dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec cross(Vec a, Vec b) {
    return vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double length(Vec a) {
    return sqrt(dot(a, a));
}

static inline Vec unit(Vec a) {
    return scale(a, 1 / (length(a) + 1e-30));
}

static inline Vec polar(double angle, double radius, double z) {
    return vec(radius * cos(angle), radius * sin(angle), z);
}

/* Clockwise, as seen on the screen. */
static inline Vec spin(Vec a, double angle) {
    return vec(a.x * cos(angle) - a.y * sin(angle), a.x * sin(angle) + a.y * cos(angle), a.z);
}

static inline double saturate(double value) {
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

/* Eases from 0 at `from` to 1 at `to`, which may be the smaller. */
static inline double ramp(double from, double to, double value) {
    double t = saturate((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}

/* A bell that is 1 at 0. */
static inline double bump(double value, double width) {
    return exp(-value * value / (width * width));
}

/* The distance to the nearest whole number. */
static inline double zigzag(double value) {
    return fabs(value - round(value));
}

/* The linear colour of 0xRRGGBB, with a gamma of 2, which the renderer undoes. */
static inline Vec rgb(int hex) {
    Vec coded = scale(vec(hex >> 16, (hex >> 8) & 255, hex & 255), 1 / 255.0);
    return mul(coded, coded);
}

#endif
