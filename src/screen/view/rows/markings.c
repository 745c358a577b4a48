#include "view/rows/markings.h"

#include "ui/widgets.h"
#include "view/camp_colour.h"

typedef struct {
    Icon icon;
    Colour colour;
    const char *words;
} Badge;

bool markings_meet_head_on(const BoardShape *shape) {
    return shape->plan.kind == GAME_ROWS && ROWS_GAMES[shape->plan.preset].rows < ROWS;
}

static float heading(Side side, int hole) {
    return (hole / ROW_STRIDE % 2 == 0) == (side == SIDE_PEBBLES) ? 0 : PI;
}

static void draw_pointer(Canvas *canvas, Point tip, float angle, float size, Colour colour) {
    paint_chevron(canvas, tip, angle, size, 0.42F * size + 2,
                  colour_faded(BRIGHT_PAPER, 0.8F * (colour >> 24) / 255));
    paint_chevron(canvas, tip, angle, size, 0.42F * size, colour);
}

/* Each side has a lane, on the edge of the row that is nearer its threshold. */
void markings_draw_directions(Canvas *canvas, const BoardShape *shape) {
    const BoardMap *map = &shape->map;
    float size = 0.085F * shape->pitch;
    for (int i = 0; i < map->link_count && markings_meet_head_on(shape); i++) {
        Link link = map->links[i];
        for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS && link.from / ROW_STRIDE == link.to / ROW_STRIDE;
             side++) {
            Point at = point_mix(shape->at[link.from], shape->at[link.to], 0.5F);
            float angle = heading(side, link.from);
            at.y += (side == SIDE_PEBBLES ? 0.3F : -0.3F) * shape->pitch;
            draw_pointer(canvas, point_toward(at, angle, 0.4F * size), angle, size,
                         colour_faded(side_colour(side), 0.75F));
        }
    }
}

static Badge badge_of(const Figure *figure) {
    Piece piece = figure->piece;
    if (!figure->badged) {
        return (Badge){ICON_NONE};
    }
    return piece.waiting ? (Badge){ICON_HOURGLASS, FADED_INK, N_("Waiting: it has not entered yet.")}
           : piece.held
               ? (Badge){ICON_LOCK, CLAY, N_("A piece in the far row stays there until all its side has come.")}
           : piece.safe      ? (Badge){ICON_TICK, PALM, N_("A piece that has reached its far row is safe.")}
           : piece.returning ? (Badge){ICON_UNDO, token_colour(TOKEN_BEAD),
                                       N_("Returning: it is on the way back to its own row.")}
                             : (Badge){ICON_NONE};
}

const char *markings_explain(const Figure *figure) {
    Badge badge = badge_of(figure);
    return badge.words ? _(badge.words) : NULL;
}

static void draw_disc(Canvas *canvas, Point at, float radius, Colour colour) {
    paint_disc(canvas, at, 1.15F * radius, BRIGHT_PAPER);
    paint_disc(canvas, at, radius, colour);
}

void markings_draw_badges(Ui *ui, const Figure *figure, Pose pose) {
    Piece piece = figure->piece;
    Badge badge = badge_of(figure);
    float radius = clamp(0.17F * pose.width, least(7 * ui->scale, 0.3F * pose.width), 12 * ui->scale);
    if (figure->headed && !piece.waiting && piece.hole != HOLE_OUT) {
        float angle = heading((Side)piece.camp, piece.hole);
        draw_pointer(&ui->canvas, point_toward(pose.centre, angle, 0.56F * pose.width), angle,
                     0.2F * pose.width, side_colour((Side)piece.camp));
    }
    if (badge.icon != ICON_NONE) {
        Point at = point_toward(pose.centre, 0.27F * PI, (piece.waiting ? 0.52F : 0.42F) * pose.width);
        draw_disc(&ui->canvas, at, radius, badge.colour);
        icon_draw(ui, badge.icon, box_centre(ui_units(ui, box_around(at, 1, 1))), 1.15F * radius / ui->scale,
                  BRIGHT_PAPER);
    }
    if (piece.stack > 0) {
        Point at = point_toward(pose.centre, -0.25F * PI, 0.4F * pose.width);
        float size = roundf(most(12 * ui->scale, 0.36F * pose.width));
        Box tag = box_around(at, (piece.stack > 9 ? 2.1F : 1.6F) * size, 1.25F * size);
        paint_rounded(&ui->canvas, tag, 0.25F * size, BRIGHT_PAPER);
        paint_outline(&ui->canvas, tag, 0.25F * size, 1.5F * ui->scale, side_colour((Side)piece.camp));
        text_at_pixel(ui, at, ID("×%d", piece.stack), (Type){size, INK, true, ALIGN_CENTRE});
    }
}
