#include "platform/image.h"

#include <SDL_image.h>

#include "platform/refcount.h"

Image image_new(int width, int height) {
    return (Image){width, height, refcount_new((size_t)width * (size_t)height * sizeof(uint32_t))};
}

Image image_load(const char *path) {
    SDL_Surface *loaded = IMG_Load(path);
    SDL_Surface *surface = loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    Image image = {0};
    if (surface) {
        image = image_new(surface->w, surface->h);
        SDL_PremultiplyAlpha(image.width, image.height, SDL_PIXELFORMAT_ARGB8888, surface->pixels,
                             surface->pitch, SDL_PIXELFORMAT_ARGB8888, image.pixels, image.width * 4);
    }
    SDL_FreeSurface(surface);
    SDL_FreeSurface(loaded);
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
