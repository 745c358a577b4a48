/* The choices for a word that stands for one number: a list of its readings, a pad of figures, or the holes. */
#include "scenes/builder/sheet/picker.h"
#include "view/emblem.h"
#include "view/spiral/badge.h"

enum { FIGURES_ACROSS = 6, EVERY_FIGURE = 12, HOLES_ACROSS = 10, LIST_TYPE = 17, ICON_ROOM = 28 };

static void choose(Picker *picker, const Ui *ui, int value) {
    bool opens_range =
        (picker->blank.kind == WORD_WHO || picker->blank.kind == WORD_PLACE) && value == WHO_RANGE;
    blank_write(sheet_track(picker->sheet), picker->blank, value);
    if (opens_range) {
        picker_keep(picker, ui);
    } else {
        picker_close(picker);
    }
}

static void run_range(Picker *picker, Ui *ui, Box row) {
    HoleRange *range = &picker_effect(picker)->range;
    int holes = picker_course(picker)->holes;
    int from = range->from;
    int to = range->to;
    bool moved = widget_stepper(ui, "pick.from", box_column(row, 0, 2, MARGIN), phrase(_("from %d"), from).text,
                                &from, 1, holes);
    if (widget_stepper(ui, "pick.to", box_column(row, 1, 2, MARGIN), phrase(_("to %d"), to).text, &to, 1,
                       holes) ||
        moved) {
        *range =
            (HoleRange){(int16_t)(from > to && !moved ? to : from), (int16_t)(from > to && moved ? from : to)};
        picker_keep(picker, ui);
    }
}

static bool run_entry(const Picker *picker, Ui *ui, Box box, int value, const char *label) {
    bool of_players = picker->blank.kind == WORD_WHO || picker->blank.kind == WORD_PLACE;
    bool chosen = value == blank_value(picker_course(picker), picker->blank);
    bool clicked = picker_tile(ui, ID("pick.%d", value), box, chosen);
    Type type = {LIST_TYPE, chosen ? INDIGO : INK, chosen};
    box = box_inset(box, GAP + 2, 1);
    if (of_players) {
        Effect sample = {picker_effect(picker)->kind, .who = (Who)value};
        icon_draw(ui, badge_icon_of_whom(&sample), box_centre(cut_start(&box, ICON_ROOM - GAP, GAP)), 16,
                  type.colour);
    }
    text_fit(ui, box, label, type);
    return clicked;
}

void pick_from_list(void *context, Ui *ui, Box *column) {
    Picker *picker = context;
    const Course *course = picker_course(picker);
    WordKind kind = picker->blank.kind;
    IntRange range = blank_range(course, picker->blank);
    int across = kind == WORD_WHO || kind == WORD_BONUS ? 2 : 1;
    int clicked = range.low - 1;
    Box row = {0};
    for (int value = range.low, shown = 0; value <= range.high; value++) {
        /* Longer and shorter throws stand side by side, under no change. */
        int listed = kind == WORD_BONUS ? (shown % 2 ? 1 : -1) * ((shown + 1) / 2) : value;
        bool is_new = kind == WORD_DECK && value > course->deck_count;
        const char *label = is_new ? _("A new deck") : picker->labels[listed - range.low].text;
        if (*label) {
            Box box = listed == 0 && kind == WORD_BONUS
                          ? cut_top(column, CELL, CELL_GAP)
                          : picker_cell(column, &row, shown - (kind == WORD_BONUS), across,
                                        CELL + (kind == WORD_GOAL ? GAP : 0));
            clicked = run_entry(picker, ui, box, listed, label) ? listed : clicked;
            shown++;
        }
    }
    if (clicked >= range.low) {
        choose(picker, ui, clicked);
    } else if ((kind == WORD_WHO || kind == WORD_PLACE) && picker_effect(picker)->who == WHO_RANGE) {
        run_range(picker, ui, cut_top(column, CONTROL_HEIGHT, CELL_GAP));
    }
}

static bool has_own_figure(int value, IntRange range) {
    return value <= EVERY_FIGURE ||
           (range.high == MAX_AMOUNT && (value == MAX_AMOUNT || (value <= 30 && value % 5 == 0)));
}

/* Where 0 means something other than none, it is given in words. */
void pick_number(void *context, Ui *ui, Box *column) {
    Picker *picker = context;
    const Course *course = picker_course(picker);
    Blank blank = picker->blank;
    IntRange range = blank_range(course, blank);
    int present = blank_value(course, blank);
    bool counts_none = blank.kind == WORD_START || blank.kind == WORD_GRACE ||
                       (blank.kind == WORD_NUMBER && picker_effect(picker)->kind == DO_WORTH);
    int first = range.low > 0 || counts_none ? range.low : blank_offers(course, blank, 1) ? 1 : 2;
    int clicked = -1;
    Box row = {0};
    for (int value = first, shown = 0; value <= range.high; value++) {
        if (has_own_figure(value, range)) {
            Box box = picker_cell(column, &row, shown++, FIGURES_ACROSS, CELL);
            clicked = picker_tile(ui, ID("pick.%d", value), box, value == present) ? value : clicked;
            text_label(ui, box, ID("%d", value),
                       (Type){21, value == present ? INDIGO : INK, true, ALIGN_CENTRE});
        }
    }
    if (first > 0 && blank_offers(course, blank, 0) &&
        run_entry(picker, ui, cut_top(column, CELL, CELL_GAP), 0, picker->labels[0].text)) {
        clicked = 0;
    }
    if (range.high > EVERY_FIGURE &&
        widget_stepper(ui, "pick.any", column_labelled(ui, column, _("Any other")),
                       present < first ? "…" : NULL, &present, first, range.high)) {
        blank_write(sheet_track(picker->sheet), blank, present);
        picker_keep(picker, ui);
    }
    if (clicked >= 0) {
        choose(picker, ui, clicked);
    }
}

static void draw_hole(const Picker *picker, Ui *ui, Box box, int hole) {
    const Track *track = sheet_track(picker->sheet);
    Type type = {TEXT_BODY, INK, true, ALIGN_CENTRE};
    if (track->course.obstacles[hole].present) {
        type.size = TEXT_SMALL - 1;
        Box picture = box_inset(cut_top(&box, box.h - TEXT_SMALL - 1, -2), 2, 1);
        site_draw(picker->scene.app->sprites, &ui->canvas, track, hole, pose_in(ui_pixels(ui, picture)));
    }
    text_label(ui, box, course_hole_name(&track->course, hole).text, type);
}

/* The rule's own hole keeps its place in the order, so that the others can be judged from it. */
void pick_hole(void *context, Ui *ui, Box *column) {
    Picker *picker = context;
    const Course *course = picker_course(picker);
    int present = blank_value(course, picker->blank);
    int clicked = 0;
    Box row = {0};
    for (int hole = 1, shown = 0; hole <= course_hole_count(course); hole++) {
        bool offered = blank_offers(course, picker->blank, hole);
        if (offered || hole == picker->blank.at.site) {
            Box box = picker_cell(column, &row, shown++, HOLES_ACROSS, CELL + GAP);
            clicked = offered && picker_tile(ui, ID("pick.%d", hole), box, hole == present) ? hole : clicked;
            draw_hole(picker, ui, box, hole);
        }
    }
    if (clicked) {
        choose(picker, ui, clicked);
    }
}
