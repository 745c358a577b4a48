/* Who is winning: a crown on the leader, and a call for those who are one throw from home. */
#include "scenes/play/race/staging.h"
#include "view/camp_colour.h"

#define CROWN_GOLD 0xFFFFC81EU

/* In the first third of a race the lead changes at every throw. */
static void note_leader(Play *play, const Race *race, int leader, double now) {
    const Course *course = &play->record->rules.course;
    Shouts *shouts = &play->shouts;
    bool fresh = shouts->watching && leader != NO_SEAT && leader != shouts->leader && shouts->leader != NO_SEAT;
    if (shouts->ribbon.kind == RIBBON_LEAD && shouts->ribbon.event.camp != leader) {
        shouts->ribbon = (Ribbon){0};
    }
    if (fresh && shouts->ribbon.kind == RIBBON_NONE && race_is_on_track(course, race, leader) &&
        3 * course_to_go(course, race->racers[leader].hole) < 2 * course_to_go(course, 1)) {
        shouts->ribbon = (Ribbon){RIBBON_LEAD, {.camp = leader}, now, -1};
    }
    shouts->leader = leader != NO_SEAT || !shouts->watching ? leader : shouts->leader;
    shouts->watching = true;
}

/* It stands up from behind the piece. */
static void draw_crown(Canvas *canvas, Pose pose) {
    enum { POINTS = 3, RIBS = 5 };
    float size = pose.width;
    for (int coat = 0; coat < 2; coat++) {
        Colour colour = coat ? CROWN_GOLD : INK;
        float edge = coat ? 0 : most(2.5F, 0.055F * size);
        for (int point = 0; point < POINTS; point++) {
            float lean = 0.42F * (point - 1);
            Point tip = point_toward(pose.centre, lean - PI / 2, (point == 1 ? 0.84F : 0.8F) * size);
            for (int rib = 0; rib < RIBS; rib++) {
                Point foot = point_toward(pose.centre, 0.8F * lean - PI / 2 + 0.13F * (rib - 2), 0.47F * size);
                paint_line(canvas, foot, tip, 0.065F * size + edge, colour);
            }
            paint_disc(canvas, tip, 0.058F * size + edge / 2, colour);
        }
    }
}

void front_make_room_for_crown(const Play *play, const Figures *resting, Clearing *clearing) {
    const Race *race = &play->record->position.race;
    int leader = outlook_leader(&play->record->rules.course, race);
    int figure = leader == NO_SEAT ? NO_FIGURE : figures_find(resting, leader, race->racers[leader].hole);
    if (figure != NO_FIGURE) {
        Pose pose = figure_pose(resting, figure, &play->shape);
        clearing_take(clearing, box_around(point_toward(pose.centre, -PI / 2, 0.68F * pose.width),
                                           0.8F * pose.width, 0.45F * pose.width));
    }
}

void front_draw_crown(Play *play, Ui *ui) {
    const Show *show = &play->show;
    Race race = race_shown(play);
    int leader = outlook_leader(&play->record->rules.course, &race);
    note_leader(play, &race, leader, ui->now);
    int figure = leader == NO_SEAT ? NO_FIGURE : figures_find(&show->figures, leader, race.racers[leader].hole);
    const Event *event = show_event(show);
    bool moving =
        figure != NO_FIGURE && event && show->begun &&
        (event->kind == EVENT_WON || show->after.items[figure].piece.hole != race.racers[leader].hole);
    if (figure != NO_FIGURE && !moving) {
        draw_crown(&ui->canvas, figure_pose(&show->figures, figure, &play->shape));
    }
}

static SeatSet near_home(const Play *play) {
    const Course *course = &play->record->rules.course;
    const Event *event = show_event(&play->show);
    Race race = race_shown(play);
    SeatSet seats = 0;
    for (int seat = 0; seat < race.seats && !play_has_ended(play); seat++) {
        bool moving = event && event->kind != EVENT_THREW &&
                      (event->camp == seat || game_is_over(&play->record->position));
        seats |= (!moving && outlook_ways_home(course, &race, seat) > 0) << seat;
    }
    return seats;
}

/* To the one who has the sticks, it gives the odds. */
static Phrase words_of_call(const Play *play, SeatSet seats) {
    const Course *course = &play->record->rules.course;
    Race race = race_shown(play);
    Phrase words = phrase("%s", _("One throw from home!"));
    int acting = play_shown_seat(play);
    if (seats >> acting & 1U) {
        phrase_append(
            &words, "  ",
            phrase_isolate(ID("%d/%d", outlook_ways_home(course, &race, acting), course_sticks(course).falls))
                .text);
    }
    return words;
}

static void draw_call(const Play *play, Ui *ui, Box box, SeatSet seats, Type type) {
    int acting = play_shown_seat(play);
    bool now = seats >> acting & 1U;
    draw_card(ui, box, now ? camp_colour(play->record, acting) : PAPER);
    box = box_inset(box, 6, 6);
    for (int seat = 0; seat < MAX_RACERS; seat++) {
        if (seats >> seat & 1U) {
            Box square = cut_start(&box, box.h, 2);
            draw_rounded(ui, square, 5, now ? PAPER : DARK_PAPER);
            sprite_place(play->scene.app->sprites, &ui->canvas, sprite_of_camp(play->record, seat, 0),
                         ui_pixels(ui, box_inset(square, 2, 2)));
        }
    }
    text_label(ui, box, words_of_call(play, seats).text, type_coloured(type, now ? BRIGHT_PAPER : CLAY));
}

static void draw_beacon(const Play *play, Ui *ui) {
    enum { RAYS = 20 };
    const BoardShape *shape = &play->shape;
    float radius = shape_hole_radius(shape, shape->map.last);
    for (int ray = 0; ray < RAYS; ray++) {
        float angle = 2 * PI * ray / RAYS;
        Point from = point_toward(shape->at[shape->map.last], angle, 1.25F * radius);
        Point to = point_toward(from, angle, (ray % 2 ? 0.12F : 0.3F) * radius);
        paint_line(&ui->canvas, from, to, 0.1F * radius + 2, CLAY);
        paint_line(&ui->canvas, from, to, 0.1F * radius, CROWN_GOLD);
    }
}

void front_draw_near_home(Play *play, Ui *ui, Clearing *clearing) {
    const BoardShape *shape = &play->shape;
    SeatSet seats = near_home(play);
    if (!seats) {
        return;
    }
    float height = roundf(clamp(0.066F * least(clearing->area.w, clearing->area.h) / ui->scale, 38, 54));
    Type type = {roundf(0.54F * height), .bold = true, .align = ALIGN_CENTRE};
    float width =
        text_width(ui, words_of_call(play, seats).text, type) + __builtin_popcount(seats) * (height - 10) + 26;
    Berth berth = {shape->at[shape->map.last],
                   1.5F * shape_hole_radius(shape, shape->map.last),
                   {least(width * ui->scale, clearing->area.w), height * ui->scale}};
    clearing_take_hole(clearing, shape->map.last);
    /* It keeps its place until that is plainly the worse. */
    int *place = &play->shouts.home_place;
    int best = clearing_find(clearing, berth);
    float gain =
        clearing_cost(clearing, berth_box(berth, *place)) - clearing_cost(clearing, berth_box(berth, best));
    *place = gain > berth.size.x * berth.size.y ? best : *place;
    Box box = berth_box(berth, *place);
    box.x = clamp(box.x, clearing->area.x, clearing->area.x + clearing->area.w - box.w);
    box.y = clamp(box.y, clearing->area.y, clearing->area.y + clearing->area.h - box.h);
    draw_beacon(play, ui);
    if (!box_has(box, ui->pointer)) {
        draw_call(play, ui, ui_units(ui, box), seats, type);
    }
}
