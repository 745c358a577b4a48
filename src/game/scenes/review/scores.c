/* Each side's luck and accuracy in rows, and who deserved to win. */
#include "parts/summary.h"
#include "scenes/review/viewer.h"
#include "view/camp_colour.h"

/* Or NO_CAMP. */
static int better_side(const Review *review) {
    for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
        if (review_chose_better(review, (int)side, (int)side_other(side))) {
            return (int)side;
        }
    }
    return NO_CAMP;
}

static const char *verdict(const Review *review, const Position *last) {
    int better = better_side(review);
    bool pebbles = better == SIDE_PEBBLES;
    if (review->choice_count == 0) {
        return _("Nobody has had a choice, so only the sticks have counted.");
    }
    if (better == NO_CAMP) {
        return last->status == STATUS_WON     ? _("Neither side chose clearly better: the sticks decided it.")
               : last->status == STATUS_DRAWN ? _("Neither side chose clearly better, so a draw is fair.")
                                              : _("So far neither side has chosen clearly better.");
    }
    if (!game_is_over(last)) {
        return pebbles ? _("So far the pebbles have chosen better.")
                       : _("So far the twigs have chosen better.");
    }
    if (last->winner == better) {
        return pebbles ? _("The pebbles chose better, and deserved their win.")
                       : _("The twigs chose better, and deserved their win.");
    }
    if (review->camps[better].luck < review->camps[side_other((Side)better)].luck) {
        return pebbles ? _("The pebbles deserved to win: they chose better, but the twigs had the luck.")
                       : _("The twigs deserved to win: they chose better, but the pebbles had the luck.");
    }
    return pebbles ? _("The pebbles chose better, and deserved more.")
                   : _("The twigs chose better, and deserved more.");
}

static void explain(Ui *ui, const char *id, Box box, const char *words) {
    Touch touch = ui_touch(ui, id, box, REACH_BOTH);
    if (touch.focused) {
        draw_focus(ui, box, 4);
    }
    if (touch.hovered || touch.focused) {
        widget_tip(ui, box, words);
    }
}

static void draw_grades(Ui *ui, Box *row, Side side, const ReviewedCamp *own) {
    Box whole = *row;
    mark_draw_key(ui, row, MARK_BLUNDER, ID("%d", own->grades[GRADE_BLUNDER]));
    mark_draw_key(ui, row, MARK_MISTAKE, ID("%d", own->grades[GRADE_MISTAKE]));
    mark_draw_key(ui, row, MARK_DOUBTFUL, ID("%d", own->grades[GRADE_DOUBTFUL]));
    cut_start(&whole, row->w, 4);
    explain(ui, ID("review.grades.%d", side), whole,
            _("Moves that gave winning chance away\nA ring is a doubtful move, a triangle a mistake and a "
              "cross a blunder."));
}

void viewer_draw_luck(const Viewer *viewer, Ui *ui, Box box, int camp, Type type) {
    static const char *const WORDS[] = {N_("Very unlucky"), N_("Unlucky"), N_("Average luck"), N_("Lucky"),
                                        N_("Very lucky")};
    double luck = viewer->analysis.review->camps[camp].luck;

    text_label(ui, box, _(WORDS[COUNT_OF(WORDS) / 2 + review_luck_degree(luck)]), type);
    explain(ui, ID("review.luck.%d", camp), box,
            _("Luck\nWhether the sticks fell better or worse than they usually do."));
}

static void draw_figures(const Viewer *viewer, Ui *ui, Box row, Side side) {
    const ReviewedCamp *own = &viewer->analysis.review->camps[side];
    Type type = {.size = row.w < 260 ? 15 : 17};
    viewer_draw_luck(viewer, ui, cut_start(&row, 0.5F * row.w, 4), (int)side, type);
    type.align = ALIGN_END;
    text_label(ui, row,
               own->choices ? phrase(_("Accuracy %d%%"), (int)lround(100 * own->accuracy)).text
                            : _("No choices"),
               type);
    explain(ui, ID("review.accuracy.%d", side), row,
            _("Accuracy\nThe best move every time scores 100, and the worst move every time scores 0."));
}

static void draw_side(const Viewer *viewer, Ui *ui, Box box, Side side) {
    const Review *review = viewer->analysis.review;
    float size = box.w < 300 ? 30 : 42;
    sprite_place(viewer->scene.app->sprites, &ui->canvas, sprite_of_side(side, 0),
                 ui_pixels(ui, box_centred(cut_start(&box, size, GAP), size, size)));
    Box head = cut_top(&box, 24, 0);
    Box figures = cut_top(&box, 22, 3);
    if (review) {
        draw_grades(ui, &head, side, &review->camps[side]);
        draw_figures(viewer, ui, figures, side);
    }
    text_user_label(ui, head, summary_names(viewer->record, (int)side).text, TYPE_BOLD);
    float share = review && review->camps[side].choices ? (float)review->camps[side].accuracy : 0;
    draw_progress(ui, cut_top(&box, 5, 0), share, camp_colour(viewer->record, (int)side));
}

void viewer_draw_scores(const Viewer *viewer, Ui *ui, Box box) {
    widget_panel(ui, box);
    box = box_inset(box, 14, 11);
    draw_side(viewer, ui, cut_top(&box, 54, GAP), SIDE_PEBBLES);
    draw_side(viewer, ui, cut_top(&box, 54, 10), SIDE_TWIGS);
    if (viewer->analysis.review) {
        draw_rounded(ui, box, CORNER - 2, DARK_PAPER);
        text_fit(ui, box_inset(box, GAP, 2), verdict(viewer->analysis.review, &viewer->last),
                 (Type){17, INK, true, ALIGN_CENTRE});
    }
}
