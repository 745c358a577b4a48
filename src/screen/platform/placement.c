#include "platform/placement.h"

#include <SDL_stdinc.h>

#include "storage/settings.h"

enum { FRAME_WIDTH = 16, LEAST_FRAME_HEIGHT = 40, FRAME_SHARE = 16 };

int placement_frame_height(int room_height) {
    return SDL_max(LEAST_FRAME_HEIGHT, room_height / FRAME_SHARE);
}

Placement placement_fit(Placement wanted, int room_width, int room_height, float scaling) {
    Placement fitted = wanted;
    if (wanted.width == DEFAULT_WINDOW_WIDTH && wanted.height == DEFAULT_WINDOW_HEIGHT) {
        fitted.height = SDL_max((int)((float)wanted.height * scaling), room_height * 2 / 3);
        fitted.width = fitted.height * wanted.width / wanted.height;
    }
    int widest = room_width - FRAME_WIDTH;
    int tallest = room_height - placement_frame_height(room_height);
    fitted.width = SDL_max(MIN_WINDOW_WIDTH, SDL_min(fitted.width, widest));
    fitted.height = SDL_max(MIN_WINDOW_HEIGHT, SDL_min(fitted.height, tallest));
    fitted.full_screen |= fitted.width > widest || fitted.height > tallest;
    return fitted;
}
