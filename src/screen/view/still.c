#include "view/still.h"

static void draw_pieces(Ui *ui, Sprites *sprites, const BoardShape *shape, const Record *game) {
    Figures figures = {0};
    figures_match(&figures, game);
    for (int i = 0; i < figures.count; i++) {
        if (figures.items[i].piece.hole != HOLE_OUT) {
            figure_draw(ui, sprites, &figures.items[i], figure_pose(&figures, i, shape), 0);
        }
    }
}

void still_draw(Ui *ui, Sprites *sprites, const BoardShape *shape, const Track *track, const Record *game,
                bool numbered) {
    if (track) {
        board_draw_track(sprites, &ui->canvas, shape, track, (Stir){0});
    }
    if (numbered) {
        board_draw_numbers(ui, shape, track, NULL);
    }
    if (track) {
        board_draw_badges(ui, sprites, shape, track, NULL);
    }
    if (game) {
        draw_pieces(ui, sprites, shape, game);
    }
}
