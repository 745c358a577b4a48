/* What the scenes share: the settings, the stage and the services that outlive any one of them. */
#ifndef SIG_APP_APP_H
#define SIG_APP_APP_H

#include "ai/engine.h"
#include "app/assessor.h"
#include "app/books.h"
#include "app/notice.h"
#include "app/stage.h"
#include "base/memory.h"
#include "platform/audio.h"
#include "rules/random.h"
#include "storage/saver.h"
#include "storage/settings.h"
#include "view/backdrop.h"
#include "view/sprites.h"

struct App {
    Stage stage;
    Settings settings;
    bool settings_changed; /* set it, and they are saved before the next frame */
    bool quitting;
    Notices notices;
    Backdrop backdrop;
    Jobs *jobs;
    Saver *saver;
    Books books;
    Assessor assessor;
    Track *chosen;        /* the user's own track that the settings name, as it was last read; or NULL */
    bool traveller_known; /* the journey has asked, since Sig was started */
    Sprites *sprites;
    Audio *audio;
    Engine *engine; /* through app_engine */
    Random lots;    /* seeds the games and draws their lots */
};

/* The few scenes that the loop opens by itself, handed to it so that it depends on none. */
typedef struct {
    Scene *(*first)(App *app);
    Scene *(*keys)(App *app);
    /* Resumes a game, or opens a track in the builder. A bad file gets a notice and changes nothing. */
    void (*open_file)(App *app, const char *path);
} Entrances;

/* Loads the settings and sets the language. With `seed` NULL every launch differs. */
App *app_new(const uint64_t *seed);
void app_free(App *app);

void app_sound(App *app, Sound sound);
/* `side` comes from view/hearing.h. */
void app_sound_from(App *app, Sound sound, float side);
/* Opened on first use. Jobs may keep it: it outlives them. */
Engine *app_engine(App *app);
/* Has the saver try again what it could not save, and bring the ledger and the chosen track up to date. The
 * stage calls it at each change of scene and each wait. */
void app_refresh(App *app);
/* Waits for all that is still to be saved. If some cannot be, it returns a heading that says so, and else NULL.
 */
const char *app_secure(App *app);

/* The track that the settings name, or else the default one. The caller frees it. */
Track *app_chosen_track(App *app);
/* `track` is what that file holds, and may be NULL for a shipped one. */
void app_choose_track(App *app, Shelf shelf, const char *file, const Track *track);

#endif
