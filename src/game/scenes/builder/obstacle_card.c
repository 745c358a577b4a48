#include "editor/inventions.h"
#include "editor/tray.h"
#include "scenes/builder/effect_controls.h"
#include "scenes/builder/pad.h"
#include "scenes/builder/selection_cards.h"
#include "view/drawing.h"
#include "words/effect_words.h"
#include "words/track_words.h"

enum { PORTRAIT = 68, SHORTEST_SENTENCE = 78, LONG_SENTENCE = 120, LOOK_COLUMNS = 6, FLAG_HEIGHT = 28 };

static void run_portrait(BuilderScreen *screen, Ui *ui, Box box) {
    ObstacleCard *card = &screen->card;
    Touch touch = widget_tile(ui, "builder.look", box, card->looks_open);
    card->looks_open ^= touch.clicked;
    obstacle_place(screen->app->sprites, &ui->canvas, screen->editor.draft.track, screen->editor.selected,
                   ui_pixels(ui, box_inset(box, 5, 5)));
    icon_draw(ui, card->looks_open ? ICON_UP : ICON_DOWN, (Point){box.x + box.w - 10, box.y + box.h - 9}, 11,
              INK);
    if (touch.hovered || touch.focused) {
        widget_tip(ui, box, _("Change its look"));
    }
}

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
    run_portrait(screen, ui, cut_start(&box, PORTRAIT, GAP));
    if (track_field(ui, "builder.obstacle-name", cut_bottom(&box, CONTROL_HEIGHT, 2),
                    track_dress(track, editor->selected)->name, MAX_NAME,
                    words_look(track_look(track, editor->selected)))) {
        editor_commit(editor, GESTURE_NAME);
    }
    run_tools(editor, ui, box);
}

static void run_looks(BuilderScreen *screen, Ui *ui, Box *column) {
    Editor *editor = &screen->editor;
    Track *track = editor->draft.track;
    Dressing *dressing = track_dress(track, editor->selected);
    Box row = {0};
    if (widget_button(ui, "builder.draw", column_row(column), (Button){_("Draw its picture"), ICON_PENCIL})) {
        screen->card.looks_open = false;
        stage_push(&screen->app->stage, pad_scene(screen->app, editor, editor->selected));
    }
    for (int i = 0; i < TRAY_SIZE; i++) {
        Look look = tray_look(i);
        row = i % LOOK_COLUMNS ? row : cut_top(column, column->w / LOOK_COLUMNS - 3, 3);
        Box place = box_column(row, i % LOOK_COLUMNS, LOOK_COLUMNS, 3);
        Touch touch = widget_tile(ui, ID("builder.look.%d", i), place,
                                  dressing->drawing.count == 0 && look == track_look(track, editor->selected));
        sprite_place(screen->app->sprites, &ui->canvas, sprite_of_look(look),
                     ui_pixels(ui, box_inset(place, 2, 2)));
        if (touch.clicked) {
            dressing->look = look;
            dressing->drawing.count = 0;
            editor->touched = editor->selected;
            editor_commit(editor, NO_GESTURE);
            screen->card.looks_open = false;
            ui_focus(ui, "builder.look");
        }
    }
    column_space(column);
}

static void draw_sentence(void *context, Ui *ui, Box *column) {
    const BuilderScreen *screen = context;
    const Editor *editor = &screen->editor;
    if (!editor_obstacle(editor)) {
        return;
    }
    Phrase rule = words_site(editor->draft.track, editor->selected);
    Type type = {TEXT_BODY, BRIGHT_PAPER, .align = ALIGN_CENTRE};
    float width = column->w - 2 * GAP;
    type.size = text_height(ui, width, rule.text, type) > SHORTEST_SENTENCE ? TEXT_SMALL : type.size;
    type.size = text_height(ui, width, rule.text, type) > LONG_SENTENCE ? TEXT_SMALL - 2 : type.size;
    float height = text_height(ui, width, rule.text, type);
    Box box = cut_top(column, most(height + GAP + 2, screen->card.full ? 0 : SHORTEST_SENTENCE), GAP);
    draw_rounded(ui, box, CORNER, INDIGO);
    box = box_centred(box, width, height);
    text_flow(ui, &box, rule.text, type, 0);
}

static void run_flags(Editor *editor, Ui *ui, Box *column) {
    Obstacle *obstacle = editor_obstacle(editor);
    bool barrier = obstacle->barrier;
    const struct {
        const char *id;
        const char *label;
        const char *tip;
        bool *value;
    } flags[] = {
        {"builder.barrier", _("Barrier"), _("Nobody can pass without stopping here."), &barrier},
        {"builder.shelter", _("Shelter"), _("Nobody can be knocked out here."), &obstacle->shelter},
        {"builder.once", _("Only once"), _("The first to land here uses it up."), &obstacle->once},
        {"builder.hidden", _("Hidden"), _("Nobody sees it until someone lands here."), &obstacle->hidden}};
    Box grid = cut_top(column, 2 * FLAG_HEIGHT, GAP);
    for (int i = 0; i < COUNT_OF(flags); i++) {
        Box box = box_column(box_row(grid, i / 2, 2, 0), i % 2, 2, 0);
        widget_toggle(ui, flags[i].id, box, flags[i].label, flags[i].value);
        if (ui_is_pointed_at(ui, flags[i].id)) {
            widget_tip(ui, grid, flags[i].tip);
        }
    }
    if (barrier != obstacle->barrier) {
        course_set_barrier(editor_course(editor), editor->selected, barrier);
    }
}

static void run_saying(Editor *editor, Ui *ui, Box *column) {
    text_flow(ui, column, _("Words to the table"), TYPE_NOTE, 2);
    if (track_field(ui, "builder.say", column_row(column),
                    track_dress(editor->draft.track, editor->selected)->say, MAX_SAY,
                    _("A story, a forfeit…"))) {
        editor_commit(editor, GESTURE_SAY);
    }
}

static void run_depth(ObstacleCard *card, Ui *ui, Box *column) {
    Button button = {card->full ? _("Show less") : _("Change its rule"), card->full ? ICON_UP : ICON_SLIDERS,
                     .size = TEXT_SMALL + 1};
    card->full ^= widget_button(ui, "builder.full", cut_top(column, SMALL_ROW, GAP), button);
}

static void run_rule(BuilderScreen *screen, Ui *ui, Box *column) {
    Editor *editor = &screen->editor;
    Obstacle *obstacle = editor_obstacle(editor);
    Obstacle before = obstacle_clone(obstacle);
    EffectControls controls = {editor, screen->app->sprites, &screen->card.open};
    if (screen->card.full) {
        effect_controls_run(&controls, ui, column);
        column_rule(ui, column);
        run_flags(editor, ui, column);
    } else {
        draw_sentence(screen, ui, column);
        effect_controls_run_brief(&controls, ui, column);
    }
    if (!obstacle_equal(obstacle, &before)) {
        commit_control(editor, ui);
    }
    effect_free(&before.effect);
    run_depth(&screen->card, ui, column);
}

static bool is_invented(const Track *track, int hole) {
    const Dressing *dressing = track_dressing(track, hole);
    Obstacle ready = tray_obstacle(track_look(track, hole), &track->course, hole);
    bool same = obstacle_equal(&ready, &track->course.obstacles[hole]);
    effect_free(&ready.effect);
    return *dressing->name || dressing->drawing.count > 0 || !same;
}

static void run_body(void *context, Ui *ui, Box *column) {
    BuilderScreen *screen = context;
    Editor *editor = &screen->editor;
    run_header(screen, ui, cut_top(column, PORTRAIT, GAP));
    if (!editor_obstacle(editor)) {
        return;
    }
    if (screen->card.looks_open) {
        run_looks(screen, ui, column);
        return;
    }
    run_rule(screen, ui, column);
    run_saying(editor, ui, column);
    if ((screen->card.full || is_invented(editor->draft.track, editor->selected)) &&
        widget_button(ui, "builder.keep", cut_top(column, SMALL_ROW, GAP),
                      (Button){_("Keep it in my tray"), ICON_STAR, .size = TEXT_SMALL + 1})) {
        tray_panel_keep(&screen->tray, editor);
    }
    if (!editor->shared) {
        hole_actions_run(screen, ui, column);
    }
}

/* The full card has its sentence at the foot, where it stays in sight and can grow without moving a control. */
void obstacle_card_run(BuilderScreen *screen, Ui *ui, Box box) {
    ObstacleCard *card = &screen->card;
    if (card->hole != screen->editor.selected) {
        *card = (ObstacleCard){.hole = screen->editor.selected, .full = card->full};
    }
    card_run(ui, "builder.card-scroll", box,
             (Card){.body = run_body,
                    .foot = card->full && !card->looks_open ? draw_sentence : NULL,
                    .context = screen,
                    .scroll = &card->scroll,
                    .place = CARD_TOP});
}
