/* Scenes that are still to be built. A real one overrides its stand-in here. */
#include "scenes/page.h"
#include "scenes/scenes.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#define WEAK __attribute__((weak))
static void run(Scene *scene, Ui *ui) {
    page_begin(scene->app, ui, "Not built yet", 800);
}
static Scene *blank(App *app) {
    Scene *scene = memory_new(1, sizeof *scene);
    *scene = (Scene){"unbuilt", app, .run = run};
    return scene;
}
WEAK Scene *games_scene(App *app) {
    return blank(app);
}
WEAK Scene *review_scene(App *app, const Record *record) {
    return blank(app);
}
