/* The choices that are made on the spiral itself, each with one click: a hole to land in, or a rival. */
#include "scenes/play/race/race.h"
#include "view/camp_colour.h"
#include "view/spiral/labels.h"
#include "words/effect_words.h"

/* Away from an obstacle's badge and number. */
#define COST_ANGLE (-0.72F * PI)
#define MARK_GOLD 0xFFFFD21FU

static int figure_of(const Play *play, int seat) {
    return figures_find(&play->show.figures, seat, play->record->position.race.racers[seat].hole);
}

/* The circle that a choice answers to. */
static Pose target_of(const Play *play, Action choice) {
    return choice.kind == ACTION_MOVE
               ? pose_at(play->shape.at[choice.move.to], 2 * shape_hole_radius(&play->shape, choice.move.to))
               : figure_pose(&play->show.figures, figure_of(play, choice.rival), &play->shape);
}

static int choice_at(const Play *play, const Choices *choices, Point point) {
    int hole = shape_hole_at(&play->shape, point);
    int figure = figure_at(&play->show.figures, &play->shape, point);
    for (int i = 0; i < choices->count; i++) {
        Action choice = choices->items[i];
        if (choice.kind == ACTION_MOVE ? choice.move.to == hole : figure_of(play, choice.rival) == figure) {
            return i;
        }
    }
    return NO_CHOICE;
}

/* Returns the choice that was made, if one was, and points at the one with the focus. */
static int run_keys(Play *play, Ui *ui, const Choices *choices) {
    int chosen = NO_CHOICE;
    for (int i = 0; i < choices->count; i++) {
        Action choice = choices->items[i];
        Pose pose = target_of(play, choice);
        Box box = box_around(pose.centre, 1.2F * pose.width, 1.2F * pose.width);
        Id id = choice.kind == ACTION_MOVE
                    ? ui_id("end.%s", game_hole_name(&play->record->rules, choice.move.to).text)
                    : ui_id("rival.%d", choice.rival + 1);
        ui_focus_by_default(ui, id.text);
        Touch touch = ui_touch_pixels(ui, id.text, box, REACH_KEYBOARD);
        if (touch.focused) {
            draw_focus(ui, ui_units(ui, box), box.w / ui->scale / 2);
            play->pointed = i;
        }
        chosen = touch.clicked ? i : chosen;
    }
    ui->focus_shows |= chosen != NO_CHOICE;
    return chosen;
}

/* Over a hole: a drop for each water that it costs. */
static void draw_cost(const Play *play, Ui *ui, Move move) {
    int water = game_route(&play->record->rules, &play->record->position, move).water;
    float size = (mark_tag_size(play, ui) + 5) * ui->scale;
    float pitch = 0.6F * size;
    Point centre = point_toward(play->shape.at[move.to], COST_ANGLE,
                                1.1F * shape_hole_radius(&play->shape, move.to) + 0.25F * size);
    Box tag = box_around(centre, 1.15F * size + (water - 1) * pitch, 1.15F * size);
    if (water == 0) {
        return;
    }
    paint_rounded(&ui->canvas, box_inset(tag, -2 * ui->scale, -2 * ui->scale), tag.h, INK);
    paint_rounded(&ui->canvas, tag, tag.h, BRIGHT_PAPER);
    for (int drop = 0; drop < water; drop++) {
        sprite_draw(play->scene.app->sprites, &ui->canvas, SPRITE_WATER,
                    pose_at((Point){centre.x + (drop - (water - 1) / 2.0F) * pitch, centre.y}, size));
    }
}

/* Gold with a dark edge, which no piece or obstacle wears. */
static void draw_ring(const Play *play, Ui *ui, Action choice) {
    Pose pose = target_of(play, choice);
    float radius = (choice.kind == ACTION_MOVE ? 0.56F : 0.46F) * pose.width;
    float thickness = clamp(0.11F * pose.width, 3.5F * ui->scale, 7 * ui->scale);
    paint_ring(&ui->canvas, pose.centre, radius, thickness + 4 * ui->scale, INK);
    paint_ring(&ui->canvas, pose.centre, radius, thickness, MARK_GOLD);
}

static void draw_pointed(const Play *play, Ui *ui, Action choice) {
    const Record *record = play->record;
    if (choice.kind == ACTION_MOVE) {
        mark_move(play, ui, choice.move, sprite_of_camp(record, record->position.seat, 0),
                  race_victim(record, choice.move) != NO_SEAT);
    } else {
        Pose pose = target_of(play, choice);
        mark_victim(&ui->canvas, pose.centre, 0.3F * pose.width);
    }
}

/* Again, since the ring has covered them. */
static void draw_labels(const Play *play, Ui *ui, int hole) {
    const Course *course = &play->record->rules.course;
    const Race *race = &play->record->position.race;
    if (race_has_obstacle(course, race, hole) && play->scene.app->settings.hole_numbers) {
        labels_draw_tag(ui, &play->shape, hole);
    }
    if (race_has_obstacle(course, race, hole) && !race_is_hidden(course, race, hole)) {
        labels_draw_badge(ui, play->scene.app->sprites, &play->shape, course, hole);
    }
}

static void draw_tags(const Play *play, Ui *ui, Action choice) {
    Phrase chance = play_hinted_chance(play, choice);
    Pose pose = target_of(play, choice);
    if (choice.kind == ACTION_MOVE) {
        draw_labels(play, ui, choice.move.to);
        draw_cost(play, ui, choice.move);
    }
    if (play_is_hinted(play, choice)) {
        draw_tag(ui, point_toward(pose.centre, PI / 2, 0.6F * pose.width), chance.text, PALM,
                 mark_tag_size(play, ui));
    }
}

/* A glow under the piece whose turn it is. */
static void draw_halo(const Play *play, Ui *ui) {
    const Position *position = &play->record->position;
    bool hunter = play_shown_due(play) == DUE_HUNTER;
    int figure = hunter ? figures_find(&play->show.figures, CAMP_HUNTER, position->race.hunter)
                        : figure_of(play, position->seat);
    if (play->lots_due || game_is_over(position) || show_is_running(&play->show) || figure == NO_FIGURE) {
        return;
    }
    Pose pose = figure_pose(&play->show.figures, figure, &play->shape);
    paint_disc(&ui->canvas, pose.centre, 0.62F * pose.width, colour_faded(BRIGHT_PAPER, 0.6F));
    paint_ring(&ui->canvas, pose.centre, 0.62F * pose.width, 3 * ui->scale,
               camp_colour(play->record, position->seat));
}

/* It goes in the banner, since a tip would hide the other holes on offer. */
static void preview_landing(Play *play, Ui *ui, Move move) {
    const Record *record = play->record;
    const Course *course = &record->rules.course;
    int victim = race_victim(record, move);
    if (victim != NO_SEAT) {
        play->preview =
            phrase(_("You would land on %s."), phrase_isolate(record_name(record, victim).text).text);
    }
    if (race_is_hidden(course, &record->position.race, move.to)) {
        phrase_append(&play->preview, " ", _("Something is buried here."));
    } else if (race_has_obstacle(course, &record->position.race, move.to)) {
        Cast cast = record_cast(record);
        phrase_append(&play->preview, " ", words_event(&cast, &(Event){EVENT_MET, .to = move.to}).text);
        board_draw_trails(&ui->canvas, &play->shape, record->track, move.to);
    }
}

/* A target may be asked for with no card up, after an option or a hold. */
static Phrase pending_effect(const Record *record) {
    const Race *race = &record->position.race;
    return words_sentence(words_effect_clause(record->track, race_waiting(&record->rules.course, race)).text);
}

/* A click is taken as it ends, since one that drags moves the view. */
static void take_click(Play *play, const Ui *ui, const Choices *choices) {
    int chosen = choice_at(play, choices, ui->pointer);
    int hole = shape_hole_at(&play->shape, ui->pointer);
    if (chosen != NO_CHOICE) {
        play_choose(play, choices->items[chosen], false);
    } else if (choices->count > 0 && hole != NO_HOLE && choices->items[0].kind == ACTION_MOVE) {
        play_refuse_move(play, (Move){choices->items[0].move.from, hole});
    } else if (choices->count > 0 && hole != NO_HOLE) {
        play_refuse(play, play->parts->prompt(play).text);
    } else if (!play->referee.dare) {
        play->headline.open = false;
    }
}

void race_run_hand(Play *play, Ui *ui, Touch board) {
    Choices choices;
    choices.count = play_shown_due(play) == DUE_OPTION ? 0 : play_choices(play, choices.items);
    int hole = board.hovered && !board.held ? shape_hole_at(&play->shape, ui->pointer) : NO_HOLE;
    play->pointed = board.hovered ? choice_at(play, &choices, ui->pointer) : NO_CHOICE;
    ui->cursor = play->pointed != NO_CHOICE ? CURSOR_HAND : ui->cursor;
    for (int i = 0; i < choices.count; i++) {
        play->pointed = ui_is_pointed_at(ui, ID("choice.%d", i + 1)) ? i : play->pointed;
    }
    draw_halo(play, ui);
    show_draw_figures(&play->show, ui, play->scene.app->sprites, &play->shape, NO_FIGURE);
    int keyed = run_keys(play, ui, &choices);
    for (int i = 0; i < choices.count; i++) {
        draw_ring(play, ui, choices.items[i]);
    }
    if (play->pointed != NO_CHOICE) {
        draw_pointed(play, ui, choices.items[play->pointed]);
    }
    for (int i = 0; i < choices.count; i++) {
        draw_tags(play, ui, choices.items[i]);
    }
    play->preview = choices.count > 0 && choices.items[0].kind == ACTION_TARGET ? pending_effect(play->record)
                                                                                : (Phrase){""};
    if (play->pointed != NO_CHOICE && choices.items[play->pointed].kind == ACTION_MOVE) {
        preview_landing(play, ui, choices.items[play->pointed].move);
    } else if (hole > HOLE_OUTSIDE && !(play->headline.open && play->headline.event.to == hole)) {
        show_explain(&play->show, ui, &play->shape, play->record->track, hole);
    }
    if (keyed != NO_CHOICE) {
        play_choose(play, choices.items[keyed], false);
    } else if (board.released && !board.dragged && play->pressed_at_rest) {
        take_click(play, ui, &choices);
    }
    play->pressed_at_rest = board.grabbed ? !show_is_running(&play->show) : play->pressed_at_rest && board.held;
}
