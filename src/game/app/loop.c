#include "app/loop.h"

#include <SDL_thread.h>

#include "app/probe.h"
#include "app/question.h"
#include "system/machine.h"
#include "ui/widgets.h"
#include "view/swatch.h"

#define FRAME_SECONDS (1.0 / 62)
#define RESIZE_SECONDS 0.5

typedef struct {
    Sprites *sprites;
    Sprite missing; /* or SPRITE_COUNT */
} Preload;

static void preload_sprites(void *data, const atomic_bool *cancel) {
    Preload *preload = data;
    preload->missing = sprites_preload(preload->sprites, cancel);
    swatch_preload(preload->sprites);
}

/* The menu needs few of the pictures, so the rest are read only once it is being left. */
static void start_preload(Loop *loop) {
    if (!loop->preloaded) {
        Preload *preload = memory_new(1, sizeof *preload);
        *preload = (Preload){loop->app->sprites, SPRITE_COUNT};
        sprites_expect_preload(preload->sprites);
        loop->preload = job_start(loop->app->jobs, preload_sprites, preload, free);
        loop->preloaded = true;
    }
}

static int open_fonts(void *loop) {
    ((Loop *)loop)->fonts = fonts_open();
    return 0;
}

bool loop_open(Loop *loop, App *app, const Entrances *entrances, const char **why) {
    const Settings *settings = &app->settings;
    *loop = (Loop){.app = app,
                   .entrances = entrances,
                   .saved = *settings,
                   .full_screen = settings->full_screen,
                   .stale = true};
    loop->placement = (Placement){settings->window_width, settings->window_height, settings->maximised,
                                  settings->full_screen};
    stage_push(&app->stage, entrances->first(app)); /* now, so that its jobs run while the window opens */
    SDL_Thread *finding = SDL_CreateThread(open_fonts, "sig-fonts", loop);
    loop->window = window_open(loop->placement, why);
    SDL_WaitThread(finding, NULL);
    if (!loop->window) {
        return false;
    }
    if (!loop->fonts) {
        *why = fonts_none_words();
        return false;
    }
    if (!fonts_are_ours(loop->fonts)) {
        notices_warn(&app->notices,
                     _("The font Gentium Book Plus is not installed, so another stands in for it."));
    }
    loop->ui = ui_new(loop->fonts);
    loop->tile_cache = tile_cache_new();
    stage_settle(&app->stage, loop->ui);
    return true;
}

typedef struct {
    Settings settings;
    Settings before;
} SettingsSave;

static void write_settings(Request *request) {
    SettingsSave *save = request->parcel;
    request->saved = settings_save(&save->settings, &save->before, &request->report) ? SAVE_DONE : SAVE_FAILED;
}

static void settings_written(Request *request) {
    Loop *loop = request->context;
    loop->saved = request->saved == SAVE_DONE ? ((SettingsSave *)request->parcel)->settings : loop->saved;
    loop->saving = false;
    notices_report(&loop->app->notices, &request->report);
}

/* One save at a time, since each writes only what differs from the last that succeeded. */
static void save_settings(Loop *loop, bool wanted) {
    App *app = loop->app;
    if (wanted && !loop->saving) {
        SettingsSave save = {app->settings, loop->saved};
        loop->saving = true;
        app->settings_changed = false;
        saver_send(app->saver, (Request){write_settings, settings_written, .context = loop,
                                         .parcel = memory_copy(&save, sizeof save), free});
    }
}

/* Only once the window has settled, since it grows before it says that it is maximised. */
static void note_placement(Loop *loop) {
    Settings *settings = &loop->app->settings;
    Placement placement = loop->placement;
    loop->save_size_at = 0;
    loop->app->settings_changed |= !placement.full_screen;
    settings->maximised = placement.full_screen ? settings->maximised : placement.maximised;
    if (!placement.full_screen && !placement.maximised) {
        settings->window_width = clamp_int(placement.width, MIN_WINDOW_WIDTH, MAX_WINDOW_SIDE);
        settings->window_height = clamp_int(placement.height, MIN_WINDOW_HEIGHT, MAX_WINDOW_SIDE);
    }
}

void loop_close(Loop *loop) {
    stage_clear(&loop->app->stage);
    if (loop->save_size_at > 0) {
        note_placement(loop);
    }
    loop->app->books.overtaken = NULL;
    app_secure(loop->app);
    save_settings(loop, loop->app->settings_changed);
    app_free(loop->app);
    free(loop->dropped);
    if (loop->ui) {
        tile_cache_free(loop->tile_cache);
        ui_free(loop->ui);
    }
    if (loop->window) {
        window_close(loop->window);
    }
    if (loop->fonts) {
        fonts_close(loop->fonts);
    }
}

/* It moves in steps, so that resizing does not set all the text anew in each frame; and it always leaves room
 * for the layout of the smallest window. */
static float pixels_to_a_unit(Image frame, float scaling, InterfaceSize size) {
    static const float FACTORS[] = {
        [SIZE_SMALL] = 0.85F, [SIZE_NORMAL] = 1, [SIZE_LARGE] = 1.11F, [SIZE_LARGEST] = 1.5F};
    float natural = most(most(1, scaling), least(frame.width / 1200.0F, frame.height / 720.0F));
    float largest = least((float)frame.width / MIN_WINDOW_WIDTH, (float)frame.height / MIN_WINDOW_HEIGHT);
    return most(0.5F, floorf(least(natural * FACTORS[size], largest) * 10 + 0.01F) / 10);
}

static void open_dropped(void *context) {
    Loop *loop = context;
    loop->entrances->open_file(loop->app, loop->dropped);
}

static void run_shortcuts(Loop *loop, Ui *ui) {
    App *app = loop->app;
    Settings *settings = &app->settings;
    if (ui_key(ui, SDLK_F11, WITH_NOTHING) || ui_key(ui, SDLK_RETURN, WITH_ALT)) {
        settings->full_screen = !settings->full_screen;
        app->settings_changed = true;
    } else if (ui_key(ui, SDLK_m, WITH_CTRL)) {
        settings->muted = !settings->muted;
        app->settings_changed = true;
        notices_tell(&app->notices, settings->muted ? _("Sound is off.") : _("Sound is on."));
    } else if (ui_key(ui, SDLK_q, WITH_CTRL)) {
        app_quit(app);
    } else if (ui_key(ui, SDLK_F1, WITH_NOTHING) && strcmp(stage_top(&app->stage)->name, "keys") != 0) {
        stage_push(&app->stage, loop->entrances->keys(app));
    }
}

/* The scene under any dialogs. */
static const Scene *screen_scene(const Stage *stage) {
    int index = stage->count - 1;
    while (index > 0 && stage->scenes[index]->is_dialog) {
        index--;
    }
    return stage->scenes[index];
}

/* Returns whether the scene changed. */
static bool run_pass(Loop *loop, Image frame, Input input, double now) {
    App *app = loop->app;
    Ui *ui = loop->ui;
    jobs_hold(app->jobs);
    float scale = pixels_to_a_unit(frame, window_scaling(loop->window), app->settings.interface_size);
    ui_begin(ui, frame, scale, now, input);
    ui->canvas.tile_cache = loop->tile_cache;
    run_shortcuts(loop, ui);
    notices_follow(&app->notices, screen_scene(&app->stage)->name);
    notices_make_room(&app->notices, ui);
    stage_run(&app->stage, ui);
    loop->moving = ui->wake_at < INFINITY;

    notices_run(&app->notices, ui);
    widget_draw_tip(ui);
    ui_end(ui);
    return stage_settle(&app->stage, ui);
}

/* A second pass lays out what the input changed, so that the next input meets the screen as it now is. */
static void hand_on(Loop *loop, Input input, double now) {
    Image frame = window_frame(loop->window);
    loop->inputs += input.kind == INPUT_RELEASE || input.kind == INPUT_KEY || input.kind == INPUT_DROP;
    if (input.kind == INPUT_PRESS || input.kind == INPUT_KEY) {
        start_preload(loop);
    }
    if (input.kind == INPUT_QUIT) {
        app_quit(loop->app);
        stage_settle(&loop->app->stage, loop->ui);
    } else if (input.kind == INPUT_DROP) {
        free(loop->dropped);
        loop->dropped = memory_text(input.text);
        confirm_leaving(loop->app, open_dropped, loop);
    }
    if (!frame.pixels || input.kind == INPUT_WAKE || input.kind == INPUT_QUIT) {
        return;
    }
    run_pass(loop, frame, input, now);
    if (input.kind != INPUT_MOTION) {
        run_pass(loop, frame, (Input){.kind = INPUT_WAKE}, now);
    }
    window_set_typing(loop->window, loop->ui->editing.active, (int)loop->ui->editing.at.x,
                      (int)loop->ui->editing.at.y);
}

void loop_handle(Loop *loop, Input input, double now) {
    const Stage *stage = &loop->app->stage;
    loop->stale = true;
    if (!(stage->waiting || loop->held.count > 0) || !held_inputs_add(&loop->held, input, stage->changes)) {
        hand_on(loop, input, now);
    }
}

/* Each follows a pass that has laid the scene out awake, so that it finds its widget. */
static void hand_on_held(Loop *loop, double now) {
    const Stage *stage = &loop->app->stage;
    HeldInput held;
    while (!stage->waiting && loop->held.count > 0) {
        if (!run_pass(loop, window_frame(loop->window), (Input){.kind = INPUT_WAKE}, now) &&
            held_inputs_take(&loop->held, stage->changes, &held)) {
            held.input.text = held.text;
            hand_on(loop, held.input, now);
        }
    }
}

/* Full screen that the desktop or a small screen brought about shows in the settings, but is not saved. */
static void follow_window(Loop *loop, double now) {
    Settings *settings = &loop->app->settings;
    if (settings->full_screen != loop->full_screen) {
        loop->full_screen = settings->full_screen;
        window_set_full_screen(loop->window, loop->full_screen);
    }
    Placement before = loop->placement;
    Placement after = loop->placement = window_placement(loop->window);
    if (after.full_screen != before.full_screen && after.full_screen != loop->full_screen) {
        settings->full_screen = loop->full_screen = after.full_screen;
        loop->saved.full_screen = true;
        window_set_full_screen(loop->window, after.full_screen);
    }
    if (after.width != before.width || after.height != before.height || after.maximised != before.maximised) {
        loop->save_size_at = now + RESIZE_SECONDS;
    }
}

static void keep_settings(Loop *loop, double now) {
    follow_window(loop, now);
    bool dragging = ui_is_held(loop->ui, NULL);
    if (loop->save_size_at > 0 && now >= loop->save_size_at) {
        note_placement(loop);
        window_return_memory(loop->window);
    }
    save_settings(loop, loop->app->settings_changed && !dragging);
}

static void check_preload(Loop *loop) {
    const Preload *preload = job_result(loop->preload);
    if (preload && preload->missing != SPRITE_COUNT) {
        Path path = sprite_path(preload->missing, true);
        notices_warn(&loop->app->notices, phrase(_("The picture %s cannot be read, so a plain shape stands in "
                                                   "for it. Installing Sig again will bring it back."),
                                                 path.text)
                                              .text);
    }
    if (preload) {
        job_drop(&loop->preload);
    }
}

/* That which the start worked in, and then the way into each game. */
static void return_memory(Loop *loop) {
    const Stage *stage = &loop->app->stage;
    if (loop->trimmed_at) { /* in a game the sand is seldom painted afresh */
        machine_spare_memory(screen_scene(stage)->is_game);
    }
    if (!loop->working && loop->trimmed_at != stage->changes &&
        (!loop->trimmed_at || stage_top(stage)->is_game)) {
        machine_return_memory();
        loop->trimmed_at = stage->changes;
    }
}

void loop_paint(Loop *loop, double now) {
    Ui *ui = loop->ui;
    keep_settings(loop, now);
    loop->working = jobs_sweep(loop->app->jobs);
    check_preload(loop);
    assessor_follow(loop->app);
    Image frame = window_frame(loop->window);
    if (frame.pixels) {
        hand_on_held(loop, now);
    }
    loop->painted_at = now;
    loop->stale = frame.pixels && run_pass(loop, frame, (Input){.kind = INPUT_NONE}, now);
    loop->working |= jobs_sweep(loop->app->jobs);

    if (loop->save_size_at > 0) {
        ui_wake_at(ui, loop->save_size_at);
    }
    window_set_cursor(loop->window, ui->cursor);
    window_set_typing(loop->window, ui->editing.active, (int)ui->editing.at.x, (int)ui->editing.at.y);
    Damage damage = tile_cache_paint(loop->tile_cache, &frame, window_is_spoilt(loop->window));
    window_present(loop->window, &damage);
    return_memory(loop);

    jobs_let_go(loop->app->jobs);
}

/* A hidden window has no next frame: even the computer players rest. */
static double next_frame_at(const Loop *loop) {
    if (window_is_hidden(loop->window)) {
        return INFINITY;
    }
    return fmax(loop->stale ? 0 : loop->ui->wake_at, loop->painted_at + FRAME_SECONDS);
}

static Readiness readiness_of_sound(const Loop *loop) {
    const App *app = loop->app;
    if (app->settings.muted || app->settings.volume == 0 || app->stage.count == 1 ||
        window_is_hidden(loop->window)) {
        return AUDIO_RESTING;
    }
    for (int i = 0; i < app->stage.count; i++) {
        if (app->stage.scenes[i]->is_game) {
            return AUDIO_READY;
        }
    }
    return AUDIO_LINGERING;
}

void loop_step(Loop *loop) {
    jobs_let_go(loop->app->jobs);
    audio_set_readiness(loop->app->audio, readiness_of_sound(loop));
    double due = next_frame_at(loop);
    Input input = window_wait(loop->window, due == INFINITY ? -1 : fmax(0, due - machine_seconds()));
    for (double began = machine_seconds(); input.kind != INPUT_NONE;) {
        loop_handle(loop, input, machine_seconds());
        input = machine_seconds() - began < FRAME_SECONDS ? window_wait(loop->window, 0)
                                                          : (Input){.kind = INPUT_NONE};
    }
    if (!loop->app->quitting && machine_seconds() >= next_frame_at(loop)) {
        loop_paint(loop, machine_seconds());
        probe_write(loop);
    }
}

bool loop_is_waiting(const Loop *loop) {
    return loop->app->stage.waiting || loop->held.count > 0;
}
