/* Turns SDL's events into Sig's input. */
#ifndef SIG_PLATFORM_EVENTS_H
#define SIG_PLATFORM_EVENTS_H

#include <SDL_events.h>

#include "platform/input.h"

typedef enum { FINGER_UP, FINGER_UNDECIDED, FINGER_PRESSING, FINGER_PINCHING } FingerState;

typedef struct {
    float ratio;    /* pixels to each of the desktop's units */
    bool typing;    /* a text field has the keyboard */
    float turned;   /* of the wheel, since its last whole notch */
    char *text;     /* of the last input */
    size_t dropped; /* bytes gathered in `text` of a drop, which comes a file or a line at a time */
    struct {
        SDL_Keycode key;
        Uint32 at; /* in milliseconds */
        int count;
    } run; /* of quick presses of one key */
    struct {
        FingerState state;
        int count;
        Input press; /* kept back until it is clear that no second finger comes */
        Uint32 until;
    } finger;
    char *unfinished; /* what an input method is composing, or NULL */
    char *echo;       /* what was finished for it, and which it may now send too; or NULL */
    Input following;  /* where one event makes two inputs */
} EventReader;

/* Start with {0}, and once there is a window. */
void events_open(EventReader *reader);
void events_close(EventReader *reader);
Input events_read(EventReader *reader, const SDL_Event *event);
/* An input that is due with no further event, or one of kind INPUT_NONE. Ask before each wait. */
Input events_overdue(EventReader *reader);
/* Whether there will soon be one. */
bool events_are_pending(const EventReader *reader);
/* An input method and a screen keyboard are at work only while this is on. */
void events_set_typing(EventReader *reader, bool typing);

#endif
