/* The choices on the board: their rings and tags, and the picture of how one would end. */
#include "scenes/play/race/staging.h"
#include "view/camp_colour.h"
#include "view/game_view.h"

#define MARK_GOLD 0xFFFFD21FU

/* A lesson offers only the hole that its script goes on to. */
static bool is_scripted(const Record *record, Offer offer) {
    const Action *next = record->cursor + 1 < record->count ? &record->actions[record->cursor + 1] : NULL;
    return offer.action.kind != ACTION_PICK || offer.hole == NO_HOLE || !next || next->kind != ACTION_MOVE ||
           next->move.to == offer.hole;
}

void offers_gather(const Play *play, Offers *offers) {
    const Record *record = play->record;
    Action choices[MAX_LEGAL];
    int count = record->position.race.due == DUE_OPTION ? 0 : referee_choices(&play->referee, choices);
    int listed = offers_list(record, choices, count, offers->items);
    offers->count = 0;
    if (adviser_hint(&play->adviser) && listed > count) { /* it rates a trick's steps as one choice */
        for (; offers->count < count; offers->count++) {
            offers->items[offers->count] = offer_of(record, choices[offers->count]);
        }
        return;
    }
    for (int i = 0; i < listed; i++) {
        if (!play->plan.scripted || is_scripted(record, offers->items[i])) {
            offers->items[offers->count++] = offers->items[i];
        }
    }
}

void offer_take(Play *play, Offer offer) {
    Action move;
    play_choose(play, offer.action, false);
    if (offer_sequel(play->record, offer, &move)) {
        play_choose(play, move, false);
    }
}

Pose offer_pose(const Play *play, Offer offer) {
    const Position *position = &play->record->position;
    if (offer.hole != NO_HOLE) {
        return pose_at(play->shape.at[offer.hole], 2 * shape_hole_radius(&play->shape, offer.hole));
    }
    int seat = offer.rival != NO_SEAT ? offer.rival : position->seat;
    int hole = position->race.racers[seat].hole;
    int figure = figures_find(&play->show.figures, seat, hole);
    return figure == NO_FIGURE ? pose_at(play->shape.at[hole], 2 * play->shape.radius)
                               : figure_pose(&play->show.figures, figure, &play->shape);
}

/* Gold with a dark edge, which no piece or obstacle wears. */
void offer_draw_ring(const Play *play, Ui *ui, Offer offer, bool pointed) {
    Pose pose = offer_pose(play, offer);
    float thickness = clamp(0.1F * pose.width, 3.5F * ui->scale, 7 * ui->scale);
    float radius = 0.53F * pose.width + thickness;
    if (offer.hole == NO_HOLE && offer.rival == NO_SEAT) {
        return;
    }
    if (pointed) {
        paint_disc(&ui->canvas, pose.centre, radius, colour_faded(MARK_GOLD, 0.3F));
    }
    paint_ring(&ui->canvas, pose.centre, radius, thickness + 4 * ui->scale, INK);
    paint_ring(&ui->canvas, pose.centre, radius, thickness, pointed ? BRIGHT_PAPER : MARK_GOLD);
}

void draw_water_chip(const Play *play, Ui *ui, Box box, int water) {
    bool paid = water < 0;
    draw_rounded(ui, box_inset(box, -1.5F, -1.5F), box.h, BRIGHT_PAPER);
    draw_rounded(ui, box, box.h, paid ? CLAY : PALM);
    Box drop = ui_pixels(ui, cut_end(&box, box.h, 0));
    paint_disc(&ui->canvas, box_centre(drop), 0.46F * drop.h, BRIGHT_PAPER);
    sprite_draw(play->scene.app->sprites, &ui->canvas, SPRITE_WATER, pose_at(box_centre(drop), 0.86F * drop.h));
    cut_start(&box, 0.15F * box.h, 0);
    text_label(ui, box, phrase_isolate(ID("%s%d", paid ? "−" : "+", abs(water))).text,
               (Type){roundf(0.72F * box.h), BRIGHT_PAPER, true, ALIGN_CENTRE});
}

/* The tricks that have no hole are buttons on the sand. */
static bool is_button(Offer offer) {
    return offer.action.kind == ACTION_PICK && offer.hole == NO_HOLE;
}

static float chance_width(const Play *play, Ui *ui, Offer offer) {
    Type type = {mark_tag_size(play, ui), .bold = true};
    return play_is_hinted(play, offer.action)
               ? text_width(ui, play_hinted_chance(play, offer.action).text, type) + type.size
               : 0;
}

Point offer_tag_size(const Play *play, Ui *ui, Offer offer) {
    float height = is_button(offer) ? roundf(clamp(1.4F * play->shape.radius / ui->scale, 34, 46))
                                    : mark_tag_size(play, ui) + 6;
    float width = is_button(offer) ? (offer.rival == NO_SEAT ? 1.9F : 2.4F) * height
                  : offer.water    ? 2.1F * height
                                   : 0;
    return point_times((Point){width + chance_width(play, ui, offer), height}, ui->scale);
}

static void draw_button(const Play *play, Ui *ui, Offer offer, Box box, bool pointed) {
    Pose pose = offer_pose(play, offer);
    paint_line(&ui->canvas, pose.centre, box_centre(ui_pixels(ui, box)), 9 * ui->scale, INK);
    paint_line(&ui->canvas, pose.centre, box_centre(ui_pixels(ui, box)), 5 * ui->scale, MARK_GOLD);
    draw_rounded(ui, box, box.h, INK);
    draw_rounded(ui, box_inset(box, 2, 2), box.h, pointed ? BRIGHT_PAPER : MARK_GOLD);
    box = box_inset(box, 0.15F * box.h, 0.15F * box.h);
    if (offer.rival != NO_SEAT) {
        icon_draw(ui, ICON_SWAP, box_centre(cut_start(&box, box.h, 4)), 0.8F * box.h, INK);
    }
    if (offer.water) {
        draw_water_chip(play, ui, box, offer.water);
    } else {
        text_label(ui, box, words_steps(TRICK_WORTH).text, (Type){17, INK, true, ALIGN_CENTRE});
    }
}

void offer_draw_tag(const Play *play, Ui *ui, Offer offer, Box pixels, bool pointed) {
    Box box = ui_units(ui, pixels);
    Box chance = cut_end(&box, chance_width(play, ui, offer), 0);
    if (is_button(offer)) {
        draw_button(play, ui, offer, box, pointed);
    } else if (offer.water) {
        draw_water_chip(play, ui, box, offer.water);
    }
    if (chance.w > 0) {
        draw_tag(ui, box_centre(ui_pixels(ui, chance)), play_hinted_chance(play, offer.action).text, PALM,
                 mark_tag_size(play, ui));
    }
}

static void draw_way(const Play *play, Ui *ui, int camp, int from, int to) {
    if (from != to && to != HOLE_OUT) {
        board_draw_arrow(&ui->canvas, &play->shape, from, to, camp_colour(play->record, camp));
    }
}

static void draw_foreseen(const Play *play, Ui *ui, const Event *event) {
    if (event->camp == CAMP_HUNTER) {
        return;
    }
    if (event->kind == EVENT_MOVED) {
        Route route = {event->count};
        memcpy(route.holes, event->path, sizeof route.holes);
        board_draw_route(&ui->canvas, &play->shape, event->from, route, camp_colour(play->record, event->camp));
    }
    if (event->kind == EVENT_CARRIED || event->kind == EVENT_RESTARTED || event->kind == EVENT_SWAPPED) {
        draw_way(play, ui, event->camp, event->from, event->to);
    }
    if (event->kind == EVENT_SWAPPED || event->kind == EVENT_DISPLACED || event->kind == EVENT_BUMPED) {
        draw_way(play, ui, event->other, event->to, event->from);
    }
}

/* In its hole if that is free, and else peeping out from behind whoever stands there. */
static void draw_ghost(const Play *play, Ui *ui, int seat, int from, int to) {
    const BoardShape *shape = &play->shape;
    Figure ghost = game_view(GAME_SPIRAL)->figure(play->record, (Piece){seat, to}, 0);
    Pose pose = pose_at(shape->at[to], most(1.6F * shape->radius, 26 * ui->scale));
    if (figures_in_hole(&play->show.figures, to) > 0 && to != HOLE_OUTSIDE) {
        pose.centre = point_toward(pose.centre, point_angle(shape->at[from], pose.centre) - 0.3F * PI,
                                   0.95F * pose.width);
    }
    pose.opacity = 0.66F;
    figure_draw(ui, play->scene.app->sprites, &ghost, pose, 0);
}

void outlook_draw(const Play *play, Ui *ui, const Outlook *outlook) {
    const Race *now = &play->record->position.race;
    for (int i = 0; i < outlook->count; i++) {
        draw_foreseen(play, ui, &outlook->events[i]);
    }
    for (int seat = 0; seat < now->seats; seat++) {
        int from = now->racers[seat].hole;
        int to = outlook->after.racers[seat].hole;
        if (to != from && to == HOLE_OUT) { /* large enough to show round the piece */
            Pose pose = offer_pose(play, (Offer){.hole = NO_HOLE, .rival = seat});
            mark_victim(&ui->canvas, pose.centre, 0.9F * pose.width);
        } else if (to != from) {
            draw_ghost(play, ui, seat, from, to);
        }
    }
}
