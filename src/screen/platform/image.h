/* Pictures in memory. Pixels are 0xAARRGGBB with the colour already multiplied by alpha. */
#ifndef SIG_PLATFORM_IMAGE_H
#define SIG_PLATFORM_IMAGE_H

#include <stdbool.h>
#include <stdint.h>

/* {0} is an empty image, which is safe to draw and to free. */
typedef struct {
    int width;
    int height;
    uint32_t *pixels; /* a block of platform/refcount.h */
} Image;

/* Transparent. Every image is given back with image_free. */
Image image_new(int width, int height);
/* For one who will set every pixel: clearing a window's worth takes milliseconds. */
Image image_new_unset(int width, int height);
/* Empty on failure. */
Image image_load(const char *path);
Image image_halved(const Image *image);
void image_free(Image *image);

#endif
