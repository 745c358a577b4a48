/* What a track's maker adds for the eye alone: the light, the sand, marks in it, and pictures for obstacles. */
#ifndef SIG_TRACK_SCENERY_H
#define SIG_TRACK_SCENERY_H

#include <stdbool.h>

#include "track/layout.h"

typedef enum { HOUR_AFTERNOON, HOUR_DAWN, HOUR_NOON, HOUR_DUSK, HOUR_NIGHT } Hour;
typedef enum { GROUND_GOLDEN, GROUND_RED, GROUND_WHITE } Ground;
typedef enum {
    PAINT_BLACK,
    PAINT_WHITE,
    PAINT_RED,
    PAINT_YELLOW,
    PAINT_GREEN,
    PAINT_BLUE,
    PAINT_PINK,
    PAINT_BROWN
} Paint;
typedef enum { NIB_THIN, NIB_THICK, NIB_FILL } Nib; /* a filling stroke is closed, and painted inside */

enum { HOUR_COUNT = HOUR_NIGHT + 1, GROUND_COUNT = GROUND_WHITE + 1 };
enum { PAINT_COUNT = PAINT_BROWN + 1, NIB_COUNT = NIB_FILL + 1 };
enum { PAD_SIZE = 99, MAX_DRAWING_POINTS = 300, MAX_DOODLE_POINTS = 1500 };
enum { MAX_WRITINGS = 12, MAX_WRITING = 40, SMALLEST_WRITING = 40, USUAL_WRITING = 110, LARGEST_WRITING = 300 };

/* Strokes are kept as one list of points. */
typedef struct {
    LinePoint at;
    bool starts;   /* a new stroke */
    uint8_t paint; /* a Paint; doodles have none */
    uint8_t nib;   /* a Nib */
} PenPoint;

/* An obstacle's own picture, on a pad from 0 to PAD_SIZE each way. With no points it has none. */
typedef struct {
    int count;
    PenPoint points[MAX_DRAWING_POINTS];
} Drawing;

typedef struct {
    LinePoint at; /* its middle */
    int size;     /* of its type, in layout units */
    char text[4 * MAX_WRITING + 1];
} Writing;

/* All zero is bare golden sand in the afternoon. Places are in layout units. */
typedef struct {
    Hour hour;
    Ground ground;
    bool names; /* obstacles' names show on the board */
    int doodle_count;
    PenPoint doodles[MAX_DOODLE_POINTS];
    int writing_count;
    Writing writings[MAX_WRITINGS];
} Scenery;

/* A copy owns its parts. Freeing leaves all zero. */
Drawing drawing_copy(const Drawing *drawing);
void drawing_free(Drawing *drawing);
Scenery scenery_copy(const Scenery *scenery);
void scenery_free(Scenery *scenery);

/* How many points the stroke that begins at points[first] has. */
static inline int stroke_length(const PenPoint points[], int count, int first) {
    int end = first + 1;
    while (end < count && !points[end].starts) {
        end++;
    }
    return end - first;
}

#endif
