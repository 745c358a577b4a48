/* An obstacle in short: its rule as players read it, and the one term that is changed most. */
#include "editor/blanks.h"
#include "editor/tray.h"
#include "editor/verbs.h"
#include "odds/never.h"
#include "scenes/builder/controls.h"
#include "scenes/builder/inventing.h"
#include "scenes/builder/selection_cards.h"
#include "words/effect_words.h"
#include "words/track_words.h"

enum { PORTRAIT = 68, SHORTEST_SENTENCE = 78, LONG_SENTENCE = 120, ACTION_TYPE = TEXT_SMALL + 1 };

static void run_tools(Editor *editor, Ui *ui, Box row) {
    bool stamping = editor->tool == TOOL_STAMP;
    RowButton buttons[] = {
        {editor->shared ? NULL : "builder.copy", {_("Copy"), ICON_COPY, .selected = stamping}},
        {"builder.remove", {_("Delete"), .icon = ICON_BIN}}};
    Phrase title = phrase(_("Hole %s"), course_hole_name(editor_course(editor), editor->selected).text);
    int clicked = card_title_run(editor, ui, row, title.text, buttons, COUNT_OF(buttons));
    if (clicked == 0) {
        editor_pick_tool(editor, stamping ? TOOL_SELECT : TOOL_STAMP);
    } else if (clicked == 1) {
        editor_remove(editor);
    }
    if (clicked >= 0) {
        track_view_invite(ui);
    }
}

static void run_header(BuilderScreen *screen, Ui *ui, Box box) {
    Editor *editor = &screen->editor;
    Track *track = editor->draft.track;
    if (portrait_run(screen, ui, "builder.look", cut_start(&box, PORTRAIT, GAP), editor->selected)) {
        stage_push(&screen->app->stage, looks_scene(screen, editor->selected));
    }
    if (track_field(ui, "builder.obstacle-name", cut_bottom(&box, CONTROL_HEIGHT, 2),
                    track_dress(track, editor->selected)->name, MAX_NAME,
                    words_look(track_look(track, editor->selected)))) {
        editor_commit(editor, GESTURE_NAME);
    }
    run_tools(editor, ui, box);
}

/* Returns whether it was clicked. */
static bool run_sentence(const Editor *editor, Ui *ui, Box *column) {
    Phrase rule = words_site(editor->draft.track, editor->selected);
    Type type = {TEXT_BODY, BRIGHT_PAPER, .align = ALIGN_CENTRE};
    float width = column->w - 2 * GAP;
    type.size = text_height(ui, width, rule.text, type) > SHORTEST_SENTENCE ? TEXT_SMALL : type.size;
    float height = least(text_height(ui, width, rule.text, type), LONG_SENTENCE);
    Box box = cut_top(column, most(height + GAP + 2, SHORTEST_SENTENCE), GAP);
    Touch touch = ui_touch(ui, "builder.sentence", box, REACH_MOUSE);
    bool proofreading = ui->proofreading;
    ui->cursor = touch.hovered ? CURSOR_HAND : ui->cursor;
    draw_rounded(ui, box, CORNER, touch.hovered ? colour_mix(INDIGO, BRIGHT_PAPER, 0.14F) : INDIGO);
    ui->proofreading = false; /* a rule may be of any length, and the sheet has all of it */
    text_fit(ui, box_centred(box, width, height), rule.text, type);
    ui->proofreading = proofreading;
    return touch.clicked;
}

static void run_amount(Editor *editor, Ui *ui, Box *column, Blank blank) {
    Track *track = editor->draft.track;
    const Effect *effect = course_node(&track->course, blank.at);
    IntRange range = blank_range(&track->course, blank);
    int present = blank_value(&track->course, blank);
    int value = present;
    Phrase shown =
        marked_word(sentence_of_effect(track, effect).text, effect->kind == DO_GIVE ? WORD_GOODS : blank.kind);
    Box row = cut_top(column, SMALL_ROW, GAP);
    Box flag = edit_can_aim(*effect) ? cut_end(&row, SMALL_ROW, SMALL_GAP) : (Box){0};
    if (widget_stepper(ui, "builder.amount", row, shown.text, &value, 1, range.high)) {
        value += blank_offers(&track->course, blank, value) ? 0
                 : value > present                          ? 1
                                                            : -1; /* over its own hole */
        blank_write(track, blank, value);
        commit_control(editor, ui);
    }
    Button point = {_("Choose the hole on the track"), ICON_FLAG, .selected = editor->tool == TOOL_AIM};
    if (flag.w > 0 && widget_button(ui, "builder.aim", flag, point)) {
        editor_aim(editor, 0);
        track_view_invite(ui);
    }
}

static void run_main_term(BuilderScreen *screen, Ui *ui, Box *column) {
    Editor *editor = &screen->editor;
    Effect *effect = &editor_obstacle(editor)->effect;
    EffectKind kind = effect->kind;
    if (kind == DO_HOLD) {
        text_flow(ui, column, _("Throws that set you free"), TYPE_NOTE, 2);
        int faces = throws_run(ui, screen->app->sprites, "builder.until", column, effect->until);
        if (faces >= 0) {
            hold_toggle_throw(effect, faces);
            editor_commit(editor, NO_GESTURE);
        }
    } else if ((kind == DO_SKIP || kind == DO_MOVE || kind == DO_GOTO || kind == DO_GIVE) &&
               !effect->by_throw) {
        run_amount(editor, ui, column,
                   (Blank){{(int16_t)editor->selected}, kind == DO_GOTO ? WORD_HOLE : WORD_NUMBER});
    }
}

static bool is_invented(const Track *track, int hole) {
    const Dressing *dressing = track_dressing(track, hole);
    Obstacle ready = tray_obstacle(track_look(track, hole), &track->course, hole);
    bool same = obstacle_equal(&ready, &track->course.obstacles[hole]);
    effect_free(&ready.effect);
    return *dressing->name || dressing->drawing.count > 0 || !same;
}

/* One that does nothing is tried by walking up to it. */
static void run_actions(BuilderScreen *screen, Ui *ui, Box *column, bool opens) {
    enum { CHANGE, TRY };
    int hole = screen->editor.selected;
    bool idle = editor_obstacle(&screen->editor)->effect.kind == DO_NOTHING;
    RowButton buttons[] = {
        [CHANGE] = {"builder.rule", {_("Change its rule"), ICON_PENCIL, .size = ACTION_TYPE}},
        [TRY] = {"builder.hole.try",
                 {_("Try it"), ICON_PLAY, .size = ACTION_TYPE,
                  .disabled = idle && !live_odds_is_playable(&screen->odds)}}};
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == CHANGE || opens) {
        stage_push(&screen->app->stage, sheet_scene(screen, hole, NULL, false));
    } else if (clicked == TRY && idle) {
        screen_try(screen, hole);
    } else if (clicked == TRY) {
        screen_try_effect(screen, (EffectRef){(int16_t)hole});
    }
}

static void run_body(void *context, Ui *ui, Box *column) {
    BuilderScreen *screen = context;
    Editor *editor = &screen->editor;
    Track *track = editor->draft.track;
    run_header(screen, ui, cut_top(column, PORTRAIT, GAP));
    if (!editor_obstacle(editor)) {
        return;
    }
    bool opens = run_sentence(editor, ui, column);
    column_text(ui, column, never_words(track, never_within(&track->course, editor->selected)).text,
                (Type){TEXT_SMALL, CLAY, true});
    run_main_term(screen, ui, column);
    if (!editor_obstacle(editor)) {
        return;
    }
    run_actions(screen, ui, column, opens);

    text_flow(ui, column, _("What it says"), TYPE_NOTE, 2);
    if (track_field(ui, "builder.say", column_row(column), track_dress(track, editor->selected)->say, MAX_SAY,
                    _("A story, a dare…"))) {
        editor_commit(editor, GESTURE_SAY);
    }
    if (is_invented(track, editor->selected) &&
        widget_button(ui, "builder.keep", cut_top(column, SMALL_ROW, GAP),
                      (Button){_("Keep it in my tray"), ICON_STAR, .size = ACTION_TYPE})) {
        tray_panel_keep(&screen->tray, editor);
    }
    if (!editor->shared) {
        road_controls_run(editor, ui, column);
    }
}

void obstacle_card_run(BuilderScreen *screen, Ui *ui, Box box) {
    ObstacleCard *card = &screen->card;
    if (card->hole != screen->editor.selected) {
        *card = (ObstacleCard){.hole = screen->editor.selected};
    }
    card_run(ui, "builder.card-scroll", box,
             (Card){.body = run_body, .context = screen, .scroll = &card->scroll, .place = CARD_TOP});
}
