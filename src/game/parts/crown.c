#include "parts/crown.h"

#include "ui/layout.h"
#include "view/show.h"

enum { CROWN_SIZE = 104, RAYS = 16 };
#define RISE_SECONDS 1.1F

static void draw_winner(Sprites *sprites, Ui *ui, Box pixels, Sprite piece, float t) {
    Point centre = box_centre(pixels);
    float size = 0.66F * pixels.h;
    float out = 1 - (1 - t) * (1 - t) * (1 - t);
    paint_blurred(&ui->canvas, box_around(centre, 1.15F * size * out, 1.15F * size * out), size, 0.4F * size,
                  colour_faded(GOLD, 0.8F));
    for (int ray = 0; ray < RAYS; ray++) {
        float angle = 2 * PI * ray / RAYS + out;
        paint_line(&ui->canvas, point_toward(centre, angle, 0.6F * size * out),
                   point_toward(centre, angle, (ray % 2 ? 0.68F : 0.76F) * size * out), 3.5F * ui->scale,
                   ray % 2 ? GOLD : 0xFFD98A2BU);
    }
    Pose pose = pose_at(centre, size * (0.5F + 0.5F * out + 0.25F * sinf(PI * out)));
    pose.angle = 2 * PI * out;
    sprite_draw_shadow(sprites, &ui->canvas, piece, pose, 0);
    sprite_draw(sprites, &ui->canvas, piece, pose);
}

/* After a draw the two sides lie side by side. */
static void draw_pieces(Sprites *sprites, Ui *ui, Box box, const Record *record, float t) {
    if (record->position.winner != NO_CAMP) {
        draw_winner(sprites, ui, ui_pixels(ui, box), sprite_of_camp(record, record->position.winner, 0), t);
        return;
    }
    for (int camp = 0; camp < SIDES; camp++) {
        sprite_place(sprites, &ui->canvas, sprite_of_camp(record, camp, 0),
                     ui_pixels(ui, box_column(box, camp, SIDES, 0)));
    }
}

void crown_run(Crown *crown, App *app, Ui *ui, Box *column, const Record *record, const char *title,
               const char *note) {
    Pace pace = show_pace(&app->settings);
    crown->began_at = crown->began_at > 0 ? crown->began_at : ui->now;
    float t = pace.still || pace.stretch == 0 ? 1 : least(1, (float)(ui->now - crown->began_at) / RISE_SECONDS);
    Type small = {17, FADED_INK, false, ALIGN_START};
    Box row = cut_top(column, CROWN_SIZE, GAP);
    float width = most(text_width(ui, title, TYPE_TITLE), text_width(ui, note, small)) + 1;
    row = box_centred(row, CROWN_SIZE + MARGIN + width, row.h);
    draw_pieces(app->sprites, ui, cut_start(&row, CROWN_SIZE, MARGIN), record, t);
    row = box_centred(row, row.w, 46 + text_height(ui, row.w, note, small));
    text_user_label(ui, cut_top(&row, 46, 0), title, TYPE_TITLE);
    text_fit(ui, row, note, small);
    if (t < 1) {
        ui_animate(ui);
        ui_key(ui, SDLK_SPACE, WITH_NOTHING);
    }
}
