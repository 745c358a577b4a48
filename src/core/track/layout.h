/* How a track lies on the sand. It is no rule: geometry/map.h turns it into places for the holes. */
#ifndef SIG_TRACK_LAYOUT_H
#define SIG_TRACK_LAYOUT_H

#include <stdint.h>

#include "rules/course.h"

/* In layout units a track spans about -500 to 500 each way, with y running down. */
enum { LAYOUT_SPAN = 1000, LAYOUT_LIMIT = 2000 };
enum { MAX_LINE_POINTS = 400, MAX_ROAD_POINTS = 32, MIN_GRID_COLUMNS = 2, MAX_GRID_COLUMNS = 40 };
enum { MAX_GRID_TAIL = 20 };

typedef enum { LAYOUT_SPIRAL, LAYOUT_INWARD, LAYOUT_GRID, LAYOUT_TRACED } LayoutKind;

typedef struct {
    int16_t x;
    int16_t y;
} LinePoint;

/* Its ends are drawn to the road's holes, wherever those now lie. With no points the road finds its own way. */
typedef struct {
    int count;
    LinePoint line[MAX_ROAD_POINTS];
} RoadLine;

/* All zero is the clockwise spiral. */
typedef struct {
    LayoutKind kind;
    int columns; /* grid: 0 for as many as suit the length */
    int tail;    /* grid: the last holes, which run straight on from the last row */
    int count;   /* traced: the points that the smoothed line passes through, at least two */
    bool loop;   /* traced: whether the line goes on from its last point to its first */
    LinePoint line[MAX_LINE_POINTS];
    RoadLine roads[MAX_ROADS]; /* in the order of the course's roads */
} TrackLayout;

#endif
