/* The small rounded patch under a number. A board has hundreds of a few sizes, so each size is worked out once.
 */
#ifndef SIG_UI_TAG_H
#define SIG_UI_TAG_H

#include "ui/ui.h"

/* In pixels, to the nearest whole one. Its edge fades out over `blur`. */
void tag_draw(Ui *ui, Box box, float blur, Colour colour);

#endif
