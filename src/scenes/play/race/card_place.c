/* Where a card lies on the board. */
#include <limits.h>

#include "scenes/play/race/race.h"

enum { PLACES_ACROSS = 3, PLACES_DOWN = 5, PLACES = PLACES_ACROSS * PLACES_DOWN };
/* What it costs to hide each thing. */
enum { COST_OF_HOLE = 1, COST_OF_PIECE = 12, COST_OF_NARROWING = 100, COST_OF_CONCERNED = 1000 };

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
    Effect effects[MAX_SIMPLE_EFFECTS];
    int count =
        play->headline.event.kind == EVENT_MET ? obstacle_effects(&course->obstacles[hole], effects) : 0;
    int cost = COST_OF_CONCERNED * hides(play, pixels, hole);
    for (int i = 0; i < count; i++) {
        cost += COST_OF_PIECE * hides(play, pixels, course_carry(course, hole, effects[i]));
    }
    return cost;
}

static int cost_of(const Play *play, Box pixels) {
    const Record *record = play->record;
    const Show *show = &play->show;
    Due due = game_due(&record->rules, &record->position);
    int cost = 0;
    for (int hole = 1; hole <= course_hole_count(&record->rules.course); hole++) {
        cost += COST_OF_HOLE * hides(play, pixels, hole);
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
    return cost + cost_of_obstacle(play, pixels);
}

static int cost_of_place(const Play *play, const Ui *ui, Box board, const Point sizes[CARD_SIZES], int place) {
    float margin = 1.1F * play->shape.radius;
    Box pixels = ui_pixels(ui, place_box(board, sizes, place));
    return cost_of(play, box_inset(pixels, -margin, -margin)) + place / PLACES * COST_OF_NARROWING;
}

Box race_place_card(Play *play, const Ui *ui, Box board, const Point sizes[CARD_SIZES]) {
    Headline *headline = &play->headline;
    int cheapest = headline->place == NO_PLACE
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
