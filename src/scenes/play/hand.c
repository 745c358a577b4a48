/* The board in play: picking a piece up and putting it down, by click, drag or keyboard. */
#include "scenes/play/play.h"
#include "ui/widgets.h"

typedef struct {
    int count;
    Action items[MAX_LEGAL];
} Choices;

/* The figure that a choice is made on: the piece to move, or the rival to remove. */
static int figure_of(const Play *play, Action action) {
    const Record *record = play->record;
    return action.kind == ACTION_REMOVE
               ? figures_find(&play->show.figures, action.rival, record->rules.course.holes)
               : figures_find(&play->show.figures, game_camp_of(&record->rules, record->position.seat),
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
        if (action_equal(choices->items[i], action_move((RowsMove){play->selected, hole}))) {
            return &choices->items[i];
        }
    }
    return NULL;
}

static void refuse_figure(Play *play, int figure) {
    const Record *record = play->record;
    Refusal why = game_why_not(&record->rules, &record->position, play->show.figures.items[figure].piece);
    if (why != REFUSAL_NONE) {
        play_refuse(play, words_refusal(record->rules.kind, why));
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
    if (move || (choice && choice->kind == ACTION_REMOVE)) {
        play_choose(play, move ? *move : *choice, false);
    } else if (choice) {
        pick_up(play, *choice);
    } else if (figure != NO_FIGURE) {
        play->selected = NO_HOLE;
        refuse_figure(play, figure);
    } else if (play->selected != NO_HOLE && hole != NO_HOLE) {
        play_refuse(play, words_refusal(GAME_ROWS, REFUSAL_WRONG_HOLE));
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
        play_refuse(play, words_refusal(GAME_ROWS, REFUSAL_WRONG_HOLE));
    } else if (!dragged && play->reselected && hole == play->selected) {
        play->selected = NO_HOLE;
    }
}

/* The keyboard moves among the pieces that can be chosen, and then among the chosen one's ends. Returns the
 * choice that has the focus, if that shows. */
static const Action *run_keys(Play *play, Ui *ui, const Choices *choices) {
    const Action *focused = NULL;
    for (const Action *choice = choices->items; choice < choices->items + choices->count; choice++) {
        int figure = figure_of(play, *choice);
        bool ends = play->selected != NO_HOLE;
        if (ends ? choice->move.from != play->selected : choice_on(play, choices, figure) != choice) {
            continue;
        }
        Pose pose = ends ? pose_at(play->shape.at[choice->move.to], 0)
                         : figure_pose(&play->show.figures, figure, &play->shape);
        float size = choice->kind == ACTION_REMOVE ? pose.width : 2.3F * play->shape.radius;
        Box box = box_around(pose.centre, size, size);
        Id id = choice->kind == ACTION_REMOVE
                    ? ui_id("rival.%d", choice->rival + 1)
                    : ui_id("%s.%s", ends ? "end" : "piece",
                            words_hole(GAME_ROWS, ends ? choice->move.to : choice->move.from).text);
        ui_focus_by_default(ui, id.text);
        Touch touch = ui_touch_pixels(ui, id.text, box, REACH_KEYBOARD);
        if (touch.focused) {
            draw_focus(ui, ui_units(ui, box), size / ui->scale / 2);
            focused = choice;
        }
        if (touch.clicked) {
            ui->focus_shows = true;
            if (ends || choice->kind == ACTION_REMOVE) {
                play_choose(play, *choice, false);
            } else {
                pick_up(play, *choice);
            }
            return NULL;
        }
    }
    return focused;
}

static void draw_cross(Canvas *canvas, Point centre, float reach) {
    for (int coat = 0; coat < 2; coat++) {
        for (int arm = 0; arm < 2; arm++) {
            float angle = PI / 4 + arm * PI / 2;
            paint_line(canvas, point_toward(centre, angle, reach), point_toward(centre, angle, -reach),
                       reach * (coat ? 0.26F : 0.48F), coat ? CLAY : BRIGHT_PAPER);
        }
    }
}

/* The way that a move goes, its end, and a cross on its victim. */
static void draw_way(const Play *play, Ui *ui, Action move) {
    const Record *record = play->record;
    const BoardShape *shape = &play->shape;
    int path[MAX_STEPS];
    Side side = record->rules.sides[record->position.seat];
    int steps =
        rows_path(&record->rules.rows, &record->position.board, side, record->position.faces, move.move, path);
    bool kills = figures_in_hole(&play->show.figures, move.move.to) > 0;
    Point from = shape->at[move.move.from];
    for (int step = 0; step < steps; from = shape->at[path[step++]]) {
        Point to = shape->at[path[step]];
        Point tip = point_mix(from, to, 0.56F);
        paint_chevron(&ui->canvas, tip, point_angle(from, to), 0.3F * shape->radius, 0.22F * shape->radius,
                      BRIGHT_PAPER);
        paint_chevron(&ui->canvas, tip, point_angle(from, to), 0.3F * shape->radius, 0.12F * shape->radius,
                      PALM);
    }
    board_mark(&ui->canvas, shape, move.move.to, kills ? CLAY : PALM);
    if (kills) {
        draw_cross(&ui->canvas, shape->at[move.move.to], 0.55F * shape->radius);
    } else {
        Pose ghost = pose_at(shape->at[move.move.to], 1.7F * shape->radius);
        ghost.opacity = 0.42F;
        sprite_draw(play->scene.app->sprites, &ui->canvas,
                    play->show.figures.items[figure_of(play, move)].sprite, ghost);
    }
}

static void draw_offers(const Play *play, Ui *ui, const Choices *choices, int pointed) {
    for (const Action *choice = choices->items; choice < choices->items + choices->count; choice++) {
        int figure = figure_of(play, *choice);
        Pose pose = figure_pose(&play->show.figures, figure, &play->shape);
        if (choice->kind == ACTION_REMOVE) {
            paint_ring(&ui->canvas, pose.centre, 0.56F * pose.width, 2.5F * ui->scale, CLAY);
            if (figure == pointed) {
                draw_cross(&ui->canvas, pose.centre, 0.3F * pose.width);
            }
        } else if (play->selected == NO_HOLE ? figure == pointed : choice->move.from == play->selected) {
            draw_way(play, ui, *choice);
        }
    }
}

static void draw_pieces(const Play *play, Ui *ui, const Choices *choices, bool dragging) {
    App *app = play->scene.app;
    const Figures *figures = &play->show.figures;
    int held = NO_FIGURE;
    for (const Action *choice = choices->items; choice < choices->items + choices->count; choice++) {
        bool chosen = choice->move.from == play->selected;
        held = chosen ? figure_of(play, *choice) : held;
        if (choice->kind == ACTION_MOVE) {
            board_mark(&ui->canvas, &play->shape, choice->move.from,
                       colour_faded(INDIGO, chosen || play->selected == NO_HOLE ? 1 : 0.35F));
        }
    }
    if (play->record->track && !play->lots_due && !game_is_over(&play->record->position) &&
        !show_is_running(&play->show)) {
        int own = play->record->position.seat;
        Pose pose = figure_pose(
            figures, figures_find(figures, own, play->record->position.race.racers[own].hole), &play->shape);
        paint_disc(&ui->canvas, pose.centre, 0.6F * pose.width, colour_faded(BRIGHT_PAPER, 0.55F));
        paint_ring(&ui->canvas, pose.centre, 0.6F * pose.width, 2.5F * ui->scale, INDIGO);
    }
    show_draw_figures(&play->show, ui, app->sprites, &play->shape, held);
    if (held != NO_FIGURE) {
        Pose pose =
            pose_at(dragging ? ui->pointer : play->shape.at[play->selected], 2.05F * play->shape.radius);
        figure_draw(ui, app->sprites, &figures->items[held], pose, 0.35F * play->shape.radius);
    }
}

/* An obstacle is explained when it is pointed at, and otherwise after a piece has landed on it. */
static void explain_obstacle(const Play *play, Ui *ui, bool hovered) {
    const Track *track = play->record->track;
    const Event *met = chronicle_find(&play->chronicle, EVENT_MET);
    int hole = hovered ? shape_hole_at(&play->shape, ui->pointer) : NO_HOLE;
    if (hole != NO_HOLE && track->course.obstacles[hole].present) {
        board_draw_trails(&ui->canvas, &play->shape, track, hole);
        board_explain(ui, &play->shape, track, hole);
    } else if (hole != NO_HOLE && play->shape.radius < SMALL_HOLE * ui->scale) {
        widget_tip(ui, ui_units(ui, shape_hole_box(&play->shape, hole)), phrase(_("hole %d"), hole).text);
    } else if (met && play->show.faces >= 0) {
        board_explain(ui, &play->shape, track, met->to);
    }
}

void play_run_board(Play *play, Ui *ui) {
    App *app = play->scene.app;
    Choices choices;
    choices.count = play_choices(play, choices.items);
    Touch touch = ui_touch_pixels(ui, "board", play->shape.plan.area, REACH_MOUSE);
    board_name_holes(ui, &play->shape);
    if (touch.grabbed && !show_is_running(&play->show)) {
        press(play, ui, &choices);
    } else if (touch.released && play->selected != NO_HOLE) {
        let_go(play, ui, &choices, touch.dragged);
    } else if (play->selected != NO_HOLE && ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        play->selected = NO_HOLE;
    } else if (choices.count > 0 && !ui_control_takes_keys(ui) && ui_key(ui, SDLK_SPACE, WITH_NOTHING)) {
        /* Space is pressed in a hurry, so it must never make a choice. */
        ui->focus_shows = true;
        play->remark = phrase("%s", _("Choose with the arrow keys and Enter, or with the mouse."));
    }
    choices.count = play_choices(play, choices.items);
    int pointed = touch.hovered ? figure_at(&play->show.figures, &play->shape, ui->pointer) : NO_FIGURE;
    show_draw_ground(&play->show, ui, app->sprites, &play->shape, play->record->track,
                     app->settings.hole_numbers);
    draw_pieces(play, ui, &choices,
                touch.held && touch.dragged && shape_hole_at(&play->shape, ui->pressed_at) == play->selected);
    const Action *focused = run_keys(play, ui, &choices);
    if (!show_is_running(&play->show)) {
        draw_offers(play, ui, &choices, focused ? figure_of(play, *focused) : pointed);
        play_draw_advice(play, ui);
    }
    if (touch.hovered && ((pointed != NO_FIGURE && choice_on(play, &choices, pointed)) ||
                          move_to(play, &choices, shape_hole_at(&play->shape, ui->pointer)))) {
        ui->cursor = CURSOR_HAND;
    }
    if (play->record->track) {
        explain_obstacle(play, ui, touch.hovered);
    }
}
