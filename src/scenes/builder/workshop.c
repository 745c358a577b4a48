#include "scenes/builder/workshop.h"

#include "odds/verdict.h"
#include "scenes/builder/tray_mat.h"
#include "scenes/page.h"
#include "scenes/question.h"

enum { BAR_HEIGHT = 46, FLAT_TRAY = 150, UPRIGHT_TRAY = 162, TALLEST_TRAY = 660, WIDE_SCREEN = 1080 };
enum { LENGTH_WIDTH = 290, NARROW_CARD = 290, WIDE_CARD = 320, TALLEST_CARD = 760, SPACE = 10 };

void workshop_open(Workshop *shop, App *app, const Track *track, Slot slot, int players) {
    *shop = (Workshop){app,
                       {.draft = draft_open(track)},
                       {app->jobs, .players = players},
                       {app->sprites, .cursor = 2, .pointed = NO_HOLE, .pressed = NO_HOLE},
                       {.sprites = app->sprites},
                       .slot = slot};
    gauge_measure(&shop->gauge, &track->course);
}

bool workshop_save(Workshop *shop) {
    App *app = shop->app;
    Report report = {0};
    Saved saved = shelf_save_track(&shop->slot, shop->bench.draft.track, &report);
    shop->unsaved = shop->save_failed = saved == SAVE_FAILED;
    notices_report(&app->notices, &report);
    if (saved == SAVE_AS_COPY) {
        notices_warn(&app->notices,
                     _("This track was changed elsewhere, so your changes were saved as a copy."));
    }
    if (!shop->unsaved && shop->is_draft && strcmp(app->settings.draft_file, shop->slot.name) != 0) {
        utf8_copy(app->settings.draft_file, sizeof app->settings.draft_file, shop->slot.name);
        app->settings_changed = true;
    }
    return !shop->unsaved;
}

const char *workshop_secure(Workshop *shop) {
    return !shop->unsaved || workshop_save(shop) ? NULL : _("This track is not saved");
}

void workshop_close(Workshop *shop) {
    gauge_free(&shop->gauge);
    draft_close(&shop->bench.draft);
}

static void leave(void *context) {
    stage_pop(&((Workshop *)context)->app->stage);
}

void workshop_leave(Workshop *shop) {
    confirm_leaving(shop->app, leave, shop);
}

/* The tray stands beside the mound on a wide screen, and lies below it on a narrow one. */
static WorkshopLayout lay_out(const Ui *ui, bool with_length) {
    WorkshopLayout layout = {0};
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
    layout.mound = area;
    return layout;
}

WorkshopLayout workshop_begin(Workshop *shop, Ui *ui, bool with_length) {
    WorkshopLayout layout = lay_out(ui, with_length);
    BoardPlan plan = shape_spiral_plan(shop->bench.draft.track->course.holes, ui_pixels(ui, layout.mound));
    gauge_poll(&shop->gauge);
    shape_lay_out(&shop->mound.shape, plan);
    shop->mound.shows_numbers = shop->app->settings.hole_numbers;
    backdrop_draw(&shop->app->backdrop, ui, (SandPlan){.board = plan});
    if ((shop->bench.grip != GRIP_EMPTY || shop->bench.selected) && !*ui->editing.id.text &&
        ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        workbench_select(&shop->bench, shop->bench.grip == GRIP_EMPTY ? 0 : shop->bench.selected);
        ui->held = (Id){""};
        mound_invite(ui);
    }
    return layout;
}

static void run_shortcuts(Workshop *shop, Ui *ui) {
    Workbench *bench = &shop->bench;
    if (ui_key(ui, SDLK_DELETE, WITH_NOTHING) || ui_key(ui, SDLK_BACKSPACE, WITH_NOTHING)) {
        workbench_remove(bench);
        mound_invite(ui);
    } else if (ui_key(ui, SDLK_d, WITH_CTRL) && workbench_obstacle(bench) && !bench->in_turns) {
        workbench_grip(bench, GRIP_COPY);
        ui->focus_shows = true;
        mound_invite(ui);
    } else if (ui_key(ui, SDLK_h, WITH_NOTHING)) {
        shop->mound.shows_heat = !shop->mound.shows_heat;
    } else if (ui_key(ui, SDLK_t, WITH_NOTHING) || ui_key(ui, SDLK_b, WITH_NOTHING)) {
        ui->focus_shows = true;
        ui_focus(ui, ui->input.key == SDLK_t ? "builder.tray.0" : MOUND_ID);
    }
}

void workshop_run_ground(Workshop *shop, Ui *ui, const WorkshopLayout *layout, bool open) {
    bool inert = ui->inert;
    ui->inert |= !open;
    run_shortcuts(shop, ui);
    tray_mat_run(ui, layout->tray, &shop->bench, &shop->mound);
    ui->inert = inert;
    if (!open) {
        draw_rounded(ui, layout->tray, CORNER + 3, colour_faded(DARK_PAPER, 0.6F));
    }
    mound_run(&shop->mound, ui, &shop->bench);
    mound_draw(&shop->mound, ui, &shop->bench, &shop->gauge.forecast);
}

bool workshop_run_inspector(Workshop *shop, Ui *ui, Box box) {
    if (!workbench_obstacle(&shop->bench)) {
        return false;
    }
    Box strip = cut_bottom(&box, ODDS_STRIP_HEIGHT, GAP);
    inspector_run(&shop->inspector, ui, box, &shop->bench);
    if (odds_strip_run(ui, strip, &shop->gauge)) {
        workbench_select(&shop->bench, 0);
    }
    return true;
}

void workshop_run_history(Workshop *shop, Ui *ui, Box *row) {
    Workbench *bench = &shop->bench;
    Box pair = cut_end(row, 2 * row->h + 4, GAP);
    Button undo = {_("Undo"), ICON_UNDO, .disabled = !draft_can_undo(&bench->draft)};
    Button redo = {_("Redo"), ICON_REDO, .disabled = !draft_can_redo(&bench->draft)};
    if (widget_button(ui, "builder.undo", box_column(pair, 0, 2, 4), undo) ||
        ui_key_repeating(ui, SDLK_z, WITH_CTRL)) {
        workbench_undo(bench);
    }
    if (widget_button(ui, "builder.redo", box_column(pair, 1, 2, 4), redo) ||
        ui_key_repeating(ui, SDLK_y, WITH_CTRL) || ui_key_repeating(ui, SDLK_z, WITH_CTRL_SHIFT)) {
        workbench_redo(bench);
    }
}

static const char *hand_words(const Workbench *bench) {
    switch (bench->grip) {
    case GRIP_READY: return _("Choose a hole for it.");
    case GRIP_COPY: return _("Choose a hole for the copy.");
    case GRIP_LIFTED: return _("Drop it in another hole, or off the mound to throw it away.");
    case GRIP_AIMING: return _("Choose the hole that it leads to.");
    case GRIP_EMPTY: break;
    }
    return NULL;
}

static const char *selection_words(const Workbench *bench, const Ui *ui, const char *idle) {
    const Course *course = &bench->draft.track->course;
    if (bench->selected == 1) {
        return _("Pieces enter here, at the summit.");
    }
    if (bench->selected == course->holes) {
        return _("The race ends here, at the foot.");
    }
    if (ui->focus_shows && ui_has_focus(ui, MOUND_ID)) {
        return workbench_obstacle(bench) ? _("Enter changes it. Shift and an arrow move it.")
                                         : _("The arrows choose a hole. Enter fills it.");
    }
    if (edit_is_free(course, bench->selected)) {
        return _("Pick an obstacle from the tray for this hole.");
    }
    return workbench_obstacle(bench) && !bench->in_turns
               ? _("Change it on its card, or drag it to another hole.")
               : idle;
}

void workshop_draw_guide(const Workshop *shop, Ui *ui, Box box, const char *idle) {
    const Workbench *bench = &shop->bench;
    const char *urgent = bench->remark ? bench->remark : hand_words(bench);
    Phrase warning = verdict_warning(&shop->gauge.forecast);
    bool warns = !urgent && *warning.text;
    const char *text = urgent ? urgent : warns ? warning.text : selection_words(bench, ui, idle);
    Colour ground = warns || bench->remark ? CLAY : urgent ? INDIGO : PAPER;
    Type type = {TEXT_SMALL + 1, ground == PAPER ? INK : BRIGHT_PAPER, .align = ALIGN_CENTRE};
    float taller = clamp(text_height(ui, box.w - 2 * GAP, text, type) + 6 - box.h, 0, box.h);
    box = (Box){box.x, box.y - taller, box.w, box.h + taller};
    draw_card(ui, box, ground);
    text_fit(ui, box_inset(box, GAP, 2), text, type);
    ui_touch(ui, warns ? ID("builder.warning.%d", verdict_hole(&shop->gauge.forecast)) : "builder.guide", box,
             REACH_NEITHER);
}

/* Saving waits only while the mouse button is down, so that dragging the length does not write at every step.
 */
void workshop_end(Workshop *shop, Ui *ui) {
    Workbench *bench = &shop->bench;
    mound_draw_hand(&shop->mound, ui, bench);
    if (bench->changed) {
        gauge_measure(&shop->gauge, &bench->draft.track->course);
        shop->unsaved = true;
        shop->save_failed = false;
    }
    if (shop->unsaved && !shop->save_failed && (!*ui->held.text || ui->input.kind == INPUT_RELEASE)) {
        workshop_save(shop);
    }
    if (bench->touched && !shop->app->settings.reduced_motion) {
        shop->mound.stirred = bench->touched;
        shop->mound.stirred_at = ui->now;
    }
    if (bench->sound != SOUND_NONE) {
        app_sound(shop->app, bench->sound);
    }
    if (bench->changed) {
        ui_animate(ui);
    }
    bench->changed = false;
    bench->touched = 0;
    bench->sound = SOUND_NONE;
}
