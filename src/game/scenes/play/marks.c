/* The marks that show a choice on either board. */
#include "scenes/play/play.h"
#include "view/game_view.h"

void mark_victim(Canvas *canvas, Point centre, float reach) {
    for (int coat = 0; coat < 2; coat++) {
        for (int arm = 0; arm < 2; arm++) {
            float angle = PI / 4 + arm * PI / 2;
            paint_line(canvas, point_toward(centre, angle, reach), point_toward(centre, angle, -reach),
                       reach * (coat ? 0.26F : 0.48F), coat ? CLAY : BRIGHT_PAPER);
        }
    }
}

void mark_move(const Play *play, Ui *ui, Move move, Sprite piece, bool hits) {
    const BoardShape *shape = &play->shape;
    Route route = game_route(&play->record->rules, &play->record->position, move);
    board_draw_route(&ui->canvas, shape, move.from, route, PALM);
    board_mark(&ui->canvas, shape, move.to, hits ? CLAY : PALM);
    if (hits) {
        mark_victim(&ui->canvas, shape->at[move.to], 0.55F * shape->radius);
    } else {
        Pose ghost = pose_at(shape->at[move.to], 1.7F * shape->radius);
        ghost.opacity = 0.42F;
        sprite_draw(play->scene.app->sprites, &ui->canvas, piece, ghost);
    }
}

Sprite play_hunter_sprite(const Record *record) {
    return game_view(record->rules.kind)->figure(record, (Piece){.camp = CAMP_HUNTER}, 0).sprite;
}

float mark_tag_size(const Play *play, const Ui *ui) {
    return roundf(clamp(0.48F * play->shape.radius / ui->scale, 14, 18));
}
