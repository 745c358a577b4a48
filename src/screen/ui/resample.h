/* Sets the pixels of a picture that is scaled or turned, for stroke.c. */
#ifndef SIG_UI_RESAMPLE_H
#define SIG_UI_RESAMPLE_H

#include "ui/stroke.h"

/* An opaque image, over a box. */
void resample_stretched(const Image *target, Bounds bounds, const Image *image, Box box);
void resample_posed(const Image *target, Bounds bounds, const Image *image, Pose pose);

#endif
