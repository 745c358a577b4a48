#include "platform/presenter.h"

void presenter_drop_frame(Presenter *presenter) {
    if (presenter->owns_frame) {
        image_free(&presenter->frame);
    }
    if (presenter->texture) {
        SDL_DestroyTexture(presenter->texture);
    }
    presenter->texture = NULL;
    presenter->frame = (Image){0};
    presenter->owns_frame = false;
}

static void own_frame(Presenter *presenter, int width, int height) {
    if (presenter->owns_frame && presenter->frame.width == width && presenter->frame.height == height) {
        return;
    }
    presenter_drop_frame(presenter);
    presenter->frame = image_new(width, height);
    presenter->owns_frame = true;
    if (presenter->renderer) {
        presenter->texture = SDL_CreateTexture(presenter->renderer, SDL_PIXELFORMAT_RGB888,
                                               SDL_TEXTUREACCESS_STATIC, width, height);
    }
}

Image presenter_frame(Presenter *presenter) {
    Image before = presenter->frame;
    int width = 0;
    int height = 0;
    SDL_Surface *surface =
        presenter->renderer || presenter->shared ? NULL : SDL_GetWindowSurface(presenter->window);
    if (presenter->shared) {
        SDL_GetWindowSize(presenter->window, &width, &height);
        presenter->frame = shared_frame_sized(presenter->shared, width, height);
    } else if (presenter->renderer && SDL_GetRendererOutputSize(presenter->renderer, &width, &height) == 0) {
        own_frame(presenter, width, height);
    } else if (!surface) {
        presenter_drop_frame(presenter);
    } else if (surface->format->Rmask == 0xFF0000 && surface->pitch == surface->w * 4) {
        presenter_drop_frame(presenter);
        presenter->frame = (Image){surface->w, surface->h, surface->pixels};
    } else {
        own_frame(presenter, surface->w, surface->h);
    }
    Image after = presenter->frame;
    presenter->spoilt |=
        after.pixels != before.pixels || after.width != before.width || after.height != before.height;
    return after;
}

void presenter_show(Presenter *presenter, const Damage *damage) {
    const Image *frame = &presenter->frame;
    presenter->spoilt = false;
    if (damage->count == 0) {
        return;
    }
    if (presenter->shared) {
        shared_frame_show(presenter->shared, damage);
        return;
    }
    if (presenter->renderer) {
        for (const SDL_Rect *rect = damage->rects; rect < damage->rects + damage->count; rect++) {
            SDL_UpdateTexture(presenter->texture, rect, frame->pixels + rect->y * frame->width + rect->x,
                              frame->width * 4);
        }
        SDL_RenderCopy(presenter->renderer, presenter->texture, NULL, NULL);
        SDL_RenderPresent(presenter->renderer);
        return;
    }
    SDL_Surface *surface = presenter->owns_frame ? SDL_GetWindowSurface(presenter->window) : NULL;
    if (surface && surface->w == frame->width && surface->h == frame->height) {
        SDL_ConvertPixels(frame->width, frame->height, SDL_PIXELFORMAT_RGB888, frame->pixels, frame->width * 4,
                          surface->format->format, surface->pixels, surface->pitch);
    }
    SDL_UpdateWindowSurfaceRects(presenter->window, damage->rects, damage->count);
}
