#include "scenes/scenes.h"

#include "evening/evening_file.h"
#include "journey/progress.h"
#include "scenes/evening/evening_scenes.h"
#include "storage/people_file.h"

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

const Entrances ENTRANCES = {first_scene, keys_scene, arrival_open};
