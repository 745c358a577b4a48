/* Turns SDL's events into Sig's input. */
#ifndef SIG_PLATFORM_EVENTS_H
#define SIG_PLATFORM_EVENTS_H

#include <SDL_events.h>

#include "platform/input.h"

typedef struct {
    float ratio;    /* pixels to each of the desktop's units */
    bool typing;    /* a text field has the keyboard */
    float turned;   /* of the wheel, since its last whole notch */
    char *text;     /* of the last input; the owner frees it */
    size_t dropped; /* bytes gathered in `text` of a drop, which comes a file or a line at a time */
    struct {
        SDL_Keycode key;
        Uint32 at; /* in milliseconds */
        int count;
    } run; /* of quick presses of one key */
} EventReader;

Input events_read(EventReader *reader, const SDL_Event *event);

#endif
