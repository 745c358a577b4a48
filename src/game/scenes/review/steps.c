/* Moving through the game: a step at a time, from mark to mark, or rolling on like a film. */
#include "scenes/review/viewer.h"
#include "view/hearing.h"

enum { STEP_BUTTONS = 5, STEP_GAP = 4, STEP_HEIGHT = 32, ONE_ROW = 430 };

/* Seconds to read by while rolling. */
#define BREATH 0.45
#define BREATH_AT_MARK 2.5

const ReviewedChoice *viewer_choice(const Viewer *viewer) {
    const Review *review = viewer->analysis.review;
    return review && !show_is_running(&viewer->board.show) ? review_choice_at(review, viewer->record->cursor)
                                                           : NULL;
}

bool viewer_hides_answer(const Viewer *viewer) {
    const ReviewedChoice *choice = viewer_choice(viewer);
    return choice && choice->grade != GRADE_GOOD && viewer->revealed != choice->cursor &&
           viewer->record->table.players[choice->seat].computer == LEVEL_PERSON;
}

static bool is_at_mark(const Viewer *viewer) {
    int cursor = viewer->record->cursor;
    return marks_before(&viewer->marks, cursor + 1) > marks_before(&viewer->marks, cursor);
}

/* The last throw and its move are acted out unseen, which leaves them in the chronicle and traced in the sand.
 */
void viewer_seek(Viewer *viewer, int cursor) {
    Record *record = viewer->record;
    Event trace = {0};
    cursor = clamp_int(cursor, 0, record->count);
    record_seek(record, cursor - 2);
    viewer->chronicle.count = 0;
    while (record->cursor < cursor) {
        Events events;
        record_apply(record, record->actions[record->cursor], &events);
        for (const Event *event = events.items; event < events.items + events.count; event++) {
            chronicle_add(&viewer->chronicle, event);
            trace = event->kind == EVENT_MOVED || event->kind == EVENT_ENTERED ? *event : trace;
        }
    }
    show_jump(&viewer->board.show, record);
    viewer->board.show.trace = trace;
    viewer->rolling = false;
}

static void follow_show(Viewer *viewer, const Ui *ui, Pace pace) {
    for (Cue cue; show_next_cue(&viewer->board.show, viewer->record, ui->now, pace, &cue);) {
        if (cue.told) {
            chronicle_add(&viewer->chronicle, cue.told);
        }
        app_sound_from(viewer->scene.app, pace.stretch > 0 ? cue.sound : SOUND_NONE,
                       hearing_of_cue(&viewer->board.show, &viewer->board.shape));
        viewer->rested_at = ui->now;
    }
}

/* The sticks are not tossed again: the banner shows how they fell. */
static void step_forward(Viewer *viewer, const Ui *ui) {
    Record *record = viewer->record;
    Events events;
    follow_show(viewer, ui, (Pace){0});
    if (record->cursor == record->count) {
        return;
    }
    record_apply(record, record->actions[record->cursor], &events);
    show_start(&viewer->board.show, record, &events, false);
    for (Cue cue;
         show_is_running(&viewer->board.show) && show_event(&viewer->board.show)->kind == EVENT_THREW;) {
        show_next_cue(&viewer->board.show, record, ui->now, (Pace){0}, &cue);
        if (cue.told) {
            chronicle_add(&viewer->chronicle, cue.told);
        }
    }
    viewer->rested_at = ui->now;
}

void viewer_follow(Viewer *viewer, Ui *ui) {
    Pace pace = show_pace(&viewer->scene.app->settings);
    follow_show(viewer, ui, pace);
    viewer->rolling &= !ui->inert && viewer->record->cursor < viewer->record->count;
    if (show_is_running(&viewer->board.show)) {
        ui_animate(ui);
    } else if (viewer->rolling) {
        double due =
            viewer->rested_at + (is_at_mark(viewer) ? BREATH_AT_MARK : BREATH) * most(pace.stretch, 0.3F);
        ui_wake_at(ui, due);
        if (ui->now >= due) {
            step_forward(viewer, ui);
        }
    }
}

/* A button with the keyboard's focus stays enabled, so that the focus is not lost at either end. */
static bool run_button(Ui *ui, const char *id, Box box, Button button, bool keyed) {
    bool possible = !button.disabled;
    button.quick = true;
    button.disabled &= !(ui->focus_shows && ui_has_focus(ui, id));
    return (widget_button(ui, id, box, button) || keyed) && possible;
}

static void run_transport(Viewer *viewer, Ui *ui, Box row) {
    int cursor = viewer->record->cursor;
    bool first = cursor == 0;
    bool last = cursor == viewer->record->count;
    int way = ui_key_sideways(ui);
    Box boxes[STEP_BUTTONS];
    for (int i = 0; i < STEP_BUTTONS; i++) {
        boxes[i] = box_column(row, i, STEP_BUTTONS, STEP_GAP);
    }
    if (run_button(ui, "review.first", boxes[0],
                   (Button){.icon = ICON_FIRST, .disabled = first, .tip = _("To the start (Home)")},
                   ui_key(ui, SDLK_HOME, WITH_NOTHING))) {
        viewer_seek(viewer, 0);
    }
    if (run_button(ui, "review.previous", boxes[1],
                   (Button){.icon = ICON_BACK, .disabled = first, .tip = _("A step back (arrow keys)")},
                   way < 0)) {
        viewer_seek(viewer, cursor - 1);
    }
    Button roll = {.icon = viewer->rolling ? ICON_PAUSE : ICON_PLAY,
                   .style = BUTTON_PRIMARY,
                   .disabled = viewer->record->count == 0,
                   .tip = viewer->rolling ? _("Pause (Space)") : _("Watch the game (Space)")};
    bool on_button = ui->focus_shows && !ui_has_focus(ui, "review.chart");
    if (run_button(ui, "review.roll", boxes[2], roll, !on_button && ui_key(ui, SDLK_SPACE, WITH_NOTHING))) {
        if (last) {
            viewer_seek(viewer, 0);
        }
        viewer->rolling = !viewer->rolling;
    }
    if (run_button(ui, "review.next", boxes[3],
                   (Button){.icon = ICON_FORWARD, .disabled = last, .tip = _("A step on (arrow keys)")},
                   way > 0)) {
        viewer->rolling = false;
        step_forward(viewer, ui);
    }
    if (run_button(ui, "review.last", boxes[4],
                   (Button){.icon = ICON_LAST, .disabled = last, .tip = _("To the end (End)")},
                   ui_key(ui, SDLK_END, WITH_NOTHING))) {
        viewer_seek(viewer, viewer->record->count);
    }
}

/* The next mark of one sort, from an index in a direction; or -1. */
static int find_mark(const Marks *marks, int from, int way, bool theirs) {
    int index = from;
    while (index >= 0 && index < marks->count && marks->items[index].theirs != theirs) {
        index += way;
    }
    return index < marks->count ? index : -1;
}

static bool is_at_their_mark(const Viewer *viewer) {
    return is_at_mark(viewer) &&
           viewer->marks.items[marks_before(&viewer->marks, viewer->record->cursor)].theirs;
}

/* The people's own come first, and the computer's after them. */
static int step_to_mark(const Viewer *viewer, int way) {
    const Marks *marks = &viewer->marks;
    bool theirs = is_at_their_mark(viewer);
    int cursor = viewer->record->cursor;
    int found = find_mark(marks, way > 0 ? marks_before(marks, cursor + 1) : marks_before(marks, cursor) - 1,
                          way, theirs);
    return found >= 0 || theirs == (way > 0) ? found
                                             : find_mark(marks, way > 0 ? 0 : marks->count - 1, way, !theirs);
}

static int count_sort(const Marks *marks, int end, bool theirs) {
    int count = 0;
    for (int i = 0; i < end; i++) {
        count += marks->items[i].theirs == theirs;
    }
    return count;
}

static Phrase count_by_sort(const Viewer *viewer) {
    const Marks *marks = &viewer->marks;
    bool theirs = is_at_their_mark(viewer);
    int count = count_sort(marks, marks->count, theirs);
    int number = count_sort(marks, marks_before(marks, viewer->record->cursor + 1), theirs);
    return !is_at_mark(viewer)
               ? phrase(ngettext("%d weak move of yours", "%d weak moves of yours", (unsigned long)count),
                        count)
           : theirs ? phrase(_("The computer’s: %1$d of %2$d"), number, count)
                    : phrase(_("Yours: %1$d of %2$d"), number, count);
}

/* Weak moves are the doubtful ones, the mistakes and the blunders together. */
static Phrase count_marks(const Viewer *viewer) {
    int count = viewer->marks.count;
    int knock_outs = viewer->lines.knock_outs.count;
    unsigned long many = (unsigned long)count;
    if (knock_outs == 0 && count_sort(&viewer->marks, count, true) > 0) {
        return count_by_sort(viewer);
    }
    if (is_at_mark(viewer)) {
        int number = marks_before(&viewer->marks, viewer->record->cursor) + 1;
        return knock_outs == 0       ? phrase(_("Weak move %1$d of %2$d"), number, count)
               : knock_outs == count ? phrase(_("Knock-out %1$d of %2$d"), number, count)
                                     : phrase(_("Big moment %1$d of %2$d"), number, count);
    }
    if (knock_outs > 0) {
        return knock_outs == count ? phrase(ngettext("%d knock-out", "%d knock-outs", many), count)
                                   : phrase(ngettext("%d big moment", "%d big moments", many), count);
    }
    return viewer->analysis.review ? phrase(ngettext("%d weak move", "%d weak moves", many), count)
                                   : phrase("%s", _("Weighing every move…"));
}

static void run_marks(Viewer *viewer, Ui *ui, Box row) {
    const Marks *marks = &viewer->marks;
    int previous = step_to_mark(viewer, -1);
    int next = step_to_mark(viewer, 1);
    Button back = {.icon = ICON_BACK, .disabled = previous < 0, .tip = _("To the mark before (Page Up)")};
    Button on = {.icon = ICON_FORWARD, .disabled = next < 0, .tip = _("To the next mark (Page Down)")};
    draw_rounded(ui, row, CORNER, DARK_PAPER);
    if (run_button(ui, "review.mark.previous", cut_start(&row, 38, 2), back,
                   ui_key_repeating(ui, SDLK_PAGEUP, WITH_NOTHING))) {
        viewer_seek(viewer, marks->items[previous].cursor);
    }
    if (run_button(ui, "review.mark.next", cut_end(&row, 38, 2), on,
                   ui_key_repeating(ui, SDLK_PAGEDOWN, WITH_NOTHING))) {
        viewer_seek(viewer, marks->items[next].cursor);
    }
    text_label(ui, row, count_marks(viewer).text, (Type){17, INK, true, ALIGN_CENTRE});
}

void viewer_run_steps(Viewer *viewer, Ui *ui, Box *box) {
    Box marks = cut_bottom(box, STEP_HEIGHT, 5);
    if (box->w < ONE_ROW) {
        run_transport(viewer, ui, cut_bottom(box, STEP_HEIGHT, GAP));
    } else {
        run_transport(viewer, ui, cut_start(&marks, least(0.44F * box->w, 280), MARGIN));
        marks = cut_end(&marks, least(marks.w, 280), 0);
    }
    run_marks(viewer, ui, marks);
}
