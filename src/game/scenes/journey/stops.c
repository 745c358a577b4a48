/* The row of legs under the map, each its host's face with its stars. */
#include "scenes/journey/journey.h"
#include "words/track_words.h"

enum { ROWS_OF_LEGS = 2, STAR = 17, LARGEST_FACE = 46, ONE_ROW = 840 };

static void draw_disc(Ui *ui, Point centre, float radius, Colour colour) {
    paint_disc(&ui->canvas, ui_pixel(ui, centre), radius * ui->scale, colour);
}

void journey_draw_face(App *app, Ui *ui, Box box, Character character, Colour rim) {
    Point centre = box_centre(box);
    draw_disc(ui, centre, box.w / 2, rim);
    draw_disc(ui, centre, 0.455F * box.w, BRIGHT_PAPER);
    sprite_draw(app->sprites, &ui->canvas, sprite_of_character(character),
                pose_at(ui_pixel(ui, centre), 0.88F * box.w * ui->scale));
}

void journey_draw_star(App *app, Ui *ui, Box box, bool earned) {
    if (earned) {
        sprite_draw(app->sprites, &ui->canvas, sprite_of_look(LOOK_STAR),
                    pose_at(ui_pixel(ui, box_centre(box)), 1.25F * box.w * ui->scale));
    } else {
        icon_draw(ui, ICON_STAR, box_centre(box), 0.75F * box.w, HAIRLINE);
    }
}

void journey_run_star(App *app, Ui *ui, Box *column, bool earned, const char *words) {
    Type type = {16, earned ? PALM : INK, earned};
    Box row = cut_top(column, most(24, text_height(ui, column->w - 32, words, type)), 3);
    journey_draw_star(app, ui, box_centred(cut_start(&row, 24, GAP), 22, 22), earned);
    text_fit(ui, row, words, type);
}

static void run_stop(Journey *journey, Ui *ui, Box cell, int leg) {
    App *app = journey->scene.app;
    const LegProgress *progress = &journey->progress.legs[leg];
    Touch touch = ui_touch(ui, ID("journey.stage.%d", leg + 1), cell, REACH_BOTH);
    bool open = progress_is_open(&journey->progress, leg);
    bool selected = leg == journey->selected;
    journey->selected = touch.clicked ? leg : journey->selected;
    if (selected || touch.hovered) {
        draw_rounded(ui, cell, CORNER, selected ? PALE_INDIGO : DARK_PAPER);
    }
    if (touch.focused) {
        draw_focus(ui, cell, CORNER);
    }
    if (touch.hovered) {
        widget_tip(ui, cell,
                   phrase(_("%1$s · %2$s"), ID("%d", leg + 1), words_of_track(leg_at(leg)->title)).text);
    }
    Box stars = box_centred(cut_bottom(&cell, STAR + 2, 0), STAR * (leg_at(leg)->all_luck ? 1 : 2), STAR);
    Box face = box_centred(cell, cell.h - 4, cell.h - 4);
    journey_draw_face(app, ui, face, leg_at(leg)->company[0].character,
                      selected                                   ? INDIGO
                      : leg == progress_next(&journey->progress) ? CLAY
                                                                 : HAIRLINE);
    if (!open) {
        draw_disc(ui, box_centre(face), face.w / 2, colour_faded(PAPER, 0.62F));
    }
    journey_draw_star(app, ui, cut_start(&stars, STAR, 0), progress->won);
    if (stars.w > 1) {
        journey_draw_star(app, ui, stars, progress->played_well);
    }
}

void journey_run_legs(Journey *journey, Ui *ui, Box *area) {
    int rows = area->w >= ONE_ROW ? 1 : ROWS_OF_LEGS;
    int columns = LEG_COUNT / rows;
    float height = least(LARGEST_FACE, (area->w - 2 * GAP) / (float)columns - 4) + STAR + 4;
    Box panel = cut_bottom(area, (float)rows * height + 12, GAP);
    widget_panel(ui, panel);
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        run_stop(
            journey, ui,
            box_column(box_row(box_inset(panel, GAP, 6), leg / columns, rows, 0), leg % columns, columns, 0),
            leg);
    }
}
