#include "editor/holes.h"
#include "scenes/builder/controls.h"
#include "scenes/builder/inventing.h"
#include "scenes/builder/selection_cards.h"

enum { TOOL_SIZE = 30, ACTION_TYPE = TEXT_SMALL + 1 };
enum { ACTION_INSERT, ACTION_DELETE, ACTION_ROAD, ACTION_TRY };

int card_title_run(Editor *editor, Ui *ui, Box row, const char *title, const RowButton buttons[], int count) {
    Box tools = cut_end(&row, (count + 1) * TOOL_SIZE, 0);
    int clicked = -1;
    text_label(ui, row, title, TYPE_BOLD);
    for (int i = 0; i < count; i++) {
        Button button = buttons[i].button;
        button.style = BUTTON_QUIET;
        Box box = cut_start(&tools, TOOL_SIZE, 0);
        clicked = buttons[i].id && widget_button(ui, buttons[i].id, box, button) ? i : clicked;
    }
    if (widget_button(ui, "builder.close", tools, (Button){_("Close"), ICON_CROSS, .style = BUTTON_QUIET})) {
        editor_select(editor, 0);
        track_view_invite(ui);
    }
    return clicked;
}

static void resize_road(Editor *editor, int index, int holes) {
    int from = editor_course(editor)->roads[index].from;
    if (!road_resize(editor->draft.track, index, holes)) {
        editor_refuse(editor, holes == 0 ? _("A road with no holes must skip at least one.")
                                         : _("A track has at most 400 holes, and a side road 26."));
    } else if (editor_road(editor) != index) {
        editor->selected = from;
    }
}

void road_controls_run(Editor *editor, Ui *ui, Box *column) {
    int index = editor_road(editor);
    if (index == NO_ROAD) {
        return;
    }
    Road road = editor_course(editor)->roads[index];
    column_rule(ui, column);
    column_text(ui, column, phrase(_("Side road from %1$d to %2$d"), road.from, road.to).text, TYPE_BOLD);
    Box row = cut_top(column, SMALL_ROW, GAP);
    Box bin = cut_end(&row, SMALL_ROW, SMALL_GAP);
    if (widget_stepper(ui, "builder.road.holes", row,
                       phrase(ngettext("%d hole", "%d holes", road.holes), road.holes).text, &road.holes, 0,
                       MAX_ROAD_HOLES)) {
        resize_road(editor, index, road.holes);
        commit_control(editor, ui);
    }
    if (widget_button(ui, "builder.road.remove", bin, (Button){_("Remove the side road"), .icon = ICON_BIN})) {
        road_remove(editor->draft.track, index);
        editor->sound = SOUND_WHOOSH;
        editor_commit(editor, NO_GESTURE);
        editor_select(editor, 0);
    }
}

static int run_actions(Ui *ui, Box *column, const RowButton buttons[], int count) {
    int clicked = -1;
    for (int i = 0; i < count; i++) {
        Button button = buttons[i].button;
        button.size = ACTION_TYPE;
        clicked = widget_button(ui, buttons[i].id, cut_top(column, SMALL_ROW, GAP), button) ? i : clicked;
    }
    return clicked;
}

static void run_hole_actions(BuilderScreen *screen, Ui *ui, Box *column) {
    Editor *editor = &screen->editor;
    bool may_fork = editor->selected < editor_course(editor)->holes && editor_road(editor) == NO_ROAD;

    RowButton buttons[] = {
        [ACTION_INSERT] = {"builder.hole.insert", {_("Add a hole"), ICON_PLUS, .quick = true}},
        [ACTION_DELETE] = {"builder.hole.remove", {_("Remove the hole"), .icon = ICON_MINUS}},
        [ACTION_ROAD] = {"builder.hole.road",
                         {_("Side road"), ICON_FORK, .disabled = !may_fork,
                          .selected = editor->tool == TOOL_ROAD}},
        [ACTION_TRY] = {"builder.hole.try",
                        {_("Try from here"), ICON_PLAY, .disabled = !live_odds_is_playable(&screen->odds)}}};
    int clicked = run_actions(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == ACTION_INSERT) {
        editor_insert_hole(editor);
    } else if (clicked == ACTION_DELETE) {
        editor_remove_hole(editor);
    } else if (clicked == ACTION_ROAD) {
        editor_pick_tool(editor, editor->tool == TOOL_ROAD ? TOOL_SELECT : TOOL_ROAD);
        track_view_invite(ui);
    } else if (clicked == ACTION_TRY) {
        screen_try(screen, editor->selected);
    }
    road_controls_run(editor, ui, column);
}

static void run_hole(void *context, Ui *ui, Box *column) {
    BuilderScreen *screen = context;
    Editor *editor = &screen->editor;
    Phrase title = phrase(_("Hole %s"), course_hole_name(editor_course(editor), editor->selected).text);
    card_title_run(editor, ui, cut_top(column, TOOL_SIZE, GAP), title.text, NULL, 0);
    RowButton ways[] = {{"builder.hole.invent", {_("Invent one"), ICON_PENCIL, BUTTON_PRIMARY}},
                        {"builder.hole.ideas", {_("Ideas")}}};
    int way = edit_is_free(editor_course(editor), editor->selected)
                  ? column_buttons(ui, column, ways, COUNT_OF(ways))
                  : -1;
    if (way == 0) {
        screen_invent(screen);
    } else if (way == 1) {
        stage_push(&screen->app->stage, ideas_scene(screen));

    } else if (editor->selected) {
        run_hole_actions(screen, ui, column);
    }
}

void hole_card_run(BuilderScreen *screen, Ui *ui, Box box) {
    card_run(ui, "builder.card-scroll", box,
             (Card){.body = run_hole, .context = screen, .scroll = &screen->card.scroll, .place = CARD_TOP});
}

static void run_group(void *context, Ui *ui, Box *column) {
    Editor *editor = context;
    Phrase title = phrase(ngettext("%d obstacle", "%d obstacles", editor->group_size), editor->group_size);
    RowButton buttons[] = {
        {"builder.group.back", {_("Move back"), ICON_BACK, .size = ACTION_TYPE, .quick = true}},
        {"builder.group.on", {_("Move on"), ICON_FORWARD, .size = ACTION_TYPE, .quick = true}},
        {"builder.remove", {_("Delete"), ICON_BIN, .size = ACTION_TYPE}}};
    card_title_run(editor, ui, cut_top(column, TOOL_SIZE, GAP), title.text, NULL, 0);
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == 2) {
        editor_remove(editor);
    } else if (clicked >= 0) {
        editor_nudge(editor, clicked ? 1 : -1);
    }
}

void group_card_run(BuilderScreen *screen, Ui *ui, Box box) {
    card_run(
        ui, "builder.card-scroll", box,
        (Card){
            .body = run_group, .context = &screen->editor, .scroll = &screen->card.scroll, .place = CARD_TOP});
}
