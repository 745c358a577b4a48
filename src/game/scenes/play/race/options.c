#include "scenes/play/race/options.h"

#include "parts/throw_table.h"
#include "scenes/play/race/staging.h"
#include "words/effect_words.h"
#include "words/track_words.h"

enum {
    NARROW = 260,
    BROAD = 420,
    PADDING = 9,
    CHANCE_WIDTH = 50,
    FACES_WIDTH = 38,
    ODDS_WIDTH = 36,
    TABLE_WIDTH = 300
};

/* One option in words: a line in bold, and perhaps one under it. */
typedef struct {
    Phrase first;
    Phrase second;
} Wording;

/* What is played out says more than the rule, unless it stops short of the end. */
static Wording word_option(const Play *play, const Effect *choice, int index, bool payable) {
    const Record *record = play->record;
    const Effect *option = effect_child(choice, index);
    Wording wording = {words_capital(words_option(record->track, choice, index).text)};
    if (choice->secret) {
        return wording;
    }
    if (payable) {
        Outlook outlook = outlook_of(record, offer_of(record, action_pick(index)));
        bool told = outlook.horizon == HORIZON_END;
        wording.second = told ? outlook_words(record, &outlook) : wording.second;
    }
    if (!*wording.second.text && option->say) {
        wording.second = words_effect(record->track, effect_child(option, 0));
    }
    if (strncmp(wording.first.text, wording.second.text, strlen(wording.first.text)) == 0) {
        wording = (Wording){wording.second};
    }
    return wording;
}

static void draw_price(const Play *play, Ui *ui, Box *row, const Cost *cost) {
    Phrase price = phrase_isolate(phrase("−%s", words_cost(play->record->track, cost).text).text);
    Type type = {TEXT_SMALL, BRIGHT_PAPER, true, ALIGN_CENTRE};
    Box chip = cut_start(row, least(text_width(ui, price.text, type) + 16, row->w), 0);
    draw_rounded(ui, chip, chip.h, CLAY);
    text_user_label(ui, box_inset(chip, 6, 0), price.text, type);
}

static bool run_option(const Play *play, Ui *ui, Box *column, const Effect *choice, int index) {
    const Position *position = &play->record->position;
    const Cost *cost = &effect_child(choice, index)->cost;
    bool payable = race_can_pay(&position->race.racers[position->seat], cost);
    bool open = payable && play_awaits(play, STATUS_CHOOSE);
    Wording wording = word_option(play, choice, index, payable);
    Phrase chance = play_hinted_chance(play, action_pick(index));
    Type first = {column->w < NARROW  ? 16
                  : column->w < BROAD ? 18
                                      : 21,
                  payable ? INK : FADED_INK, true, ALIGN_START};
    Type second = {column->w < BROAD ? TEXT_SMALL : 17, FADED_INK};
    Box words = box_inset(*column, PADDING, 0);
    Box end = cut_end(&words, *chance.text ? CHANCE_WIDTH : 0, 0);
    float height = text_height(ui, words.w, wording.first.text, first) +
                   text_height(ui, words.w, wording.second.text, second) + (cost_is_free(cost) ? 0 : 23) +
                   PADDING + 3;
    Box box = cut_top(column, height, 5);
    Id id = ui_id("option.%d", index + 1);
    Touch touch = ui_touch(ui, id.text, box, open ? REACH_BOTH : REACH_NEITHER);
    draw_rounded(ui, box, 7, !payable ? DARK_PAPER : touch.hovered || touch.focused ? GOLD : BRIGHT_PAPER);
    draw_outline(ui, box, 7, open ? 2 : 1,
                 play_is_hinted(play, action_pick(index)) ? PALM
                 : open                                   ? INDIGO
                                                          : HAIRLINE);
    cut_top(&words, 6, 0);
    text_flow(ui, &words, wording.first.text, first, 0);
    text_flow(ui, &words, wording.second.text, second, 2);
    words.h = 20;
    if (!cost_is_free(cost)) {
        draw_price(play, ui, &words, cost);
    }
    end.h = height;
    text_label(ui, end, chance.text, (Type){15, PALM, true, ALIGN_END});
    if (open) {
        ui_focus_by_default(ui, id.text);
        ui->cursor = touch.hovered ? CURSOR_HAND : ui->cursor;
    }
    return open && (touch.clicked || ui_key(ui, SDLK_1 + index, WITH_NOTHING));
}

int race_run_options(const Play *play, Ui *ui, Box *column) {
    const Effect *choice = race_waiting(&play->record->rules.course, &play->record->position.race);
    int picked = NO_CHOICE;
    for (int index = 0; index < choice->count; index++) {
        picked = run_option(play, ui, column, choice, index) ? index : picked;
    }
    cut_top(column, 3, 0);
    return picked;
}

bool race_pointed_option(const Play *play, const Ui *ui, Action *option) {
    Action choices[MAX_LEGAL];
    for (int i = play->record->position.race.due == DUE_OPTION ? play_choices(play, choices) : 0; i-- > 0;) {
        if (ui_is_pointed_at(ui, ID("option.%d", choices[i].option + 1))) {
            *option = choices[i];
            return true;
        }
    }
    return false;
}

/* `threw` is the throw to light, or NULL. */
static void draw_table(const Play *play, Ui *ui, Box *column, const Effect *throw, const Event *threw) {
    ThrowTable table = throw_table_in_play(&play->record->rules, DUE_OUTCOME);
    Type type = {.size = column->w < BROAD ? 16 : 18};
    float odds = column->w < NARROW ? 0 : ODDS_WIDTH;
    for (int line = 0; line < table.lines; line++) {
        Phrase does = words_capital(
            words_effect_clause(play->record->track, effect_child(throw, table.faces[line])).text);
        Box row = cut_top(
            column, most(24, text_height(ui, column->w - FACES_WIDTH - GAP - odds, does.text, type) + 2), 1);
        bool lit = threw && threw->count == table.faces[line];
        if (lit || line % 2 == 0) {
            draw_rounded(ui, box_inset(row, -5, 0), 6, lit ? GOLD : DARK_PAPER);
        }
        throw_table_draw_faces(ui, play->scene.app->sprites,
                               box_centred(cut_start(&row, FACES_WIDTH, GAP), FACES_WIDTH, 19), &table, line);
        if (odds > 0) {
            text_label(ui, cut_end(&row, odds, 0),
                       ID("%d/%d", throw_table_ways(&table, line), table.sticks.falls),
                       (Type){14, FADED_INK, false, ALIGN_END});
        }
        text_fit(ui, row, does.text, type);
    }
    column_space(column);
}

void race_draw_outcomes(const Play *play, Ui *ui, Box *column, const Effect *throw) {
    const Event *threw = chronicle_last_throw(&play->chronicle);
    bool fallen = threw && threw->due == DUE_OUTCOME && play->record->position.race.due != DUE_OUTCOME;
    draw_table(play, ui, column, throw, fallen ? threw : NULL);
}

typedef struct {
    const Play *play;
    int hole;
} Pointed;

static void draw_explanation(void *context, Ui *ui, Box *column) {
    const Pointed *pointed = context;
    const Track *track = pointed->play->record->track;
    text_flow(ui, column, words_site_name(track, pointed->hole).text, TYPE_BOLD, 0);
    text_flow(ui, column, _("The sticks decide."), TYPE_NOTE, 4);
    draw_table(pointed->play, ui, column, course_effect(&track->course, pointed->hole), NULL);
}

/* One with terms of its own or a maker keeps its tip, which has room for those. */
static bool is_plain_table(const Record *record, int hole) {
    const Course *course = &record->rules.course;
    const Obstacle *obstacle = &course->obstacles[hole];
    Obstacle plain = {.present = true, .hidden = obstacle->hidden, .effect = obstacle->effect};
    return obstacle->effect.kind == DO_THROW && obstacle_equal(obstacle, &plain) &&
           !*track_dressing(record->track, hole)->maker &&
           !race_is_hidden(course, &record->position.race, hole);
}

bool race_explain_outcomes(const Play *play, Ui *ui, int hole) {
    if (show_is_running(&play->show) || !is_plain_table(play->record, hole)) {
        return false;
    }
    Pointed pointed = {play, hole};
    Box area = ui_units(ui, play->shape.plan.area);
    Box anchor = ui_units(ui, shape_hole_box(&play->shape, hole));
    float height = content_height(ui, TABLE_WIDTH, draw_explanation, &pointed) + 2 * MARGIN - GAP;
    Box box = box_around(box_centre(anchor), TABLE_WIDTH + 2 * MARGIN, height);
    /* Outward if there is room, so that it hides less. */
    bool below = box_centre(anchor).y > box_centre(area).y ? anchor.y + anchor.h + height <= area.y + area.h
                                                           : anchor.y - height < area.y;
    box.x = clamp(box.x, area.x, area.x + area.w - box.w);
    box.y =
        clamp(below ? anchor.y + anchor.h + GAP : anchor.y - GAP - height, area.y, area.y + area.h - height);
    board_draw_trails(&ui->canvas, &play->shape, play->record->track, hole);
    draw_card(ui, box, PAPER);
    box = box_inset(box, MARGIN, MARGIN - 4);
    draw_explanation(&pointed, ui, &box);
    return true;
}
