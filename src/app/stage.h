/* The scene manager: a stack of scenes. A scene asks for a change, and it is made after the pass. */
#ifndef SIG_APP_STAGE_H
#define SIG_APP_STAGE_H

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
    /* Saves what is not yet saved. If it cannot, it returns a heading that says so, and else NULL; optional. */
    const char *(*secure)(Scene *scene);
    bool is_dialog; /* the scene under it is drawn too, inert */
    Id focus;       /* kept while it is covered */
    Scroll scroll;  /* of its dialog or page */
};

enum { MAX_SCENES = 16 };

/* Start with {0}. */
typedef struct {
    Scene *scenes[MAX_SCENES];
    int count;
    int leaving;
    Scene *entering;
} Stage;

/* These take the scene. Pops add up within a pass, and a push follows them. The bottom scene is never popped.
 */
void stage_push(Stage *stage, Scene *scene);
void stage_pop(Stage *stage);
void stage_replace(Stage *stage, Scene *scene);
/* Back to the menu, and then on to `scene` unless it is NULL. */
void stage_restart(Stage *stage, Scene *scene);

void stage_run(Stage *stage, Ui *ui);
/* Makes the changes asked for. Returns whether there were any. */
bool stage_settle(Stage *stage, Ui *ui);
const Scene *stage_top(const Stage *stage);
/* Secures every scene, and returns the heading of one that could not be, or NULL. */
const char *stage_secure(Stage *stage);
void stage_clear(Stage *stage);

#endif
