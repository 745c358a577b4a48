/* The scene manager: a stack of scenes. A scene asks for a change, and it is made after the pass. */
#ifndef SIG_APP_STAGE_H
#define SIG_APP_STAGE_H

#include "storage/saver.h"
#include "ui/scroll.h"

typedef struct App App;
typedef struct Scene Scene;

/* The first member of each scene's own struct, which comes from memory_new and is freed by the stage. */
struct Scene {
    const char *name;
    App *app;
    void (*run)(Scene *scene, Ui *ui); /* one pass */
    void (*close)(Scene *scene);       /* frees what the scene owns; optional */
    void (*resume)(Scene *scene);      /* it is on top again; optional */
    /* Saves what is not yet saved. If it cannot, it returns a heading that says so, and else NULL; optional.
     * The scene first runs inert until the saver is idle: what it sends off then need not be waited for here.
     */
    const char *(*secure)(Scene *scene);
    bool leaves_at_once; /* what it could not save is kept by the saver, so it is not waited for */
    bool is_game;        /* sound is kept ready, however long the players talk */
    bool is_dialog;      /* the scene under it is drawn too, inert */
    Id focus;            /* kept while it is covered */
    Scroll scroll;       /* of its dialog or page */
};

enum { MAX_SCENES = 16 };

/* Start with the first field. */
typedef struct {
    App *app;
    Scene *scenes[MAX_SCENES];
    int count;
    int leaving;
    Scene *entering;
    bool waiting;
    int changes;  /* of scene, so far */
    bool quiet;   /* this pass ran inert, and began with the saver idle */
    bool started; /* a pass has been run */
} Stage;

/* These take the scene. Pops add up within a pass, and a push follows them. The bottom scene is never popped.
 */
void stage_push(Stage *stage, Scene *scene);
void stage_pop(Stage *stage);
void stage_replace(Stage *stage, Scene *scene);
/* Back to the menu, and then on to `scene` unless it is NULL. */
void stage_restart(Stage *stage, Scene *scene);

/* Sends a request that the player has to wait for, such as opening a file. Until the saver is idle the scenes
 * are drawn, inert, and none comes or goes, so `then` may trust its pointers. Input is held meanwhile. A scene
 * that is the asker of any request is forgotten when it closes. */
void stage_await(Stage *stage, Request request);

void stage_run(Stage *stage, Ui *ui);
/* Makes the changes asked for. Returns whether there were any, or are any still to make. */
bool stage_settle(Stage *stage, Ui *ui);
const Scene *stage_top(const Stage *stage);
/* Secures every scene, and returns the heading of one that could not be, or NULL. */
const char *stage_secure(Stage *stage);
void stage_clear(Stage *stage);

#endif
