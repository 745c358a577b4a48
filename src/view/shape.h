/* Where the holes of a board lie, in pixels. This one mapping serves both drawing and picking. */
#ifndef SIG_VIEW_SHAPE_H
#define SIG_VIEW_SHAPE_H

#include "rules/game.h"
#include "ui/box.h"

/* All that decides a board's shape. A length of 0 is no board. */
typedef struct {
    GameKind kind;
    int length; /* columns, or holes */
    Box area;
} BoardPlan;

typedef struct {
    BoardPlan plan;
    float pitch;  /* from one hole to the next, at the closest */
    float radius; /* of an ordinary hole */
    Box ground;   /* the bed, or the ellipse of the mound's foot */
    int count;
    int holes[MAX_HOLES];       /* in the spiral, in order from the summit */
    Point at[MAX_HOLES + 1];    /* by hole */
    float turns[MAX_HOLES + 1]; /* spiral: each hole's angle round the summit, for shape_spiral_point */
    float stretch;              /* spiral: width over height */
} BoardShape;

BoardPlan shape_plan(const Rules *rules, Box area);
BoardPlan shape_spiral_plan(int holes, Box area);
/* The width that a board wants for each unit of height. */
float shape_aspect(GameKind kind, int length);
/* Does nothing if the shape, which starts as {0}, already has this plan. */
void shape_lay_out(BoardShape *shape, BoardPlan plan);

/* The hole that a point is in or close to, or NO_HOLE. */
int shape_hole_at(const BoardShape *shape, Point point);
float shape_hole_radius(const BoardShape *shape, int hole);
/* The square that a hole answers to. */
Box shape_hole_box(const BoardShape *shape, int hole);
/* The spiral's groove at any angle from that of hole 2 on. */
Point shape_spiral_point(const BoardShape *shape, float turn);
/* Where a seat's piece waits outside the spiral. */
Box shape_outside(const BoardShape *shape, int seat);
bool shape_is_threshold(const BoardShape *shape, int hole);

#endif
