/* The track builder. */
#include "app/page.h"
#include "editor/surprise.h"
#include "parts/seating.h"
#include "scenes/builder/screen.h"
#include "scenes/scenes.h"

enum { TITLE_WIDTH = 360, LABELLED_TOOLBAR = 960, USUAL_PLAYERS = 4 };

typedef struct {
    Scene scene;
    BuilderScreen screen;
    int surprised_at;  /* the step of the draft that is an untouched surprise, or 0 */
    bool kept_another; /* a track has just been set aside, which the guide says */
} Builder;

static Track *blank_track(const App *app) {
    Track *track = track_new(DEFAULT_HOLES);
    utf8_copy(track->author, sizeof track->author, app->settings.author);
    return track;
}

static void forget_draft(App *app) {
    app->settings.draft_file[0] = '\0';
    app->settings_changed = true;
}

/* Leaves the track as it is on the shelf, so that what comes next goes to a new file. */
static bool set_aside(Builder *builder) {
    BuilderScreen *screen = &builder->screen;
    if (screen_secure(screen)) {
        return false;
    }
    builder->kept_another = *screen->slot.name;
    screen->slot = (Slot){0};
    forget_draft(screen->app);
    return true;
}

static void start_afresh(Builder *builder) {
    App *app = builder->scene.app;
    if (set_aside(builder)) {
        Scene *fresh = builder_scene(app, blank_track(app), (Slot){0});
        ((Builder *)fresh)->kept_another = builder->kept_another;
        stage_replace(&app->stage, fresh);
    }
}

static void surprise(Builder *builder) {
    Editor *editor = &builder->screen.editor;
    if (!builder->surprised_at && !set_aside(builder)) {
        return;
    }
    surprise_track(editor->draft.track, &builder->scene.app->lots);
    editor_commit(editor, NO_GESTURE);
    editor_select(editor, 0);
    editor->sound = SOUND_WHOOSH;
    builder->surprised_at = editor->draft.cursor;
}

/* With the pieces and the number of players that the odds are shown for. */
static void try_it(BuilderScreen *screen) {
    App *app = screen->app;
    Table table = {.seats = screen->odds.players};
    for (int seat = 0; seat < table.seats; seat++) {
        table.players[seat].token = (Token)seat;
    }
    table = seating_complete(&table);
    editor_pick_tool(&screen->editor, TOOL_SELECT);
    stage_push(&app->stage, play_new_scene(app, record_new_spiral(screen->editor.draft.track, &table, 0, 0),
                                           (PlayPlan){.unsaved = true, .visiting = true}));
}

static void finish(BuilderScreen *screen) {
    App *app = screen->app;
    Stage *stage = &app->stage;
    if (!screen_save(screen)) {
        return;
    }
    forget_draft(app);
    app_sound(app, SOUND_FREE);
    notices_tell(&app->notices, _("The track is now among your tracks."));
    stage_pop(stage);
    if (strcmp(stage->scenes[stage->count - 2]->name, "gallery") != 0) {
        stage_push(stage, gallery_scene(app, GALLERY_BROWSE));
    }
}

static Box cut_button(Ui *ui, Box *row, Button button, bool labelled) {
    return cut_end(row, labelled ? widget_button_width(ui, button) : row->h, GAP);
}

static void run_title(BuilderScreen *screen, Ui *ui, Box box) {
    box.w = least(box.w, TITLE_WIDTH);
    if (track_field(ui, "builder.name", box, screen->editor.draft.track->name, MAX_NAME,
                    _("Name your track"))) {
        editor_commit(&screen->editor, GESTURE_TITLE);
    }
}

/* The boxes are cut from the end, but the buttons are run from the start, which is the order of Tab. */
static void run_toolbar(Builder *builder, Ui *ui, Box row) {
    BuilderScreen *screen = &builder->screen;
    bool labelled = row.w >= LABELLED_TOOLBAR;
    bool playable = live_odds_is_playable(&screen->odds);
    Button save = {_("Save"), ICON_TICK, .style = BUTTON_PRIMARY};
    Button trial = {_("Try it"), ICON_PLAY, .disabled = !playable};
    Button lucky = {_("Surprise me"), .icon = ICON_SPARK};
    Button fresh = {_("New track"), .icon = ICON_PLUS};
    Box save_box = cut_button(ui, &row, save, true);
    Box trial_box = cut_button(ui, &row, trial, true);
    Box lucky_box = cut_button(ui, &row, lucky, true);
    Box fresh_box = cut_button(ui, &row, fresh, labelled);
    Box history = cut_end(&row, 2 * row.h + 4, labelled ? MARGIN : GAP);
    history.x -= labelled ? GAP : 0;
    if (widget_button_start(ui, "back", &row, (Button){_("Back"), .icon = ICON_BACK})) {
        screen_leave(screen);
    }
    run_title(screen, ui, row);
    screen_run_history(screen, ui, &history);
    if (widget_button(ui, "builder.new", fresh_box, fresh) || ui_key(ui, SDLK_n, WITH_CTRL)) {
        start_afresh(builder);
    }
    if (widget_button(ui, "builder.surprise", lucky_box, lucky)) {
        surprise(builder);
    }
    if (widget_button(ui, "builder.try", trial_box, trial) || (playable && ui_key(ui, SDLK_F5, WITH_NOTHING))) {
        try_it(screen);
    }
    if (widget_button(ui, "builder.save", save_box, save) || ui_key(ui, SDLK_s, WITH_CTRL)) {
        finish(screen);
    }
}

static const char *idle_words(const Builder *builder) {
    const Course *course = &builder->screen.editor.draft.track->course;
    if (builder->kept_another) {
        return _("The track that you were on is kept among your tracks.");
    }
    return course_obstacle_count(course) == 0 ? _("Drag an obstacle from the tray into a hole.")
                                              : _("Add more from the tray, or click one to change it.");
}

static void run(Scene *scene, Ui *ui) {
    Builder *builder = (Builder *)scene;
    BuilderScreen *screen = &builder->screen;
    const Track *track = screen->editor.draft.track;
    ScreenLayout layout = screen_begin(screen, ui, true);
    ui_focus_by_default(ui, TRACK_VIEW_ID);
    screen_run_ground(screen, ui, &layout, true);
    if (!screen_run_obstacle_card(screen, ui, layout.card)) {
        odds_card_run(ui, layout.card, &screen->odds_scroll, &screen->editor, &screen->odds, &screen->view);
    }
    screen_run_length(screen, ui, layout.length);
    screen_draw_guide(screen, ui, layout.guide, idle_words(builder));
    builder->kept_another &= !screen->editor.changed;
    run_toolbar(builder, ui, layout.toolbar);
    if (screen->editor.changed && ui_has_focus(ui, "builder.author")) {
        utf8_copy(scene->app->settings.author, NAME_SIZE, track->author);
        scene->app->settings_changed = true;
    }
    builder->surprised_at = screen->editor.draft.cursor == builder->surprised_at ? builder->surprised_at : 0;
    if (ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        screen_leave(screen);
    }
    screen_end(screen, ui);
}

static const char *secure_builder(Scene *scene) {
    return screen_secure(&((Builder *)scene)->screen);
}

static void close_builder(Scene *scene) {
    screen_close(&((Builder *)scene)->screen);
}

/* A draft that has been deleted since is no cause for alarm, but one that cannot be read is. */
static Track *load_draft(App *app, Slot *slot) {
    Report report = {0};
    Path path = path_join(shelf_folder(SHELF_TRACKS).text, app->settings.draft_file);
    bool found = *app->settings.draft_file && shelf_find(SHELF_TRACKS, path.text, slot);
    Track *track = found ? shelf_load(SHELF_TRACKS, slot, &report).track : NULL;
    notices_report(&app->notices, &report);
    *slot = track ? *slot : (Slot){0};
    return track ? track : blank_track(app);
}

Scene *builder_scene(App *app, Track *track, Slot slot) {
    Builder *builder = memory_new(1, sizeof *builder);
    builder->scene = (Scene){"builder", app, run, .close = close_builder, .secure = secure_builder};
    track = track ? track : load_draft(app, &slot);
    screen_open(&builder->screen, app, track, slot, USUAL_PLAYERS);
    builder->screen.is_draft = true;
    free(track);
    return &builder->scene;
}
