/* What a track's maker adds for the eye alone: the light, the ground, what lies on it, pictures and a story. */
#ifndef SIG_TRACK_SCENERY_H
#define SIG_TRACK_SCENERY_H

#include <stdbool.h>

#include "track/layout.h"
#include "track/look.h"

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
    PAINT_BROWN,
    PAINT_SEA, /* from here on, for the ground alone */
    PAINT_GRASS,
    PAINT_LAVA,
    PAINT_SNOW,
    PAINT_SAND
} Paint;
/* A filling stroke is closed, and painted inside. The broad nib is for the ground alone. */
typedef enum { NIB_THIN, NIB_THICK, NIB_FILL, NIB_BROAD } Nib;

enum { HOUR_COUNT = HOUR_NIGHT + 1, GROUND_COUNT = GROUND_WHITE + 1 };
enum { PAD_PAINTS = PAINT_SEA, PAINT_COUNT = PAINT_SAND + 1, PAD_NIBS = NIB_BROAD, NIB_COUNT = NIB_BROAD + 1 };
enum { PAD_SIZE = 99, MAX_DRAWING_POINTS = 8000, MAX_DOODLE_POINTS = 1500, MAX_PAINTING_POINTS = 40000 };
enum { MAX_WRITINGS = 12, MAX_WRITING = 40, SMALLEST_WRITING = 40, USUAL_WRITING = 110, LARGEST_WRITING = 300 };
enum { MAX_STICKERS = 2000, SMALLEST_STICKER = 30, USUAL_STICKER = 140, LARGEST_STICKER = 600 };
enum { MAX_OWN_PICTURES = 100, MAX_STORY = 400 };

typedef struct {
    LinePoint at;
    bool starts;   /* a new stroke */
    uint8_t paint; /* a Paint; doodles have none */
    uint8_t nib;   /* a Nib */
    uint8_t spare; /* 0, so that equal points have equal bytes */
} PenPoint;

/* Strokes, as one list of points, which it owns. A picture's lie on a pad from 0 to PAD_SIZE each way. */
typedef struct {
    int count;
    PenPoint *points;
} Drawing;

typedef struct {
    LinePoint at; /* its middle */
    int size;     /* of its type, in layout units */
    char text[4 * MAX_WRITING + 1];
} Writing;

/* What a sticker shows is a Look, or one of the families that begin with these. */
enum {
    PICTURE_FACE = LOOK_COUNT,
    PICTURE_HUNTER = PICTURE_FACE + 8,
    PICTURE_PIECE = PICTURE_HUNTER + 2,
    PICTURE_DROP = PICTURE_PIECE + 6,
    PICTURE_OWN /* the scenery's own pictures, in their order */
};

typedef struct {
    LinePoint at; /* its middle */
    int16_t size;
    uint8_t picture;
    bool flipped;
} Sticker;

_Static_assert(PICTURE_OWN + MAX_OWN_PICTURES <= UINT8_MAX, "a sticker can name any picture");

/* All zero is bare golden sand in the afternoon. Places are in layout units. It owns its lists. */
typedef struct {
    Hour hour;
    Ground ground;
    bool names; /* obstacles' names show on the board */
    Drawing painting;
    Drawing doodles;
    int writing_count;
    Writing writings[MAX_WRITINGS];
    int sticker_count;
    Sticker *stickers; /* later ones lie on top */
    int picture_count;
    Drawing *pictures;
    char story[4 * MAX_STORY + 1];
} Scenery;

/* A copy owns its parts. Freeing leaves all zero. */
Drawing drawing_copy(const Drawing *drawing);
void drawing_free(Drawing *drawing);
Scenery scenery_copy(const Scenery *scenery);
void scenery_free(Scenery *scenery);

/* Adds a stroke of so many points, all as `pen` is, and returns them for their places to be set. */
PenPoint *drawing_add_stroke(Drawing *drawing, PenPoint pen, int count);
bool drawing_equal(const Drawing *a, const Drawing *b);
/* How many points the stroke that begins at point `first` has. */
int stroke_length(const Drawing *drawing, int first);

/* These return false, or 0, at the limit. The second takes the drawing, and returns it as a sticker's picture.
 */
bool scenery_add_sticker(Scenery *scenery, Sticker sticker);
int scenery_add_picture(Scenery *scenery, Drawing drawing);
void scenery_remove_sticker(Scenery *scenery, int index);
/* With every sticker that shows it. */
void scenery_remove_picture(Scenery *scenery, int picture);
/* NULL for one of Sig's own. */
const Drawing *scenery_picture(const Scenery *scenery, int picture);

#endif
