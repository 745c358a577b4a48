/* The window, as a picture to draw on and a queue of input in that picture's pixels. */
#ifndef SIG_PLATFORM_WINDOW_H
#define SIG_PLATFORM_WINDOW_H

#include "platform/damage.h"
#include "platform/image.h"
#include "platform/input.h"
#include "platform/placement.h"

typedef struct Window Window;
typedef enum { CURSOR_ARROW, CURSOR_HAND, CURSOR_TEXT } Cursor;

/* NULL on failure, with the translated cause in *why. */
Window *window_open(Placement wanted, const char **why);
void window_close(Window *window);
/* For tests and benchmarks, which resize it. */
struct SDL_Window *window_handle(const Window *window);

/* The window's own pixels, valid until the next call. Empty if the window has none just now. */
Image window_frame(Window *window);
/* Whether the frame presented last may be gone, from its pixels or from the screen. */
bool window_is_spoilt(const Window *window);
/* The frame has changed there only. */
void window_present(Window *window, const Damage *damage);
/* That which it needed while it was larger. */
void window_return_memory(Window *window);
bool window_is_hidden(const Window *window);
/* How much larger the desktop wants things drawn: 1.5 at 150%. */
float window_scaling(const Window *window);

/* Waits for input, for ever if `seconds` is negative. The kind is INPUT_NONE if none came. */
Input window_wait(Window *window, double seconds);
/* Ends a wait, from any thread. */
void window_wake(void);

void window_set_full_screen(Window *window, bool full_screen);
/* As the user or the desktop left it. A size that was only fitted to this screen is given as it was wanted. */
Placement window_placement(const Window *window);
void window_set_cursor(Window *window, Cursor cursor);
/* Turns text input on, with the input method's candidates shown at a pixel, or off. */
void window_set_typing(Window *window, bool typing, int x, int y);

/* The caller frees the text with free(). */
char *clipboard_get(void);
void clipboard_set(const char *text);
/* A file manager may fail long after it was started, so the caller also shows the path. */
void desktop_open_folder(const char *path);

#endif
