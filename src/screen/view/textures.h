/* What each paint looks like on the ground, place by place. All in layout units. */
#ifndef SIG_VIEW_TEXTURES_H
#define SIG_VIEW_TEXTURES_H

#include "track/scenery.h"
#include "view/relief.h"

#define DYED_COVER 0.88F /* of the pad's colours, through which a little sand shows */

typedef struct {
    float red; /* these three from 0 to 255 */
    float green;
    float blue;
    float cover;
    float sheen; /* as a relief's */
    float height;
} Texture;

typedef struct {
    float x; /* both positive */
    float y;
    float inside; /* how far from the paint's edge */
    float detail; /* from 0 where the finest grain would be smaller than a cell, to 1 */
} Patch;

Texture texture_of(Paint paint, Patch patch);
Texture texture_mix(Texture a, Texture b, float share);

#endif
