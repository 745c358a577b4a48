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
    app->books.shown = ledger_new();
    app->backdrop.jobs = app->jobs;
    app->backdrop.sprites = app->sprites = sprites_new();
    app->audio = audio_new();
    app->lots = random_seeded(seed ? *seed : machine_seed());
    app->stage.app = app;
    return app;
}

void app_free(App *app) {
    stage_clear(&app->stage);
    backdrop_free(&app->backdrop);
    saver_free(app->saver);
    books_free(&app->books);
    track_free(app->chosen);
    assessor_free(&app->assessor);
    jobs_free(app->jobs);
    engine_close(app->engine);
    audio_free(app->audio);
    sprites_free(app->sprites);
    free(app);
}

void app_sound_from(App *app, Sound sound, float side) {
    float volume = app->settings.muted ? 0 : (float)app->settings.volume / MAX_VOLUME;
    audio_play(app->audio, sound, volume * volume, side); /* squared, as the ear hears it */
}

void app_sound(App *app, Sound sound) {
    app_sound_from(app, sound, 0);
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

static void take_chosen(Request *request) {
    App *app = request->context;
    if (app->settings.track_shelf == request->shelf &&
        strcmp(app->settings.track_file, request->slot.name) == 0) {
        track_free(app->chosen);
        app->chosen = request->track;
        request->track = NULL;
    }
}

void app_refresh(App *app) {
    const Settings *settings = &app->settings;
    saver_retry(app->saver);
    books_sync(app);
    if (settings->track_shelf != SHELF_SHIPPED_TRACKS && *settings->track_file) {
        saver_send(app->saver, (Request){request_load, take_chosen, .context = app,
                                         .shelf = settings->track_shelf, slot_named(settings->track_file)});
    }
}

const char *app_secure(App *app) {
    stage_secure(&app->stage);
    saver_finish(app->saver);
    if (saver_has_unsaved(app->saver) || app->books.count > 0) {
        app_refresh(app);
        saver_finish(app->saver);
    }
    const char *at_risk = stage_secure(&app->stage);
    return at_risk                         ? at_risk
           : saver_has_unsaved(app->saver) ? _("This game is not saved")
           : app->books.count > 0          ? _("The score is not saved")
                                           : NULL;
}

void app_choose_track(App *app, Shelf shelf, const char *file, const Track *track) {
    track_free(app->chosen);
    app->chosen = track && shelf != SHELF_SHIPPED_TRACKS ? track_clone(track) : NULL;
    app->settings.track_shelf = shelf;
    utf8_copy(app->settings.track_file, sizeof app->settings.track_file, file);
    app->settings_changed = true;
}

/* A shipped track is read like any other asset, and so is the user's own if the saver has not got to it. */
static Track *named_track(const App *app) {
    return app->chosen ? track_clone(app->chosen)
                       : load_track(app->settings.track_shelf, slot_named(app->settings.track_file));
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
