#include "scenes/builder/screen.h"

#include "app/page.h"
#include "app/question.h"
#include "odds/verdict.h"
#include "scenes/builder/tray_panel.h"

enum { BAR_HEIGHT = 46, FLAT_TRAY = 150, UPRIGHT_TRAY = 162, TALLEST_TRAY = 660, WIDE_SCREEN = 1080 };
enum { LENGTH_WIDTH = 290, NARROW_CARD = 290, WIDE_CARD = 320, TALLEST_CARD = 760, SPACE = 10 };

void screen_open(BuilderScreen *screen, App *app, const Track *track, Slot slot, int players) {
    *screen = (BuilderScreen){app,
                              {.draft = draft_open(track)},
                              {app->jobs, .players = players},
                              {app->sprites, .cursor = 2, .pointed = NO_HOLE, .pressed = NO_HOLE},
                              {.sprites = app->sprites},
                              .slot = slot};
    live_odds_measure(&screen->odds, &track->course);
}

bool screen_save(BuilderScreen *screen) {
    App *app = screen->app;
    Report report = {0};
    Saved saved = shelf_save_track(&screen->slot, screen->editor.draft.track, &report);
    screen->unsaved = screen->save_failed = saved == SAVE_FAILED;
    notices_report(&app->notices, &report);
    if (saved == SAVE_AS_COPY) {
        notices_warn(&app->notices,
                     _("This track was changed elsewhere, so your changes were saved as a copy."));
    }
    if (!screen->unsaved && screen->is_draft && strcmp(app->settings.draft_file, screen->slot.name) != 0) {
        utf8_copy(app->settings.draft_file, sizeof app->settings.draft_file, screen->slot.name);
        app->settings_changed = true;
    }
    return !screen->unsaved;
}

const char *screen_secure(BuilderScreen *screen) {
    return !screen->unsaved || screen_save(screen) ? NULL : _("This track is not saved");
}

void screen_close(BuilderScreen *screen) {
    live_odds_free(&screen->odds);
    draft_close(&screen->editor.draft);
}

static void leave(void *context) {
    stage_pop(&((BuilderScreen *)context)->app->stage);
}

void screen_leave(BuilderScreen *screen) {
    confirm_leaving(screen->app, leave, screen);
}

/* The tray stands beside the mound on a wide screen, and lies below it on a narrow one. */
static ScreenLayout lay_out(const Ui *ui, bool with_length) {
    ScreenLayout layout = {0};
    Box area = page_area(ui);
    bool wide = ui->screen.w >= WIDE_SCREEN && ui->screen.w > 1.45F * ui->screen.h;
    layout.toolbar = cut_top(&area, PAGE_HEADER, SPACE);

    layout.card = cut_end(&area, ui->screen.w >= WIDE_SCREEN ? WIDE_CARD : NARROW_CARD, SPACE);
    layout.card.h = least(layout.card.h, TALLEST_CARD);
    layout.tray =
        wide ? cut_start(&area, UPRIGHT_TRAY, SPACE) : cut_bottom(&area, least(0.19F * area.h, FLAT_TRAY), GAP);
    layout.tray.h = least(layout.tray.h, TALLEST_TRAY);
    bool cramped = with_length && area.w < 2.2F * LENGTH_WIDTH; /* the slider then has a line of its own */
    layout.guide = cut_bottom(&area, BAR_HEIGHT + (cramped ? SLIDER_LINE : 0), 4);
    if (with_length) {
        layout.length = cut_start(&layout.guide, cramped ? 0.38F * area.w : LENGTH_WIDTH, SPACE);
    }
    layout.view = area;
    return layout;
}

ScreenLayout screen_begin(BuilderScreen *screen, Ui *ui, bool with_length) {
    ScreenLayout layout = lay_out(ui, with_length);
    BoardPlan plan = shape_spiral_plan(screen->editor.draft.track->course.holes, ui_pixels(ui, layout.view));
    live_odds_poll(&screen->odds);
    shape_lay_out(&screen->view.shape, plan);
    screen->view.shows_numbers = screen->app->settings.hole_numbers;
    backdrop_draw(&screen->app->backdrop, ui, (SandPlan){.board = plan});
    if ((screen->editor.tool != TOOL_SELECT || screen->editor.selected) && !*ui->editing.id.text &&
        ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        editor_select(&screen->editor, screen->editor.tool == TOOL_SELECT ? 0 : screen->editor.selected);
        ui->held = (Id){""};
        track_view_invite(ui);
    }
    return layout;
}

static void run_shortcuts(BuilderScreen *screen, Ui *ui) {
    Editor *editor = &screen->editor;
    if (ui_key(ui, SDLK_DELETE, WITH_NOTHING) || ui_key(ui, SDLK_BACKSPACE, WITH_NOTHING)) {
        editor_remove(editor);
        track_view_invite(ui);
    } else if (ui_key(ui, SDLK_d, WITH_CTRL) && editor_obstacle(editor) && !editor->in_turns) {
        editor_pick_tool(editor, TOOL_STAMP);
        ui->focus_shows = true;
        track_view_invite(ui);
    } else if (ui_key(ui, SDLK_h, WITH_NOTHING)) {
        screen->view.shows_heat = !screen->view.shows_heat;
    } else if (ui_key(ui, SDLK_t, WITH_NOTHING) || ui_key(ui, SDLK_b, WITH_NOTHING)) {
        ui->focus_shows = true;
        ui_focus(ui, ui->input.key == SDLK_t ? "builder.tray.0" : TRACK_VIEW_ID);
    }
}

void screen_run_ground(BuilderScreen *screen, Ui *ui, const ScreenLayout *layout, bool open) {
    bool inert = ui->inert;
    ui->inert |= !open;
    run_shortcuts(screen, ui);
    tray_panel_run(ui, layout->tray, &screen->editor, &screen->view);
    ui->inert = inert;
    if (!open) {
        draw_rounded(ui, layout->tray, CORNER + 3, colour_faded(DARK_PAPER, 0.6F));
    }
    track_view_run(&screen->view, ui, &screen->editor);
    track_view_draw(&screen->view, ui, &screen->editor, &screen->odds.forecast);
}

bool screen_run_obstacle_card(BuilderScreen *screen, Ui *ui, Box box) {
    if (!editor_obstacle(&screen->editor)) {
        return false;
    }
    Box strip = cut_bottom(&box, ODDS_STRIP_HEIGHT, GAP);
    obstacle_card_run(&screen->card, ui, box, &screen->editor);
    if (odds_strip_run(ui, strip, &screen->odds)) {
        editor_select(&screen->editor, 0);
    }
    return true;
}

void screen_run_history(BuilderScreen *screen, Ui *ui, Box *row) {
    Editor *editor = &screen->editor;
    Box pair = cut_end(row, 2 * row->h + 4, GAP);
    Button undo = {_("Undo"), ICON_UNDO, .disabled = !draft_can_undo(&editor->draft)};
    Button redo = {_("Redo"), ICON_REDO, .disabled = !draft_can_redo(&editor->draft)};
    if (widget_button(ui, "builder.undo", box_column(pair, 0, 2, 4), undo) ||
        ui_key_repeating(ui, SDLK_z, WITH_CTRL)) {
        editor_undo(editor);
    }
    if (widget_button(ui, "builder.redo", box_column(pair, 1, 2, 4), redo) ||
        ui_key_repeating(ui, SDLK_y, WITH_CTRL) || ui_key_repeating(ui, SDLK_z, WITH_CTRL_SHIFT)) {
        editor_redo(editor);
    }
}

static const char *hand_words(const Editor *editor) {
    switch (editor->tool) {
    case TOOL_PLACE: return _("Choose a hole for it.");
    case TOOL_STAMP: return _("Choose a hole for the copy.");
    case TOOL_DRAG: return _("Drop it in another hole, or off the mound to throw it away.");
    case TOOL_AIM: return _("Choose the hole that it leads to.");
    case TOOL_SELECT: break;
    }
    return NULL;
}

static const char *selection_words(const Editor *editor, const Ui *ui, const char *idle) {
    const Course *course = &editor->draft.track->course;
    if (editor->selected == 1) {
        return _("Pieces enter here, at the summit.");
    }
    if (editor->selected == course->holes) {
        return _("The race ends here, at the foot.");
    }
    if (ui->focus_shows && ui_has_focus(ui, TRACK_VIEW_ID)) {
        return editor_obstacle(editor) ? _("Enter changes it. Shift and an arrow move it.")
                                       : _("The arrows choose a hole. Enter fills it.");
    }
    if (edit_is_free(course, editor->selected)) {
        return _("Pick an obstacle from the tray for this hole.");
    }
    return editor_obstacle(editor) && !editor->in_turns
               ? _("Change it on its card, or drag it to another hole.")
               : idle;
}

void screen_draw_guide(const BuilderScreen *screen, Ui *ui, Box box, const char *idle) {
    const Editor *editor = &screen->editor;
    const char *urgent = editor->remark ? editor->remark : hand_words(editor);
    Phrase warning = verdict_warning(&screen->odds.forecast);
    bool warns = !urgent && *warning.text;
    const char *text = urgent ? urgent : warns ? warning.text : selection_words(editor, ui, idle);
    Colour ground = warns || editor->remark ? CLAY : urgent ? INDIGO : PAPER;
    Type type = {TEXT_SMALL + 1, ground == PAPER ? INK : BRIGHT_PAPER, .align = ALIGN_CENTRE};
    float taller = clamp(text_height(ui, box.w - 2 * GAP, text, type) + 6 - box.h, 0, box.h);
    box = (Box){box.x, box.y - taller, box.w, box.h + taller};
    draw_card(ui, box, ground);
    text_fit(ui, box_inset(box, GAP, 2), text, type);
    ui_touch(ui, warns ? ID("builder.warning.%d", verdict_hole(&screen->odds.forecast)) : "builder.guide", box,
             REACH_NEITHER);
}

/* Saving waits only while the mouse button is down, so that dragging the length does not write at every step.
 */
void screen_end(BuilderScreen *screen, Ui *ui) {
    Editor *editor = &screen->editor;
    track_view_draw_hand(&screen->view, ui, editor);
    if (editor->changed) {
        live_odds_measure(&screen->odds, &editor->draft.track->course);
        screen->unsaved = true;
        screen->save_failed = false;
    }
    if (screen->unsaved && !screen->save_failed && (!*ui->held.text || ui->input.kind == INPUT_RELEASE)) {
        screen_save(screen);
    }
    if (editor->touched && !screen->app->settings.reduced_motion) {
        screen->view.stirred = editor->touched;
        screen->view.stirred_at = ui->now;
    }
    if (editor->sound != SOUND_NONE) {
        app_sound(screen->app, editor->sound);
    }
    if (editor->changed) {
        ui_animate(ui);
    }
    editor->changed = false;
    editor->touched = 0;
    editor->sound = SOUND_NONE;
}
