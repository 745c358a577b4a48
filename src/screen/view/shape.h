/* A board on screen: its map, seen through its camera. */
#ifndef SIG_VIEW_SHAPE_H
#define SIG_VIEW_SHAPE_H

#include "geometry/trails.h"
#include "record/record.h"
#include "ui/paint.h"
#include "view/camera.h"

/* What to lay out, and where. */
typedef struct {
    GameKind kind;
    int length;         /* columns, or holes of the main way */
    Box area;           /* in pixels */
    const Track *track; /* borrowed for the call; NULL in rows, or for a bare spiral */
    bool unveiled;      /* hidden obstacles show, as they do to their maker */
    Box frame;          /* in layout units: what to show while it is drawn on; if empty, its whole world */
    RowsPreset preset;
    bool piles; /* rows: there is room beside the board for the captured pieces */
} BoardPlan;

/* Starts as {0}. Its scenery's lists are the track's own, so lay it out again after any change to that. A job's
 * copy needs a scenery_copy. */
typedef struct {
    /* In pixels, as the camera now shows them. */
    float pitch;  /* from one hole to the next, at the closest */
    float radius; /* of an ordinary hole */
    Box ground;   /* the bed or the mound */
    Point at[MAX_HOLES + 1];

    BoardPlan plan; /* without its track */
    Camera camera;
    BoardMap map;
    Trails trails;
    Scenery scenery;
    HoleSet obstacles;
    HoleSet fires;
    uint64_t map_key; /* each changes whenever the thing does */
    uint64_t trails_key;
    uint64_t sand_key;
} BoardShape;

BoardPlan shape_game_plan(const Record *record, Box area);
BoardPlan shape_track_plan(const Track *track, Box area);
/* The width that a board wants for each unit of height. */
float shape_aspect(GameKind kind, int length);
/* Call it in every pass: it works out again only what has changed. */
void shape_lay_out(BoardShape *shape, BoardPlan plan);
/* The board and its scenery, in layout units; with a margin for its ground, if that is `painted`. */
Box shape_world(const BoardShape *shape, bool painted);
/* Shows it through another camera. */
void shape_view(BoardShape *shape, Camera camera);

/* Between layout units and pixels. */
Point shape_pixel(const BoardShape *shape, Point place);
Point shape_unit(const BoardShape *shape, Point pixel);
/* The pixel that lies `share` of the way from one hole to another: along their line, if they have one. */
Point shape_between(const BoardShape *shape, int from, int to, float share);
/* Keeps painting inside the view of a zoomed board. Returns the clip to put back. */
Box shape_clip(Canvas *canvas, const BoardShape *shape);
bool shape_shows(const BoardShape *shape, int hole);

/* The hole that a pixel is in or close to, or NO_HOLE. */
int shape_hole_at(const BoardShape *shape, Point pixel);
float shape_hole_radius(const BoardShape *shape, int hole);
/* The square that a hole answers to. */
Box shape_hole_box(const BoardShape *shape, int hole);
/* The nearest hole roughly at this angle from another, or that hole itself: for arrow keys. */
int shape_hole_toward(const BoardShape *shape, int hole, float angle);
/* Where a piece waits in a track's camp: a seat's, or the hunter. */
Box shape_outside(const BoardShape *shape, int camp);

#endif
