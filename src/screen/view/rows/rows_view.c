#include "ui/text.h"
#include "view/game_view.h"
#include "view/rows/bed.h"

static int length(const Rules *rules) {
    return rules->rows.columns;
}

static void lay_out(BoardShape *shape, const BoardPlan *plan) {
    float aspect = plan->area.w / plan->area.h;
    uint64_t key = cache_key((uint64_t)plan->length, &aspect, sizeof aspect);
    if (key != shape->map_key) {
        map_of_rows(&shape->map, plan->length, aspect);
        shape->scenery = (Scenery){0};
        shape->trails.count = 0;
        shape->map_key = shape->trails_key = shape->sand_key = key;
    }
}

static void draw_coordinates(Ui *ui, const BoardShape *shape, const Track *track, const Figures *figures) {
    (void)track, (void)figures;
    Type type = {.size = clamp(0.17F * shape->pitch, 12 * ui->scale, 16 * ui->scale), .bold = true};
    Point first = shape->at[rows_hole(0, 0)];
    float below = first.y + 0.47F * shape->pitch + 0.42F * type.size;
    float beside =
        least(first.x - 0.93F * shape->pitch - 0.3F * type.size, shape->ground.x + 0.2F * shape->pitch);
    for (int column = 0; column < shape->plan.length; column++) {
        text_at_pixel(ui, (Point){shape->at[rows_hole(0, column)].x, below}, ID("%c", 'a' + column), type);
    }
    for (int row = 0; row < ROWS; row++) {
        text_at_pixel(ui, (Point){beside, shape->at[rows_hole(row, 0)].y}, ID("%d", row + 1), type);
    }
}

static Figure figure(const Record *record, Piece piece, int index) {
    (void)record;
    return (Figure){piece, sprite_of_side((Side)piece.camp, 5 * index)};
}

static Pose pose(const Figures *figures, int index, const BoardShape *shape) {
    Piece piece = figures->items[index].piece;
    return pose_at(shape->at[piece.hole], shape->radius * (piece.waiting ? 1.5F : 2.1F));
}

const GameView ROWS_VIEW = {0,    length, map_rows_aspect, lay_out, bed_sculpt, draw_coordinates, figure,
                            pose, true};
