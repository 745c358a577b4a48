/* A builder's three obstacles, and the other things that they may do with their turn. */
#include "scenes/evening/building.h"
#include "words/effect_words.h"
#include "words/track_words.h"

enum { PICTURE = 54, TITLE_HEIGHT = 24 };

/* A jump is worded by its length, since the card lies in no hole yet. */
static Phrase card_words(const Building *building, int card) {
    Course *course = &building->cards->course;
    Effect *effect = &course->obstacles[CARD_HOLE + card].effect;
    if (effect->kind == DO_GOTO) {
        *effect = (Effect){DO_MOVE, effect->amount - (CARD_HOLE + card)};
    }
    return words_site(building->cards, CARD_HOLE + card);
}

static void draw_card_face(const Building *building, Ui *ui, Box box, int card, const char *words) {
    Look look = building->hand[card];
    int points = growing_worth(look);
    Phrase worth = phrase(ngettext("%d point a catch", "%d points a catch", (unsigned long)points), points);
    Type worth_type = {TEXT_SMALL, PALM, true, ALIGN_END};
    sprite_place(building->scene.app->sprites, &ui->canvas, sprite_of_look(look),
                 ui_pixels(ui, box_centred(cut_start(&box, PICTURE, GAP), PICTURE, PICTURE)));
    Box title = cut_top(&box, TITLE_HEIGHT, 0);
    if (text_width(ui, words_look(look), TYPE_BOLD) + text_width(ui, worth.text, worth_type) + GAP > title.w) {
        worth = phrase("+%d", points);
    }
    text_label(ui, cut_end(&title, text_width(ui, worth.text, worth_type) + 1, 4), worth.text, worth_type);
    text_label(ui, title, words_look(look), TYPE_BOLD);
    text_flow(ui, &box, words, TYPE_NOTE, 0);
}

static void run_card(Building *building, Ui *ui, Box *column, int card) {
    Phrase words = card_words(building, card);
    float height = TITLE_HEIGHT + text_height(ui, column->w - PICTURE - 3 * GAP, words.text, TYPE_NOTE);
    Box box = cut_top(column, most(height, PICTURE) + GAP + 2, 6);
    Touch touch = widget_tile(ui, ID("building.card.%d", card), box,
                              building->intent == BUILD_PLACE && building->card == card);
    ui_takes(ui, (Takes){.clicks = true, .keys = true, .single_only = true, .drags = true, .room = true});
    draw_card_face(building, ui, box_inset(box, GAP, 5), card, words.text);
    if (touch.grabbed || touch.clicked) {
        building->intent = BUILD_PLACE;
        building->card = card;
        building->refusal = NULL;
    }
    if (touch.clicked && touch.focused) {
        ui_focus(ui, BUILDING_BOARD);
    }
    if (touch.dragged && !touch.released) {
        building->carried = card;
    } else if (touch.released && building->carried == card) {
        int hole = shape_hole_at(&building->shape, ui->pointer);
        building->carried = NO_CARD;
        if (hole > 0) {
            building_take_turn(building, building_plan(building, hole));
        }
    }
}

void building_run_hand(void *context, Ui *ui, Box *column) {
    if (((Building *)context)->match->round == 0) {
        column_text(ui, column, _("Each rival who lands on your obstacle scores for you."), TYPE_NOTE);
    }
    for (int card = 0; card < HAND_SIZE; card++) {
        run_card(context, ui, column, card);
    }
}

void building_run_hand_foot(void *context, Ui *ui, Box *column) {
    Building *building = context;
    bool may_hide = growing_may_hide(building->match, building->track);
    RowButton buttons[] = {
        {"building.hide",
         {_("Bury it"), .disabled = !may_hide, .selected = building->hiding,
          .tip = may_hide ? _("It lies under a mound of sand until somebody lands on it.")
                          : growing_objection_words(OBJECTION_SECOND_SECRET)}},
        {"building.remove",
         {_("Take one off"), .disabled = course_obstacle_count(&building->track->course) == 0,
          .selected = building->intent == BUILD_REMOVE}},
        {"building.pass", {.label = _("Pass")}}};
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == 2) {
        building_take_turn(building, (Build){BUILD_PASS});
    } else if (clicked >= 0) {
        building->hiding = clicked == 0 && !building->hiding;
        building->intent = clicked == 1 && building->intent == BUILD_PLACE ? BUILD_REMOVE : BUILD_PLACE;
        building->refusal = NULL;
    }
    if (clicked == 1 && ui->focus_shows) {
        ui_focus(ui, BUILDING_BOARD);
    }
}
