#include "scenes/builder/screen.h"

#include "app/page.h"
#include "app/question.h"
#include "editor/rehearsal.h"
#include "scenes/builder/inventing.h"
#include "scenes/builder/selection_cards.h"
#include "scenes/scenes.h"
#include "view/hearing.h"

enum { BAR_HEIGHT = 46, NARROW_TRAY = 112, WIDE_TRAY = 218, TALLEST_TRAY = 620, WIDE_SCREEN = 1080 };
enum { LENGTH_WIDTH = 270, NARROW_CARD = 300, WIDE_CARD = 324, TALLEST_CARD = 900, SPACE = 10 };

void screen_open(BuilderScreen *screen, App *app, const DraftFiles *files, int players) {
    screen->app = app;
    screen->editor.draft = draft_open(files->track);
    screen->editor.brush = (PenPoint){.paint = PAINT_SEA, .nib = NIB_THICK};
    screen->store = draft_store_open(app->saver, &screen->editor.draft, files);
    screen->odds = (LiveOdds){app->jobs, .players = players, app->settings.rules};
    screen->beyond_fork.saver = app->saver;
    screen->tray.app = app;

    notices_report(&app->notices, &files->report);
    track_view_open(&screen->view, app->sprites);
    tray_panel_open(&screen->tray, &screen->editor);
    live_odds_measure(&screen->odds, editor_course(&screen->editor));
}

static void remember_draft(BuilderScreen *screen) {
    Settings *settings = &screen->app->settings;
    const char *name =
        draft_store_is_saved(&screen->store, &screen->editor.draft) ? "" : screen->store.slot.name;
    if (screen->reopens && strcmp(settings->draft_file, name) != 0) {
        utf8_copy(settings->draft_file, sizeof settings->draft_file, name);
        screen->app->settings_changed = true;
    }
}

static void tell_news(BuilderScreen *screen, const StoreNews *news) {
    App *app = screen->app;
    notices_report(&app->notices, &news->report);
    if (news->copied) {
        notices_warn(&app->notices,
                     _("This track was changed elsewhere, so your changes were saved as a copy."));
    }
    if (news->saved) {

        app_sound(app, SOUND_FREE);
        editor_tell(&screen->editor, _("The track is now among your tracks."));
    }
    if (news->written) {
        remember_draft(screen);
    }
}

const char *screen_secure(BuilderScreen *screen) {
    StoreNews news = {0};
    bool kept = draft_store_flush(&screen->store, &screen->editor.draft, &news);
    tell_news(screen, &news);
    return kept ? NULL : _("This track is not saved");
}

static void caught_up(Request *request) {
    (*(Confirmed **)request->parcel)(request->context);
}

void screen_catch_up(BuilderScreen *screen, Confirmed *then, void *data) {
    if (draft_store_is_idle(&screen->store) && !screen->editor.changed) {
        then(data);
    } else {
        stage_await(
            &screen->app->stage,
            (Request){.then = caught_up, .context = data, .parcel = memory_copy(&then, sizeof then), free});
    }
}

static void swap_stores(BuilderScreen *screen) {
    DraftStore left = screen->store;
    screen->store = screen->beyond_fork;

    screen->beyond_fork = left;
}

void screen_fork(BuilderScreen *screen) {
    draft_store_close(&screen->beyond_fork);
    swap_stores(screen);
    draft_fork(&screen->editor.draft);
}

/* A track that is undone altogether leaves no file, unless it was saved. */
static void undo_fork(void *data) {
    BuilderScreen *screen = data;
    screen_secure(screen);
    if (!screen->store.saved_text) {
        draft_store_discard(&screen->store);
    }
    swap_stores(screen);
    editor_undo(&screen->editor);
}

static void redo_fork(void *data) {
    BuilderScreen *screen = data;
    if (!screen_secure(screen)) {
        swap_stores(screen);
        editor_redo(&screen->editor);
    }
}

void screen_close(BuilderScreen *screen) {
    live_odds_free(&screen->odds);
    tray_panel_close(&screen->tray);
    draft_store_close(&screen->store);
    draft_store_close(&screen->beyond_fork);

    draft_close(&screen->editor.draft);
    track_free(screen->editor.inventions);
}

static void leave(void *context) {
    stage_pop(&((BuilderScreen *)context)->app->stage);
}

void screen_leave(BuilderScreen *screen) {
    confirm_leaving(screen->app, leave, screen);
}

static void secure(void *screen) {
    screen_secure(screen);
}

static Record *begin_trial(BuilderScreen *screen, int seats) {
    App *app = screen->app;
    Table table = {.seats = seats};
    for (int seat = 0; seat < table.seats; seat++) {
        table.players[seat].token = (Token)seat;
    }
    table_seat_characters(&table);
    editor_pick_tool(&screen->editor, TOOL_SELECT);
    screen_catch_up(screen, secure, screen); /* a covered scene starts no writes */
    Track *track = track_clone(screen->editor.draft.track);
    table_rules_apply(app->settings.rules, &track->course);
    Record *record = record_new_spiral(track, &table, 0, random_next(&app->lots));
    track_free(track);
    return record;
}

void screen_try_effect(BuilderScreen *screen, EffectRef effect) {
    Record *record = begin_trial(screen, rehearsal_seats(editor_course(&screen->editor), effect));
    record_begin_at(record, rehearsal_of(&record->rules, effect));
    stage_push(&screen->app->stage,
               play_scene(screen->app, record, (PlayPlan){.unsaved = true, .visiting = true, .fires = effect}));
}

void screen_invent(BuilderScreen *screen) {
    if (editor_invent(&screen->editor)) {
        stage_push(&screen->app->stage, sheet_scene(screen, screen->editor.selected, NULL, true));
    }
}

void screen_try(BuilderScreen *screen, int hole) {
    App *app = screen->app;
    Record *record = begin_trial(screen, screen->odds.players);
    if (hole > 1) {
        record_begin_at(record, rehearsal_before(&record->rules, hole));
    }
    stage_push(&app->stage, play_scene(app, record,
                                       (PlayPlan){.unsaved = true,
                                                  .visiting = true,
                                                  .titled = hole <= 1 && *record->track->scenery.story}));
}

/* A narrow screen gives the tray's room to the track while the ground is worked on. */
static bool needs_tray(const BuilderScreen *screen) {
    const Editor *editor = &screen->editor;
    return !sand_marks_have_tool(editor) && !sketch_has_tool(editor) &&
           (!screen->view.roomy || editor->tool == TOOL_PLACE ||
            edit_is_free(editor_course(editor), editor->selected));
}

static ScreenLayout lay_out(const Ui *ui, bool with_length, bool with_tray) {
    ScreenLayout layout = {0};
    Box area = page_area(ui);
    bool wide = ui->screen.w >= WIDE_SCREEN;
    layout.toolbar = cut_top(&area, PAGE_HEADER, SPACE);
    layout.card = cut_end(&area, wide ? WIDE_CARD : NARROW_CARD, SPACE);
    layout.card.h = least(layout.card.h, TALLEST_CARD);
    bool cramped = with_length && area.w < 2.6F * LENGTH_WIDTH; /* the slider then has a line of its own */
    layout.guide = cut_bottom(&area, BAR_HEIGHT + (cramped ? SLIDER_LINE : 0), GAP);
    if (with_length) {
        layout.length = cut_start(&layout.guide, cramped ? 0.65F * LENGTH_WIDTH : LENGTH_WIDTH, SPACE);
    }
    layout.tray = wide || with_tray ? cut_start(&area, wide ? WIDE_TRAY : NARROW_TRAY, 4) : (Box){0};
    layout.tray.h = least(layout.tray.h, TALLEST_TRAY);
    layout.view = area;
    return layout;
}

ScreenLayout screen_begin(BuilderScreen *screen, Ui *ui, bool with_length) {
    Editor *editor = &screen->editor;
    ScreenLayout layout = lay_out(ui, with_length, needs_tray(screen));
    live_odds_poll(&screen->odds);
    if (ui_input(ui) == INPUT_PRESS && editor->draft.gesture == GESTURE_HELD_BUTTON) {
        draft_end_gesture(&editor->draft);
    }

    if ((editor->tool != TOOL_SELECT || editor->selected || editor->sticker) && !ui_is_typing(ui) &&
        ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        editor_select(editor, editor->tool == TOOL_SELECT ? 0 : editor->selected);
        ui->held = (Id){""};
        track_view_invite(ui);
    }
    screen->view.shows_numbers = screen->app->settings.hole_numbers;
    screen->view.still = screen->app->settings.reduced_motion;
    screen->view.bin = ui_pixels(ui, layout.tray);
    track_view_begin(&screen->view, ui, editor, layout.view, &screen->app->backdrop);
    return layout;
}

static void select_all(Editor *editor) {
    HoleFlags all;
    memset(all.has, true, sizeof all.has);
    editor_select_group(editor, &all);
}

static void run_own_shortcuts(BuilderScreen *screen, Ui *ui) {
    Editor *editor = &screen->editor;
    if (ui_key(ui, SDLK_d, WITH_CTRL) && editor_obstacle(editor)) {
        editor_pick_tool(editor, TOOL_STAMP);
        ui->focus_shows = true;
        track_view_invite(ui);
    } else if (ui_key(ui, SDLK_a, WITH_CTRL)) {
        select_all(editor);
    } else if (editor->selected && ui_key_repeating(ui, SDLK_INSERT, WITH_NOTHING)) {
        editor_insert_hole(editor);
    } else if (editor->selected && ui_key(ui, SDLK_DELETE, WITH_SHIFT)) {
        editor_remove_hole(editor);
    } else if (ui_key(ui, SDLK_r, WITH_NOTHING)) {
        editor_select(editor, editor->group_size ? 0 : editor->selected);
        editor_pick_tool(editor, TOOL_ROAD);
        ui->focus_shows = true;
        track_view_invite(ui);
    }
}

static void run_shortcuts(BuilderScreen *screen, Ui *ui) {
    if (ui_key(ui, SDLK_DELETE, WITH_NOTHING) || ui_key(ui, SDLK_BACKSPACE, WITH_NOTHING)) {
        editor_remove(&screen->editor);
        track_view_invite(ui);
    } else if (ui_key(ui, SDLK_h, WITH_NOTHING)) {
        screen->view.shows_heat = !screen->view.shows_heat;
    } else if (ui_key(ui, SDLK_t, WITH_NOTHING) || screen->view.wants_tray) {
        screen->view.wants_tray = false;
        ui->focus_shows = true;
        tray_panel_focus(&screen->tray, ui);
    } else if (ui_key(ui, SDLK_i, WITH_NOTHING)) {
        screen_invent(screen);
    } else if (ui_key(ui, SDLK_b, WITH_NOTHING)) {
        ui->focus_shows = true;
        track_view_invite(ui);
    } else if (!screen->editor.shared) {
        run_own_shortcuts(screen, ui);
    }
}

static void run_tray(BuilderScreen *screen, Ui *ui, Box box) {
    TrayWish wish = tray_panel_run(&screen->tray, ui, box, &screen->editor, &screen->view);
    if (wish == TRAY_INVENTS) {
        screen_invent(screen);
    } else if (wish == TRAY_WANTS_IDEAS) {
        stage_push(&screen->app->stage, ideas_scene(screen));
    }
}

void screen_run_ground(BuilderScreen *screen, Ui *ui, const ScreenLayout *layout, bool open) {
    bool inert = ui->inert;
    track_view_run(&screen->view, ui, &screen->editor, &screen->odds.forecast);
    ui->inert |= !open;
    if (layout->tray.w > 0) {
        run_tray(screen, ui, layout->tray);
    }
    run_shortcuts(screen, ui);
    ui->inert = inert;
    if (!open) {
        draw_rounded(ui, layout->tray, CORNER + 3, colour_faded(DARK_PAPER, 0.6F));
    }
}

bool screen_run_selection(BuilderScreen *screen, Ui *ui, Box box) {
    Editor *editor = &screen->editor;
    if (!editor_obstacle(editor) && (editor->shared || !editor->selected)) {
        return false;
    }

    Box strip = cut_bottom(&box, ODDS_STRIP_HEIGHT, GAP);
    if (editor_obstacle(editor)) {
        obstacle_card_run(screen, ui, box);
    } else if (editor->group_size) {
        group_card_run(screen, ui, box);
    } else {
        hole_card_run(screen, ui, box);
    }
    screen->wants_odds = odds_strip_run(ui, strip, &screen->odds, editor->shared ? ICON_NONE : ICON_UP);
    return true;
}

void screen_run_history(BuilderScreen *screen, Ui *ui, Box *row) {
    Editor *editor = &screen->editor;
    Box pair = cut_end(row, 2 * row->h + 4, GAP);
    Button undo = {_("Undo"), ICON_UNDO, .disabled = !draft_can_undo(&editor->draft), .quick = true};
    Button redo = {_("Redo"), ICON_REDO, .disabled = !draft_can_redo(&editor->draft), .quick = true};
    if (widget_button(ui, "builder.undo", box_column(pair, 0, 2, 4), undo) ||
        ui_key_repeating(ui, SDLK_z, WITH_CTRL)) {
        if (editor->draft.fork && editor->draft.fork == editor->draft.cursor) {
            screen_catch_up(screen, undo_fork, screen);
        } else {
            editor_undo(editor);
        }
    }
    if (widget_button(ui, "builder.redo", box_column(pair, 1, 2, 4), redo) ||
        ui_key_repeating(ui, SDLK_y, WITH_CTRL) || ui_key_repeating(ui, SDLK_z, WITH_CTRL_SHIFT)) {
        if (editor->draft.fork == editor->draft.cursor + 1) {
            screen_catch_up(screen, redo_fork, screen);
        } else {
            editor_redo(editor);
        }
    }
}

void screen_end(BuilderScreen *screen, Ui *ui) {
    Editor *editor = &screen->editor;
    StoreNews news = {0};
    track_view_draw_hand(&screen->view, ui, editor);
    if (editor->changed) {
        live_odds_measure(&screen->odds, editor_course(editor));
        draft_store_touch(&screen->store);
        ui_animate(ui);
    }
    if (draft_store_poll(&screen->store, &editor->draft, &news)) {
        tell_news(screen, &news);
        ui_animate(ui);
    }
    if (editor->touched && !screen->app->settings.reduced_motion) {
        screen->view.stirred = editor->touched;
        screen->view.stirred_at = ui->now;
    }
    if (editor->sound != SOUND_NONE) {
        app_sound_from(screen->app, editor->sound, hearing_of_hole(&screen->view.shape, editor->touched));
    }
    editor->changed = false;
    editor->touched = 0;
    editor->sound = SOUND_NONE;
}
