/* Where a card lies on the board. */
#include <limits.h>

#include "scenes/play/race/race.h"

enum { PLACES_ACROSS = 3, PLACES_DOWN = 5, PLACES = PLACES_ACROSS * PLACES_DOWN };
/* What it costs to hide each thing. */
enum {
    COST_OF_HOLE = 1,
    COST_OF_OBSTACLE = 3,
    COST_OF_PIECE = 12,
    COST_OF_NARROWING = 20,
    COST_OF_CONCERNED = 1000
};
enum { TOLERABLE = 2 * COST_OF_HOLE };

static Box place_box(Box board, const Point sizes[CARD_SIZES], int place) {
    int across = place % PLACES_ACROSS;
    int down = place % PLACES / PLACES_ACROSS;
    float width = sizes[place / PLACES].x;
    float height = least(sizes[place / PLACES].y, board.h);
    return (Box){roundf(board.x + (board.w - width) * across / (PLACES_ACROSS - 1)),
                 roundf(board.y + (board.h - height) * down / (PLACES_DOWN - 1)), width, height};
}

static bool hides(const Play *play, Box pixels, int hole) {
    return hole > HOLE_OUTSIDE && box_has(pixels, play->shape.at[hole]);
}

/* The hole that the card tells of, and those that its options or outcomes may lead to. */
static int cost_of_obstacle(const Play *play, Box pixels) {
    const Course *course = &play->record->rules.course;
    int hole = play->headline.event.to;
    int cost = COST_OF_CONCERNED * hides(play, pixels, hole);
    const Effect *effect;
    for (int node = 0;
         play->headline.event.kind == EVENT_MET && (effect = effect_at(course_effect(course, hole), node));
         node++) {
        cost += effect->count ? 0 : COST_OF_PIECE * hides(play, pixels, course_carry(course, hole, effect));
    }
    return cost;
}

static int cost_of_hole(const Course *course, int hole) {
    return hole == course->holes             ? COST_OF_PIECE
           : course->obstacles[hole].present ? COST_OF_OBSTACLE
                                             : COST_OF_HOLE;
}

/* The hunter wakes there, and then the card is about it. */
static int cost_of_camp(const Play *play, Box pixels) {
    const Event *told = &play->headline.event;
    bool hidden = play->shape.map.camp_radius > 0 && box_has(pixels, play->shape.at[HOLE_OUTSIDE]);
    return !hidden                                                ? 0
           : told->kind == EVENT_WOKE && told->to == HOLE_OUTSIDE ? COST_OF_CONCERNED
                                                                  : COST_OF_OBSTACLE;
}

static int cost_of(const Play *play, Box pixels) {
    const Record *record = play->record;
    const Show *show = &play->show;
    Due due = game_due(&record->rules, &record->position);
    int cost = 0;
    for (int hole = 1; hole <= course_hole_count(&record->rules.course); hole++) {
        cost += hides(play, pixels, hole) ? cost_of_hole(&record->rules.course, hole) : 0;
    }
    for (int i = 0; i < show->figures.count; i++) {
        Piece piece = show->figures.items[i].piece;
        bool concerned = due == DUE_TARGET || due == DUE_RIVAL || piece.camp == record->position.seat;
        if (piece.hole != HOLE_OUT && box_has(pixels, figure_pose(&show->figures, i, &play->shape).centre)) {
            cost += concerned ? COST_OF_CONCERNED / 4 : COST_OF_PIECE;
        }
    }
    for (const Event *event = show->events.items; event < show->events.items + show->events.count; event++) {
        cost += COST_OF_CONCERNED * (hides(play, pixels, event->to) ||
                                     (event->kind != EVENT_MOVED && hides(play, pixels, event->from)));
    }
    Box under = box_overlap(pixels, play->shouts.ribbon.box);
    cost += under.w > 0 && under.h > 0 ? COST_OF_CONCERNED / 4 : 0;
    return cost + cost_of_camp(play, pixels) + cost_of_obstacle(play, pixels);
}

static int cost_of_card(const Play *play, const Ui *ui, Box card) {
    float margin = 1.1F * play->shape.radius;
    return cost_of(play, box_inset(ui_pixels(ui, card), -margin, -margin));
}

static int cost_of_place(const Play *play, const Ui *ui, Box board, const Point sizes[CARD_SIZES], int place) {
    return cost_of_card(play, ui, place_box(board, sizes, place)) + place / PLACES * COST_OF_NARROWING;
}

bool race_card_is_in_the_way(const Play *play, const Ui *ui, Box card) {
    return cost_of_card(play, ui, card) > TOLERABLE;
}

Box race_place_card(Play *play, const Ui *ui, Box board, const Point sizes[CARD_SIZES]) {
    Headline *headline = &play->headline;
    int cheapest = headline->place < 0
                       ? INT_MAX
                       : cost_of_place(play, ui, board, sizes, headline->place) - COST_OF_CONCERNED / 2;
    for (int place = 0; place < CARD_SIZES * PLACES && cheapest > 0; place++) {
        int cost = cost_of_place(play, ui, board, sizes, place);
        if (cost < cheapest) {
            cheapest = cost;
            headline->place = place;
        }
    }
    return place_box(board, sizes, headline->place);
}
