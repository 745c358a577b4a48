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
    app->stage.app = app;
    return app;
}

void app_free(App *app) {
    stage_clear(&app->stage);
    backdrop_free(&app->backdrop);
    user_files_free(app->files);
    errand_drop(&app->chosen);
    errand_drop(&app->choosing);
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

typedef struct {
    Shelf shelf;
    Slot slot;
    Track *track;
} Chosen;

static Chosen chosen_in(const Settings *settings) {
    Chosen chosen = {settings->track_shelf};
    utf8_copy(chosen.slot.name, sizeof chosen.slot.name, settings->track_file);
    return chosen;
}

static void read_chosen(void *data) {
    Chosen *chosen = data;
    if (chosen->shelf != SHELF_SHIPPED_TRACKS && *chosen->slot.name) {
        chosen->track = load_track(chosen->shelf, chosen->slot);
    }
}

static void free_chosen(void *data) {
    free(((Chosen *)data)->track);
    free(data);
}

static void follow_choosing(App *app) {
    if (errand_result(app->choosing)) {
        errand_drop(&app->chosen);
        app->chosen = app->choosing;
        app->choosing = NULL;
    }
}

void app_refresh(App *app) {
    Chosen *chosen = memory_new(1, sizeof *chosen);
    *chosen = chosen_in(&app->settings);
    user_files_refresh(app->files);
    follow_choosing(app);
    errand_drop(&app->choosing);
    app->choosing = errand_start(app->saver, read_chosen, chosen, free_chosen);
}

/* A shipped track is read like any other asset. Whoever chooses one of the user's waits for a refresh. */
static Track *named_track(App *app) {
    Chosen wanted = chosen_in(&app->settings);
    follow_choosing(app);
    const Chosen *read = errand_result(app->chosen);
    if (wanted.shelf != SHELF_SHIPPED_TRACKS && read && read->shelf == wanted.shelf &&
        strcmp(read->slot.name, wanted.slot.name) == 0) {
        return read->track ? track_clone(read->track) : NULL;
    }
    return load_track(wanted.shelf, wanted.slot);
}

Track *app_chosen_track(App *app) {
    Settings *settings = &app->settings;
    Track *track = *settings->track_file ? named_track(app) : NULL;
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
