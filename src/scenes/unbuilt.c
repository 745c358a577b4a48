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
WEAK Scene *builder_scene(App *app, Track *track, Slot slot) {
    return blank(app);
}
WEAK Scene *together_scene(App *app, const Track *track, const Table *table) {
    return blank(app);
}
WEAK Scene *gallery_scene(App *app, GalleryUse use) {
    return blank(app);
}
WEAK bool picture_save(Fonts *fonts, const Document *document, const char *path, int width, int height,
                       Report *report) {
    return false;
}
