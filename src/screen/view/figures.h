/* The pieces as they stand on screen. Unlike a position, each keeps its own shape from move to move. */
#ifndef SIG_VIEW_FIGURES_H
#define SIG_VIEW_FIGURES_H

#include "ui/ui.h"
#include "view/shape.h"
#include "view/sprites.h"

enum { NO_FIGURE = -1 };

typedef struct {
    Piece piece; /* a killed one stays, in HOLE_OUT, so that indexes hold */
    Sprite sprite;
    Colour counter;     /* of the disc that it stands on, or 0 for none */
    const Track *drawn; /* for a hunter that this track's maker has drawn, in place of the sprite */
    bool badged;        /* rows: it wears badges for how it stands */
    bool headed;        /* rows: and a pointer, since the sides run opposite ways */
} Figure;

typedef struct {
    int count;
    Figure items[MAX_PIECES];
    Figure hunter;        /* as it will be when it wakes */
    const Record *record; /* borrowed */
    Race race;            /* as far as race_follow keeps it */
    HoleSet spent;        /* the obstacles that are not there: used up, switched off, or away for this round */
} Figures;

/* Matches the figures to the record's position. Those that have not moved keep their shape. */
void figures_match(Figures *figures, const Record *record);
void figures_apply(Figures *figures, const Event *event);
int figures_find(const Figures *figures, int camp, int hole);
int figures_in_hole(const Figures *figures, int hole);
/* The same, among the figures before `end`. */
int figures_before(const Figures *figures, int hole, int end);
int figures_of_camp(const Figures *figures, int camp);

/* Where a figure lies. Those that share a hole stand round it, and beside an obstacle, so that all show. */
Pose figure_pose(const Figures *figures, int index, const BoardShape *shape);
/* The figure under a pixel, or NO_FIGURE. */
int figure_at(const Figures *figures, const BoardShape *shape, Point point);
/* `lift` is its height above the sand, in pixels. */
void figure_draw(Ui *ui, Sprites *sprites, const Figure *figure, Pose pose, float lift);
/* A piece on a disc of sand, to head a banner. The box is in interface units. */
void figure_draw_medal(Ui *ui, Sprites *sprites, Sprite piece, Box box);

#endif
