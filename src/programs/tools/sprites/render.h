/* Lights a model with a warm sun, a cool sky and the glow of the sand, each with its shadows. */
#ifndef SIG_TOOLS_SPRITES_RENDER_H
#define SIG_TOOLS_SPRITES_RENDER_H

#include "tools/sprites/model.h"

/* Writes a PNG with straight alpha, showing y from -1 to 1. `sun` points at the sun. With `half_too` it also
   writes one of half the size, in the folder "half" beside it. False, with SDL's error set, on failure. */
bool render_png(const Model *model, Vec sun, int width, int height, const char *path, bool half_too);

#endif
