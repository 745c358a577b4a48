/* The spiral's board in play, and the choices that are made on it with one click: a hole, a rival or a trick.
 */
#include "scenes/play/race/options.h"
#include "scenes/play/race/staging.h"
#include "view/camp_colour.h"
#include "view/spiral/labels.h"
#include "words/effect_words.h"
#include "words/track_words.h"

/* The offers as they lie on the board in this pass. */
typedef struct {
    Offers offers;
    int open; /* how many may be chosen: none until the show is over */
    Box tags[MAX_OFFERS];
    Clearing clearing;
} Spread;

static void lay_out(const Play *play, Ui *ui, Spread *spread) {
    Figures resting = play->show.figures;
    figures_match(&resting, play->record);
    offers_gather(play, &spread->offers);
    spread->open = show_is_running(&play->show) ? 0 : spread->offers.count;
    spread->clearing = (Clearing){&play->shape, play->shape.plan.area};
    clearing_take_figures(&spread->clearing, &resting);
    front_make_room_for_crown(play, &resting, &spread->clearing);
    for (int i = 0; i < spread->offers.count; i++) {
        clearing_take_hole(&spread->clearing, spread->offers.items[i].hole);
    }
    for (int i = 0; i < spread->offers.count; i++) {
        Offer offer = spread->offers.items[i];
        Pose pose = offer_pose(play, offer);
        Berth berth = {pose.centre, (offer.hole == NO_HOLE ? 0.72F : 0.5F) * pose.width,
                       offer_tag_size(play, ui, offer)};
        spread->tags[i] = berth.size.x == 0                    ? (Box){0}
                          : spread->clearing.count < MAX_TAKEN ? clearing_settle(&spread->clearing, berth)
                                                               : berth_box(berth, 0);
    }
}

/* A tag comes before a hole, and a hole before the piece that stands in it. */
static int offer_at(const Play *play, const Spread *spread, Point point) {
    int hole = shape_hole_at(&play->shape, point);
    int figure = figure_at(&play->show.figures, &play->shape, point);
    int camp = figure == NO_FIGURE ? NO_CAMP : play->show.figures.items[figure].piece.camp;
    int by_hole = NO_CHOICE;
    int by_piece = NO_CHOICE;
    for (int i = 0; i < spread->open; i++) {
        Offer offer = spread->offers.items[i];
        if (box_has(spread->tags[i], point)) {
            return i;
        }
        by_hole = hole != NO_HOLE && offer.hole == hole ? i : by_hole;
        by_piece = camp != NO_CAMP && offer.rival == camp ? i : by_piece;
    }
    return by_hole != NO_CHOICE ? by_hole : by_piece;
}

static Id name_of(const Play *play, Offer offer) {
    return offer.hole != NO_HOLE ? ui_id("end.%s", game_hole_name(&play->record->rules, offer.hole).text)
           : offer.action.kind == ACTION_PICK ? ui_id("trick.%d", offer.action.option + 1)
                                              : ui_id("rival.%d", offer.rival + 1);
}

/* Returns the offer that was taken, if one was, and points at the one with the focus. */
static int run_keys(Play *play, Ui *ui, const Spread *spread) {
    int chosen = NO_CHOICE;
    for (int i = 0; i < spread->open; i++) {
        Offer offer = spread->offers.items[i];
        Pose pose = offer_pose(play, offer);
        Box box = offer.action.kind == ACTION_PICK && offer.hole == NO_HOLE
                      ? spread->tags[i]
                      : box_around(pose.centre, 1.4F * pose.width, 1.4F * pose.width);
        Id id = name_of(play, offer);
        ui_focus_by_default(ui, id.text);
        Touch touch = ui_touch_pixels(ui, id.text, box, REACH_KEYBOARD);
        if (touch.focused) {
            draw_focus(ui, ui_units(ui, box), box.h / ui->scale / 2);
            play->pointed = i;
        }
        chosen = touch.clicked ? i : chosen;
    }
    ui->focus_shows |= chosen != NO_CHOICE;
    return chosen;
}

/* Again, since the ring has covered them. */
static void draw_labels(const Play *play, Ui *ui, int hole) {
    const Course *course = &play->record->rules.course;
    const Race *race = &play->record->position.race;
    if (hole == NO_HOLE || !race_has_obstacle(course, race, hole)) {
        return;
    }
    if (play->scene.app->settings.hole_numbers) {
        labels_draw_tag(ui, &play->shape, hole);
    }
    if (!race_is_hidden(course, race, hole)) {
        labels_draw_badge(ui, play->scene.app->sprites, &play->shape, play->record->track, hole);
    }
}

/* A glow under the piece whose turn it is. */
static void draw_halo(const Play *play, Ui *ui) {
    const Position *position = &play->record->position;
    bool hunter = play_shown_due(play) == DUE_HUNTER;
    int figure = figures_find(&play->show.figures, hunter ? CAMP_HUNTER : position->seat,
                              hunter ? position->race.hunter : position->race.racers[position->seat].hole);
    if (play->lots_due || game_is_over(position) || show_is_running(&play->show) || figure == NO_FIGURE) {
        return;
    }
    Pose pose = figure_pose(&play->show.figures, figure, &play->shape);
    paint_blurred(&ui->canvas, box_around(pose.centre, 1.45F * pose.width, 1.45F * pose.width), pose.width,
                  0.45F * pose.width, colour_faded(BRIGHT_PAPER, 0.95F));
    if (position->status == STATUS_THROW) { /* at a choice, rings are what may be clicked */
        paint_ring(&ui->canvas, pose.centre, 0.64F * pose.width, 3 * ui->scale,
                   camp_colour(play->record, position->seat));
    }
}

/* It goes in the banner, since a tip would hide the other holes on offer. */
static Phrase preview_of(const Record *record, Offer offer, const Outlook *outlook) {
    const Course *course = &record->rules.course;
    const Race *race = &record->position.race;
    /* TRANSLATORS: things, such as "2 water". */
    Phrase words = offer.water < 0
                       ? phrase(_("Pay %s."), words_items(record->track, ITEM_WATER, -offer.water).text)
                       : (Phrase){""};
    if (offer.hole != NO_HOLE && race_has_obstacle(course, race, offer.hole) &&
        !race_is_hidden(course, race, offer.hole)) {
        phrase_append(
            &words, " ",
            words_sentence(phrase_isolate(words_site_name(record->track, offer.hole).text).text).text);
    }
    phrase_append(&words, " ", outlook_words(record, outlook).text);
    return words;
}

/* A target may be asked for with no card up, after an option or a hold. */
static Phrase pending_effect(const Record *record) {
    const Race *race = &record->position.race;
    return words_effect(record->track, race_waiting(&record->rules.course, race));
}

static void draw_pointed(Play *play, Ui *ui, const Spread *spread) {
    const Record *record = play->record;
    Action option;
    play->preview =
        spread->open > 0 && record->position.race.due == DUE_TARGET ? pending_effect(record) : (Phrase){""};
    if (play->pointed != NO_CHOICE) {
        Outlook outlook = outlook_of(record, spread->offers.items[play->pointed]);
        outlook_draw(play, ui, &outlook);
        play->preview = preview_of(record, spread->offers.items[play->pointed], &outlook);
    } else if (race_pointed_option(play, ui, &option)) {
        Outlook outlook = outlook_of(record, offer_of(record, option));
        outlook_draw(play, ui, &outlook);
    }
}

static void draw_under_pieces(Play *play, Ui *ui, Spread *spread) {
    draw_halo(play, ui);
    for (int i = 0; i < spread->open; i++) {
        offer_draw_ring(play, ui, spread->offers.items[i], i == play->pointed);
    }
    for (int i = 0; i < spread->open; i++) {
        draw_labels(play, ui, spread->offers.items[i].hole);
    }
    draw_pointed(play, ui, spread);
    if (ui->canvas.clip.w == 0 || play->lots_due) {
        return;
    }
    front_draw_crown(play, ui);
    for (int i = 0; i < spread->open; i++) {
        offer_draw_tag(play, ui, spread->offers.items[i], spread->tags[i], i == play->pointed);
    }
    bool choosing = play_awaits(play, STATUS_CHOOSE);

    shouts_draw_cries(play, ui, &spread->clearing, choosing);
    if (!choosing) {
        ribbon_draw(play, ui, &spread->clearing);
        front_draw_near_home(play, ui, &spread->clearing);
    }
}

/* A click is taken as it ends, since one that drags moves the view. */
static void take_click(Play *play, const Ui *ui, const Spread *spread) {
    int chosen = offer_at(play, spread, ui->pointer);
    int hole = shape_hole_at(&play->shape, ui->pointer);
    const Action *first = &spread->offers.items[0].action;
    if (chosen != NO_CHOICE) {
        offer_take(play, spread->offers.items[chosen]);
    } else if (spread->open > 0 && hole != NO_HOLE && first->kind == ACTION_MOVE) {
        play_refuse_move(play, (Move){first->move.from, hole});
    } else if (spread->open > 0 && hole != NO_HOLE) {
        play_refuse(play, play->parts->prompt(play).text);
    } else if (!play->referee.dare) {
        play->headline.open = false;
    }
}

void race_run_hand(Play *play, Ui *ui, Touch board) {
    Spread spread;
    lay_out(play, ui, &spread);
    int hole = board.hovered && !board.held ? shape_hole_at(&play->shape, ui->pointer) : NO_HOLE;
    play->pointed = board.hovered ? offer_at(play, &spread, ui->pointer) : NO_CHOICE;
    ui->cursor = play->pointed != NO_CHOICE ? CURSOR_HAND : ui->cursor;
    for (int i = 0; i < spread.open; i++) {
        play->pointed = ui_is_pointed_at(ui, ID("choice.%d", i + 1)) ? i : play->pointed;
    }
    int keyed = run_keys(play, ui, &spread);
    draw_under_pieces(play, ui, &spread);
    show_draw_figures(&play->show, ui, play->scene.app->sprites, &play->shape, NO_FIGURE);
    bool told = play->pointed != NO_CHOICE || (play->headline.open && play->headline.event.to == hole);
    if (hole > HOLE_OUTSIDE && !told && !race_explain_outcomes(play, ui, hole)) {
        show_explain(&play->show, ui, &play->shape, play->record->track, hole);
    }
    if (keyed != NO_CHOICE) {
        offer_take(play, spread.offers.items[keyed]);
    } else if (board.released && !board.dragged && play->pressed_at_rest) {
        take_click(play, ui, &spread);
    }
    play->pressed_at_rest = board.grabbed ? !show_is_running(&play->show) : play->pressed_at_rest && board.held;
}
