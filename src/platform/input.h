/* One thing that the user or the desktop did. */
#ifndef SIG_PLATFORM_INPUT_H
#define SIG_PLATFORM_INPUT_H

#include <SDL_keycode.h>
#include <stdbool.h>

typedef enum {
    INPUT_NONE,
    INPUT_WAKE, /* something may look different: a job finished, or the window was resized or uncovered */
    INPUT_MOTION,
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_WHEEL,
    INPUT_KEY,
    INPUT_TEXT,
    INPUT_DROP,
    INPUT_QUIT
} InputKind;

typedef enum { WITH_NOTHING, WITH_SHIFT, WITH_CTRL, WITH_CTRL_SHIFT, WITH_ALT } Modifiers;

typedef struct {
    InputKind kind;
    float x; /* of the pointer, in pixels */
    float y;
    int clicks; /* 2 for a double click */
    float wheel;
    SDL_Keycode key;
    Modifiers with;
    bool repeated;
    const char *text; /* typed, or the dropped file's path; valid until the next input */
} Input;

#endif
