#include "base/memory.h"
#include "view/camp_colour.h"
#include "view/drawing.h"
#include "view/emblem.h"
#include "view/game_view.h"
#include "view/spiral/labels.h"
#include "view/spiral/mound.h"

static int length(const Rules *rules) {
    return rules->course.holes;
}

static float aspect(int holes) {
    (void)holes;
    return 1;
}

static uint64_t map_key(const Track *track) {
    const Course *course = &track->course;
    const TrackLayout *layout = &track->layout;
    int numbers[] = {course->holes, course_has_camp(course), (int)layout->kind, layout->columns, layout->tail,
                     layout->loop};
    uint64_t key = cache_key(0, numbers, sizeof numbers);
    key = cache_key(key, layout->line, (size_t)layout->count * sizeof(LinePoint));
    key = cache_key(key, course->roads, (size_t)course->road_count * sizeof(Road));
    for (int road = 0; road < course->road_count; road++) {
        key = cache_key(key, layout->roads[road].line, (size_t)layout->roads[road].count * sizeof(LinePoint));
    }
    return key;
}

static uint64_t trails_key(const BoardShape *shape, const Course *course) {
    uint64_t key = shape->map_key;
    for (int hole = 1; hole <= shape->map.count; hole++) {
        int trail[2 + MAX_TRAIL_ENDS] = {hole, course->obstacles[hole].hidden ||
                                                   !trail_is_certain(&course->obstacles[hole])};
        key = trail_ends(course, hole, trail + 2) > 0 ? cache_key(key, trail, sizeof trail) : key;
    }
    return key;
}

static uint64_t sand_key(const BoardShape *shape) {
    const Scenery *scenery = &shape->scenery;
    uint64_t key = cache_key(shape->map_key + GROUND_COUNT * scenery->hour + scenery->ground, &shape->fires,
                             scenery->hour == HOUR_NIGHT ? sizeof shape->fires : 0);
    key = drawing_key(drawing_key(key, &scenery->doodles), &scenery->painting);
    key = cache_key(key, scenery->stickers, (size_t)scenery->sticker_count * sizeof(Sticker));
    for (int i = 0; i < scenery->picture_count; i++) {
        key = drawing_key(key, &scenery->pictures[i]);
    }
    return cache_key(key, scenery->writings, (size_t)scenery->writing_count * sizeof(Writing));
}

static void note_obstacles(BoardShape *shape, const Track *track) {
    shape->obstacles = shape->fires = (HoleSet){0};
    for (int hole = 1; hole <= shape->map.count; hole++) {
        const Obstacle *obstacle = &track->course.obstacles[hole];
        if (obstacle->present) {
            hole_set_add(&shape->obstacles, hole);
        }
        if (obstacle->present && !obstacle->hidden && track_look(track, hole) == LOOK_FIRE) {
            hole_set_add(&shape->fires, hole);
        }
    }
}

static void lay_out_track(BoardShape *shape, const Track *track) {
    uint64_t key = map_key(track);
    if (key != shape->map_key) {
        map_of_track(&shape->map, track);
        shape->map_key = key;
    }
    key = trails_key(shape, &track->course);
    if (key != shape->trails_key) {
        trails_lay(&shape->trails, &shape->map, &track->course);
        shape->trails_key = key;
    }
    note_obstacles(shape, track);
    memcpy(&shape->scenery, &track->scenery, sizeof shape->scenery);
    shape->sand_key = sand_key(shape);
}

static void lay_out(BoardShape *shape, const BoardPlan *plan) {
    if (plan->track) {
        lay_out_track(shape, plan->track);
        return;
    }
    Track *bare = track_new(plan->length);
    bare->course.free_entry = true;
    lay_out_track(shape, bare);
    track_free(bare);
}

static Figure figure(const Record *record, Piece piece, int index) {
    if (piece.camp == CAMP_HUNTER) {
        const Track *track = record->track;
        return (Figure){piece, sprite_of_hunter(track),
                        .drawn = track_dressing(track, SITE_HUNTER)->drawing.count > 0 ? track : NULL};
    }
    return (Figure){piece, sprite_of_camp(record, piece.camp, index), camp_colour(record, piece.camp)};
}

/* To the lower right, between an obstacle's badge and its number, and as far across the track as that allows.
 */
static float side_of(const BoardShape *shape, int hole) {
    float across = map_heading(&shape->map, hole) + PI / 2;
    return 0.28F * PI + clamp(remainderf(across - 0.28F * PI, PI), -0.34F * PI, 0.34F * PI);
}

/* Pieces that are wider than the pitch stand on opposite sides of the way when they are neighbours. */
static Point step_aside(const Figures *figures, const BoardShape *shape, int hole, float size) {
    bool crowded = size > shape->pitch && ((hole > 1 && figures_in_hole(figures, hole - 1) > 0) ||
                                           figures_in_hole(figures, hole + 1) > 0);
    if (!crowded) {
        return shape->at[hole];
    }
    return point_toward(shape->at[hole], map_heading(&shape->map, hole) + (hole % 2 ? PI : -PI) / 2,
                        sqrtf(size * size - shape->pitch * shape->pitch) / 2);
}

/* Pieces stand in a fan beside an obstacle, and otherwise round the middle of the hole. On a
 * long track they are larger than the holes, so that they can still be told apart. */
static Pose pose(const Figures *figures, int index, const BoardShape *shape) {
    Piece piece = figures->items[index].piece;
    if (piece.hole == HOLE_OUTSIDE) {
        Box place = shape_outside(shape, piece.camp);
        return pose_at(box_centre(place), place.w);
    }
    Point at = shape->at[piece.hole];
    float smallest = 0.05F * least(shape->camera.area.w, shape->camera.area.h);
    float grown = piece.camp == CAMP_HUNTER ? 1.45F : 1;
    int sharing = figures_in_hole(figures, piece.hole);
    int place = figures_before(figures, piece.hole, index);
    if (hole_set_has(&shape->obstacles, piece.hole) && !hole_set_has(&figures->spent, piece.hole)) {
        float size = most(shape->radius * (2.0F - 0.16F * sharing), 0.85F * smallest);
        float reach = 0.5F * size * grown + 0.3F * (sharing - 1) * shape->radius;
        float apart = least(1.04F * size / reach, 2 * PI / sharing);
        return pose_at(
            point_toward(at, side_of(shape, piece.hole) + apart * (place - (sharing - 1) / 2.0F), reach),
            grown * size);
    }
    if (sharing == 1) {
        float size = most(2.15F * shape->radius, smallest);
        return pose_at(step_aside(figures, shape, piece.hole, size), grown * size);
    }
    float size = most(shape_hole_radius(shape, piece.hole) * (1.66F - 0.12F * sharing), 0.85F * smallest);
    return pose_at(point_toward(at, PI * (1 + 2.0F * place / sharing), 0.47F * size / sinf(PI / sharing)),
                   grown * size);
}

const GameView SPIRAL_VIEW = {0.24F, length, aspect, lay_out, mound_sculpt, labels_draw_numbers, figure, pose};
