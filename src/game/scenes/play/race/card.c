/* Where the card lies that comes up over the board when something happens, and how it is set out. */
#include "scenes/play/race/options.h"
#include "scenes/play/race/spotlight.h"
#include "scenes/play/race/staging.h"
#include "scenes/play/race/story.h"
#include "view/camp_colour.h"
#include "view/emblem.h"

enum { CARD_WIDTH = 390, CARD_PADDING_X = 20, CARD_PADDING_Y = 16, PICTURE = 84, NARROW = 260 };
#define POP_SECONDS 0.3F

typedef struct {
    Play *play;
    Story story;
    bool stacked; /* the picture is over the words */
    bool split;   /* the options have a card of their own */
    int picked;   /* the option clicked in this pass, or NO_CHOICE */
} Telling;

static void paint_picture(void *context, Ui *ui, Box pixels) {
    const Telling *telling = context;
    const Play *play = telling->play;
    float t = shouts_entrance(play, ui, play->headline.opened_at, POP_SECONDS);
    float size = 0.9F * pixels.w * (smooth(0, 1, t) + 0.3F * sinf(PI * t));
    paint_disc(&ui->canvas, box_centre(pixels), pixels.w / 2, SAND);
    paint_ring(&ui->canvas, box_centre(pixels), pixels.w / 2, 3 * ui->scale,
               camp_colour(play->record, telling->story.seat));
    pixels = box_around(box_centre(pixels), size, size);
    if (size > 1) {
        (telling->story.trap ? trap_draw : site_draw)(
            play->scene.app->sprites, &ui->canvas, play->record->track, telling->story.site, pose_in(pixels));
    }
}

static void draw_picture(Telling *telling, Ui *ui, Box box) {
    paint_picture(telling, ui, ui_pixels(ui, box));
}

static void run_words(void *context, Ui *ui, Box *column) {
    const Telling *telling = context;
    bool narrow = column->w < NARROW - PICTURE;
    const char *const texts[] = {telling->story.over.text, telling->story.title.text,
                                 telling->story.saying.text, telling->story.rule.text,
                                 telling->story.remark.text};
    const Type types[] = {
        {TEXT_SMALL, camp_colour(telling->play->record, telling->story.seat), true, ALIGN_START},
        {narrow ? 21 : 26, INK, true, ALIGN_START},
        {narrow ? 16 : 19, INDIGO, true, ALIGN_START},
        {17, INK, false, ALIGN_START},
        {19, PALM, true, ALIGN_START}};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        if (*texts[i]) {
            text_flow(ui, column, texts[i], telling->stacked ? type_centred(types[i]) : types[i], 1);
        }
    }
    column_space(column);
}

static void run_head(Telling *telling, Ui *ui, Box *column) {
    if (telling->stacked) {
        draw_picture(telling, ui, box_centred(cut_top(column, PICTURE, GAP), PICTURE, PICTURE));
        run_words(telling, ui, column);
        return;
    }
    float size = column->w < NARROW ? 0.62F * PICTURE : PICTURE;
    float height = most(size, content_height(ui, column->w - size - 12, run_words, telling));
    Box head = cut_top(column, height, GAP);
    draw_picture(telling, ui, box_centred(cut_start(&head, size, 12), size, size));
    head.y += (height - content_height(ui, head.w, run_words, telling)) / 2;
    head.h = ENDLESS;
    run_words(telling, ui, &head);
}

static void run_options(void *context, Ui *ui, Box *column) {
    Telling *telling = context;
    int picked = race_run_options(telling->play, ui, column);
    telling->picked = picked != NO_CHOICE ? picked : telling->picked;
}

static void run_foot(void *context, Ui *ui, Box *column) {
    Telling *telling = context;
    Play *play = telling->play;
    if (telling->story.outcomes) {
        race_draw_outcomes(play, ui, column, telling->story.outcomes);
    }
    if (telling->story.duel) {
        story_draw_duel(play, ui, column);
    }
    if (telling->story.options && !telling->split) {
        run_options(telling, ui, column);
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

static Point size_at(Telling *telling, Ui *ui, float width, Content *content) {
    return (Point){width,
                   content_height(ui, width - 2 * CARD_PADDING_X, content, telling) + 2 * CARD_PADDING_Y + 1};
}

/* Its height in a side column, with the picture over the words if there is room for that; 0 if it is too tall.
 */
static float fit_in_column(Telling *telling, Ui *ui, Box room) {
    for (int stacked = 1; stacked >= 0 && room.h > PICTURE; stacked--) {
        telling->stacked = stacked && room.w - 2 * CARD_PADDING_X < NARROW;
        float height = size_at(telling, ui, room.w, run_body).y;
        if (height <= room.h) {
            return height;
        }
    }
    telling->stacked = false;
    return 0;
}

static Box place_on_board(Telling *telling, Ui *ui, Box board) {
    telling->stacked = false;
    const Point sizes[] = {size_at(telling, ui, least(CARD_WIDTH, board.w), run_body),
                           size_at(telling, ui, NARROW, run_body)};
    return race_place_card(telling->play, ui, board, sizes);
}

/* On a board that has no free sand for it, a card lies over the log instead. */
static Box place_story(Telling *telling, Ui *ui, const Layout *layout) {
    Headline *headline = &telling->play->headline;
    Box log = play_under_camps(telling->play, layout->camps);
    if (headline->place != PLACE_OF_LOG) {
        bool settled = headline->place != NO_PLACE;
        Box card = place_on_board(telling, ui, layout->board);
        if (settled || !race_card_is_in_the_way(telling->play, ui, card) ||
            fit_in_column(telling, ui, log) == 0) {
            return card;
        }
    }
    headline->place = fit_in_column(telling, ui, log) > 0 ? PLACE_OF_LOG : NO_PLACE;
    return headline->place == PLACE_OF_LOG ? log : place_on_board(telling, ui, layout->board);
}

/* The column of the sticks, up to the players or the tools. */
static Box room_for_options(const Layout *layout) {
    Box over = layout->camps.x == layout->throws.x ? layout->camps : layout->tools;
    float top = over.y + over.h + 4;
    return (Box){layout->throws.x, top, layout->throws.w, layout->throws.y + layout->throws.h - top};
}

/* Options lie where the other choices do, over the idle sticks. So does their story, if there is room. */
static void run_options_card(Telling *telling, Ui *ui, const Layout *layout) {
    Box room = room_for_options(layout);
    float height = fit_in_column(telling, ui, room);
    telling->split = height == 0;
    height = telling->split ? size_at(telling, ui, room.w, run_options).y : height;
    bool over_sticks = height > layout->throws.h; /* and then over all of them */
    height = over_sticks ? most(height, room.y + room.h - layout->ring.y) : layout->throws.h;
    Box box = cut_bottom(&room, least(height, room.h), 0);
    ui_touch(ui, "card.options", box, REACH_NEITHER);
    card_run(ui, "card.options.scroll", box,
             (Card){.body = telling->split ? run_options : run_body,
                    .context = telling,
                    .scroll = &telling->play->headline.options_scroll,
                    .place = CARD_FILL});
}

static Box run_in_middle(Telling *telling, Ui *ui, const Layout *layout) {
    return spotlight_run(telling->play, ui, layout,
                         (Spotlight){telling->story.seat, telling->story.over.text, telling->story.title.text,
                                     telling->story.saying.text, telling->story.rule.text,
                                     telling->story.remark.text, paint_picture, run_foot, telling,
                                     telling->story.dealt});
}

static Box run_aside(Telling *telling, Ui *ui, const Layout *layout) {
    Box box = place_story(telling, ui, layout);
    ui_touch(ui, "card", box, REACH_NEITHER);
    card_run(ui, "card.scroll", box,
             (Card){.body = run_body,
                    .context = telling,
                    .scroll = &telling->play->headline.scroll,
                    .place = CARD_FILL});
    return box;
}

static void run_story_card(Telling *telling, Ui *ui, const Layout *layout) {
    Play *play = telling->play;
    Box box = (telling->story.middle ? run_in_middle : run_aside)(telling, ui, layout);
    if (ui_input(ui) == INPUT_PRESS && box_has(ui_pixels(ui, box), ui->pointer) && !play->referee.dare) {
        play->headline.open = false;
    }
}

void race_run_card(Play *play, Ui *ui, const Layout *layout) {
    Headline *headline = &play->headline;
    story_open_if_awaited(play);
    if (!headline->open || play_has_ended(play)) {
        return;
    }
    Telling telling = {play, story_of(play), .picked = NO_CHOICE};
    bool options_aside = telling.story.options && !telling.story.middle;
    headline->place = headline->middle == telling.story.middle ? headline->place : NO_PLACE;
    headline->middle = telling.story.middle;
    if (options_aside) {
        run_options_card(&telling, ui, layout);
    }
    if (!options_aside || telling.split) {
        run_story_card(&telling, ui, layout);
    }
    if (telling.picked != NO_CHOICE) {
        play_choose(play, action_pick(telling.picked), false);
    }
}
