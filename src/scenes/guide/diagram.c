#include "scenes/guide/diagram.h"

#include <stdlib.h>

#include "ui/widgets.h"
#include "view/board.h"

static BoardPlan plan_in(GameKind kind, Box pixels) {
    return (BoardPlan){kind, kind == GAME_ROWS ? DIAGRAM_COLUMNS : DIAGRAM_HOLES,
                       box_inset(pixels, 0.03F * pixels.h, 0.03F * pixels.h)};
}

static void paint_sand(DiagramSand *sand, GameKind kind, Box pixels) {
    /* A box may be a pixel larger or smaller as it scrolls. */
    if (sand->shape.plan.kind != kind || fabsf(sand->image.width - pixels.w) > 1 ||
        fabsf(sand->image.height - pixels.h) > 1) {
        image_free(&sand->image);
        sand->image = image_new((int)pixels.w, (int)pixels.h);
        shape_lay_out(&sand->shape, plan_in(kind, canvas_of(sand->image).clip));
        sand_paint(&sand->image, &(SandPlan){&sand->shape}, SAND_SKETCH, NULL);
    }
    shape_lay_out(&sand->shape,
                  plan_in(kind, (Box){pixels.x, pixels.y, sand->image.width, sand->image.height}));
}

/* Takes the next hole off a list, or returns NO_HOLE. */
static int next_hole(const char **list, GameKind kind) {
    const char *name = *list;
    if (!name || !*name) {
        return NO_HOLE;
    }
    int length = kind == GAME_ROWS ? 2 : 1;
    *list += length + (name[length] == ' ');
    return kind == GAME_ROWS ? rows_hole(name[1] - '1', name[0] - 'a') : name[0] - '0';
}

static void draw_camp(Sprites *sprites, Canvas *canvas, const BoardShape *shape, const char *holes, Side side) {
    GameKind kind = shape->plan.kind;
    for (int hole, count = 0; (hole = next_hole(&holes, kind)) != NO_HOLE; count++) {
        Point at = shape->at[hole];
        float size = 2 * shape->radius;
        at.x +=
            kind == GAME_SPIRAL && hole == DIAGRAM_HOLES ? (side == SIDE_PEBBLES ? -0.36F : 0.36F) * size : 0;
        sprite_place(sprites, canvas,
                     kind == GAME_ROWS ? sprite_of_side(side, count)
                                       : sprite_of_token(side == SIDE_PEBBLES ? TOKEN_BEAD : TOKEN_SHERD),
                     box_around(at, size, size));
    }
}

void diagram_draw(DiagramSand *sand, Ui *ui, Sprites *sprites, Box box, GameKind kind, Diagram diagram) {
    static const Look LOOKS[DIAGRAM_HOLES] = {[3] = LOOK_TWIGS, [5] = LOOK_WELL, [7] = LOOK_SCORPION};
    Box pixels = ui_pixels(ui, box);
    const BoardShape *shape = &sand->shape;
    if (!canvas_shows(&ui->canvas, pixels)) {
        return;
    }
    paint_sand(sand, kind, pixels);
    paint_copy(&ui->canvas, &sand->image, (int)pixels.x, (int)pixels.y);
    draw_outline(ui, box_inset(box, -5, -5), CORNER + 5, 6, PAPER); /* rounds the corners */
    if (kind == GAME_SPIRAL) {
        board_draw_numbers(ui, shape, NULL, NULL);
    }
    for (int hole = 0; diagram.obstacles && hole < DIAGRAM_HOLES; hole++) {
        if (LOOKS[hole]) {
            sprite_place(sprites, &ui->canvas, sprite_of_look(LOOKS[hole]),
                         box_around(shape->at[hole], 2.8F * shape->radius, 2.8F * shape->radius));
        }
    }
    draw_camp(sprites, &ui->canvas, shape, diagram.theirs, SIDE_TWIGS);
    draw_camp(sprites, &ui->canvas, shape, diagram.ours, SIDE_PEBBLES);
    for (int from; (from = next_hole(&diagram.arrows, kind)) != NO_HOLE;) {
        board_draw_arrow(&ui->canvas, shape, from, next_hole(&diagram.arrows, kind), INDIGO);
    }
}
