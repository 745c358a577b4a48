/* Windows has no X server, so there is never a shared frame. */
#include "platform/shared_frame.h"

SharedFrame *shared_frame_open(SDL_Window *window) {
    (void)window;
    return NULL;
}

void shared_frame_close(SharedFrame *shared) {
    (void)shared;
}

Image shared_frame_sized(SharedFrame *shared, int width, int height) {
    (void)shared, (void)width, (void)height;
    return (Image){0};
}

bool shared_frame_show(SharedFrame *shared, const Damage *damage) {
    (void)shared, (void)damage;
    return false;
}

void shared_frame_trim(SharedFrame *shared) {
    (void)shared;
}
