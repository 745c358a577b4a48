#include "platform/image.h"

#include <SDL_image.h>

#include "platform/refcount.h"

enum { LARGEST_LOADED = 4096 };

Image image_new(int width, int height) {
    return (Image){width, height, refcount_new((size_t)width * (size_t)height * sizeof(uint32_t))};
}

Image image_new_unset(int width, int height) {
    return (Image){width, height, refcount_new_unset((size_t)width * (size_t)height * sizeof(uint32_t))};
}

/* The PNG decoder is named, so that no other is ever handed a file. */
Image image_load(const char *path) {
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    SDL_Surface *read = file ? IMG_LoadPNG_RW(file) : NULL;
    SDL_Surface *surface = read && read->w <= LARGEST_LOADED && read->h <= LARGEST_LOADED
                               ? SDL_ConvertSurfaceFormat(read, SDL_PIXELFORMAT_ARGB8888, 0)
                               : NULL;
    Image image = surface ? image_new_unset(surface->w, surface->h) : (Image){0};
    if (surface) {
        SDL_PremultiplyAlpha(image.width, image.height, SDL_PIXELFORMAT_ARGB8888, surface->pixels,
                             surface->pitch, SDL_PIXELFORMAT_ARGB8888, image.pixels, image.width * 4);
    }
    SDL_FreeSurface(surface);
    SDL_FreeSurface(read);
    if (file) {
        SDL_RWclose(file);
    }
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
