#include "scenes/builder/obstacle_card.h"

#include "editor/tray.h"
#include "scenes/builder/track_view.h"
#include "ui/field.h"
#include "ui/widgets.h"
#include "words/track_words.h"

enum { PORTRAIT = 68, TOOL = 30, SENTENCE_HEIGHT = 80, LOOK_COLUMNS = 5, TOGGLE_HEIGHT = 32 };

bool track_field(Ui *ui, const char *id, Box box, char *text, int limit, const char *hint) {
    Phrase shown = phrase("%s", words_of_track(text));
    bool changed = widget_field(ui, id, box, shown.text, limit, hint) == FIELD_CHANGED;
    if (changed) {
        utf8_copy(text, 4 * (size_t)limit + 1, shown.text);
    }
    return changed;
}

static void run_portrait(ObstacleCard *card, Ui *ui, Box box, Look look) {
    Touch touch = widget_tile(ui, "builder.look", box, card->looks_open);
    if (touch.clicked) {
        card->looks_open = !card->looks_open;
        card->scroll.offset = 0;
    }
    sprite_place(card->sprites, &ui->canvas, sprite_of_look(look), ui_pixels(ui, box_inset(box, 5, 5)));
    icon_draw(ui, card->looks_open ? ICON_UP : ICON_DOWN, (Point){box.x + box.w - 10, box.y + box.h - 9}, 11,
              INK);
    if (touch.hovered || touch.focused) {
        widget_tip(ui, box, _("Change its look"));
    }
}

static bool icon_button(Ui *ui, const char *id, Box box, Icon icon, const char *label) {
    return widget_button(ui, id, box, (Button){label, icon, BUTTON_QUIET});
}

static void run_tools(Ui *ui, Box row, Editor *editor) {
    Box tools = cut_end(&row, 3 * TOOL + 4, 0);
    text_label(ui, row, phrase(_("Hole %d"), editor->selected).text, TYPE_BOLD);
    if (!editor->in_turns &&
        icon_button(ui, "builder.copy", box_column(tools, 0, 3, 2), ICON_COPY, _("Copy"))) {
        editor_pick_tool(editor, TOOL_STAMP);
        track_view_invite(ui);
    }
    if (icon_button(ui, "builder.remove", box_column(tools, 1, 3, 2), ICON_BIN, _("Delete"))) {
        editor_remove(editor);
        track_view_invite(ui);
    }
    if (icon_button(ui, "builder.close", box_column(tools, 2, 3, 2), ICON_CROSS, _("Close"))) {
        editor_select(editor, 0);
        track_view_invite(ui);
    }
}

static void run_header(ObstacleCard *card, Ui *ui, Box box, Editor *editor) {
    Track *track = editor->draft.track;
    int hole = editor->selected;
    Look look = track_look(track, hole);
    run_portrait(card, ui, cut_start(&box, PORTRAIT, GAP), look);
    if (track_field(ui, "builder.obstacle-name", cut_bottom(&box, CONTROL_HEIGHT, 2),
                    track->dressings[hole].name, MAX_NAME, words_look(look))) {
        editor_commit(editor, GESTURE_NAME);
    }
    run_tools(ui, box, editor);
}

static void run_looks(ObstacleCard *card, Ui *ui, Box *box, Editor *editor) {
    Track *track = editor->draft.track;
    Box row = {0};
    for (int i = 0; i < TRAY_SIZE; i++) {
        row = i % LOOK_COLUMNS
                  ? row
                  : cut_top(box, box->w / LOOK_COLUMNS - 4, i + LOOK_COLUMNS < TRAY_SIZE ? 4 : GAP);
        Box place = box_column(row, i % LOOK_COLUMNS, LOOK_COLUMNS, 4);
        Touch touch = widget_tile(ui, ID("builder.look.%d", i), place,
                                  tray_look(i) == track_look(track, editor->selected));
        sprite_place(card->sprites, &ui->canvas, sprite_of_look(tray_look(i)),
                     ui_pixels(ui, box_inset(place, 3, 3)));
        if (touch.clicked) {
            track->dressings[editor->selected].look = tray_look(i);
            editor->touched = editor->selected;
            card->looks_open = false;
            ui_focus(ui, "builder.look");
        }
    }
}

static void run_flag(Ui *ui, const char *id, Box box, const char *label, const char *tip, bool *value) {
    widget_toggle(ui, id, box, label, value);
    if (!strcmp(ui->hovered.text, id) || (ui->focus_shows && ui_has_focus(ui, id))) {
        box.y += 2 * box.h + MARGIN; /* below, so that it does not hide the sentence */
        widget_tip(ui, box, tip);
    }
}

static void run_parts(ObstacleCard *card, Ui *ui, Box *box, Editor *editor) {
    Obstacle *obstacle = editor_obstacle(editor);
    if (card->looks_open) {
        run_looks(card, ui, box, editor);
    }
    Box flags = cut_top(box, TOGGLE_HEIGHT, 4);
    run_flag(ui, "builder.barrier", box_column(flags, 0, 2, 2), _("Barrier"),
             _("Nobody can pass without stopping here."), &obstacle->barrier);
    run_flag(ui, "builder.shelter", box_column(flags, 1, 2, 2), _("Shelter"),
             _("Nobody can be knocked out here."), &obstacle->shelter);
    obstacle_card_run_effect(card, ui, box, editor);
    text_flow(ui, box, _("Words to the table"), TYPE_NOTE, 2);
    if (track_field(ui, "builder.say", cut_top(box, CONTROL_HEIGHT, GAP),
                    editor->draft.track->dressings[editor->selected].say, MAX_SAY, _("A story, a forfeit…"))) {
        editor_commit(editor, GESTURE_SAY);
    }
}

/* The box keeps its height while the pointer is among the controls, so that they do not move under it. */
static void draw_sentence(ObstacleCard *card, Ui *ui, Box *rest, const Editor *editor) {
    Phrase rule = words_obstacle(&editor->draft.track->course, editor->selected);
    if (card->sentence_height == 0 || !box_has(card->scroll.view, ui_pointer(ui))) {
        float needed = text_height(ui, rest->w - 2 * GAP, rule.text, (Type){.size = TEXT_SMALL}) + GAP;
        card->sentence_height = clamp(needed, SENTENCE_HEIGHT, 0.45F * rest->h);
    }
    Box box = cut_top(rest, card->sentence_height, GAP);
    draw_rounded(ui, box, CORNER, INDIGO);
    text_fit(ui, box_inset(box, GAP, 3), rule.text, (Type){TEXT_BODY + 1, BRIGHT_PAPER, .align = ALIGN_CENTRE});
}

void obstacle_card_run(ObstacleCard *card, Ui *ui, Box box, Editor *editor) {
    if (card->hole != editor->selected) {
        *card = (ObstacleCard){card->sprites, .hole = editor->selected};
    }
    InputKind input = ui_input(ui);
    box = widget_panel(ui, box);
    run_header(card, ui, cut_top(&box, PORTRAIT, GAP), editor);
    if (!editor_obstacle(editor)) {
        return;
    }
    draw_sentence(card, ui, &box, editor);
    Box content = scroll_begin(ui, &card->scroll, box);
    run_parts(card, ui, &content, editor);
    scroll_end(ui, "builder.card-scroll", &card->scroll, content);
    if (input == INPUT_RELEASE || input == INPUT_KEY) {
        editor_commit(editor, NO_GESTURE);
    }
}
