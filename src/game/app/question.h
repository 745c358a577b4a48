/* Dialogs that pop themselves, and call back only if they are not cancelled. `context` must outlive them, as
 * the scene underneath does. */
#ifndef SIG_APP_QUESTION_H
#define SIG_APP_QUESTION_H

#include "app/app.h"

typedef void Confirmed(void *context);
typedef void Named(void *context, const char *name);
typedef void Picked(void *context, int choice);

Scene *confirm_scene(App *app, const char *title, const char *text, const char *verb, Confirmed *confirmed,
                     void *context);
/* Calls `leave` once all work is saved, and asks first if some cannot be. */
void confirm_leaving(App *app, Confirmed *leave, void *context);
/* Quits once all is saved, and asks first if some cannot be. It holds up the frame, since a hidden window has
 * no passes to wait in. */
void app_quit(App *app);
Scene *name_scene(App *app, const char *title, const char *name, Named *named, void *context);

/* Untranslated, with N_; `note` may be NULL. */
typedef struct {
    const char *label;
    const char *note;
} Pick;

/* `picks` must outlive it. */
Scene *pick_scene(App *app, const char *title, const Pick *picks, int count, int chosen, Picked *picked,
                  void *context);

#endif
