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
    bool split;   /* the options have a card of their own */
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
    story->rule = listed ? (Phrase){""} : words_found_obstacle(record->track, met->to);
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

static float price_width(const Effect *option) {
    float width = 0;
    for (Item item = ITEM_WATER; item <= ITEM_CHARM; item++) {
        width += option->cost.of[item] > 0 ? 10 + 12 * option->cost.of[item] : 0;
    }
    return width;
}

static void run_option(Story *story, Ui *ui, Box *column, int index, bool open) {
    Play *play = story->play;
    const Record *record = play->record;
    const Effect *option = effect_child(&story->obstacle->effect, index);
    const char *label = words_of_track(option->say ? option->say : "");
    Phrase does = words_capital(words_effect_clause(record->track, option).text);
    Phrase chance = play_hinted_chance(play, action_pick(index));
    bool payable = race_can_pay(&record->position.race.racers[story->seat], &option->cost);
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
        race_draw_items(play->scene.app->sprites, ui, &price, item, option->cost.of[item]);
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
        Phrase does = words_capital(
            words_effect_clause(play->record->track, effect_child(&story->obstacle->effect, table.faces[line]))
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

static void run_head(Story *story, Ui *ui, Box *column) {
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

static bool has_options(const Story *story) {
    return story->obstacle &&
           game_due(&story->play->record->rules, &story->play->record->position) == DUE_OPTION;
}

static void run_options(void *context, Ui *ui, Box *column) {
    Story *story = context;
    for (int option = 0; option < story->obstacle->effect.count; option++) {
        run_option(story, ui, column, option, play_awaits(story->play, STATUS_CHOOSE));
    }
    cut_top(column, 3, 0);
}

static void run_body(void *context, Ui *ui, Box *column) {
    Story *story = context;
    Play *play = story->play;
    run_head(story, ui, column);
    if (story->obstacle && story->obstacle->effect.kind == DO_THROW) {
        draw_outcomes(story, ui, column);
    }
    if (has_options(story) && !story->split) {
        run_options(story, ui, column);
    }
    RowButton done = {"card.done", {_("Done"), ICON_TICK, .style = BUTTON_PRIMARY}};
    if (play->referee.dare) {
        ui_focus_by_default(ui, done.id);
        if (column_buttons(ui, column, &done, 1) == 0) {
            referee_end_dare(&play->referee);
            play->headline.open = false;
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

static Point size_at(Story *story, Ui *ui, float width, Content *content) {
    return (Point){width,
                   content_height(ui, width - 2 * CARD_PADDING_X, content, story) + 2 * CARD_PADDING_Y + 1};
}

/* Its height in a side column, with the picture over the words if there is room for that; 0 if it is too tall.
 */
static float fit_in_column(Story *story, Ui *ui, Box room) {
    for (int stacked = 1; stacked >= 0 && room.h > PICTURE; stacked--) {
        story->stacked = stacked && room.w - 2 * CARD_PADDING_X < NARROW;
        float height = size_at(story, ui, room.w, run_body).y;
        if (height <= room.h) {
            return height;
        }
    }
    story->stacked = false;
    return 0;
}

static Box place_on_board(Story *story, Ui *ui, Box board) {
    story->stacked = false;
    const Point sizes[] = {size_at(story, ui, least(CARD_WIDTH, board.w), run_body),
                           size_at(story, ui, NARROW, run_body)};
    return race_place_card(story->play, ui, board, sizes);
}

/* On a board that has no free sand for it, a card lies over the log instead. */
static Box place_story(Story *story, Ui *ui, const Layout *layout) {
    Headline *headline = &story->play->headline;
    Box log = play_under_camps(story->play, layout->camps);
    if (headline->place != PLACE_OF_LOG) {
        bool settled = headline->place != NO_PLACE;
        Box card = place_on_board(story, ui, layout->board);
        if (settled || !race_card_is_in_the_way(story->play, ui, card) || fit_in_column(story, ui, log) == 0) {
            return card;
        }
    }
    headline->place = fit_in_column(story, ui, log) > 0 ? PLACE_OF_LOG : NO_PLACE;
    return headline->place == PLACE_OF_LOG ? log : place_on_board(story, ui, layout->board);
}

/* The column of the sticks, up to the players or the tools. */
static Box room_for_options(const Layout *layout) {
    Box over = layout->camps.x == layout->throws.x ? layout->camps : layout->tools;
    float top = over.y + over.h + 4;
    return (Box){layout->throws.x, top, layout->throws.w, layout->throws.y + layout->throws.h - top};
}

/* Options lie where the other choices do, over the idle sticks. So does their story, if there is room. */
static void run_options_card(Story *story, Ui *ui, const Layout *layout) {
    Box room = room_for_options(layout);
    float height = fit_in_column(story, ui, room);
    story->split = height == 0;
    height = story->split ? size_at(story, ui, room.w, run_options).y : height;
    bool over_sticks = height > layout->throws.h; /* and then over all of them */
    height = over_sticks ? most(height, room.y + room.h - layout->ring.y) : layout->throws.h;
    Box box = cut_bottom(&room, least(height, room.h), 0);
    ui_touch(ui, "card.options", box, REACH_NEITHER);
    card_run(ui, "card.options.scroll", box,
             (Card){.body = story->split ? run_options : run_body,
                    .context = story,
                    .scroll = &story->play->headline.options_scroll,
                    .place = CARD_FILL});
}

static void run_story_card(Story *story, Ui *ui, const Layout *layout) {
    Play *play = story->play;
    Box box = place_story(story, ui, layout);
    ui_touch(ui, "card", box, REACH_NEITHER);
    card_run(ui, "card.scroll", box,
             (Card){.body = run_body, .context = story, .scroll = &play->headline.scroll, .place = CARD_FILL});
    if (ui_input(ui) == INPUT_PRESS && box_has(ui_pixels(ui, box), ui->pointer) && !play->referee.dare) {
        play->headline.open = false;
    }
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
    if (has_options(&story)) {
        run_options_card(&story, ui, layout);
    }
    if (!has_options(&story) || story.split) {
        run_story_card(&story, ui, layout);
    }
    if (story.picked != NO_CHOICE) {
        play_choose(play, action_pick(story.picked), false);
    }
}
