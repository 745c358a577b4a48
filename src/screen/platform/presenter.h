/* The frame that the processor draws on, and its way to the screen. */
#ifndef SIG_PLATFORM_PRESENTER_H
#define SIG_PLATFORM_PRESENTER_H

#include <SDL_render.h>

#include "platform/damage.h"
#include "platform/image.h"
#include "platform/shared_frame.h"

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer; /* NULL unless the frame goes through one */
    SharedFrame *shared;    /* NULL likewise */
    SDL_Texture *texture;
    Image frame; /* owned, unless it is the surface itself or the shared frame */
    bool owns_frame;
    bool spoilt; /* the frame presented last may be gone, from its pixels or from the screen */
} Presenter;

/* Valid until the next call. Empty if the window has no pixels just now. */
Image presenter_frame(Presenter *presenter);
void presenter_show(Presenter *presenter, const Damage *damage);
/* The next frame gets new pixels and a new texture, as it must after the GPU has been reset. */
void presenter_drop_frame(Presenter *presenter);

#endif
