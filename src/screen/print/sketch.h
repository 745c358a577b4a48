/* An obstacle's picture as a line drawing, which spares ink and can be coloured in; or in colour, if the
 * pen has sprites. */
#ifndef SIG_PRINT_SKETCH_H
#define SIG_PRINT_SKETCH_H

#include "print/pen.h"
#include "track/track.h"

/* The maker's own drawing if there is one, and otherwise the outlines of its sprite. */
void sketch_obstacle(Pen *pen, const Track *track, int hole, Box box);
/* Always in line art. */
void sketch_sticker(Pen *pen, const Scenery *scenery, Sticker sticker, Box box);
/* Only for a pen that has sprites. */
void sketch_sprite(Pen *pen, Sprite sprite, Box box);

#endif
