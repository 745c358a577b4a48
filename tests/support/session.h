/* Runs the whole game in this process, on a clock of its own, and works it as a player would. */
#ifndef SIG_TESTS_SESSION_H
#define SIG_TESTS_SESSION_H

#include "app/loop.h"

typedef struct {
    Loop loop;
    double now;
} Session;

/* On whichever video driver the environment names. Aborts if the window cannot be opened. */
void session_open(Session *session, uint64_t seed);
void session_input(Session *session, Input input);
/* Lets time pass, and paints a frame. */
void session_frame(Session *session, double seconds);
/* Paints until nothing moves and no job runs. It passes a race's title card. */
void session_settle(Session *session);
void session_resize(Session *session, int width, int height);

const char *session_scene(const Session *session);
/* NULL if it is not on screen. Valid until the next input or frame. */
const Spot *session_spot(const Session *session, const char *id);
void session_click_at(Session *session, Point point);
/* Aborts if it is not on screen. */
void session_click(Session *session, const char *id);
void session_key(Session *session, SDL_Keycode key, Modifiers with);

#endif
