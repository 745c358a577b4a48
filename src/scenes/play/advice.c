/* Hints and danger, drawn on the rows board. */
#include "scenes/play/play.h"
#include "ui/widgets.h"

static float tag_size(const Play *play, const Ui *ui) {
    return roundf(clamp(0.48F * play->shape.radius / ui->scale, 14, 18));
}

static void draw_danger(const Play *play, Ui *ui) {
    const Record *record = play->record;
    for (int i = 0; i < play->show.figures.count; i++) {
        Piece piece = play->show.figures.items[i].piece;
        int ways = hint_danger(&record->rules.rows, &record->position.board, (Side)piece.camp, piece.hole);
        Point at = point_toward(play->shape.at[piece.hole], PI / 2, 0.9F * play->shape.radius);
        Box tag = box_around(at, 44 * ui->scale, 20 * ui->scale);
        if (ways > 0) {
            draw_tag(ui, at, ID("%d/64", ways), CLAY, tag_size(play, ui) - 2);
        }
        if (ways > 0 && box_has(tag, ui->pointer)) {
            widget_tip(ui, ui_units(ui, tag),
                       phrase(_("The enemy's next throw can kill this piece %d times in 64."), ways).text);
            ui->tip_below = true;
        }
    }
}

/* Two moves may end in one hole, so each chance sits on its own arrow. The best is drawn last, on top. */
static void draw_hint(const Play *play, Ui *ui, const Hint *hint) {
    const BoardShape *shape = &play->shape;
    for (int i = hint->count - 1; i >= 0; i--) {
        RowsMove move = hint->choices[i].action.move;
        board_draw_arrow(&ui->canvas, shape, move.from, move.to, i == 0 ? PALM : FADED_INK);
    }
    for (int i = hint->count - 1; i >= 0; i--) {
        RowsMove move = hint->choices[i].action.move;
        Point from = shape->at[move.from];
        Point to = shape->at[move.to];
        Point at = board_arc(from, to, 0.5F);
        at.y -= point_distance(from, to) < 1.5F * shape->pitch && from.y == to.y ? 0.75F * shape->radius : 0;
        at.x += point_distance(from, to) < 1.5F * shape->pitch && from.x == to.x ? 1.1F * shape->radius : 0;
        draw_tag(ui, at, phrase(_("%s%%"), words_decimal(100 * hint->choices[i].win).text).text,
                 i == 0 ? PALM : FADED_INK, tag_size(play, ui) + (i == 0 ? 2 : -1));
    }
}

void play_draw_advice(const Play *play, Ui *ui) {
    const Hint *hint = adviser_hint(&play->adviser);
    if (play->record->track || ui->canvas.clip.w == 0 || game_is_over(&play->record->position)) {
        return;
    }
    if (play->scene.app->settings.show_danger) {
        draw_danger(play, ui);
    }
    if (hint && play->selected == NO_HOLE) {
        draw_hint(play, ui, hint);
    }
}
