#include "ui/text.h"
#include "view/game_view.h"
#include "view/rows/bed.h"

#define PILE_ROOM 0.9F /* in pitches, at each end of the bed */

static int length(const Rules *rules) {
    return rules->rows.columns;
}

static void lay_out(BoardShape *shape, const BoardPlan *plan) {
    float room = plan->piles ? PILE_ROOM : 0;
    float aspect = plan->area.w / plan->area.h * (plan->length + 1) / (plan->length + 1 + 2 * room);
    float sizes[] = {aspect, room, (float)plan->preset};
    uint64_t key = cache_key((uint64_t)plan->length, sizes, sizeof sizes);
    if (key != shape->map_key) {
        map_of_rows(&shape->map, ROWS_GAMES[plan->preset].rows, plan->length, aspect);
        shape->map.bounds = box_inset(shape->map.bounds, -room * shape->map.pitch, 0);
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
    for (int row = 0; row < ROWS_GAMES[shape->plan.preset].rows; row++) {
        text_at_pixel(ui, (Point){beside, shape->at[rows_hole(row, 0)].y}, ID("%d", row + 1), type);
    }
}

/* In a queue, whatever stands on its own threshold is waiting, so that needs no badge. */
static Figure figure(const Record *record, Piece piece, int index) {
    const RowsRules *rules = &record->rules.rows;
    return (Figure){piece, sprite_of_side((Side)piece.camp, 5 * index), .badged = rules->entry != ENTRY_QUEUE,
                    .headed = rows_game(rules)->rows < ROWS};
}

static int list_captives(const Record *record, Piece pieces[]) {
    int count = 0;
    for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
        for (int left = rows_count(&record->position.board, side); left < record->rules.rows.pieces; left++) {
            pieces[count++] = (Piece){.camp = (int)side, .hole = HOLE_OUT};
        }
    }
    return count;
}

/* How many of the figures from `first` on are of this piece's camp and hole. */
static int count_fellows(const Figures *figures, Piece piece, int first) {
    int count = 0;
    for (int i = first; i < figures->count; i++) {
        count += figures->items[i].piece.camp == piece.camp && figures->items[i].piece.hole == piece.hole;
    }
    return count;
}

/* A side heaps what it has captured off the bed, at the right hand of its threshold. */
static Pose pose_in_pile(const BoardShape *shape, Side side, int rank) {
    float outward = side == SIDE_TWIGS ? 1 : -1;
    Point offset = point_toward((Point){0, 0}, 2.4F * rank, sqrtf((float)rank));
    Point at = box_centre(shape->ground);
    at.x += outward * (shape->ground.w / 2 + 0.45F * shape->pitch) +
            clamp(0.11F * offset.x, -0.24F, 0.24F) * shape->pitch;
    at.y += outward * 0.24F * shape->ground.h + 0.19F * offset.y * shape->pitch;
    Pose pose = pose_at(at, 1.25F * shape->radius);
    pose.angle = 1.1F * rank;
    return pose;
}

/* The pieces of a stack lie round their hole, so that they can be counted. */
static Pose pose(const Figures *figures, int index, const BoardShape *shape) {
    Piece piece = figures->items[index].piece;
    int rank = count_fellows(figures, piece, index + 1);
    if (piece.hole == HOLE_OUT) {
        return pose_in_pile(shape, (Side)piece.camp, rank);
    }
    int height = count_fellows(figures, piece, 0);
    if (height == 1) {
        return pose_at(shape->at[piece.hole], shape->radius * (piece.waiting ? 1.5F : 2.1F));
    }
    Point at = point_toward(shape->at[piece.hole], 2 * PI * rank / height - PI / 4,
                            (height > 2 ? 0.52F : 0.42F) * shape->radius);
    return pose_at(at, shape->radius * most(1.1F, 1.9F - 0.15F * height));
}

const GameView ROWS_VIEW = {0,    length, map_rows_aspect, lay_out, bed_sculpt, draw_coordinates, figure,
                            pose, true,   list_captives};
