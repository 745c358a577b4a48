/* The holes or rivals to choose from, listed beside the sticks with what each costs and what waits there. */
#include "scenes/play/race/race.h"
#include "view/drawing.h"
#include "view/spiral/labels.h"
#include "words/track_words.h"

/* More than these are chosen on the board alone. */
enum {
    MOST_ROWS = 5,
    MOST_LISTED = 2 * MOST_ROWS,
    TALLEST_ROW = 44,
    HOLE_WIDTH = 32,
    BADGE_WIDTH = 42,
    BADGE_HEIGHT = 17
};

static Box cut_picture(const Ui *ui, Box *row) {
    float size = least(row->h - 2, 30);
    return ui_pixels(ui, box_centred(cut_start(row, size, 4), size, size));
}

static void draw_thing(const Play *play, Ui *ui, Box *row, Sprite sprite) {
    sprite_place(play->scene.app->sprites, &ui->canvas, sprite, cut_picture(ui, row));
}

/* A badge grows to the right of its centre, on a mirrored screen too. */
static void draw_badge(const Play *play, Ui *ui, Box *row, int hole) {
    const Course *course = &play->record->rules.course;
    if (course->obstacles[hole].effect.kind != DO_NOTHING && row->w >= BADGE_WIDTH) {
        Point centre = box_centre(ui_pixels(ui, cut_end(row, BADGE_WIDTH, 2)));
        centre.x -= 4 * ui->scale;
        labels_place_badge(ui, play->scene.app->sprites, course, hole, centre,
                           roundf(BADGE_HEIGHT * ui->scale));
    }
}

/* Draws what waits in the hole, and returns its name. */
static Phrase draw_what_waits(const Play *play, Ui *ui, Box *row, Move move) {
    const Record *record = play->record;
    const Course *course = &record->rules.course;
    int victim = race_victim(record, move);
    Phrase words = {""};
    if (victim != NO_SEAT) {
        draw_thing(play, ui, row, sprite_of_camp(record, victim, 0));
        words = phrase_isolate(record_name(record, victim).text);
    }
    if (race_is_hidden(course, &record->position.race, move.to)) {
        draw_thing(play, ui, row, SPRITE_HIDDEN);
        phrase_append(&words, _(", "), _("Something buried"));
    } else if (race_has_obstacle(course, &record->position.race, move.to)) {
        obstacle_place(play->scene.app->sprites, &ui->canvas, record->track, move.to, cut_picture(ui, row));
        draw_badge(play, ui, row, move.to);
        phrase_append(&words, _(", "), phrase_isolate(words_obstacle_name(record->track, move.to)).text);
    } else if (move.to == course->holes) {
        words = phrase("%s", _("The last hole!"));
    }
    return words;
}

static void draw_choice(const Play *play, Ui *ui, Box row, Action choice, bool named) {
    const Record *record = play->record;
    Phrase chance = play_hinted_chance(play, choice);
    Type figure = {15, play_is_hinted(play, choice) ? PALM : FADED_INK, true, ALIGN_END};
    Phrase words;
    if (*chance.text && named) {
        text_label(ui, cut_end(&row, text_width(ui, chance.text, figure) + 1, 4), chance.text, figure);
    }
    if (choice.kind == ACTION_MOVE) {
        text_label(ui, cut_start(&row, HOLE_WIDTH, 2), game_hole_name(&record->rules, choice.move.to).text,
                   (Type){19, INDIGO, true, ALIGN_START});
        race_draw_items(play->scene.app->sprites, ui, &row, ITEM_WATER,
                        game_route(&record->rules, &record->position, choice.move).water);
        words = draw_what_waits(play, ui, &row, choice.move);
    } else {
        draw_thing(play, ui, &row, sprite_of_camp(record, choice.rival, 0));
        words = record_name(record, choice.rival);
    }
    if (named) {
        text_user_label(ui, row, *words.text ? words.text : _("Bare sand"),
                        (Type){.size = 16, .colour = *words.text ? INK : FADED_INK});
    }
}

bool race_run_choice_list(Play *play, Ui *ui, Box box) {
    Choices choices;
    choices.count = play_choices(play, choices.items);
    if (choices.count == 0 || choices.count > MOST_LISTED || choices.items[0].kind == ACTION_PICK) {
        return false;
    }
    int columns = choices.count > MOST_ROWS ? 2 : 1;
    int rows = (choices.count + columns - 1) / columns;
    int chosen = NO_CHOICE;
    box.h = least(box.h, rows * (TALLEST_ROW + 2) + 12);
    widget_panel(ui, box);
    for (int i = 0; i < choices.count; i++) {
        Box row = box_column(box_row(box_inset(box, 7, 7), i % rows, rows, 2), i / rows, columns, 4);
        Touch touch = ui_touch(ui, ID("choice.%d", i + 1), row, REACH_MOUSE);
        draw_rounded(ui, row, 6, i == play->pointed ? GOLD : BRIGHT_PAPER);
        draw_outline(ui, row, 6, play_is_hinted(play, choices.items[i]) ? 2.5F : 1,
                     play_is_hinted(play, choices.items[i]) ? PALM : HAIRLINE);
        draw_choice(play, ui, box_inset(row, 8, 0), choices.items[i], columns == 1);
        ui->cursor = touch.hovered ? CURSOR_HAND : ui->cursor;
        chosen = touch.grabbed ? i : chosen;
    }
    if (chosen != NO_CHOICE) {
        play_choose(play, choices.items[chosen], false);
    }
    return true;
}
