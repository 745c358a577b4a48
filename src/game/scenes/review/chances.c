/* The graph of the winning chance in rows: the pebbles lead above its middle, and the twigs below. */
#include "scenes/review/viewer.h"
#include "view/camp_colour.h"

#define PROGRESS_SECONDS 0.08

static Phrase percent(float chance) {
    return phrase(_("%d%%"), (int)roundf(100 * chance));
}

static void draw_shade(const Plot *plot, Ui *ui, const Record *record, const float chances[]) {
    int actions = plot->timeline->actions;
    Box pixels = ui_pixels(ui, plot->box);
    float middle = box_centre(pixels).y;
    for (int column = 0; actions > 0 && column < pixels.w; column++) {
        float along = (column + 0.5F) / pixels.w;
        float cursor = (ui->mirrored ? 1 - along : along) * actions;
        int before = clamp_int((int)cursor, 0, actions - 1);
        float y = pixels.y + pixels.h * (1 - mix(chances[before], chances[before + 1], cursor - before));
        paint_fill(&ui->canvas, (Box){pixels.x + column, least(y, middle), 1, fabsf(y - middle)},
                   colour_faded(camp_colour(record, y < middle ? SIDE_PEBBLES : SIDE_TWIGS), 0.35F));
    }
}

static void draw_side(const Viewer *viewer, Ui *ui, Box box, Side side) {
    sprite_place(viewer->scene.app->sprites, &ui->canvas, sprite_of_side(side, 0), ui_pixels(ui, box));
}

static void draw_axis(const Viewer *viewer, Ui *ui, const Plot *plot) {
    plot_draw_level(plot, ui, 0.5F, percent(0.5F).text);
    for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
        Point edge = plot_point(plot, 0, side == SIDE_PEBBLES);
        float inward = side == SIDE_PEBBLES ? 1 : -1;
        text_label(ui, (Box){edge.x - 50, edge.y - 9 + 4 * inward, 45, 18}, percent(1).text,
                   (Type){AXIS_TEXT, FADED_INK, false, ALIGN_END});
        draw_side(viewer, ui, box_around((Point){edge.x - 18, edge.y + 0.255F * plot->box.h * inward}, 20, 20),
                  side);
    }
}

/* The title, each side's chance at this moment, and the key to the marks where there is room for it. */
static void draw_heading(const Viewer *viewer, Ui *ui, Box row) {
    const float *chances = viewer->analysis.chances;
    Type type = {17, INK, true, ALIGN_START};
    text_label(ui, cut_start(&row, text_width(ui, _("Winning chance"), type) + 1, 12), _("Winning chance"),
               type);
    if (!chances) {
        return;
    }
    float pebbles = roundf(100 * chances[viewer->record->cursor]) / 100;
    for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
        draw_side(viewer, ui, box_centred(cut_start(&row, 20, 4), 20, 20), side);
        text_label(ui, cut_start(&row, 44, 2), percent(side == SIDE_PEBBLES ? pebbles : 1 - pebbles).text,
                   type);
    }
    if (row.w > 300) {
        mark_draw_grades(ui, &row);
    }
}

static void draw_waiting(const Viewer *viewer, Ui *ui, Box box) {
    box = box_centred(box, 0.7F * box.w, 44);
    ui_touch(ui, "review.progress", box, REACH_NEITHER);
    text_label(ui, cut_top(&box, 26, 6), _("Weighing every move…"), (Type){.align = ALIGN_CENTRE});
    draw_progress(ui, cut_top(&box, 10, 0), analysis_progress(&viewer->analysis), INDIGO);
    ui_wake_at(ui, ui->now + PROGRESS_SECONDS);
}

static void run_chances(Viewer *viewer, Ui *ui, Box box) {
    const Analysis *analysis = &viewer->analysis;
    int cursor = viewer->record->cursor;
    widget_panel(ui, box);
    box = box_inset(box, 14, 10);
    viewer_run_steps(viewer, ui, &box);
    draw_heading(viewer, ui, cut_top(&box, 22, 6));
    cut_start(&box, 38, 0);
    cut_bottom(&box, AXIS_HEIGHT, 0);
    Plot plot = {box, &viewer->timeline, 1};
    plot_draw_ground(&plot, ui);
    if (!analysis->review) {
        draw_waiting(viewer, ui, box);
    } else if (ui->canvas.clip.w > 0) {
        draw_shade(&plot, ui, viewer->record, analysis->chances);
        draw_axis(viewer, ui, &plot);
        plot_draw_line(&plot, ui, analysis->chances, 0, viewer->record->count, 2, INK);
    }
    int wanted = plot_run_needle(&plot, ui, &viewer->marks, cursor);
    plot_draw_marks(&plot, ui, &viewer->marks);
    if (wanted != cursor) {
        viewer_seek(viewer, wanted);
    }
}

static Box cut_room(Box *area) {
    return cut_bottom(area, clamp(0.38F * area->h, 216, 280), 13);
}

static void run_panels(Viewer *viewer, Ui *ui, Box room) {
    Box scores = cut_end(&room, clamp(0.29F * room.w, 272, 380), 10);
    run_chances(viewer, ui, room);
    viewer_draw_scores(viewer, ui, scores);
}

static float height_of(const Viewer *viewer, const ReviewedChoice *choice) {
    return viewer->analysis.chances[choice->cursor];
}

const Panels ROWS_PANELS = {NULL, cut_room, run_panels, height_of};
