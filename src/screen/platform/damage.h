/* The parts of a frame that have been painted since it was last shown. */
#ifndef SIG_PLATFORM_DAMAGE_H
#define SIG_PLATFORM_DAMAGE_H

#include <SDL_rect.h>

enum { MAX_DAMAGE = 32 };

typedef struct {
    int count;
    SDL_Rect rects[MAX_DAMAGE];
} Damage;

#endif
