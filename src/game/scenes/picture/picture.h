/* A board on the sand beside a sheet that explains it, as a PNG file. */
#ifndef SIG_SCENES_PICTURE_PICTURE_H
#define SIG_SCENES_PICTURE_PICTURE_H

#include "formats/document.h"
#include "platform/fonts.h"
#include "platform/image.h"

/* A size of 0 gives an A4 page on its side, at 200 dots to the inch. */
bool picture_write(const Document *document, Fonts *fonts, const char *path, int width, int height,
                   Report *report);

bool picture_write_png(const Image *image, const char *path, Report *report);

#endif
