#include "view/shape.h"

#include "base/memory.h"
#include "ui/cache.h"
#include "view/game_view.h"
#include "view/lettering.h"

#define COAST 0.03F /* of a painted board's size: the ground that shows round it */

BoardPlan shape_game_plan(const Record *record, Box area) {
    GameKind kind = record->rules.kind;
    return (BoardPlan){kind,          game_view(kind)->length(&record->rules), area,
                       record->track, .preset = record->rules.rows.preset,     .piles = true};
}

BoardPlan shape_track_plan(const Track *track, Box area) {
    return (BoardPlan){GAME_SPIRAL, track->course.holes, area, track};
}

float shape_aspect(GameKind kind, int length) {
    return game_view(kind)->aspect(length);
}

Box shape_world(const BoardShape *shape, bool painted) {
    enum { FINGER_ROOM = 40 };
    const Scenery *scenery = &shape->scenery;
    Box bounds = shape->map.bounds;
    float coast = painted ? COAST * most(bounds.w, bounds.h) : 0;
    bounds = box_inset(bounds, -coast, -coast);
    for (int i = 0; i < scenery->doodles.count; i++) {
        bounds =
            box_join(bounds, box_around(point_of(scenery->doodles.points[i].at), FINGER_ROOM, FINGER_ROOM));
    }
    for (int i = 0; i < scenery->writing_count; i++) {
        bounds = box_join(bounds, writing_box(&scenery->writings[i]));
    }
    for (int i = 0; i < scenery->sticker_count; i++) {
        Sticker sticker = scenery->stickers[i];
        bounds = box_join(bounds, box_around(point_of(sticker.at), 0.9F * sticker.size, sticker.size));
    }
    return bounds;
}

void shape_lay_out(BoardShape *shape, BoardPlan plan) {
    const GameView *view = game_view(plan.kind);
    Camera camera = shape->camera;
    plan.area.w = most(plan.area.w, 16);
    plan.area.h = most(plan.area.h, 16);
    view->lay_out(shape, &plan);
    camera_fit(&camera, plan.area,
               plan.frame.w > 0 ? plan.frame : shape_world(shape, shape->scenery.painting.count > 0),
               view->largest_pitch * least(plan.area.w, plan.area.h) / shape->map.pitch);
    shape->plan = plan;
    shape->plan.track = NULL;
    shape_view(shape, camera);
}

void shape_view(BoardShape *shape, Camera camera) {
    const BoardMap *map = &shape->map;
    shape->camera = camera;
    shape->pitch = map->pitch * camera_scale(&camera);
    shape->radius = HOLE_RADIUS * shape->pitch;
    shape->ground = camera_pixels(&camera, map->ground);
    shape->at[HOLE_OUTSIDE] = camera_pixel(&camera, map->camp);
    for (int i = 0; i < map->count; i++) {
        shape->at[map->holes[i]] = camera_pixel(&camera, map->at[map->holes[i]]);
    }
}

Point shape_pixel(const BoardShape *shape, Point place) {
    return camera_pixel(&shape->camera, place);
}

Point shape_unit(const BoardShape *shape, Point pixel) {
    return camera_place(&shape->camera, pixel);
}

Point shape_between(const BoardShape *shape, int from, int to, float share) {
    const Link *link = map_link(&shape->map, from, to);
    const Link *back = map_link(&shape->map, to, from);
    if (!link && !back) {
        return point_mix(shape->at[from], shape->at[to], share);
    }
    return shape_pixel(shape, link ? line_along(shape->map.points + link->first, link->count, share)
                                   : line_along(shape->map.points + back->first, back->count, 1 - share));
}

Box shape_clip(Canvas *canvas, const BoardShape *shape) {
    Box before = canvas->clip;
    canvas->clip = camera_is_zoomed(&shape->camera) ? box_overlap(before, shape->camera.area) : before;
    return before;
}

bool shape_shows(const BoardShape *shape, int hole) {
    return box_has(shape->camera.area, shape->at[hole]);
}

float shape_hole_radius(const BoardShape *shape, int hole) {
    return map_hole_radius(&shape->map, hole) * shape->pitch / shape->map.pitch;
}

Box shape_hole_box(const BoardShape *shape, int hole) {
    float side = shape_hole_radius(shape, hole) / HOLE_RADIUS;
    return box_around(shape->at[hole], side, side);
}

int shape_hole_at(const BoardShape *shape, Point pixel) {
    int nearest = NO_HOLE;
    float best = 0.5F * shape->radius;
    for (int i = 0; i < shape->map.count; i++) {
        int hole = shape->map.holes[i];
        float outside = point_distance(pixel, shape->at[hole]) - shape_hole_radius(shape, hole);
        if (outside < best) {
            best = outside;
            nearest = hole;
        }
    }
    return box_has(shape->camera.area, pixel) ? nearest : NO_HOLE;
}

int shape_hole_toward(const BoardShape *shape, int hole, float angle) {
    return map_hole_toward(&shape->map, hole, angle);
}

Box shape_outside(const BoardShape *shape, int camp) {
    static const int SIXTHS[MAX_RACERS] = {0, 3, 1, 4, 2, 5}; /* so that two players face each other */
    float radius = shape->map.camp_radius * camera_scale(&shape->camera);
    Point middle = shape->at[HOLE_OUTSIDE];
    return camp == CAMP_HUNTER ? box_around(middle, 1.1F * radius, 1.1F * radius)
                               : box_around(point_toward(middle, PI + SIXTHS[camp] * PI / 3, 0.6F * radius),
                                            0.59F * radius, 0.59F * radius);
}
