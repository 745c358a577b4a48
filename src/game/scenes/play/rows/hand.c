/* Picking a piece up and putting it down, by click, drag or keyboard. */
#include "rules/rows_game.h"
#include "scenes/play/rows/rows.h"
#include "view/rows/markings.h"

enum { SPLIT_HEIGHT = 28 };

static const Action *choice_from(const Choices *choices, int hole) {
    for (int i = 0; i < choices->count; i++) {
        if (choices->items[i].move.from == hole) {
            return &choices->items[i];
        }
    }
    return NULL;
}

static const Action *move_to(const Play *play, const Choices *choices, int hole) {
    for (int i = 0; i < choices->count; i++) {
        if (action_equal(choices->items[i], action_move((Move){play->selected, hole}))) {
            return &choices->items[i];
        }
    }
    return NULL;
}

static int hole_of(const Play *play, int figure) {
    return figure == NO_FIGURE ? NO_HOLE : play->show.figures.items[figure].piece.hole;
}

static int figure_in(const Play *play, int hole) {
    const Record *record = play->record;
    return figures_find(&play->show.figures, game_camp_of(&record->rules, record->position.seat), hole);
}

static void refuse_figure(Play *play, int figure) {
    const Record *record = play->record;
    Refusal why = game_why_not(&record->rules, &record->position, play->show.figures.items[figure].piece);
    if (why != REFUSAL_NONE) {
        play_refuse(play, words_refusal(GAME_ROWS, why));
    } else if (play_awaits(play, STATUS_CHOOSE)) {
        play_refuse(play, _("That is allowed in a real game, but this lesson goes the other way."));
    }
}

/* What stops the piece is named, be it a friend in the way or an enemy that is safe. */
static void refuse_end(Play *play, int hole) {
    const Record *record = play->record;
    Position position = record->position;
    Refusal why = game_apply(&record->rules, &position, action_move((Move){play->selected, hole}), NULL);
    play_refuse(play, why == REFUSAL_NONE
                          ? _("That is allowed in a real game, but this lesson goes the other way.")
                          : words_refusal(GAME_ROWS, why));
}

static void pick_up(Play *play, int hole) {
    play->reselected = play->selected == hole;
    play->selected = hole;
    play->remark.text[0] = '\0';
}

static void press(Play *play, const Ui *ui, const Choices *choices) {
    int figure = figure_at(&play->show.figures, &play->shape, ui->pointer);
    int hole = shape_hole_at(&play->shape, ui->pointer);
    const Action *move = move_to(play, choices, hole);
    bool own = figure != NO_FIGURE && figure_in(play, hole_of(play, figure)) != NO_FIGURE;
    if (move) {
        play_choose(play, *move, false);
    } else if (choice_from(choices, hole_of(play, figure))) {
        pick_up(play, hole_of(play, figure));
        play->reselected &= ui->input.clicks < 2; /* a double click does not put it down again */
    } else if (play->selected != NO_HOLE && hole != NO_HOLE && !own) {
        refuse_end(play, hole);
    } else {
        play->selected = NO_HOLE;
        if (figure != NO_FIGURE) {
            refuse_figure(play, figure);
        }
    }
}

static Button split_button(void) {
    /* TRANSLATORS: very short. It moves one piece off a stack. */
    return (Button){_("Just one"), .style = BUTTON_PRIMARY, .size = TEXT_SMALL};
}

/* By the hole that the piece would go to, on the side away from its stack. */
static Box split_box(const Play *play, Ui *ui, Move move) {
    const BoardShape *shape = &play->shape;
    Point at = shape->at[move.to];
    at.y += (shape->at[move.from].y < at.y ? 1 : -1) * (0.95F * shape->radius + SPLIT_HEIGHT * ui->scale / 2);
    return ui_units(
        ui, box_around(at, widget_button_width(ui, split_button()) * ui->scale, SPLIT_HEIGHT * ui->scale));
}

static bool splits_selected(const Play *play, Action choice) {
    return choice.kind == ACTION_SPLIT && choice.move.from == play->selected;
}

static void let_go(Play *play, Ui *ui, const Choices *choices, bool dragged) {
    int hole = shape_hole_at(&play->shape, ui->pointer);
    const Action *move = dragged ? move_to(play, choices, hole) : NULL;
    for (const Action *choice = choices->items; dragged && choice < choices->items + choices->count; choice++) {
        move = splits_selected(play, *choice) && box_has(split_box(play, ui, choice->move), ui_pointer(ui))
                   ? choice
                   : move;
    }
    if (move) {
        play_choose(play, *move, true);
    } else if (dragged && hole != NO_HOLE && hole != play->selected) {
        refuse_end(play, hole);
    } else if (!dragged && play->reselected && hole == play->selected) {
        play->selected = NO_HOLE;
    }
}

static void run_splits(Play *play, Ui *ui, const Choices *choices) {
    for (const Action *choice = choices->items; choice < choices->items + choices->count; choice++) {
        if (splits_selected(play, *choice)) {
            Id id = ui_id("split.%s", game_hole_name(&play->record->rules, choice->move.to).text);
            ui_focus_by_default(ui, id.text);
            if (widget_button(ui, id.text, split_box(play, ui, choice->move), split_button())) {
                play_choose(play, *choice, false);
            }
        }
    }
}

/* The keyboard moves among the pieces that can be chosen, and then among the chosen one's ends. Returns the
 * choice that has the focus, if that shows. */
static const Action *run_keys(Play *play, Ui *ui, const Choices *choices) {
    const Action *focused = NULL;
    bool ends = play->selected != NO_HOLE;
    float size = 2.3F * play->shape.radius;
    for (const Action *choice = choices->items; choice < choices->items + choices->count; choice++) {
        if (choice !=
            (ends ? move_to(play, choices, choice->move.to) : choice_from(choices, choice->move.from))) {
            continue;
        }
        int hole = ends ? choice->move.to : choice->move.from;
        Box box = box_around(play->shape.at[hole], size, size);
        Id id = ui_id("%s.%s", ends ? "end" : "piece", game_hole_name(&play->record->rules, hole).text);
        ui_focus_by_default(ui, id.text);
        Touch touch = ui_touch_pixels(ui, id.text, box, REACH_KEYBOARD);
        if (touch.focused) {
            draw_focus(ui, ui_units(ui, box), size / ui->scale / 2);
            focused = choice;
        }
        if (touch.clicked) {
            ui->focus_shows = true;
            if (ends) {
                play_choose(play, *choice, false);
            } else {
                pick_up(play, hole);
            }
            return NULL;
        }
    }
    return focused;
}

/* The ends are marked once all the ways are drawn, since a longer way runs over a shorter one's end. */
static void draw_ways(Play *play, Ui *ui, const Choices *choices, int from) {
    const Rules *rules = &play->record->rules;
    const Position *position = &play->record->position;
    for (int i = choices->count - 1; i >= 0; i--) {
        Move move = choices->items[i].move;
        if (move.from == from) {
            mark_move(play, ui, move, play->show.figures.items[figure_in(play, from)].sprite,
                      rows_kills(&position->board, rules->sides[position->seat], move) > 0);
        }
    }
    for (const Action *choice = choices->items; choice < choices->items + choices->count; choice++) {
        if (choice->move.from == from && choice->kind == ACTION_MOVE) {
            rows_draw_danger_after(play, ui, choice->move);
            rows_draw_value_spent(play, ui, rows_move_of(rules, position, *choice));
        }
    }
}

static void draw_lifted(const Play *play, Ui *ui, bool dragging) {
    const Figures *figures = &play->show.figures;
    Point offset = dragging ? point_minus(ui->pointer, play->shape.at[play->selected]) : (Point){0, 0};
    for (int i = 0; i < figures->count; i++) {
        if (hole_of(play, i) == play->selected) {
            Pose pose = figure_pose(figures, i, &play->shape);
            pose = pose_at(point_plus(pose.centre, offset),
                           figures->items[i].piece.waiting ? 2.05F * play->shape.radius : pose.width);
            figure_draw(ui, play->scene.app->sprites, &figures->items[i], pose, 0.35F * play->shape.radius);
        }
    }
}

static void draw_pieces(const Play *play, Ui *ui, const Choices *choices, bool dragging) {
    bool lifted = choice_from(choices, play->selected);
    for (const Action *choice = choices->items; choice < choices->items + choices->count; choice++) {
        int hole = choice->move.from;
        if (choice == choice_from(choices, hole)) {
            board_mark(&ui->canvas, &play->shape, hole,
                       colour_faded(INDIGO, hole == play->selected || !lifted ? 1 : 0.35F));
        }
    }
    show_draw_figures(&play->show, ui, play->scene.app->sprites, &play->shape,
                      lifted ? figure_in(play, play->selected) : NO_FIGURE);
    if (lifted) {
        draw_lifted(play, ui, dragging);
    }
}

/* Only for a piece that shows no move, which a tip would hide. */
static void explain_badge(const Play *play, Ui *ui, int figure) {
    const char *words = figure == NO_FIGURE || play->selected != NO_HOLE
                            ? NULL
                            : markings_explain(&play->show.figures.items[figure]);
    if (words) {
        widget_tip(ui, ui_units(ui, shape_hole_box(&play->shape, hole_of(play, figure))), words);
    }
}

void rows_run_hand(Play *play, Ui *ui, Touch board) {
    Choices choices;
    choices.count = play_choices(play, choices.items);
    if (board.grabbed && !show_is_running(&play->show)) {
        press(play, ui, &choices);
    } else if (board.released && play->selected != NO_HOLE) {
        let_go(play, ui, &choices, board.dragged);
    } else if (play->selected != NO_HOLE && ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        play->selected = NO_HOLE;
    }
    choices.count = play_choices(play, choices.items);
    int pointed = board.hovered ? figure_at(&play->show.figures, &play->shape, ui->pointer) : NO_FIGURE;
    rows_draw_earlier_moves(play, ui);
    draw_pieces(play, ui, &choices,
                board.held && board.dragged && shape_hole_at(&play->shape, ui->pressed_at) == play->selected);
    const Action *focused = run_keys(play, ui, &choices);
    if (!show_is_running(&play->show) && ui->canvas.clip.w > 0) {
        draw_ways(play, ui, &choices,
                  play->selected != NO_HOLE ? play->selected
                  : focused                 ? focused->move.from
                                            : hole_of(play, pointed));
    }
    run_splits(play, ui, &choices);
    if (choice_from(&choices, hole_of(play, pointed)) ||
        (board.hovered && move_to(play, &choices, shape_hole_at(&play->shape, ui->pointer)))) {
        ui->cursor = CURSOR_HAND;
    } else {
        explain_badge(play, ui, pointed);
    }
}
