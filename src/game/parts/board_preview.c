#include "parts/board_preview.h"

#include "view/still.h"

void board_preview_draw(BoardShape *shape, App *app, Ui *ui, const Record *record, Box area) {
    if (ui->canvas.clip.w == 0) {
        return;
    }
    shape_lay_out(shape, shape_game_plan(record, ui_pixels(ui, area)));
    backdrop_draw(&app->backdrop, ui, (SandPlan){.shape = shape});
    still_draw(ui, app->sprites, shape, record->track, record, false);
}
