/* The chart of a race down the spiral: each piece's hole against the throws. */
#include "scenes/review/viewer.h"
#include "view/camp_colour.h"
#include "view/emblem.h"

enum { RUNNER_SIZE = 30, KEY_HEIGHT = 22, LEVEL_SPACING = 40 };

/* The place that each piece took, once the race has been won. */
static void draw_place(const Viewer *viewer, Ui *ui, Box *row, int seat) {
    int place = game_place(&viewer->record->rules, &viewer->last, seat);
    if (place > 0) {
        text_label(ui, cut_start(row, 14, 3), ID("%d", place), (Type){17, INK, true, ALIGN_CENTRE});
    }
}

static void draw_items(const Viewer *viewer, Ui *ui, Box *row, const Racer *racer) {
    enum { MOST_PILED = 3, SHORTEST_NAME = 70 };
    for (int item = ITEM_COUNT - 1; item >= 0 && row->w > SHORTEST_NAME; item--) {
        int count = racer->items[item];
        if (count > MOST_PILED) {
            text_label(ui, cut_end(row, 20, 0), ID("%d", count), (Type){15, INK, true, ALIGN_START});
        }
        for (int i = 0; i < (count > MOST_PILED ? 1 : count); i++) {
            Point at = box_centre(cut_end(row, i == 0 ? 18 : 8, 0));
            item_draw(viewer->scene.app->sprites, &ui->canvas, viewer->record->track, (Item)item,
                      pose_in(ui_pixels(ui, box_around(at, 19, 19))));
        }
    }
}

/* Each lap is drawn above the one before. */
static int race_length(const Viewer *viewer) {
    const Course *course = &viewer->record->rules.course;
    return course->holes * (course->extra_laps + 1);
}

static void draw_key(const Viewer *viewer, Ui *ui, Box row, int seat) {
    const Record *record = viewer->record;
    draw_place(viewer, ui, &row, seat);
    draw_rounded(ui, box_centred(cut_start(&row, 14, 3), 14, 4), 2, camp_colour(record, seat));
    sprite_place(viewer->scene.app->sprites, &ui->canvas, sprite_of_camp(record, seat, 0),
                 ui_pixels(ui, box_inset(cut_start(&row, row.h, 3), 2, 2)));
    Box luck = cut_end(&row, clamp(0.4F * row.w, 104, 140), GAP);
    if (viewer->analysis.review) {
        viewer_draw_luck(viewer, ui, luck, seat, (Type){TEXT_SMALL, FADED_INK, false, ALIGN_END});
    }
    draw_items(viewer, ui, &row, &record->position.race.racers[seat]);
    text_user_label(ui, row, record_name(record, seat).text, (Type){.size = 17});
}

/* In order of place. */
static void draw_keys(const Viewer *viewer, Ui *ui, Box *box) {
    const Rules *rules = &viewer->record->rules;
    Box keys = cut_bottom(box, rules->seats * KEY_HEIGHT + 4, 4);
    for (int place = 0; place <= rules->seats; place++) {
        for (int seat = 0; seat < rules->seats; seat++) {
            if (game_place(rules, &viewer->last, seat) == place) {
                draw_key(viewer, ui, cut_top(&keys, KEY_HEIGHT, 0), seat);
            }
        }
    }
}

static bool is_taken(const Point taken[], int count, Point at) {
    for (int i = 0; i < count; i++) {
        if (point_distance(taken[i], at) < RUNNER_SIZE) {
            return true;
        }
    }
    return false;
}

/* On a disc of its line's colour, which is gold inside for the winner. */
static void draw_runner(const Viewer *viewer, Ui *ui, Point centre, int seat) {
    Box disc = box_around(centre, RUNNER_SIZE, RUNNER_SIZE);
    draw_rounded(ui, disc, RUNNER_SIZE,
                 game_place(&viewer->record->rules, &viewer->last, seat) == 1 ? GOLD : SAND);
    draw_outline(ui, disc, RUNNER_SIZE, 2, camp_colour(viewer->record, seat));
    sprite_place(viewer->scene.app->sprites, &ui->canvas, sprite_of_camp(viewer->record, seat, 0),
                 ui_pixels(ui, box_inset(disc, 4, 4)));
}

/* Each piece lies by its line's end, moving over for those that are already there; the winner comes first. One
 * that was knocked out lies behind, clear of the line that goes on. */
static void draw_runners(const Viewer *viewer, Ui *ui, const Plot *plot) {
    int seats = viewer->record->rules.seats;
    Point taken[MAX_RACERS];
    for (int i = 0; i < seats; i++) {
        int seat = (i + clamp_int(viewer->last.winner, 0, seats)) % seats;
        int last = viewer->lines.ends[seat];
        Point end = plot_point(plot, last, viewer->lines.holes[seat][last]);
        float inward = end.y < plot->box.y + 3 * RUNNER_SIZE ? 1 : -1;
        Point at = {end.x + 0.5F * RUNNER_SIZE + 7,
                    least(end.y, plot->box.y + plot->box.h - 0.5F * RUNNER_SIZE)};
        if (last < viewer->timeline.actions) {
            at = (Point){most(end.x - 0.6F * RUNNER_SIZE, plot->box.x + 0.5F * RUNNER_SIZE),
                         end.y + 0.7F * RUNNER_SIZE * inward};
        }
        while (is_taken(taken, i, at)) {
            at.y += end.y < box_centre(plot->box).y ? 2 : -2;
        }
        taken[i] = at;
        draw_line(ui, end, at, 1, camp_colour(viewer->record, seat));
    }
    for (int i = 0; i < seats; i++) {
        draw_runner(viewer, ui, taken[i], (i + clamp_int(viewer->last.winner, 0, seats)) % seats);
    }
}

static void draw_hunter(const Viewer *viewer, Ui *ui, const Plot *plot) {
    const RaceLines *lines = &viewer->lines;
    const float *holes = lines->holes[CAMP_HUNTER];
    int woke = lines->starts[CAMP_HUNTER];
    if (holes) {
        bool from_end = viewer->record->rules.course.hunter.from_end;
        Point at = plot_point(plot, woke, holes[woke]);
        plot_draw_line(plot, ui, holes, woke, lines->ends[CAMP_HUNTER], 4.5F, INK);
        at.y += (from_end ? 0.5F : -0.5F) * RUNNER_SIZE;
        at.x -= 0.5F * RUNNER_SIZE;
        site_draw(viewer->scene.app->sprites, &ui->canvas, viewer->record->track, SITE_HUNTER,
                  pose_in(ui_pixels(ui, box_around(at, RUNNER_SIZE, RUNNER_SIZE))));
    }
}

static void draw_lines(const Viewer *viewer, Ui *ui, const Plot *plot) {
    const Record *record = viewer->record;
    int holes = race_length(viewer);
    int lap = record->rules.course.holes;
    int step = holes > lap ? lap : plot_step(holes, plot->box.h / LEVEL_SPACING);
    for (int hole = 0; 2 * hole + step <= 2 * holes; hole += step) {
        plot_draw_level(plot, ui, hole, ID("%d", holes > lap ? hole / lap : hole));
    }
    plot_draw_level(plot, ui, holes, ID("%d", holes > lap ? holes / lap : holes));
    for (int seat = 0; seat < record->rules.seats; seat++) {
        plot_draw_line(plot, ui, viewer->lines.holes[seat], 0, viewer->lines.ends[seat], 2,
                       camp_colour(record, seat));
    }
    draw_hunter(viewer, ui, plot);
    draw_runners(viewer, ui, plot);
}

static void draw_moment(const Viewer *viewer, Ui *ui, const Plot *plot) {
    const Record *record = viewer->record;
    for (int seat = 0; seat < record->rules.seats; seat++) {
        if (record->position.race.racers[seat].hole != HOLE_OUT) {
            Point at =
                ui_pixel(ui, plot_point(plot, record->cursor, viewer->lines.holes[seat][record->cursor]));
            paint_disc(&ui->canvas, at, 6 * ui->scale, BRIGHT_PAPER);
            paint_disc(&ui->canvas, at, 4.5F * ui->scale, camp_colour(record, seat));
        }
    }
}

static void run_race(Viewer *viewer, Ui *ui, Box box) {
    const Marks *marks = &viewer->marks;
    int cursor = viewer->record->cursor;
    box = widget_panel(ui, box);
    viewer_run_steps(viewer, ui, &box);
    draw_keys(viewer, ui, &box);
    Box head = cut_top(&box, 26, 0);
    if (viewer->lines.knock_outs.count > 0) {
        mark_draw_key(ui, &head, MARK_KNOCK_OUT, _("knock-out"));
    }
    if (marks->count > viewer->lines.knock_outs.count && head.w > 400) {
        mark_draw_grades(ui, &head);
    }
    text_label(ui, head, _("The race"), (Type){.size = 21, .bold = true});
    text_label(ui, cut_top(&box, 18, GAP), viewer->record->rules.course.extra_laps ? _("Laps") : _("Hole"),
               (Type){.size = AXIS_TEXT, .colour = FADED_INK});
    cut_start(&box, 28, 0);
    cut_end(&box, RUNNER_SIZE + 2, 0);
    cut_bottom(&box, AXIS_HEIGHT, 0);
    Plot plot = {box, &viewer->timeline, race_length(viewer)};
    plot_draw_ground(&plot, ui);
    if (ui->canvas.clip.w > 0) {
        draw_lines(viewer, ui, &plot);
    }
    int wanted = plot_run_needle(&plot, ui, marks, cursor);
    draw_moment(viewer, ui, &plot);
    plot_draw_marks(&plot, ui, marks);
    if (wanted != cursor) {
        viewer_seek(viewer, wanted);
    }
}

static void open_race(Viewer *viewer) {
    viewer->lines = race_lines_new(viewer->record);
}

static Box cut_room(Box *area) {
    return cut_end(area, clamp(area->w - 1.15F * area->h, 330, 620), 10);
}

static float height_of(const Viewer *viewer, const ReviewedChoice *choice) {
    return viewer->lines.holes[choice->seat][choice->cursor];
}

const Panels RACE_PANELS = {open_race, cut_room, run_race, height_of};
