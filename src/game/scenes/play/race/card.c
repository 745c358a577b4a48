/* The card that comes up over the board when something happens: an obstacle fires, with its options if it has
 * any; or the hunter wakes. */

#include "scenes/play/race/options.h"
#include "scenes/play/race/spotlight.h"
#include "scenes/play/race/staging.h"
#include "view/camp_colour.h"
#include "view/drawing.h"
#include "words/effect_words.h"
#include "words/track_words.h"

enum { CARD_WIDTH = 390, CARD_PADDING_X = 20, CARD_PADDING_Y = 16, PICTURE = 84, NARROW = 260 };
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
    bool middle;  /* the whole table must read it */
    bool stacked; /* the picture is over the words */
    bool split;   /* the options have a card of their own */
    int picked;   /* the option clicked in this pass, or NO_CHOICE */
} Story;

/* A dare, or a trap that is dug up; but not while a hole or a rival is to be clicked under it. */
static bool is_for_the_table(const Story *story) {
    const Play *play = story->play;
    const Effect *effect = &story->obstacle->effect;
    Due due = play->record->position.race.due;
    bool bare_words = effect->kind == DO_NOTHING && !story->obstacle->shelter && !story->obstacle->barrier;
    bool dare = effect->by_table || play->referee.dare || (*story->saying.text && bare_words);
    return (dare || chronicle_find(&play->chronicle, EVENT_FOUND)) && due != DUE_TARGET && due != DUE_MOVE;
}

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
    story->middle = is_for_the_table(story);
    if (story->play->plan.remark) {
        story->remark = story->play->plan.remark(record, met, story->play->plan.context);
    }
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

static void paint_picture(void *context, Ui *ui, Box pixels) {
    const Story *story = context;
    const Play *play = story->play;
    float t = shouts_entrance(play, ui, play->headline.opened_at, POP_SECONDS);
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
}

static void draw_picture(Story *story, Ui *ui, Box box) {
    paint_picture(story, ui, ui_pixels(ui, box));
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
    int picked = race_run_options(story->play, ui, column);
    story->picked = picked != NO_CHOICE ? picked : story->picked;
}

static void run_foot(void *context, Ui *ui, Box *column) {
    Story *story = context;
    Play *play = story->play;
    if (story->obstacle && story->obstacle->effect.kind == DO_THROW) {
        race_draw_outcomes(play, ui, column, &story->obstacle->effect);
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

static void run_body(void *context, Ui *ui, Box *column) {
    run_head(context, ui, column);
    run_foot(context, ui, column);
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

static Box run_in_middle(Story *story, Ui *ui, const Layout *layout) {
    return spotlight_run(story->play, ui, layout,
                         (Spotlight){story->seat, story->over.text, story->title.text, story->saying.text,
                                     story->rule.text, story->remark.text, paint_picture, run_foot, story});
}

static Box run_aside(Story *story, Ui *ui, const Layout *layout) {
    Box box = place_story(story, ui, layout);
    ui_touch(ui, "card", box, REACH_NEITHER);
    card_run(
        ui, "card.scroll", box,
        (Card){
            .body = run_body, .context = story, .scroll = &story->play->headline.scroll, .place = CARD_FILL});
    return box;
}

static void run_story_card(Story *story, Ui *ui, const Layout *layout) {
    Play *play = story->play;
    Box box = (story->middle ? run_in_middle : run_aside)(story, ui, layout);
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
    (event->kind == EVENT_MET ? tell_obstacle : tell_waking)(&story, event);
    if (has_options(&story) && !story.middle) {
        run_options_card(&story, ui, layout);
    }
    if (!has_options(&story) || story.split || story.middle) {
        run_story_card(&story, ui, layout);
    }
    if (story.picked != NO_CHOICE) {
        play_choose(play, action_pick(story.picked), false);
    }
}
