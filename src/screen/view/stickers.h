/* Pictures that lie on the ground. They are painted into the sand's own picture, in its light, so that any
 * number of them cost a frame nothing. Safe on any thread. */
#ifndef SIG_VIEW_STICKERS_H
#define SIG_VIEW_STICKERS_H

#include "view/sand.h"

/* For any picture below PICTURE_OWN. */
Sprite sprite_of_picture(int picture);
/* With its shadow, in the middle of a square that is `size` pixels wide. */
void sticker_draw(Sprites *sprites, Canvas *canvas, const Scenery *scenery, Sticker sticker, Point centre,
                  float size);
/* Into the picture of that relief. It hides no hole. */
void sticker_lay(Image *image, const Relief *relief, const SandPlan *plan, Sticker sticker);

#endif
