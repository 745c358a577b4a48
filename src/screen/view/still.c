#include "view/still.h"

#include "view/rows/markings.h"
#include "view/spiral/obstacles.h"
#include "view/spiral/signs.h"

static void draw_pieces(Ui *ui, Sprites *sprites, const BoardShape *shape, const Figures *figures) {
    for (int i = 0; i < figures->count; i++) {
        Pose pose = figure_pose(figures, i, shape);
        if (pose.width > 0) {
            figure_draw(ui, sprites, &figures->items[i], pose, 0);
        }
    }
}

void still_draw(Ui *ui, Sprites *sprites, const BoardShape *shape, const Track *track, const Record *game,
                bool numbered) {
    Figures figures = {0};
    const Figures *played = game && track ? &figures : NULL;
    if (game) {
        figures_match(&figures, game);
    }
    if (track) {
        obstacles_draw(sprites, &ui->canvas, shape, track, played, (Stir){0});
    }
    markings_draw_directions(&ui->canvas, shape);
    if (numbered) {
        board_draw_numbers(ui, shape, track, played);
    }
    if (track) {
        board_draw_badges(ui, sprites, shape, track, played);
    }
    if (played) {
        signs_draw(ui, sprites, shape, played);
    }
    draw_pieces(ui, sprites, shape, &figures);
}
