/* A board on the sand beside a sheet that explains it, fit to print. It is made in steps, so that the slow ones
 * can be jobs. */
#ifndef SIG_SCENES_PICTURE_PICTURE_H
#define SIG_SCENES_PICTURE_PICTURE_H

#include "formats/report.h"
#include "platform/fonts.h"
#include "view/sand.h"
#include "view/sprites.h"

/* The track and the game are borrowed; either may be NULL. The caller frees the image. */
typedef struct {
    const Track *track;
    const Record *game;
    Image image;
    BoardPlan board;
    Box sheet; /* pixels */
} Picture;

/* A size of 0 gives an A4 page on its side, at 200 dots to the inch. */
Picture picture_plan(const Track *track, const Record *game, int width, int height);
/* Safe on any thread. `cancel` may be NULL. */
void picture_paint_sand(Picture *picture, const atomic_bool *cancel);
/* Everything on the sand and the sheet. For the thread that owns the fonts. */
void picture_letter(const Picture *picture, Fonts *fonts, Sprites *sprites, Report *report);
/* Safe on any thread. */
bool picture_write(const Picture *picture, const char *path, Report *report);

#endif
