#include "scenes/scenes.h"

#include "evening/evening_file.h"
#include "journey/progress.h"
#include "scenes/evening/evening_scenes.h"
#include "storage/people_file.h"
#include "storage/sharing.h"

static Scene *first_scene(App *app) {
    static const UserFile *const KINDS[] = {&PEOPLE_FILE, &EVENING_FILE, &SERIES_FILE, &JOURNEY_FILE};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        user_files_open(app->files, KINDS[i]);
    }
    app_refresh(app);
    return menu_scene(app);
}

Scene *saved_game_scene(App *app, Record *record, Slot slot) {
    Scene *journey = journey_game_scene(app, &slot);
    if (journey) {
        record_free(record);
        return journey;
    }
    Series *series = scoreboard_load_series(app);
    Scene *scene = series_is_playing(series, record) ? match_round_scene(app, series, record, slot)
                                                     : play_scene(app, record, (PlayPlan){.slot = slot});
    free(series);
    return scene;
}

typedef struct {
    App *app;
    Path path;
    Document document;
    Slot slot;
    Report report;
} Opening;

/* A file from elsewhere is never written to: the first change saves a copy on the shelf. */
static void read_file(void *data) {
    Opening *opening = data;
    Document document = opening->document = document_load(opening->path.text, &opening->report);
    if (!shelf_find(document.game ? SHELF_GAMES : SHELF_TRACKS, opening->path.text, &opening->slot)) {
        opening->slot = document.track ? sharing_new_slot(document.track) : (Slot){0};
    }
}

static void show_file(void *data) {
    Opening *opening = data;
    App *app = opening->app;
    Document document = opening->document;
    opening->document = (Document){0};
    notices_report(&app->notices, &opening->report);
    if (document.game) {
        stage_restart(&app->stage, saved_game_scene(app, document.game, opening->slot));
    } else if (document.track) {
        stage_restart(&app->stage, builder_scene(app, document.track, opening->slot));
    }
}

static void free_opening(void *data) {
    document_free(&((Opening *)data)->document);
    free(data);
}

static void open_file(App *app, const char *path) {
    Opening *opening = memory_new(1, sizeof *opening);
    opening->app = app;
    snprintf(opening->path.text, sizeof opening->path.text, "%s", path);
    stage_await(&app->stage, (Wait){read_file, show_file, opening, free_opening});
}

const Entrances ENTRANCES = {first_scene, keys_scene, open_file};
