/* Picking a piece up and putting it down, by click, drag or keyboard. */
#include "scenes/play/rows/rows.h"

static int figure_of(const Play *play, Action action) {
    const Record *record = play->record;
    return figures_find(&play->show.figures, game_camp_of(&record->rules, record->position.seat),
                        action.move.from);
}

static const Action *choice_on(const Play *play, const Choices *choices, int figure) {
    for (int i = 0; i < choices->count; i++) {
        if (figure_of(play, choices->items[i]) == figure) {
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

static void refuse_figure(Play *play, int figure) {
    const Record *record = play->record;
    Refusal why = game_why_not(&record->rules, &record->position, play->show.figures.items[figure].piece);
    if (why != REFUSAL_NONE) {
        play_refuse(play, words_refusal(GAME_ROWS, why));
    } else if (play_awaits(play, STATUS_CHOOSE)) {
        play_refuse(play, _("That is allowed in a real game, but this lesson goes the other way."));
    }
}

static void pick_up(Play *play, Action choice) {
    play->reselected = play->selected == choice.move.from;
    play->selected = choice.move.from;
    play->remark.text[0] = '\0';
}

static void press(Play *play, const Ui *ui, const Choices *choices) {
    int figure = figure_at(&play->show.figures, &play->shape, ui->pointer);
    int hole = shape_hole_at(&play->shape, ui->pointer);
    const Action *move = move_to(play, choices, hole);
    const Action *choice = figure == NO_FIGURE ? NULL : choice_on(play, choices, figure);
    if (move) {
        play_choose(play, *move, false);
    } else if (choice) {
        pick_up(play, *choice);
        play->reselected &= ui->input.clicks < 2; /* a double click does not put it down again */
    } else if (figure != NO_FIGURE) {
        play->selected = NO_HOLE;
        refuse_figure(play, figure);
    } else if (play->selected != NO_HOLE && hole != NO_HOLE) {
        play_refuse_move(play, (Move){play->selected, hole});
    } else {
        play->selected = NO_HOLE;
    }
}

static void let_go(Play *play, const Ui *ui, const Choices *choices, bool dragged) {
    int hole = shape_hole_at(&play->shape, ui->pointer);
    const Action *move = dragged ? move_to(play, choices, hole) : NULL;
    if (move) {
        play_choose(play, *move, true);
    } else if (dragged && hole != NO_HOLE && hole != play->selected) {
        play_refuse_move(play, (Move){play->selected, hole});
    } else if (!dragged && play->reselected && hole == play->selected) {
        play->selected = NO_HOLE;
    }
}

/* The keyboard moves among the pieces that can be chosen, and then among the chosen one's ends. Returns the
 * choice that has the focus, if that shows. */
static const Action *run_keys(Play *play, Ui *ui, const Choices *choices) {
    const Action *focused = NULL;
    bool ends = play->selected != NO_HOLE;
    float size = 2.3F * play->shape.radius;
    for (const Action *choice = choices->items; choice < choices->items + choices->count; choice++) {
        if (ends ? choice->move.from != play->selected
                 : choice_on(play, choices, figure_of(play, *choice)) != choice) {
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
                pick_up(play, *choice);
            }
            return NULL;
        }
    }
    return focused;
}

static void draw_ways(const Play *play, Ui *ui, const Choices *choices, int pointed) {
    const Figures *figures = &play->show.figures;
    for (const Action *choice = choices->items; choice < choices->items + choices->count; choice++) {
        int figure = figure_of(play, *choice);
        if (play->selected == NO_HOLE ? figure == pointed : choice->move.from == play->selected) {
            mark_move(play, ui, choice->move, figures->items[figure].sprite,
                      figures_in_hole(figures, choice->move.to) > 0);
            rows_draw_danger_after(play, ui, choice->move);
        }
    }
}

static void draw_pieces(const Play *play, Ui *ui, const Choices *choices, bool dragging) {
    Sprites *sprites = play->scene.app->sprites;
    int held = NO_FIGURE;
    for (const Action *choice = choices->items; choice < choices->items + choices->count; choice++) {
        bool chosen = choice->move.from == play->selected;
        held = chosen ? figure_of(play, *choice) : held;
        board_mark(&ui->canvas, &play->shape, choice->move.from,
                   colour_faded(INDIGO, chosen || play->selected == NO_HOLE ? 1 : 0.35F));
    }
    show_draw_figures(&play->show, ui, sprites, &play->shape, held);
    if (held != NO_FIGURE) {
        Pose pose =
            pose_at(dragging ? ui->pointer : play->shape.at[play->selected], 2.05F * play->shape.radius);
        figure_draw(ui, sprites, &play->show.figures.items[held], pose, 0.35F * play->shape.radius);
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
    draw_pieces(play, ui, &choices,
                board.held && board.dragged && shape_hole_at(&play->shape, ui->pressed_at) == play->selected);
    const Action *focused = run_keys(play, ui, &choices);
    if (!show_is_running(&play->show)) {
        draw_ways(play, ui, &choices, focused ? figure_of(play, *focused) : pointed);
    }
    if (board.hovered && ((pointed != NO_FIGURE && choice_on(play, &choices, pointed)) ||
                          move_to(play, &choices, shape_hole_at(&play->shape, ui->pointer)))) {
        ui->cursor = CURSOR_HAND;
    }
}
