/* The picture of any part of a track, and of whatever a player carries. Safe on any thread. */
#ifndef SIG_VIEW_EMBLEM_H
#define SIG_VIEW_EMBLEM_H

#include "view/sprites.h"

/* An obstacle, a rule, a thing, a deck or the hunter. */
void site_draw(Sprites *sprites, Canvas *canvas, const Track *track, int site, Pose pose);
void item_draw(Sprites *sprites, Canvas *canvas, const Track *track, Item item, Pose pose);
/* What a `drop` in that site leaves behind. */
void trap_draw(Sprites *sprites, Canvas *canvas, const Track *track, int site, Pose pose);
/* The hunter's chosen look, or the usual one. Its maker's drawing comes before this. */
Sprite sprite_of_hunter(const Track *track);
/* As large as fits a box of pixels. */
Pose pose_in(Box box);

#endif
