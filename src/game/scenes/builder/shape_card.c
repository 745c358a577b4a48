/* How the track lies on the sand, and its side roads. */
#include "scenes/builder/controls.h"
#include "scenes/builder/track_cards.h"
#include "words/course_words.h"

enum { PICTURE_HEIGHT = 58, PICTURE_POINTS = 72, TRACE_HEIGHT = 44, MOST_LISTED = 12 };

/* In a square from -1 to 1, for `t` from 0 at the first hole to 1 at the last. */
static Point picture_point(LayoutKind kind, float t) {
    if (kind == LAYOUT_GRID) {
        return (Point){
            clamp(-1.25F * cosf(4 * PI * t), -0.9F, 0.9F),
            -0.8F + 0.533F * (smooth(0.19F, 0.31F, t) + smooth(0.44F, 0.56F, t) + smooth(0.69F, 0.81F, t))};
    }
    float out = kind == LAYOUT_INWARD ? 1 - t : t;
    return point_toward((Point){0, 0}, 4.5F * PI * t, out);
}

void shape_card_draw_kind(Ui *ui, Box box, LayoutKind kind, Colour colour) {
    Point middle = ui_pixel(ui, box_centre(box));
    float size = 0.42F * box.h * ui->scale;
    float unit = least(1, box.h / 40) * ui->scale;
    Point before = point_plus(middle, point_times(picture_point(kind, 0), size));
    paint_disc(&ui->canvas, before, 3.5F * unit, colour);
    for (int i = 1; i <= PICTURE_POINTS; i++) {
        Point next = point_plus(middle, point_times(picture_point(kind, (float)i / PICTURE_POINTS), size));
        paint_line(&ui->canvas, before, next, 2 * unit, colour);
        if (i == PICTURE_POINTS) {
            paint_chevron(&ui->canvas, next, point_angle(before, next), 6 * unit, 2 * unit, colour);
        }
        before = next;
    }
}

static void run_kinds(Editor *editor, Ui *ui, Box *column) {
    static const char *const NAMES[LAYOUT_TRACED] = {
        /* TRANSLATORS: the shapes of a track; about nine letters fit. */
        [LAYOUT_SPIRAL] = N_("Outwards"),
        [LAYOUT_INWARD] = N_("Inwards"),
        [LAYOUT_GRID] = N_("Grid")};
    Track *track = editor->draft.track;
    Box row = cut_top(column, PICTURE_HEIGHT + 28, GAP);
    for (LayoutKind kind = LAYOUT_SPIRAL; kind < LAYOUT_TRACED; kind++) {
        Box tile = box_column(row, (int)kind, LAYOUT_TRACED, SMALL_GAP);
        bool chosen = kind == track->layout.kind;
        if (widget_tile(ui, ID("builder.shape.%d", kind), tile, chosen).clicked) {
            shaping_set_kind(track, kind);
            editor->sound = SOUND_WHOOSH;
            editor_commit(editor, NO_GESTURE);
            editor_pick_tool(editor, TOOL_SELECT);
        }
        tile = box_inset(tile, 3, 3);
        shape_card_draw_kind(ui, cut_top(&tile, PICTURE_HEIGHT, 0), kind, chosen ? INDIGO : FADED_INK);
        text_label(ui, tile, _(NAMES[kind]), (Type){TEXT_SMALL, chosen ? INDIGO : INK, .align = ALIGN_CENTRE});
    }
}

/* Stepping down from the fewest columns leaves it to Sig. */
static void run_grid(Editor *editor, Ui *ui, Box *column) {
    TrackLayout *layout = &editor->draft.track->layout;
    int columns = layout->columns ? layout->columns : MIN_GRID_COLUMNS - 1;
    Phrase across = layout->columns ? phrase(ngettext("%d column", "%d columns", columns), columns)
                                    : phrase("%s", _("Automatic width"));
    Phrase tail = layout->tail ? phrase(_("A tail of %d"), layout->tail) : phrase("%s", _("No tail"));
    bool changed = widget_stepper(ui, "builder.columns", cut_top(column, SMALL_ROW, SMALL_GAP), across.text,
                                  &columns, MIN_GRID_COLUMNS - 1, MAX_GRID_COLUMNS);
    changed |= widget_stepper(ui, "builder.tail", cut_top(column, SMALL_ROW, GAP), tail.text, &layout->tail, 0,
                              MAX_GRID_TAIL);
    if (changed) {
        layout->columns = columns < MIN_GRID_COLUMNS ? 0 : columns;
        commit_control(editor, ui);
    }
}

static void run_tool(Editor *editor, Ui *ui, const char *id, Box box, Button button, Tool tool) {
    button.selected = editor->tool == tool;
    button.style = button.selected ? BUTTON_PLAIN : button.style;
    if (widget_button(ui, id, box, button)) {
        editor_pick_tool(editor, button.selected ? TOOL_SELECT : tool);
        track_view_invite(ui);
    }
}

static void run_laps(Editor *editor, Ui *ui, Box *column) {
    Course *course = editor_course(editor);
    int laps = course->extra_laps + 1;
    if (widget_stepper(ui, "builder.loop.laps", column_row(column),
                       phrase(ngettext("%d lap", "%d laps", laps), laps).text, &laps, 1, MAX_LAPS)) {
        course->extra_laps = laps - 1;
        commit_control(editor, ui);
    }
}

void shape_card_run(void *context, Ui *ui, Box *column) {
    Editor *editor = &((BuilderScreen *)context)->editor;
    const Course *course = editor_course(editor);
    run_tool(editor, ui, "builder.trace", cut_top(column, TRACE_HEIGHT, GAP + 2),
             (Button){_("Trace your own"), ICON_PENCIL, .style = BUTTON_PRIMARY}, TOOL_TRACE);
    if (editor->tool == TOOL_TRACE) {
        column_text(ui, column,
                    _("Hold the button down and draw, in as many strokes as you like. Where the line crosses "
                      "itself it gets a bridge, and if it comes back to its start it is a loop."),
                    TYPE_BODY);
        return;
    }
    if (editor->draft.track->layout.loop) {
        run_laps(editor, ui, column);
    } else if (editor->draft.track->layout.kind == LAYOUT_TRACED) {
        run_tool(editor, ui, "builder.extend", column_row(column),
                 (Button){_("Draw some more"), .icon = ICON_PLUS}, TOOL_EXTEND);
    }
    run_kinds(editor, ui, column);
    if (editor->draft.track->layout.kind == LAYOUT_GRID) {
        run_grid(editor, ui, column);
    }
    column_rule(ui, column);
    run_tool(editor, ui, "builder.road", column_row(column), (Button){_("Side road"), .icon = ICON_FORK},
             TOOL_ROAD);
    for (int road = 0; road < course->road_count && road < MOST_LISTED; road++) {
        if (column_option(ui, ID("builder.roads.%d", road), column,
                          (Option){"", .note = words_road(course, road).text})) {
            editor_select(editor, course->roads[road].from);
        }
    }
    column_text(ui, column, _("Click any hole to add or remove one there."), TYPE_NOTE);
}
