#include "scenes/builder/sheet/sheet.h"

#include "app/page.h"
#include "base/memory.h"
#include "odds/verdict.h"
#include "scenes/builder/controls.h"

enum { SHEET_WIDTH = 1020, ODDS_WIDTH = 270, FOOT_HEIGHT = 40, ROOMY_SCREEN = 740, HEADROOM = 20 };

/* In building together, what was there before this turn is not this player's to change. */
static bool is_shown(const Sheet *sheet, int site) {
    const Editor *editor = sheet_editor(sheet);
    bool fixed = editor_placed(editor) && (site < SITE_THING || site == SITE_HUNTER);
    return sheet->shown.has[site] && site != sheet->site && !fixed;
}

static void run_body(void *context, Ui *ui, Box *column) {
    Sheet *sheet = context;
    section_run(sheet, ui, column, sheet->site);
    for (int turn = 1; turn <= SITE_COUNT; turn++) { /* the goal comes last */
        int site = turn % SITE_COUNT;
        if (is_shown(sheet, site) && site_exists(&sheet_track(sheet)->course, site)) {
            cut_top(column, 4, 0);
            column_rule(ui, column);
            section_run(sheet, ui, column, site);
        }
    }
    cut_top(column, GAP / 2.0F, 0);
}

static bool carries(const Effect *root) {
    return effect_contains(root, DO_MOVE) || effect_contains(root, DO_GOTO) || effect_contains(root, DO_SWAP);
}

static void draw_advice(const Sheet *sheet, Ui *ui, Box *column) {
    const Editor *editor = sheet_editor(sheet);
    Phrase warning = verdict_warning(&sheet->screen->odds.forecast);
    if (editor->remark && !editor->refused) {
        column_text(ui, column, editor->remark, (Type){TEXT_SMALL + 1, PALM, true});
    } else if (editor->remark || *warning.text) {
        sheet_warning(ui, column, editor->remark ? editor->remark : warning.text);
    } else {
        Phrase advice = phrase("%s", _("Click any marked word to change it."));
        phrase_append(&advice, " ",
                      carries(course_effect(editor_course(editor), sheet->site))
                          ? _("A piece that a rule moves sets nothing off where it comes down.")
                          : "");
        column_text(ui, column, advice.text, TYPE_NOTE);
    }
}

static bool is_blank(const Track *track, int site) {
    const Dressing *dressing = track_dressing(track, site);
    bool plain = site_kind(site) == KIND_RULE ||
                 (site_kind(site) == KIND_OBSTACLE &&
                  obstacle_equal(&track->course.obstacles[site], &(Obstacle){.present = true}));
    return plain && course_effect(&track->course, site)->kind == DO_NOTHING && !*dressing->name &&
           !*dressing->say && !dressing->look && dressing->drawing.count == 0;
}

static void discard(Sheet *sheet, int site) {
    Editor *editor = sheet_editor(sheet);
    if (site < SITE_RULE) {
        track_clear_hole(editor->draft.track, site);
    } else {
        track_remove(editor->draft.track, site);
    }
    editor->sound = SOUND_WHOOSH;
    editor_commit(editor, NO_GESTURE);
    sheet->shown = (SiteFlags){0};
    sheet->site -= site_kind(site) == site_kind(sheet->site) && site < sheet->site;
}

static void leave(Sheet *sheet) {
    if (sheet->fresh && is_blank(sheet_track(sheet), sheet->site)) {
        discard(sheet, sheet->site);
    }
    stage_pop(&sheet->scene.app->stage);
}

static void run_foot(void *context, Ui *ui, Box *column) {
    Sheet *sheet = context;
    BuilderScreen *screen = sheet->screen;
    bool inert = ui->inert;
    Button done = {_("Done"), ICON_TICK, BUTTON_PRIMARY};
    draw_advice(sheet, ui, column);
    Box row = cut_top(column, FOOT_HEIGHT, GAP);
    Box last = cut_end(&row, widget_button_width(ui, done) + MARGIN, GAP);
    ui->inert = true; /* here the odds are only to read */
    odds_strip_run(ui, cut_start(&row, ODDS_WIDTH, GAP), &screen->odds, ICON_NONE);
    ui->inert = inert;
    screen_run_history(screen, ui, &row);
    if (site_kind(sheet->site) == KIND_OBSTACLE &&
        widget_button_end(ui, "sheet.keep", &row,
                          (Button){_("Keep it in my tray"), ICON_STAR, .size = TEXT_SMALL + 1})) {
        tray_panel_keep(&screen->tray, &screen->editor);
    }
    if (!*sheet->lit.text) {
        ui_focus_by_default(ui, "sheet.done");
    }
    if (widget_button(ui, "sheet.done", last, done) ||
        (!*sheet->lit.text && !ui_is_typing(ui) && dialog_dismissed(ui))) {
        leave(sheet);
    }
}

static void change_tree(Editor *editor, Wish wish) {
    Effect *root = course_effect(editor_course(editor), wish.blank.at.site);
    Effect *effect = effect_at(root, wish.blank.at.node);
    if (wish.kind == WISH_REMOVE) {
        effect_remove(root, effect);
    } else {
        effect_insert(effect, effect->count, effect_new(effect->kind == DO_DECK ? DO_CARD : DO_OPTION));
    }
    editor->sound = wish.kind == WISH_REMOVE ? SOUND_WHOOSH : SOUND_HOP;
    editor_commit(editor, NO_GESTURE);
}

static void grant(Sheet *sheet, Wish wish) {
    Stage *stage = &sheet->scene.app->stage;
    int site = wish.blank.at.site;
    switch (wish.kind) {
    case WISH_NONE: break;
    case WISH_CHANGE:
    case WISH_ADD:
        if (strcmp(wish.word.text, sheet->lit.text) != 0) {
            stage_push(stage, picker_scene(sheet, wish));
        }
        break;
    case WISH_BRANCH:
    case WISH_REMOVE: change_tree(sheet_editor(sheet), wish); break;
    case WISH_TRY: screen_try_effect(sheet->screen, wish.blank.at); break;
    case WISH_LOOK: stage_push(stage, looks_scene(sheet->screen, site)); break;
    case WISH_DISCARD:
        if (site == sheet->site) {
            stage_pop(stage);
        }
        discard(sheet, site);
        editor_tell(sheet_editor(sheet), _("It has gone, with all that used it. Undo brings it back."));
        break;
    }
}

/* A word whose choices are open is kept in sight. */
static void show_lit_word(Sheet *sheet, Ui *ui) {
    Scroll *scroll = &sheet->scene.scroll;
    float hidden = sheet->lit_box.y + sheet->lit_box.h - scroll->view.y - scroll->view.h;
    if (*sheet->lit.text && hidden > 1 && scroll->offset + scroll->view.h + 1 < scroll->content) {
        scroll->offset += hidden;
        ui_animate(ui);
    }
}

static void run(Scene *scene, Ui *ui) {
    Sheet *sheet = (Sheet *)scene;
    Editor *editor = sheet_editor(sheet);
    Box area = page_area(ui);
    if (!site_exists(editor_course(editor), sheet->site)) { /* its making has been undone */
        if (!ui->inert && stage_top(&scene->app->stage) == scene && !scene->app->stage.leaving) {
            stage_pop(&scene->app->stage);
            ui_animate(ui);
        }
        return;
    }
    if (ui_input(ui) == INPUT_PRESS) {
        draft_end_gesture(&editor->draft);
    }
    kin_gather(editor_course(editor), sheet->site, &sheet->shown);
    cut_top(&area, ui->screen.h >= ROOMY_SCREEN ? HEADROOM : 0, 0);
    paint_fill(&ui->canvas, ui->canvas.clip, colour_faded(SHADOW, 0.42F));
    card_run(ui, "sheet.scroll", area,
             (Card){NULL, SHEET_WIDTH, run_body, run_foot, sheet, &scene->scroll, CARD_TOP});
    show_lit_word(sheet, ui);
    if (!ui->inert && sheet->wish.kind != WISH_NONE) {
        grant(sheet, sheet->wish);
        sheet->wish.kind = WISH_NONE;
        ui_animate(ui);
    }
}

Scene *sheet_scene(BuilderScreen *screen, int site, const SiteFlags *with, bool fresh) {
    Sheet *sheet = memory_new(1, sizeof *sheet);
    EffectRef root = {(int16_t)site};
    *sheet = (Sheet){{"sheet", screen->app, run, .is_dialog = true}, screen, site, .fresh = fresh};
    if (with) {
        sheet->shown = *with;
    }
    editor_pick_tool(&screen->editor, TOOL_SELECT);
    if (fresh && site_kind(site) == KIND_OBSTACLE) {
        sheet->wish = (Wish){WISH_ADD, {root, WORD_DO}, sheet_id(sheet, root, "add")};
    } else if (fresh && site_kind(site) != KIND_RULE) {
        sheet->scene.focus = sheet_id(sheet, root, "name");
    }
    return &sheet->scene;
}
