#include "scenes/scenes.h"

#include "storage/sharing.h"

/* A file from elsewhere is never written to: the first change saves a copy on the shelf. */
static void open_file(App *app, const char *path) {
    Report report = {0};
    Slot slot = {0};
    Document document = document_load(path, &report);
    notices_report(&app->notices, &report);
    if (!shelf_find(document.game ? SHELF_GAMES : SHELF_TRACKS, path, &slot)) {
        slot = document.track ? sharing_new_slot(document.track) : (Slot){0};
    }
    if (document.game) {
        stage_restart(&app->stage, play_scene(app, document.game, (PlayPlan){.slot = slot}));
    } else if (document.track) {
        stage_restart(&app->stage, builder_scene(app, document.track, slot));
    }
}

const Entrances ENTRANCES = {menu_scene, keys_scene, open_file};
