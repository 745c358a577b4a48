#include "scenes/guide/diagram.h"

#include <string.h>

#include "ui/tile_cache.h"
#include "ui/widgets.h"
#include "view/board.h"
#include "view/rows/markings.h"

/* How each game is shown. */
static const struct {
    int length;
    bool numbered;
    Sprite pieces[SIDES];
} BOARDS[GAME_KIND_COUNT] = {
    [GAME_ROWS] = {DIAGRAM_COLUMNS, false, {SPRITE_PEBBLE, SPRITE_TWIG}},
    [GAME_SPIRAL] = {DIAGRAM_HOLES, true, {SPRITE_TOKEN + TOKEN_BEAD, SPRITE_TOKEN + TOKEN_SHERD}}};

static BoardPlan plan_in(GameKind kind, RowsPreset preset, Box pixels) {
    return (BoardPlan){kind, BOARDS[kind].length, box_inset(pixels, 0.03F * pixels.h, 0.03F * pixels.h),
                       .preset = preset};
}

static void paint_sand(DiagramSand *sand, const Canvas *canvas, GameKind kind, RowsPreset preset, Box pixels) {
    /* A box may be a pixel larger or smaller as it scrolls. */
    if (sand->shape.plan.kind != kind || sand->shape.plan.preset != preset ||
        fabsf(sand->image.width - pixels.w) > 1 || fabsf(sand->image.height - pixels.h) > 1) {
        image_free(&sand->image);
        sand->image = image_new_unset((int)pixels.w, (int)pixels.h);
        shape_lay_out(&sand->shape, plan_in(kind, preset, canvas_of(sand->image).clip));
        sand_paint(&sand->image, &(SandPlan){&sand->shape, .helpers = tile_cache_painters(canvas->tile_cache)},
                   SAND_SKETCH, NULL);
    }
    shape_lay_out(&sand->shape,
                  plan_in(kind, preset, (Box){pixels.x, pixels.y, sand->image.width, sand->image.height}));
}

/* Takes the next hole off a list, or returns NO_HOLE. */
static int next_hole(const char **list, const BoardShape *shape) {
    if (!*list || !**list) {
        return NO_HOLE;
    }
    Id name = ui_id("%.*s", (int)strcspn(*list, " "), *list);
    *list += strlen(name.text);
    *list += **list == ' ';
    for (int i = 0; i < shape->map.count; i++) {
        int hole = shape->map.holes[i];
        if (strcmp(shape->map.names[hole].text, name.text) == 0) {
            return hole;
        }
    }
    return NO_HOLE;
}

static bool lists_hole(const char *list, const BoardShape *shape, int hole) {
    int listed = NO_HOLE;
    do {
        listed = next_hole(&list, shape);
    } while (listed != NO_HOLE && listed != hole);
    return listed == hole;
}

/* Two in one hole stand side by side. */
static void draw_camp(Sprites *sprites, Canvas *canvas, const BoardShape *shape, Diagram diagram, Side side) {
    const char *const camps[SIDES] = {[SIDE_PEBBLES] = diagram.ours, [SIDE_TWIGS] = diagram.theirs};
    const char *holes = camps[side];
    for (int hole, last = NO_HOLE; (hole = next_hole(&holes, shape)) != NO_HOLE; last = hole) {
        Point at = shape->at[hole];
        float size = 2 * shape->radius;
        at.x += lists_hole(camps[side_other(side)], shape, hole)
                    ? (side == SIDE_PEBBLES ? -0.36F : 0.36F) * size
                    : 0;
        float aside = 0.2F * size * (lists_hole(holes, shape, hole) - (hole == last));
        at = point_plus(at, (Point){-aside, aside});
        sprite_place(sprites, canvas, BOARDS[shape->plan.kind].pieces[side], box_around(at, size, size));
    }
}

void diagram_draw(DiagramSand *sand, Ui *ui, Sprites *sprites, Box box, GameKind kind, Diagram diagram) {
    static const Look LOOKS[DIAGRAM_HOLES] = {[3] = LOOK_TWIGS, [5] = LOOK_WELL, [7] = LOOK_SCORPION};
    Box pixels = ui_pixels(ui, box);
    const BoardShape *shape = &sand->shape;
    if (!canvas_shows(&ui->canvas, pixels)) {
        return;
    }
    paint_sand(sand, &ui->canvas, kind, diagram.preset, pixels);
    paint_copy(&ui->canvas, &sand->image, (int)pixels.x, (int)pixels.y);
    draw_outline(ui, box_inset(box, -5, -5), CORNER + 5, 6, PAPER); /* rounds the corners */
    markings_draw_directions(&ui->canvas, shape);
    if (BOARDS[kind].numbered) {
        board_draw_numbers(ui, shape, NULL, NULL);
    }
    for (int hole = 0; diagram.obstacles && hole < DIAGRAM_HOLES; hole++) {
        if (LOOKS[hole]) {
            sprite_place(sprites, &ui->canvas, sprite_of_look(LOOKS[hole]),
                         box_around(shape->at[hole], 2.8F * shape->radius, 2.8F * shape->radius));
        }
    }
    draw_camp(sprites, &ui->canvas, shape, diagram, SIDE_TWIGS);
    draw_camp(sprites, &ui->canvas, shape, diagram, SIDE_PEBBLES);
    for (int from; (from = next_hole(&diagram.arrows, shape)) != NO_HOLE;) {
        board_draw_arrow(&ui->canvas, shape, from, next_hole(&diagram.arrows, shape), INDIGO);
    }
}
