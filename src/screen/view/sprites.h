/* The game's pictures, loaded when first drawn, with the shadows that they cast. Safe on any thread. */
#ifndef SIG_VIEW_SPRITES_H
#define SIG_VIEW_SPRITES_H

#include <stdatomic.h>

#include "record/character.h"
#include "record/record.h"
#include "system/folders.h"
#include "ui/paint.h"

enum { PIECE_SHAPES = 6, STICK_SHAPES = 3 };

/* Each names the first of a family; the others follow it. */
typedef enum {
    SPRITE_PEBBLE = 0,
    SPRITE_TWIG = SPRITE_PEBBLE + PIECE_SHAPES,
    SPRITE_TOKEN = SPRITE_TWIG + PIECE_SHAPES,
    SPRITE_LOOK = SPRITE_TOKEN + TOKEN_COUNT,
    SPRITE_STICK_GREEN = SPRITE_LOOK + LOOK_COUNT - 1,
    SPRITE_STICK_WHITE = SPRITE_STICK_GREEN + STICK_SHAPES,
    SPRITE_STICK_DARK = SPRITE_STICK_WHITE + STICK_SHAPES,
    SPRITE_STICK_LIGHT = SPRITE_STICK_DARK + STICK_SHAPES,
    SPRITE_STICK_PAINTED = SPRITE_STICK_LIGHT + STICK_SHAPES,
    SPRITE_STICK_EDGE = SPRITE_STICK_PAINTED + STICK_SHAPES,
    SPRITE_PUFF,
    SPRITE_HIDDEN, /* the disturbed sand over a hidden obstacle */
    SPRITE_HYENA,
    SPRITE_OGRESS,
    SPRITE_WATER, /* these three are drawn to be read at 16 pixels */
    SPRITE_KEY,
    SPRITE_CHARM,
    SPRITE_FACE,
    SPRITE_COUNT = SPRITE_FACE + CHARACTER_COUNT - 1
} Sprite;

typedef struct Sprites Sprites;

Sprites *sprites_new(void);
void sprites_free(Sprites *sprites);
/* Loads a sprite ahead of need. False if its file cannot be read; a plain shape then stands in for it. */
bool sprites_load(Sprites *sprites, Sprite sprite);
/* From the first call until the second returns, the window's frames leave out what has not been read yet. The
 * second, for a job, reads every sprite, and returns one whose file cannot be read, or SPRITE_COUNT. */
void sprites_expect_preload(Sprites *sprites);
Sprite sprites_preload(Sprites *sprites, const atomic_bool *cancel);
/* Square pictures made from users' drawings are kept for a while. One that is recalled is for image_free, and
 * has no pixels if it is not there. Those for the ground are kept apart, since they may be so many that they
 * would crowd out a frame's. */
Image sprites_recall(Sprites *sprites, bool for_frame, uint64_t key, int side);
void sprites_keep(Sprites *sprites, bool for_frame, uint64_t key, const Image *image);
/* The file of a sprite at its full size, or at half of that. */
Path sprite_path(Sprite sprite, bool half);

Sprite sprite_of_look(Look look);
Sprite sprite_of_character(Character character);
Sprite sprite_of_token(Token token);
Sprite sprite_of_side(Side side, int shape);
/* The piece that a camp plays with. */
Sprite sprite_of_camp(const Record *record, int camp, int shape);

/* An upright square pose. */
Pose pose_at(Point centre, float size);
void sprite_draw(Sprites *sprites, Canvas *canvas, Sprite sprite, Pose pose);
/* `lift` is the height above the sand, in pixels. */
void sprite_draw_shadow(Sprites *sprites, Canvas *canvas, Sprite sprite, Pose pose, float lift);
/* Both, for a thing lying on the sand or on paper, as large as fits a box of pixels. */
void sprite_place(Sprites *sprites, Canvas *canvas, Sprite sprite, Box box);

#endif
