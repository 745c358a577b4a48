#include "platform/image.h"

#include <png.h>

#include "platform/refcount.h"

enum { LARGEST_LOADED = 4096 };

Image image_new(int width, int height) {
    return (Image){width, height, refcount_new((size_t)width * (size_t)height * sizeof(uint32_t))};
}

Image image_new_unset(int width, int height) {
    return (Image){width, height, refcount_new_unset((size_t)width * (size_t)height * sizeof(uint32_t))};
}

static void premultiply(const Image *image) {
    for (int i = 0; i < image->width * image->height; i++) {
        uint32_t pixel = image->pixels[i];
        uint32_t amount = (pixel >> 24) + (pixel >> 31);
        image->pixels[i] = (pixel & 0xFF000000U) | ((pixel & 0xFF00FF) * amount >> 8 & 0xFF00FF) |
                           ((pixel & 0xFF00) * amount >> 8 & 0xFF00);
    }
}

Image image_load(const char *path) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    Image image = {0};
    if (png_image_begin_read_from_file(&png, path) && png.width <= LARGEST_LOADED &&
        png.height <= LARGEST_LOADED) {
        png.format = PNG_FORMAT_BGRA;
        image = image_new((int)png.width, (int)png.height);
        if (!png_image_finish_read(&png, NULL, image.pixels, 0, NULL)) {
            image_free(&image);
        }
    }
    png_image_free(&png);
    premultiply(&image);
    return image;
}

Image image_halved(const Image *image) {
    Image half = image_new(image->width / 2, image->height / 2);
    for (int y = 0; y < half.height; y++) {
        const uint32_t *top = image->pixels + 2 * y * image->width;
        const uint32_t *bottom = top + image->width;
        for (int x = 0; x < half.width; x++) {
            uint32_t four[] = {top[2 * x], top[2 * x + 1], bottom[2 * x], bottom[2 * x + 1]};
            uint32_t even = 0x00020002;
            uint32_t odd = 0x00020002;
            for (int i = 0; i < 4; i++) {
                even += four[i] & 0x00FF00FF;
                odd += four[i] >> 8 & 0x00FF00FF;
            }
            half.pixels[y * half.width + x] = (even >> 2 & 0x00FF00FF) | (odd << 6 & 0xFF00FF00);
        }
    }
    return half;
}

void image_free(Image *image) {
    refcount_drop(image->pixels);
    *image = (Image){0};
}
