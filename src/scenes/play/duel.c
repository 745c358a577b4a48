/* The duel in the spiral's last hole. While others still race it is a small sign; once it alone is left to
 * decide the game, it takes the middle of the board. */
#include "scenes/play/play.h"
#include "ui/widgets.h"

static void run_duellist(Play *play, Ui *ui, Box box, int index, bool large) {
    const Figure *figure = &play->show.figures.items[index];
    int seat = figure->piece.camp;
    bool choosing = play_awaits(play, STATUS_CHOOSE); /* then only what can be clicked is lit */
    bool acting = seat == play_shown_seat(play) && !choosing;
    bool target = seat != play_shown_seat(play) && choosing;
    Touch touch = ui_touch(ui, ID("duel.%d", seat + 1), box, target ? REACH_MOUSE : REACH_NEITHER);
    if (acting || target) {
        draw_rounded(ui, box, CORNER, acting ? GOLD : touch.hovered ? BRIGHT_PAPER : DARK_PAPER);
    }
    if (target) {
        draw_outline(ui, box, CORNER, touch.hovered ? 5 : 3, CLAY);
    }
    if (large) {
        text_label(ui, box_inset(cut_bottom(&box, 28, 0), 4, 0), record_name(play->record, seat).text,
                   (Type){17, acting || target ? INK : BRIGHT_PAPER, acting, ALIGN_CENTRE});
    }
    Box pixels = ui_pixels(ui, box_inset(box, large ? 8 : 2, large ? 8 : 2));
    Pose pose = pose_at(box_centre(pixels), least(pixels.w, pixels.h));
    const Event *event = play->show.begun ? show_event(&play->show) : NULL;
    float t = play->show.still ? 0 : play->show.progress;
    if (event && event->kind == EVENT_KILLED && event->other == seat) {
        pose = (Pose){point_toward(pose.centre, -PI / 2, 1.6F * pose.width * t), pose.width, pose.height, 6 * t,
                      1 - t};
    } else if (event && event->kind == EVENT_THREW && play->show.duel && !acting && event->count <= 1) {
        pose.angle =
            0.12F * sinf(40 * t) * smooth(0.35F, 0.6F, t); /* they tremble while the last stick spins */
    }
    sprite_draw(play->scene.app->sprites, &ui->canvas, figure->sprite, pose);
    ui->cursor = touch.hovered ? CURSOR_HAND : ui->cursor;
    if (target && touch.clicked) {
        play_choose(play, action_remove(seat), false);
    }
}

void play_run_duel(Play *play, Ui *ui, Box board) {
    const Figures *figures = &play->show.figures;
    int last = play->record->rules.course.holes;
    int duellists = play->record->track ? figures_in_hole(figures, last) : 0;
    if (duellists < 2) {
        return;
    }
    bool large = duellists + figures_in_hole(figures, HOLE_OUT) == figures->count;
    float side = large ? least(104, (board.w - 60) / duellists - GAP) : 30;
    float width = most(large ? 330 : 110, duellists * (side + (large ? GAP : 2)) + (large ? 36 : 18));
    Box card = large ? box_centred(board, width, side + 128)
                     : (Box){ui->mirrored ? board.x : board.x + board.w - width, board.y, width, 70};
    Point hole = box_centre(ui_units(ui, shape_hole_box(&play->shape, last)));
    if (large) { /* it keeps clear of the hole itself */
        card.y += (hole.y > box_centre(board).y ? -0.5F : 0.5F) * least(0.4F * board.h, board.h - card.h);
    }
    ui_touch(ui, "duel", card, REACH_MOUSE);
    draw_card(ui, card, INDIGO);
    card = box_inset(card, large ? 14 : 8, large ? 12 : 8);
    text_label(ui, cut_top(&card, large ? 34 : 22, 2), large ? _("The duel") : _("Duel"),
               (Type){large ? 28 : 17, GOLD, true, ALIGN_CENTRE});
    if (large) {
        text_label(ui, cut_bottom(&card, 26, 6), _("Four light faces remove a rival: 1 in 16."),
                   (Type){16, BRIGHT_PAPER, false, ALIGN_CENTRE});
    }
    card = box_centred(card, duellists * (side + (large ? GAP : 2)), card.h);
    for (int i = 0, place = 0; i < figures->count; i++) {
        if (figures->items[i].piece.hole == last) {
            run_duellist(play, ui, box_column(card, place++, duellists, large ? GAP : 2), i, large);
        }
    }
}
