#include "parts/study_board.h"

#include "ui/widgets.h"
#include "view/game_view.h"
#include "view/steering.h"
#include "words/effect_words.h"
#include "words/track_words.h"

void study_board_run(StudyBoard *board, App *app, Ui *ui, const Record *record, Box area) {
    const Track *track = record->track;
    shape_lay_out(&board->shape, shape_game_plan(record, ui_pixels(ui, area)));
    backdrop_draw(&app->backdrop, ui, (SandPlan){&board->shape});
    Touch touch = ui_touch_pixels(ui, "board", board->shape.plan.area, REACH_MOUSE);
    show_draw_ground(&board->show, ui, app->sprites, &board->shape, track,
                     game_view(record->rules.kind)->always_numbered || app->settings.hole_numbers);
    show_draw_figures(&board->show, ui, app->sprites, &board->shape, NO_FIGURE);
    if (touch.hovered && !touch.held) {
        show_explain(&board->show, ui, &board->shape, track, shape_hole_at(&board->shape, ui->pointer));
    }
    show_follow(&board->show, &board->shape, ui, record);
    camera_steer(&board->shape, ui, touch, app->settings.reduced_motion);
}

/* NO_HOLE for an option, which has no place on the board. */
static int hole_of(const Record *record, Action action) {
    if (action.kind == ACTION_TARGET || action.kind == ACTION_REMOVE) {
        return record->position.race.racers[action.rival].hole;
    }
    return action.kind == ACTION_MOVE || action.kind == ACTION_SPLIT ? action.move.to : NO_HOLE;
}

void study_board_mark(const StudyBoard *board, Ui *ui, const Record *record, Action action, Colour colour) {
    if (action.kind == ACTION_MOVE || action.kind == ACTION_SPLIT) {
        board_draw_arrow(&ui->canvas, &board->shape, action.move.from, action.move.to, colour);
    }
    if (hole_of(record, action) != NO_HOLE) {
        board_mark(&ui->canvas, &board->shape, hole_of(record, action), colour);
    }
}

/* A tag says which is which, so that colour need not. */
static void tag_hole(Ui *ui, const BoardShape *shape, int hole, const char *words, Colour colour, float side) {
    Point at = shape->at[hole];
    at.y += side * (0.95F * shape->radius + 11 * ui->scale);
    draw_tag(ui, at, words, colour, shape->radius < 16 * ui->scale ? 13 : 15);
}

void study_board_compare(const StudyBoard *board, Ui *ui, const Record *record, Action worse, const char *tag,
                         Action better) {
    const BoardShape *shape = &board->shape;
    int good = hole_of(record, better);
    int bad = hole_of(record, worse);
    if (good == NO_HOLE || bad == NO_HOLE) {
        return;
    }
    float side = shape->at[good].y <= shape->at[bad].y ? -1 : 1;
    study_board_mark(board, ui, record, worse, CLAY);
    study_board_mark(board, ui, record, better, PALM);
    tag_hole(ui, shape, bad, tag, CLAY, -side);
    tag_hole(ui, shape, good, _("better"), PALM, side);
    ui_touch_pixels(ui, ID("better.%s", game_hole_name(&record->rules, good).text), shape_hole_box(shape, good),
                    REACH_NEITHER);
}

Phrase choice_name(const Record *record, Action action) {
    const Position *position = &record->position;
    if (action.kind == ACTION_SPLIT) {
        /* TRANSLATORS: one piece leaves a stack, from one hole to another. */
        return phrase(_("just one from %1$s to %2$s"), game_hole_name(&record->rules, action.move.from).text,
                      game_hole_name(&record->rules, action.move.to).text);
    }
    if (action.kind == ACTION_MOVE) {
        /* TRANSLATORS: a move, from one hole to another. */
        return phrase(_("%1$s to %2$s"), game_hole_name(&record->rules, action.move.from).text,
                      game_hole_name(&record->rules, action.move.to).text);
    }
    if (action.kind == ACTION_USE) {
        /* TRANSLATORS: a choice, after "Plays" or "Best is": the name of a thing. */
        return phrase(_("“%s”"),
                      phrase_isolate(words_site_name(record->track, SITE_THING + action.option).text).text);
    }
    if (action.kind == ACTION_THROW) {
        /* TRANSLATORS: a choice, after "Plays" or "Best is": to use nothing. */
        return phrase("%s", _("a plain throw"));
    }
    if (game_due(&record->rules, position) == DUE_TRICK) {
        static const char *const TRICKS[TRICK_COUNT] = {N_("the water"), N_("the three steps"), N_("the swap")};
        return phrase("%s", _(TRICKS[action.option]));
    }
    return phrase_isolate(
        action.kind == ACTION_PICK
            ? words_option(record->track, race_waiting(&record->rules.course, &position->race), action.option)
                  .text
            : record_name(record, action.rival).text);
}
