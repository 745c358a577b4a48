#include "view/spiral/bridges.h"

#include "view/sunlight.h"

#define HALF_WIDTH 0.3F /* in pitches */
#define PLANK 0.135F

typedef struct {
    Canvas *canvas;
    Point line[DECK_POINTS]; /* in pixels */
    float pitch;
    Hour hour;
} Deck;

/* `along` is from 0 to 1, and `aside` from -1 to 1. The deck is arched, so it looks widest in the middle. */
static Point on_deck(const Deck *deck, float along, float aside) {
    float heading = point_angle(line_at(deck->line, DECK_POINTS, along - 0.05F),
                                line_at(deck->line, DECK_POINTS, along + 0.05F));
    return point_toward(line_at(deck->line, DECK_POINTS, along), heading + PI / 2,
                        aside * HALF_WIDTH * deck->pitch * (0.92F + 0.2F * sinf(PI * along)));
}

static Colour lit(const Deck *deck, Colour colour) {
    return sunlight_on(colour, deck->hour, deck->hour == HOUR_NIGHT ? 0.45F : 0);
}

static void draw_rail(const Deck *deck, float side) {
    enum { PIECES = 8 };
    for (int i = 0; i < PIECES; i++) {
        paint_line(deck->canvas, on_deck(deck, (float)i / PIECES, side),
                   on_deck(deck, (i + 1.0F) / PIECES, side), most(1, 0.06F * deck->pitch),
                   lit(deck, 0xFF9C3420U));
    }
    for (int post = 0; post <= 2; post++) {
        Point at = on_deck(deck, post / 2.0F, side);
        paint_disc(deck->canvas, at, 0.075F * deck->pitch, lit(deck, 0xFF4A2A14U));
        paint_disc(deck->canvas, point_toward(at, -2.4F, 0.018F * deck->pitch), 0.045F * deck->pitch,
                   lit(deck, 0xFFD9AB6CU));
    }
}

static void draw_bridge(const Deck *deck) {
    static const Colour WOODS[] = {0xFFB07C45U, 0xFF99662FU, 0xFFBE8D55U};
    int planks = clamp_int((int)(line_length(deck->line, DECK_POINTS) / (PLANK * deck->pitch)), 3, 40);
    for (int coat = 0; coat < 3; coat++) {
        for (int i = 0; i <= planks; i++) {
            float along = (float)i / planks;
            float drop = coat == 0 ? deck->pitch * (0.04F + 0.13F * sinf(PI * along)) : 0;
            Point fall = {drop, drop};
            paint_line(
                deck->canvas, point_plus(on_deck(deck, along, -1), fall),
                point_plus(on_deck(deck, along, 1), fall), PLANK * deck->pitch * (coat == 2 ? 0.84F : 1.3F),
                coat == 0 ? colour_faded(SHADOW, 0.3F) : lit(deck, coat == 1 ? 0xFF3E2410U : WOODS[i % 3]));
        }
    }
    draw_rail(deck, -0.95F);
    draw_rail(deck, 0.95F);
}

void bridges_draw(Canvas *canvas, const BoardShape *shape) {
    for (int bridge = 0; bridge < shape->map.bridge_count; bridge++) {
        Deck deck = {canvas, .pitch = shape->pitch, .hour = shape->scenery.hour};
        for (int i = 0; i < DECK_POINTS; i++) {
            deck.line[i] = shape_pixel(shape, shape->map.bridges[bridge][i]);
        }
        if (canvas_shows(canvas, box_inset(line_bounds(deck.line, DECK_POINTS), -deck.pitch, -deck.pitch))) {
            draw_bridge(&deck);
        }
    }
}
