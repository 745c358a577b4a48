/* Joins the window to the scenes: input goes in, and a frame is drawn only when something may have changed. */
#ifndef SIG_APP_LOOP_H
#define SIG_APP_LOOP_H

#include "app/app.h"
#include "app/held_inputs.h"

typedef struct {
    App *app; /* borrowed */
    const Entrances *entrances;
    Window *window;
    Fonts *fonts;
    Ui *ui;
    TileCache *tile_cache;
    char *dropped; /* what was dropped last, which may have to wait for an answer */
    Settings saved;
    bool saving; /* the settings */
    HeldInputs held;
    double save_size_at;
    Placement placement; /* as last seen */
    bool full_screen;    /* as last asked for or seen */
    Job *preload;
    bool preloaded;
    int trimmed_at; /* the stage's count of changes when memory was last given back, or 0 */
    double painted_at;
    bool stale;   /* the window no longer shows the present state */
    bool moving;  /* a scene is animating, or waiting for a timer */
    bool working; /* a job is running */
    int inputs;   /* clicks, keys and drops so far */
} Loop;

/* Opens the window on the menu. False, with the translated cause in *why, if it cannot. */
bool loop_open(Loop *loop, App *app, const Entrances *entrances, const char **why);
/* Saves the settings, frees the app and closes the window. */
void loop_close(Loop *loop);
/* Sleeps until there is something to do, and does it. */
void loop_step(Loop *loop);

/* The parts of a step, for tests and benchmarks that keep their own clock. */
void loop_handle(Loop *loop, Input input, double now);
void loop_paint(Loop *loop, double now);

/* Whether the player waits for the disk, or what they did meanwhile is still to be handed on. */
bool loop_is_waiting(const Loop *loop);

#endif
