/* A builder's three obstacles, and the other things that they may do with their turn. */
#include "app/question.h"
#include "editor/ideas.h"
#include "scenes/evening/building.h"
#include "ui/field.h"
#include "words/effect_words.h"
#include "words/track_words.h"

enum { PICTURE = 54, TITLE_HEIGHT = 24 };

/* A jump is worded by its length, since the card lies in no hole yet. */
static Phrase card_words(const Building *building, int card) {
    const Build *build = &building->hand[card];
    if (build->idea || hand_is_dare(build)) {
        return phrase("%s", build->idea ? _(idea_at(build->idea - 1)->note)
                                        : _("Draw a dare. The table says whether it was well done."));
    }
    Course *course = &building->cards->course;
    Effect *effect = &course->obstacles[CARD_HOLE + card].effect;
    if (effect->kind == DO_GOTO) {
        *effect = (Effect){DO_MOVE, effect->amount - (CARD_HOLE + card)};
    }
    return words_site(building->cards, CARD_HOLE + card);
}

Phrase building_worth_words(const Build *build) {
    int points = hand_worth(build);
    return phrase(ngettext("%d point a catch", "%d points a catch", (unsigned long)points), points);
}

static void draw_card_face(const Building *building, Ui *ui, Box box, int card, const char *words) {
    Build build = building->hand[card];
    build.hole = FIRST_RICH_HOLE;
    Phrase worth = building_worth_words(&build);
    Type worth_type = {TEXT_SMALL, PALM, true, ALIGN_END};
    sprite_place(building->scene.app->sprites, &ui->canvas, sprite_of_look(build.look),
                 ui_pixels(ui, box_centred(cut_start(&box, PICTURE, GAP), PICTURE, PICTURE)));
    Box title = cut_top(&box, TITLE_HEIGHT, 0);
    if (text_width(ui, hand_name(&build), TYPE_BOLD) + text_width(ui, worth.text, worth_type) + GAP > title.w) {
        worth = phrase("+%d", hand_worth(&build));
    }
    text_label(ui, cut_end(&title, text_width(ui, worth.text, worth_type) + 1, 4), worth.text, worth_type);
    text_label(ui, title, hand_name(&build), TYPE_BOLD);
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
    Building *building = context;
    for (int card = 0; card < HAND_SIZE; card++) {
        run_card(building, ui, column, card);
        if (card == building->card && building->intent == BUILD_PLACE && hand_is_dare(&building->hand[card])) {
            widget_field(ui, "building.dare", column_row(column), building->dare, MAX_DARE,
                         _("Or write a dare of your own"));
        }
    }
    column_text(
        ui, column,
        phrase(_("Each rival who lands on your obstacle scores for you. Before hole %d a trap scores only 1."),
               FIRST_RICH_HOLE)
            .text,
        TYPE_NOTE);
}

static void deal_in_secret(void *building) {
    building_deal(building, true);
}

static void toggle_hiding(Building *building) {
    App *app = building->scene.app;
    if (building->hiding) {
        building_deal(building, false);
    } else {
        stage_push(&app->stage,
                   confirm_scene(app, _("Everyone else, look away!"),
                                 _("You get three other obstacles, which nobody has seen. The one that you "
                                   "place lies under a mound of sand until somebody lands on it."),
                                 _("Show me"), deal_in_secret, building));
    }
}

void building_run_hand_foot(void *context, Ui *ui, Box *column) {
    Building *building = context;
    bool may_hide = growing_may_hide(building->match, building->track);
    RowButton buttons[] = {
        {"building.hide",
         {_("Bury a secret"), .disabled = !may_hide, .selected = building->hiding,
          .tip = may_hide ? _("It lies under a mound of sand until somebody lands on it.")
                          : growing_objection_words(OBJECTION_SECOND_SECRET)}},
        {"building.remove",
         {_("Take one off"), .disabled = course_obstacle_count(&building->track->course) == 0,
          .selected = building->intent == BUILD_REMOVE}},
        {"building.pass", {.label = _("Pass")}}};
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == 2) {
        building_take_turn(building, (Build){BUILD_PASS});
    } else if (clicked == 0) {
        toggle_hiding(building);
    } else if (clicked == 1) {
        building->intent = building->intent == BUILD_PLACE ? BUILD_REMOVE : BUILD_PLACE;
        building->refusal = NULL;
    }
    if (clicked == 1 && ui->focus_shows) {
        ui_focus(ui, BUILDING_BOARD);
    }
}
