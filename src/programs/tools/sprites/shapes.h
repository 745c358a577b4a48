/* The solids that most things are made of, and the skins that several things wear. */
#ifndef SIG_TOOLS_SPRITES_SHAPES_H
#define SIG_TOOLS_SPRITES_SHAPES_H

#include "tools/sprites/model.h"

enum { TUBE_KNOTS = 20 };

/* Where a point lies on its solid. */
typedef struct {
    Vec out;       /* Away from the centre or the axis. */
    double along;  /* Tubes: from 0 to 1. */
    double around; /* Tubes: from -pi to pi, 0 on top. */
    double core;   /* Tubes: 1 on the side, falling to 0 at the middle of an end. */
    double radius;
    int seed;
} Spot;

/* Colours and moves a point, which arrives in its solid's plain colour. */
typedef void Skin(Point *point, const Spot *spot);

typedef struct {
    int colour;
    double gloss;
    Skin *skin; /* May be NULL. */
    int seed;
} Finish;

typedef struct {
    Vec at;
    double radius;
} Knot;

/* A smooth curve through the knots, which end at the first of radius 0. */
typedef struct {
    Knot knots[TUBE_KNOTS];
    Finish finish;
    bool cut; /* The ends are cut on a slant that faces up, not rounded. */
} Tube;

void shape_tube(Model *model, const Tube *tube);
void shape_rod(Model *model, Knot from, Knot to, Finish finish);
/* The skin sees the ball before it is turned and moved. */
void shape_ball(Model *model, Vec centre, Vec radii, double angle, Finish finish);

/* A ring that faces the eye. */
void shape_ring(Model *model, Vec centre, double radius, double thickness, Finish finish);
/* Turned on a wheel: the knots of the profile give a radius at each height z, and its axis stands on the
 * origin. */
void shape_pot(Model *model, const Tube *profile);
/* A board that faces the eye, at the height of its first corner, with a bevelled edge. */
void shape_board(Model *model, const Vec *corners, int count, double bevel, Finish finish);

void skin_bark(Point *point, const Spot *spot);
/* Broken into flat faces. */
void skin_boulder(Point *point, const Spot *spot);
/* Planed wood, with the grain running across the picture. */
void skin_plank(Point *point, const Spot *spot);
void skin_mottled(Point *point, const Spot *spot);

#endif
