#include "parts/crown.h"

#include "ui/layout.h"
#include "view/show.h"

enum { CROWN_SIZE = 104, RAYS = 16 };
#define RISE_SECONDS 1.1F

static float ease_out(float t) {
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

static void draw_rays(Ui *ui, Box pixels, float t) {
    Point centre = box_centre(pixels);
    float size = 0.66F * pixels.h;
    float out = ease_out(t);
    paint_blurred(&ui->canvas, box_around(centre, 1.15F * size * out, 1.15F * size * out), size, 0.4F * size,
                  colour_faded(GOLD, 0.8F));
    for (int ray = 0; ray < RAYS; ray++) {
        float angle = 2 * PI * ray / RAYS + out;
        paint_line(&ui->canvas, point_toward(centre, angle, 0.6F * size * out),
                   point_toward(centre, angle, (ray % 2 ? 0.68F : 0.76F) * size * out), 3.5F * ui->scale,
                   ray % 2 ? GOLD : 0xFFD98A2BU);
    }
}

static void draw_piece(Sprites *sprites, Ui *ui, Sprite piece, Pose pose, float t) {
    float out = ease_out(t);
    pose.width = pose.height = pose.width * (0.5F + 0.5F * out + 0.25F * sinf(PI * out));
    pose.angle = 2 * PI * out;
    sprite_draw_shadow(sprites, &ui->canvas, piece, pose, 0);
    sprite_draw(sprites, &ui->canvas, piece, pose);
}

static bool is_shown(const Record *record, int camp) {
    return record->position.winner == NO_CAMP || game_place(&record->rules, &record->position, camp) == 1;
}

/* Those who share a win, a draw or a loss lie in a ring. After a loss the sand has drifted over them. */
static void draw_pieces(Sprites *sprites, Ui *ui, Box box, const Record *record, float t) {
    Box pixels = ui_pixels(ui, box);
    bool lost = record->position.status == STATUS_LOST;
    int count = 0;
    for (int camp = 0; camp < game_camps(&record->rules); camp++) {
        count += is_shown(record, camp);
    }
    if (lost) {
        sprite_place(sprites, &ui->canvas, SPRITE_HIDDEN, pixels);
    } else if (record->position.winner != NO_CAMP) {
        draw_rays(ui, pixels, t);
    }
    for (int camp = 0, place = 0; camp < game_camps(&record->rules); camp++) {
        if (is_shown(record, camp)) {
            Point at = point_toward(box_centre(pixels), PI * (1 + 2.0F * place++ / count),
                                    count > 1 ? 0.25F * pixels.h : 0);
            draw_piece(sprites, ui, sprite_of_camp(record, camp, 0),
                       pose_at(at, pixels.h * (count > 1 ? 0.54F - 0.04F * count : 0.66F)),
                       record->position.winner == NO_CAMP ? 1 : t);
        }
    }
    if (lost) {
        sprite_draw(sprites, &ui->canvas, SPRITE_PUFF,
                    (Pose){box_centre(pixels), pixels.w, pixels.h, t, 0.55F * t});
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
