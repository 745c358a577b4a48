/* Hints and danger, drawn on the rows board. */

#include "rules/rows_game.h"
#include "scenes/play/rows/rows.h"
#include "words/chance_words.h"

/* Only so many of a relative's moves are drawn, since a pooled hand may have dozens. */
enum { MOST_HINTED = 4 };

static void draw_danger_tag(const Play *play, Ui *ui, int hole, double danger) {
    Point at = point_toward(play->shape.at[hole], PI / 2, 0.9F * play->shape.radius);
    Box tag = box_around(at, 48 * ui->scale, 20 * ui->scale);
    Phrase chance = words_chance(danger);
    draw_tag(ui, at, chance.text, CLAY, mark_tag_size(play, ui) - 2);
    if (box_has(tag, ui->pointer)) {
        bool pooled = rows_game(&play->record->rules.rows)->pooled;
        /* TRANSLATORS: a chance such as "1 in 3". */
        widget_tip(ui, ui_units(ui, tag),
                   phrase(pooled ? _("The chance that the enemy's next hand captures a piece here is about %s.")
                                 : _("The chance that the enemy's next throw captures a piece here is %s."),
                          chance.text)
                       .text);
        ui->tip_below = true;
    }
}

static void draw_dangers(Play *play, Ui *ui) {
    const Record *record = play->record;
    for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
        const Shots *shots = dangers_from(&play->dangers, &record->rules.rows, &record->position.board, side);
        for (int hole = 0; hole < ROWS_HOLES; hole++) {
            if (shots->at[hole] > 0) {
                draw_danger_tag(play, ui, hole, shots->at[hole]);
            }
        }
    }
}

void rows_draw_danger_after(Play *play, Ui *ui, Move move) {
    const Record *record = play->record;
    Side side = record->rules.sides[record->position.seat];
    RowsBoard after = record->position.board;
    rows_play(&record->rules.rows, &after, side,
              rows_move_of(&record->rules, &record->position, action_move(move)));
    double danger = dangers_from(&play->dangers, &record->rules.rows, &after, side_other(side))->at[move.to];
    if (danger > 0 && (!play->plan.unaided || play->plan.coached)) {
        draw_danger_tag(play, ui, move.to, danger);
    }
}

/* Two moves may end in one hole, so each chance sits on its own arrow. The best is drawn last, on top. */
static void draw_hint(const Play *play, Ui *ui, const Hint *hint) {
    const BoardShape *shape = &play->shape;
    int count =
        play->record->rules.rows.preset != ROWS_MZAB && hint->count > MOST_HINTED ? MOST_HINTED : hint->count;
    for (int i = count - 1; i >= 0; i--) {
        Move move = hint->choices[i].action.move;
        board_draw_arrow(&ui->canvas, shape, move.from, move.to, i == 0 ? PALM : FADED_INK);
    }
    for (int i = count - 1; i >= 0; i--) {
        Action action = hint->choices[i].action;
        Point from = shape->at[action.move.from];
        Point to = shape->at[action.move.to];
        Point at = board_arc(from, to, 0.5F);
        at.y -= point_distance(from, to) < 1.5F * shape->pitch && from.y == to.y ? 0.75F * shape->radius : 0;
        at.x += point_distance(from, to) < 1.5F * shape->pitch && from.x == to.x ? 1.1F * shape->radius : 0;
        draw_tag(ui, at, play_hinted_chance(play, action).text, i == 0 ? PALM : FADED_INK,
                 mark_tag_size(play, ui) + (i == 0 ? 2 : -1));
    }
}

void rows_draw_advice(Play *play, Ui *ui, const Layout *layout) {
    (void)layout;
    const Hint *hint = adviser_hint(&play->adviser);
    if (ui->canvas.clip.w == 0 || show_is_running(&play->show) || game_is_over(&play->record->position) ||
        play->selected != NO_HOLE) {
        return;
    }
    if (play->scene.app->settings.show_danger || play->plan.coached) {
        draw_dangers(play, ui);
    }
    if (hint) {
        draw_hint(play, ui, hint);
    }
}
