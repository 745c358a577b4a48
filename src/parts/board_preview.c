#include "parts/board_preview.h"

#include "view/board.h"

void board_preview_draw(BoardShape *shape, App *app, Ui *ui, const Record *record, Box area) {
    if (ui->canvas.clip.w == 0) {
        return;
    }
    Figures figures = {0};
    shape_lay_out(shape, shape_game_plan(record, ui_pixels(ui, area)));
    backdrop_draw(&app->backdrop, ui, (SandPlan){.shape = shape});
    if (record->track) {
        board_draw_track(app->sprites, &ui->canvas, shape, record->track, (Stir){0});
        board_draw_badges(ui, app->sprites, shape, record->track, NULL);
    }
    figures_match(&figures, record);
    for (int i = 0; i < figures.count; i++) {
        figure_draw(ui, app->sprites, &figures.items[i], figure_pose(&figures, i, shape), 0);
    }
}
