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
    bool is_dialog; /* the scene under it is drawn too, inert */
    Id focus;       /* kept while it is covered */
    Scroll scroll;  /* of its dialog or page */
};

enum { MAX_SCENES = 16, MAX_HELD_KEYS = 8 };

typedef void Then(void *data);

/* Work for the saver that the player has to wait for. All but `then` may be NULL. */
typedef struct {
    ErrandRun *run;
    Then *then; /* on the drawing thread */
    void *data;
    Release *release;
    const Scene *maker; /* a scene that is not on the stage yet, and whose closing calls off `then` */
} Wait;

typedef struct Waiting Waiting;

/* Start with the first field. */
typedef struct {
    App *app;
    Scene *scenes[MAX_SCENES];
    int count;
    int leaving;
    Scene *entering;
    Waiting *waiting;
    Input held[MAX_HELD_KEYS]; /* keys pressed during a wait, oldest first */
    int held_count;
    bool laid_out; /* the top scene has run since it came or woke, so a key can find its widget */
    bool quiet;    /* this pass ran inert, and began with the saver idle */
    bool started;  /* a pass has been run */
} Stage;

/* These take the scene. Pops add up within a pass, and a push follows them. The bottom scene is never popped.
 */
void stage_push(Stage *stage, Scene *scene);
void stage_pop(Stage *stage);
void stage_replace(Stage *stage, Scene *scene);
/* Back to the menu, and then on to `scene` unless it is NULL. */
void stage_restart(Stage *stage, Scene *scene);

/* Until the saver is idle the scenes are drawn, inert, and none comes or goes. `then` is called after that,
 * and keys pressed meanwhile are handed on. */
void stage_await(Stage *stage, Wait wait);
bool stage_is_waiting(const Stage *stage);

void stage_run(Stage *stage, Ui *ui);
/* Makes the changes asked for. Returns whether there were any, or are any still to make. */
bool stage_settle(Stage *stage, Ui *ui);
const Scene *stage_top(const Stage *stage);
/* Secures every scene, and returns the heading of one that could not be, or NULL. */
const char *stage_secure(Stage *stage);
void stage_clear(Stage *stage);

#endif
