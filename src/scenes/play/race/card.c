/* The card that comes up over the board when something happens: an obstacle fires, with its options if it has
 * any; a piece is knocked out; the hunter wakes. */
#include "parts/throw_table.h"
#include "scenes/play/race/race.h"
#include "view/camp_colour.h"
#include "view/drawing.h"
#include "words/effect_words.h"
#include "words/track_words.h"

enum {
    CARD_WIDTH = 390,
    CARD_PADDING_X = 20,
    CARD_PADDING_Y = 16,
    PICTURE = 84,
    NARROW = 260,
    TALL_SCREEN = 700,
    OPTION_PADDING = 9,
    FACES_WIDTH = 38
};
#define POP_SECONDS 0.3F

/* What a card tells. */
typedef struct {
    Play *play;
    int seat; /* whom it befalls */
    int hole;
    const Obstacle *obstacle; /* or NULL */
    Sprite picture;           /* if it has no obstacle */
    Phrase over;              /* the small line over the title */
    Phrase title;
    Phrase saying;
    Phrase rule;
    Phrase remark;
    bool stacked; /* the picture is over the words */
    int picked;   /* the option clicked in this pass, or NO_CHOICE */
} Story;

static void tell_obstacle(Story *story, const Event *met) {
    const Record *record = story->play->record;
    const Obstacle *obstacle = story->obstacle = &record->rules.course.obstacles[met->to];
    Phrase name = phrase_isolate(record_name(record, met->seat).text);
    Due due = play_shown_due(story->play);
    bool listed = obstacle->effect.kind == DO_THROW || due == DUE_OPTION ||
                  game_due(&record->rules, &record->position) == DUE_OPTION;
    story->over =
        chronicle_find(&story->play->chronicle, EVENT_FOUND)
            ? phrase(_("%s digs up something hidden!"), name.text)
            : phrase(_("%1$s, in hole %2$s"), name.text, game_hole_name(&record->rules, met->to).text);
    story->title = phrase("%s", words_obstacle_name(record->track, met->to));
    story->saying = phrase("%s", words_of_track(track_dressing(record->track, met->to)->say));
    story->rule = listed ? (Phrase){""} : words_obstacle(&record->rules.course, met->to);
    if (story->play->plan.remark) {
        story->remark = story->play->plan.remark(record, met, story->play->plan.context);
    }
}

static void tell_knock_out(Story *story, const Event *killed) {
    const Record *record = story->play->record;
    Cast cast = record_cast(record);
    story->seat = killed->other;
    story->picture =
        killed->camp == CAMP_HUNTER ? play_hunter_sprite(record) : sprite_of_camp(record, killed->other, 0);
    story->title = phrase("%s", killed->camp == CAMP_HUNTER ? _("Caught!") : _("Knocked out!"));
    story->rule = words_event(&cast, killed);
}

static void tell_waking(Story *story, const Event *woke) {
    const Record *record = story->play->record;
    story->seat = woke->other;
    story->picture = play_hunter_sprite(record);
    story->over =
        phrase(_("%s is home, and will win"), phrase_isolate(record_name(record, woke->other).text).text);
    story->title = phrase("%s", _("The hunter wakes!"));
    story->rule = phrase(
        "%s", _("Run for the last hole and for your places. Whoever is home or out throws for the hunter."));
}

static void draw_picture(const Story *story, Ui *ui, Box box) {
    const Play *play = story->play;
    Pace pace = show_pace(&play->scene.app->settings);
    float seconds = pace.still ? 0 : POP_SECONDS * pace.stretch;
    float t = seconds > 0 ? least(1, (float)(ui->now - play->headline.opened_at) / seconds) : 1;
    Box pixels = ui_pixels(ui, box);
    float size = 0.9F * pixels.w * (smooth(0, 1, t) + 0.3F * sinf(PI * t));
    paint_disc(&ui->canvas, box_centre(pixels), pixels.w / 2, SAND);
    paint_ring(&ui->canvas, box_centre(pixels), pixels.w / 2, 3 * ui->scale,
               camp_colour(play->record, story->seat));
    pixels = box_around(box_centre(pixels), size, size);
    if (size > 1 && story->obstacle) {
        obstacle_place(play->scene.app->sprites, &ui->canvas, play->record->track, story->hole, pixels);
    } else if (size > 1) {
        sprite_place(play->scene.app->sprites, &ui->canvas, story->picture, pixels);
    }
    if (t < 1) {
        ui_animate(ui);
    }
}

static void run_words(void *context, Ui *ui, Box *column) {
    const Story *story = context;
    bool narrow = column->w < NARROW - PICTURE;
    const char *const texts[] = {story->over.text, story->title.text, story->saying.text, story->rule.text,
                                 story->remark.text};
    const Type types[] = {{TEXT_SMALL, camp_colour(story->play->record, story->seat), true, ALIGN_START},
                          {narrow ? 21 : 26, INK, true, ALIGN_START},
                          {narrow ? 16 : 19, INDIGO, true, ALIGN_START},
                          {17, INK, false, ALIGN_START},
                          {19, PALM, true, ALIGN_START}};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        if (*texts[i]) {
            text_flow(ui, column, texts[i], story->stacked ? type_centred(types[i]) : types[i], 1);
        }
    }
    column_space(column);
}

static float price_width(const ChoiceOption *option) {
    float width = 0;
    for (Item item = ITEM_WATER; item <= ITEM_CHARM; item++) {
        width += option->cost[item] > 0 ? 10 + 12 * option->cost[item] : 0;
    }
    return width;
}

static void run_option(Story *story, Ui *ui, Box *column, int index, bool open) {
    Play *play = story->play;
    const Record *record = play->record;
    const ChoiceOption *option = &story->obstacle->offer.options[index];
    const char *label = words_of_track(track_dressing(record->track, story->hole)->labels[index]);
    Phrase does = words_capital(words_option_clause(&record->rules.course, story->hole, index).text);
    Phrase chance = play_hinted_chance(play, action_pick(index));
    bool payable = race_can_pay(&record->position.race.racers[story->seat], option);
    Type first = {column->w < NARROW ? 16 : 18, payable ? INK : FADED_INK, true, ALIGN_START};
    Box words = box_inset(*column, OPTION_PADDING, 0);
    Box price = cut_end(&words, (price_width(option)) + (*chance.text ? 50 : 0), 0);
    float height = text_height(ui, words.w, *label ? label : does.text, first) +
                   (*label ? text_height(ui, words.w, does.text, TYPE_NOTE) : 0) + OPTION_PADDING + 3;
    Box box = cut_top(column, height, 5);
    Touch touch = ui_touch(ui, ID("option.%d", index + 1), box, open && payable ? REACH_BOTH : REACH_NEITHER);
    draw_rounded(ui, box, 7, !payable ? DARK_PAPER : touch.hovered || touch.focused ? GOLD : BRIGHT_PAPER);
    draw_outline(ui, box, 7, open && payable ? 2 : 1,
                 play_is_hinted(play, action_pick(index)) ? PALM
                 : open && payable                        ? INDIGO
                                                          : HAIRLINE);
    cut_top(&words, 6, 0);
    text_flow(ui, &words, *label ? label : does.text, first, 0);
    column_text(ui, &words, *label ? does.text : NULL, TYPE_NOTE);
    price.h = height;
    text_label(ui, cut_end(&price, *chance.text ? 50 : 0, 0), chance.text, (Type){15, PALM, true, ALIGN_END});
    for (Item item = ITEM_WATER; item <= ITEM_CHARM; item++) {
        race_draw_items(play->scene.app->sprites, ui, &price, item, option->cost[item]);
    }
    if (open && payable) {
        ui_focus_by_default(ui, ID("option.%d", index + 1));
        ui->cursor = touch.hovered ? CURSOR_HAND : ui->cursor;
        story->picked = touch.clicked || ui_key(ui, SDLK_1 + index, WITH_NOTHING) ? index : story->picked;
    }
}

/* What each throw brings; once the sticks have fallen, only what this one does. */
static void draw_outcomes(const Story *story, Ui *ui, Box *column) {
    const Play *play = story->play;
    const Event *threw = chronicle_last_throw(&play->chronicle);
    ThrowTable table = throw_table_in_play(&play->record->rules, DUE_OUTCOME);
    Type type = {.size = 16};
    for (int line = 0; line < table.lines; line++) {
        Phrase does = words_capital(words_effect_clause(&play->record->rules.course, story->hole,
                                                        story->obstacle->outcomes[table.faces[line]])
                                        .text);
        Box row =
            cut_top(column, most(24, text_height(ui, column->w - FACES_WIDTH - GAP, does.text, type) + 2), 1);
        if (threw && threw->due == DUE_OUTCOME && threw->count == table.faces[line]) {
            draw_rounded(ui, box_inset(row, -5, 0), 6, GOLD);
        }
        throw_table_draw_faces(ui, play->scene.app->sprites,
                               box_centred(cut_start(&row, FACES_WIDTH, GAP), FACES_WIDTH, 19), &table, line);
        text_fit(ui, row, does.text, type);
    }
    column_space(column);
}

/* The picture is beside the words, or over them on a narrow card that has height to spare. */
static void run_head(Story *story, Ui *ui, Box *column) {
    story->stacked = column->w < NARROW && ui->screen.h >= TALL_SCREEN;
    if (story->stacked) {
        draw_picture(story, ui, box_centred(cut_top(column, PICTURE, GAP), PICTURE, PICTURE));
        run_words(story, ui, column);
        return;
    }
    float size = column->w < NARROW ? 0.62F * PICTURE : PICTURE;
    float height = most(size, content_height(ui, column->w - size - 12, run_words, story));
    Box head = cut_top(column, height, GAP);
    draw_picture(story, ui, box_centred(cut_start(&head, size, 12), size, size));
    head.y += (height - content_height(ui, head.w, run_words, story)) / 2;
    head.h = ENDLESS;
    run_words(story, ui, &head);
}

static void run_body(void *context, Ui *ui, Box *column) {
    Story *story = context;
    Play *play = story->play;
    run_head(story, ui, column);
    if (story->obstacle && story->obstacle->effect.kind == DO_THROW) {
        draw_outcomes(story, ui, column);
    }
    if (story->obstacle && game_due(&play->record->rules, &play->record->position) == DUE_OPTION) {
        for (int option = 0; option < story->obstacle->offer.count; option++) {
            run_option(story, ui, column, option, play_awaits(play, STATUS_CHOOSE));
        }
        cut_top(column, 3, 0);
    }
    RowButton done = {"card.done", {_("Done"), ICON_TICK, .style = BUTTON_PRIMARY}};
    if (play->referee.dare) {
        ui_focus_by_default(ui, done.id);
        if (column_buttons(ui, column, &done, 1) == 0) {
            play->referee.dare = play->headline.open = false;
        }
    }
}

/* An obstacle that waits for an answer always has its card, after a load or an undo too. */
static void open_if_awaited(Play *play) {
    const Position *position = &play->record->position;
    Due due = game_due(&play->record->rules, position);
    if ((due == DUE_OPTION || due == DUE_OUTCOME) && !show_is_running(&play->show)) {
        play->headline.open = true;
        play->headline.event =
            (Event){EVENT_MET, position->seat, .to = position->race.racers[position->seat].hole};
    }
}

static Point size_at(Story *story, Ui *ui, float width) {
    return (Point){width,
                   content_height(ui, width - 2 * CARD_PADDING_X, run_body, story) + 2 * CARD_PADDING_Y + 1};
}

/* Options lie where the other choices do, over the idle sticks, and leave the whole board in sight. */
static Box place_card(Story *story, Ui *ui, const Layout *layout) {
    const Record *record = story->play->record;
    Box side = layout->throws;
    if (game_due(&record->rules, &record->position) != DUE_OPTION) {
        const Point sizes[] = {size_at(story, ui, least(CARD_WIDTH, layout->board.w)),
                               size_at(story, ui, NARROW)};
        return race_place_card(story->play, ui, layout->board, sizes);
    }
    float height = clamp(size_at(story, ui, side.w).y, side.h, side.y + side.h - layout->board.y);
    return (Box){side.x, side.y + side.h - height, side.w, height};
}

void race_run_card(Play *play, Ui *ui, const Layout *layout) {
    Headline *headline = &play->headline;
    open_if_awaited(play);
    if (!headline->open || play_has_ended(play)) {
        return;
    }
    const Event *event = &headline->event;
    Story story = {play, event->seat, event->to, .picked = NO_CHOICE};
    (event->kind == EVENT_MET    ? tell_obstacle
     : event->kind == EVENT_WOKE ? tell_waking
                                 : tell_knock_out)(&story, event);
    Box box = place_card(&story, ui, layout);
    ui_touch(ui, "card", box, REACH_NEITHER);
    card_run(ui, "card.scroll", box, (Card){.body = run_body, .context = &story, .scroll = &headline->scroll});
    if (story.picked != NO_CHOICE) {
        play_choose(play, action_pick(story.picked), false);
    } else if (ui_input(ui) == INPUT_PRESS && box_has(ui_pixels(ui, box), ui->pointer) && !play->referee.dare) {
        headline->open = false;
    }
}
