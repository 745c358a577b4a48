#include "app/app.h"

#include "system/machine.h"

App *app_new(const uint64_t *seed) {
    App *app = memory_new(1, sizeof *app);
    Report report = {0};
    language_use(LANGUAGE_SYSTEM);
    app->settings = settings_load(&report);
    language_use(app->settings.language);
    notices_report(&app->notices, &report);
    app->jobs = jobs_new();
    app->saver = saver_new(window_wake);
    app->files = user_files_new(app->saver, &app->notices);
    app->backdrop.jobs = app->jobs;
    app->sprites = sprites_new();
    app->audio = audio_new();
    app->lots = random_seeded(seed ? *seed : machine_seed());
    return app;
}

void app_free(App *app) {
    stage_clear(&app->stage);
    backdrop_free(&app->backdrop);
    user_files_free(app->files);
    saver_free(app->saver);
    jobs_free(app->jobs);
    engine_close(app->engine);
    audio_free(app->audio);
    sprites_free(app->sprites);
    free(app);
}

void app_sound(App *app, Sound sound) {
    float volume = (float)app->settings.volume / MAX_VOLUME;
    audio_play(app->audio, sound, app->settings.muted ? 0 : volume * volume); /* squared, as the ear hears it */
}

Engine *app_engine(App *app) {
    if (!app->engine) {
        Report report = {0};
        app->engine = engine_open(folders_assets().text, folders_user(FOLDER_CACHE).text, &report);
        notices_report(&app->notices, &report);
    }
    return app->engine;
}

static Track *load_track(Shelf shelf, Slot slot) {
    Report report = {0};
    return shelf_load(shelf, &slot, &report).track;
}

Track *app_chosen_track(App *app) {
    Settings *settings = &app->settings;
    Slot chosen = {0};
    utf8_copy(chosen.name, sizeof chosen.name, settings->track_file);
    Track *track = *chosen.name ? load_track(settings->track_shelf, chosen) : NULL;
    if (track) {
        return track;
    }
    Slot *shipped = NULL;
    track =
        shelf_list(SHELF_SHIPPED_TRACKS, &shipped) > 0 ? load_track(SHELF_SHIPPED_TRACKS, shipped[0]) : NULL;
    free(shipped);
    settings->track_file[0] = '\0';
    return track ? track : track_new(DEFAULT_HOLES);
}
