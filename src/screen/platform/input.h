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
    INPUT_CANCEL, /* the press was the first finger of a pinch, and no release will follow */
    INPUT_WHEEL,  /* a pinch comes as the wheel with Ctrl, as touchpads send it */
    INPUT_KEY,
    INPUT_TEXT,
    INPUT_COMPOSE, /* an input method's unfinished text, in place of the last; empty, or INPUT_TEXT, ends it */
    INPUT_DROP,
    INPUT_QUIT
} InputKind;

/* A drop is the paths of files, or else text. These are ASCII's own marks for both. */
enum { BETWEEN_PATHS = '\x1C', BEFORE_TEXT = '\x02' };

typedef enum { WITH_NOTHING, WITH_SHIFT, WITH_CTRL, WITH_CTRL_SHIFT, WITH_ALT } Modifiers;

typedef struct {
    InputKind kind;
    float x; /* of the pointer, in pixels */
    float y;
    int clicks;  /* 2 for the second of a quick run of clicks or of presses of one key, and otherwise 1 */
    bool thrice; /* it is the third of such a run, or later */
    float wheel; /* in notches, away from the user; a touchpad sends many small fractions */
    int notches; /* the whole ones that `wheel` has added up to, for what moves in steps; often 0 */
    /* Outside a text field, whatever types + or =, - or a digit is SDLK_PLUS, SDLK_MINUS or that digit, with
     * nothing held. */
    SDL_Keycode key;
    Modifiers with;
    bool repeated;
    const char *text; /* typed or dropped; valid until the next input */
} Input;

#endif
