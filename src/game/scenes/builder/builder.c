/* The track builder. */
#include "app/page.h"
#include "app/question.h"
#include "editor/surprise.h"
#include "scenes/builder/controls.h"
#include "scenes/builder/tabs.h"
#include "scenes/builder/track_cards.h"
#include "scenes/scenes.h"

enum { TITLE_WIDTH = 360, SHORTEST_TITLE = 190, USUAL_PLAYERS = 4 };
enum { LEAVE_SAVING, LEAVE_DRAFT, LEAVE_REVERTING };

typedef enum {
    COMMAND_REVERT,
    COMMAND_NEW,
    COMMAND_SURPRISE,
    COMMAND_SHARE,
    COMMAND_TRY,
    COMMAND_SAVE
} Command;

enum { COMMAND_COUNT = COMMAND_SAVE + 1 };

typedef struct {
    Scene scene;
    BuilderScreen screen;
    Tab tab;
    Tab under_odds; /* the one that the odds were opened from */

    int surprised_at;  /* the revision of the draft that is an untouched surprise, or 0 */
    bool kept_another; /* a track has just been set aside, which the guide says */
    bool resumed;      /* it opened on changes left from before, which the guide says too */
} Builder;

static const Pick WAYS_OUT[] = {
    [LEAVE_SAVING] = {N_("Save them"), N_("They take the place of the saved track.")},
    [LEAVE_DRAFT] = {N_("Keep them for later"), N_("The saved track stays as it is until you save.")},
    [LEAVE_REVERTING] = {N_("Throw them away"), N_("Go back to the saved track.")},
};

static Track *blank_track(const App *app) {
    Track *track = track_new(DEFAULT_HOLES);
    utf8_copy(track->author, sizeof track->author, app->settings.author);
    table_rules_apply(app->settings.rules, &track->course);
    return track;
}

static bool has_changes(const BuilderScreen *screen) {
    return draft_store_has_changes(&screen->store, &screen->editor.draft);
}

/* The track stays as it is on disk, and what comes next goes to a new file. */
static void start_afresh(void *data) {
    BuilderScreen *screen = data;
    App *app = screen->app;
    if (!screen_secure(screen)) {
        Scene *fresh = builder_scene(app, blank_track(app), (Slot){0});
        ((Builder *)fresh)->kept_another = screen->store.slot.stamp != 0;
        draft_store_close(&screen->store);
        app->settings.draft_file[0] = '\0';
        app->settings_changed = true;
        stage_replace(&app->stage, fresh);
    }
}

/* Only a surprise that was left as it came, and never saved, is not worth keeping. */
static bool is_worth_keeping(const Builder *builder) {
    const BuilderScreen *screen = &builder->screen;
    return !builder->surprised_at || builder->surprised_at != screen->editor.draft.revision ||
           screen->store.saved_text;
}

static void surprise(void *data) {
    Builder *builder = data;
    Editor *editor = &builder->screen.editor;
    bool keeps = is_worth_keeping(builder);
    if (keeps && screen_secure(&builder->screen)) {
        return;
    }
    builder->kept_another = keeps && builder->screen.store.slot.stamp != 0;
    surprise_track(editor->draft.track, &builder->scene.app->lots);
    editor_commit(editor, NO_GESTURE);
    if (builder->kept_another) {
        screen_fork(&builder->screen);
    }
    editor_select(editor, 0);
    editor->sound = SOUND_WHOOSH;
    builder->surprised_at = editor->draft.revision;
}

static void revert(BuilderScreen *screen) {
    editor_restore(&screen->editor, screen->store.saved_text);
    editor_tell(&screen->editor, _("This is the saved track. Undo brings your changes back."));
}

static void leave_by(void *context, int way) {
    BuilderScreen *screen = context;
    if (way == LEAVE_SAVING) {
        draft_store_save(&screen->store);
    } else if (way == LEAVE_REVERTING) {
        revert(screen);
        draft_store_touch(&screen->store);
    }
    screen_leave(screen);
}

static void leave(BuilderScreen *screen) {
    if (has_changes(screen)) {
        stage_push(&screen->app->stage, pick_scene(screen->app, _("You have changed this track"), WAYS_OUT,
                                                   COUNT_OF(WAYS_OUT), LEAVE_SAVING, leave_by, screen));
    } else {
        screen_leave(screen);
    }
}

static void obey(Builder *builder, Command command) {
    BuilderScreen *screen = &builder->screen;
    switch (command) {
    case COMMAND_REVERT: revert(screen); break;
    case COMMAND_NEW: screen_catch_up(screen, start_afresh, screen); break;
    case COMMAND_SURPRISE:
        if (is_worth_keeping(builder)) {
            screen_catch_up(screen, surprise, builder);
        } else {
            surprise(builder);
        }
        break;
    case COMMAND_SHARE:
        stage_push(&screen->app->stage, share_scene(screen->app, screen->editor.draft.track));
        break;
    case COMMAND_TRY: screen_try(screen, 0); break;
    case COMMAND_SAVE: draft_store_save(&screen->store); break;
    }
}

static void list_commands(const BuilderScreen *screen, RowButton commands[COMMAND_COUNT]) {
    bool saved = draft_store_is_saved(&screen->store, &screen->editor.draft);
    commands[COMMAND_REVERT] = (RowButton){
        "builder.revert", {_("Go back to the saved track."), ICON_FIRST, .disabled = !has_changes(screen)}};
    commands[COMMAND_NEW] = (RowButton){"builder.new", {_("New track"), .icon = ICON_PLUS}};
    commands[COMMAND_SURPRISE] = (RowButton){"builder.surprise", {_("Surprise me"), ICON_SPARK, .quick = true}};
    commands[COMMAND_SHARE] = (RowButton){"builder.share", {_("Share"), .icon = ICON_SHARE}};
    commands[COMMAND_TRY] =
        (RowButton){"builder.try", {_("Try it"), ICON_PLAY, .disabled = !live_odds_is_playable(&screen->odds)}};
    commands[COMMAND_SAVE] =
        (RowButton){"builder.save", {_("Save"), ICON_TICK, .style = saved ? BUTTON_PLAIN : BUTTON_PRIMARY}};
}

static bool pressed_key(Ui *ui, Command command) {
    static const struct {
        SDL_Keycode key;
        Modifiers with;
    } KEYS[COMMAND_COUNT] = {[COMMAND_NEW] = {SDLK_n, WITH_CTRL},
                             [COMMAND_SHARE] = {SDLK_p, WITH_CTRL},
                             [COMMAND_TRY] = {SDLK_F5, WITH_NOTHING},
                             [COMMAND_SAVE] = {SDLK_s, WITH_CTRL}};
    return KEYS[command].key && ui_key(ui, KEYS[command].key, KEYS[command].with);
}

/* From the last, the commands show their labels for as long as there is room. */
static void place_commands(Ui *ui, Box *row, const RowButton commands[COMMAND_COUNT],
                           Box boxes[COMMAND_COUNT]) {
    float spare = row->w - SHORTEST_TITLE - (COMMAND_COUNT + 2) * (row->h + GAP);
    for (int i = COMMAND_COUNT - 1; i >= 0; i--) {
        Button bold = commands[i].button;
        bold.style = i == COMMAND_SAVE ? BUTTON_PRIMARY : bold.style;
        float label = widget_button_width(ui, bold) - row->h;
        bool labelled = i == COMMAND_SAVE || (i != COMMAND_REVERT && label <= spare);
        spare -= label;
        boxes[i] = cut_end(row, row->h + (labelled ? label : 0), i == COMMAND_REVERT ? 4 : GAP);
    }
}

/* The boxes are cut from the end, but the buttons are run from the start, which is the order of Tab. */
static void run_toolbar(Builder *builder, Ui *ui, Box row) {
    BuilderScreen *screen = &builder->screen;
    RowButton commands[COMMAND_COUNT];
    Box boxes[COMMAND_COUNT];
    if (widget_button_start(ui, "back", &row, (Button){_("Back"), .icon = ICON_BACK})) {
        leave(screen);
    }
    list_commands(screen, commands);
    place_commands(ui, &row, commands, boxes);
    Box history = cut_end(&row, 2 * row.h + 4, GAP);
    row.w = least(row.w, TITLE_WIDTH);
    if (track_field(ui, "builder.name", row, screen->editor.draft.track->name, MAX_NAME,
                    _("Name your track"))) {
        editor_commit(&screen->editor, GESTURE_TITLE);
    }
    screen_run_history(screen, ui, &history);
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (widget_button(ui, commands[i].id, boxes[i], commands[i].button) ||
            (!commands[i].button.disabled && pressed_key(ui, (Command)i))) {
            obey(builder, (Command)i);
        }
    }
}

static void show_tab(Builder *builder, Tab tab) {
    builder->under_odds = builder->tab == TAB_ODDS ? builder->under_odds : builder->tab;
    builder->tab = tab;
    builder->screen.scroll = (Scroll){0};
    editor_select(&builder->screen.editor, 0);
}

static void run_tabs(Builder *builder, Ui *ui, Box row) {
    Tab shown = builder->screen.editor.selected ? TAB_ODDS : builder->tab;
    Tab tab = tabs_run(ui, builder->scene.app->sprites, row, shown);
    if (tab != shown) {
        show_tab(builder, tab);
    }
}

static void run_track_card(Builder *builder, Ui *ui, Box box) {
    static Content *const BODIES[] = {[TAB_PAINT] = paint_card_run,
                                      [TAB_SHAPE] = shape_card_run,
                                      [TAB_RULES] = rules_card_run,
                                      [TAB_LOOK] = look_card_run,
                                      [TAB_STICKERS] = sticker_card_run};
    BuilderScreen *screen = &builder->screen;
    bool open = builder->tab == TAB_ODDS;
    Box strip = cut_bottom(&box, ODDS_STRIP_HEIGHT, GAP);
    if (open) {
        odds_card_run(ui, box, &screen->scroll, &screen->editor, &screen->odds, &screen->view);
    } else {
        card_run(ui, "builder.tab-scroll", box,
                 (Card){.body = BODIES[builder->tab],
                        .foot = builder->tab == TAB_STICKERS ? sticker_card_foot : NULL,
                        .context = screen,
                        .scroll = &screen->scroll,
                        .place = CARD_TOP});
    }
    if (odds_strip_run(ui, strip, &screen->odds, open ? ICON_DOWN : ICON_UP)) {
        show_tab(builder, open ? builder->under_odds : TAB_ODDS);
    }
}

static const char *idle_words(const Builder *builder) {
    if (builder->kept_another) {
        return _("The track that you were on is kept among your tracks.");
    }
    if (builder->resumed) {
        return _("Here are the changes that you had not saved.");
    }
    if (builder->tab == TAB_LOOK && builder->screen.editor.draft.track->scenery.writing_count > 0) {
        return _("Drag your words to move them.");
    }
    if (builder->tab == TAB_SHAPE) {
        return _("Drag the track to bend it.");
    }
    if (builder->tab == TAB_STICKERS) {
        return _("Drag any picture onto the ground.");
    }
    return course_obstacle_count(editor_course(&builder->screen.editor)) == 0
               ? _("Drag an obstacle from the tray into a hole.")
               : _("Add more from the tray, or click one to change it.");
}

static void run(Scene *scene, Ui *ui) {
    Builder *builder = (Builder *)scene;
    BuilderScreen *screen = &builder->screen;
    screen->view.bends = builder->tab == TAB_SHAPE;
    screen->view.moves_writing = builder->tab == TAB_LOOK;
    screen->view.roomy = builder->tab == TAB_STICKERS;
    ScreenLayout layout = screen_begin(screen, ui, true);
    ui_focus_by_default(ui, TRACK_VIEW_ID);
    length_run(screen, ui, layout.length);
    screen_run_ground(screen, ui, &layout, true);
    run_tabs(builder, ui, cut_top(&layout.card, TABS_HEIGHT, GAP - 2));
    if (!screen_run_selection(screen, ui, layout.card)) {
        run_track_card(builder, ui, layout.card);
    }
    if (screen->wants_odds) {
        screen->wants_odds = false;
        show_tab(builder, TAB_ODDS);
    }
    if (guide_run(screen, ui, layout.guide, idle_words(builder),
                  builder->resumed ? _("Throw them away") : NULL)) {
        revert(screen);
    }
    builder->kept_another &= !screen->editor.changed;
    run_toolbar(builder, ui, layout.toolbar);
    builder->resumed &= !screen->editor.changed && has_changes(screen);
    if (ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        leave(screen);
    }
    screen_end(screen, ui);
}

static const char *secure_builder(Scene *scene) {
    return screen_secure(&((Builder *)scene)->screen);
}

static void close_builder(Scene *scene) {
    screen_close(&((Builder *)scene)->screen);
}

static void open_screen(Request *request) {
    DraftFiles *files = request->parcel;
    Builder *builder = request->asker;
    App *app = builder->scene.app;
    files->track = files->track ? files->track : blank_track(app);
    screen_open(&builder->screen, app, files, USUAL_PLAYERS);
    builder->screen.reopens = true;
    builder->resumed = has_changes(&builder->screen);
    builder->scene.close = close_builder;
    builder->scene.secure = secure_builder;
}

Scene *builder_scene(App *app, Track *track, Slot slot) {
    Builder *builder = memory_new(1, sizeof *builder);
    DraftFiles *files = memory_copy(&(DraftFiles){track, slot}, sizeof *files);
    Request opening = {draft_files_read, open_screen, builder, .parcel = files, draft_files_free};
    builder->scene = (Scene){"builder", app, run};
    if (!track) {
        utf8_copy(files->slot.name, sizeof slot.name, app->settings.draft_file);
    }
    if (track ? slot.stamp != 0 : *app->settings.draft_file != '\0') {
        stage_await(&app->stage, opening);
    } else {
        open_screen(&opening);
        draft_files_free(files);
    }
    return &builder->scene;
}
