#include "view/spiral/obstacles.h"

#include "view/camp_colour.h"
#include "view/drawing.h"
#include "view/spiral/bridges.h"
#include "view/sunlight.h"

#define OBSTACLE_SIZE 2.35F /* in radii of a hole */
#define STRAW 0xFFE6C583U

Sight obstacle_sight(const BoardShape *shape, const Track *track, const Figures *figures, int hole) {
    const Obstacle *obstacle = &track->course.obstacles[hole];
    bool known =
        !obstacle->hidden || shape->plan.unveiled || (figures && hole_set_has(&figures->race.found, hole));
    if (!obstacle->present || (figures && hole_set_has(&figures->spent, hole))) {
        return SIGHT_NONE;
    }
    return known ? SIGHT_SHOWN : SIGHT_VEILED;
}

static void draw_arrowhead(Canvas *canvas, Point tip, float angle, float size, float weight, Colour colour) {
    Point left = point_toward(tip, angle + 0.84F * PI, size);
    Point right = point_toward(tip, angle - 0.84F * PI, size);
    for (int rib = 0; rib <= 3; rib++) {
        paint_line(canvas, tip, point_mix(left, right, rib / 3.0F), weight, colour);
    }
    paint_line(canvas, left, right, weight, colour);
}

/* Dashes from under the obstacle, and an arrowhead on the rim of the hole that it leads to. */
static void draw_trail(Canvas *canvas, const BoardShape *shape, const Trail *trail, Colour colour,
                       float weight) {
    Point line[TRAIL_POINTS];
    for (int i = 0; i < TRAIL_POINTS; i++) {
        line[i] = shape_pixel(shape, trail->points[i]);
    }
    if (!canvas_shows(canvas, box_inset(line_bounds(line, TRAIL_POINTS), -4 * weight, -4 * weight))) {
        return;
    }
    float length = most(line_length(line, TRAIL_POINTS), 1);
    float end = 1 - 0.66F * shape_hole_radius(shape, trail->to) / length;
    float step = most(3.1F * weight, 5) / length;
    bool painted = shape->scenery.painting.count > 0;
    Colour edge = colour_faded(shape->scenery.hour == HOUR_NIGHT ? INK : BRIGHT_PAPER, painted ? 0.95F : 0.6F);
    for (int dash = 1; end - (dash + 0.9F) * step > 0.5F * shape->radius / length; dash++) {
        Point from = line_at(line, TRAIL_POINTS, end - (dash + 0.9F) * step);
        Point to = line_at(line, TRAIL_POINTS, end - (dash + 0.5F) * step);
        if (weight > 2 || painted) {
            paint_line(canvas, from, to, weight + (painted ? 2.4F : 1.6F), edge);
        }
        paint_line(canvas, from, to, weight, colour);
    }
    Point tip = line_at(line, TRAIL_POINTS, end);
    float angle = point_angle(line_at(line, TRAIL_POINTS, end - 1.2F * step), tip);
    draw_arrowhead(canvas, tip, angle, 3.2F * weight, weight + 1.6F,
                   colour_mix(colour, edge | 0xFF000000U, 0.8F));
    draw_arrowhead(canvas, tip, angle, 3.2F * weight, weight, colour);
}

/* Only the first so many trails are laid. Any other is shown as an arc, when its obstacle is pointed at. */
void obstacles_draw_trails(Canvas *canvas, const BoardShape *shape, const Course *course, int hole,
                           bool strongly) {
    static const Colour COLOURS[2][2] = {{0xFF861E0EU, 0xFF1B4E22U}, {0xFFFF9B7AU, 0xFF9FE08CU}};
    int ends[MAX_TRAIL_ENDS];
    if (!strongly && !trail_is_certain(&course->obstacles[hole])) {
        return;
    }
    for (int i = trail_ends(course, hole, ends) - 1; i >= 0; i--) {
        const Trail *trail = trails_find(&shape->trails, hole, ends[i]);
        bool forward = course->road_count > 0 ? course_to_go(course, ends[i]) < course_to_go(course, hole)
                                              : ends[i] > hole;
        Colour colour = COLOURS[shape->scenery.hour == HOUR_NIGHT][forward];
        if (trail) {
            draw_trail(canvas, shape, trail, colour,
                       most(1.4F, 0.105F * shape->radius) * (strongly ? 1.5F : 1));
        } else if (strongly) {
            board_draw_arrow(canvas, shape, hole, ends[i], colour);
        }
    }
}

/* A barrier is a row of stakes across the way on; a shelter, a ring of grass. */
static void draw_signs(Canvas *canvas, const BoardShape *shape, const Obstacle *obstacle, int hole) {
    Point at = shape->at[hole];
    if (shape->scenery.hour == HOUR_NIGHT) { /* moonlight, so that a dark thing still shows */
        paint_blurred(canvas, box_around(at, 2 * shape->radius, 2 * shape->radius), shape->radius,
                      shape->radius, colour_faded(PALE_INDIGO, 0.42F));
    }
    for (int tuft = 0; obstacle->shelter && tuft < 18; tuft++) {
        Point root = point_toward(at, tuft * PI / 9, 1.04F * shape->radius);
        paint_line(canvas, root, point_toward(root, tuft * PI / 9 + 0.9F, 0.17F * shape->radius),
                   most(1.4F, 0.09F * shape->radius),
                   shape->scenery.hour == HOUR_NIGHT ? 0xFF7FB872U : 0xFF4C7A34U);
    }
    for (int stake = -2; obstacle->barrier && stake <= 2; stake++) {
        Point top = point_toward(at, map_heading(&shape->map, hole) + 0.25F * stake, 1.28F * shape->radius);
        paint_disc(canvas, top, 0.15F * shape->radius, INK);
        paint_disc(canvas, point_toward(top, -2.4F, 0.03F * shape->radius), 0.09F * shape->radius, 0xFFC89A5EU);
    }
}

static Pose stirred(Pose pose, Look look, float stir) {
    float swell = sinf(PI * stir);
    pose.angle = look == LOOK_QUICKSAND ? 2 * PI * smooth(0, 1, stir) : 0.22F * swell * sinf(6 * PI * stir);
    pose.width = pose.height = pose.width * (1 + 0.5F * swell);
    return pose;
}

/* The picture is of golden sand in the afternoon, so any other is washed over it. */
static void draw_heap(Sprites *sprites, Canvas *canvas, const Scenery *scenery, Pose pose) {
    sprite_draw(sprites, canvas, SPRITE_HIDDEN, pose);
    if (scenery->hour != HOUR_AFTERNOON || scenery->ground != GROUND_GOLDEN) {
        paint_blurred(canvas, box_around(pose.centre, 0.92F * pose.width, 0.92F * pose.width), pose.width,
                      0.14F * pose.width,
                      colour_faded(sunlight_sand(scenery->hour, scenery->ground, 0.8F), 0.55F));
    }
}

/* To its maker, a hidden obstacle shows faintly through its heap of sand. */
static void draw_obstacle(Sprites *sprites, Canvas *canvas, const BoardShape *shape, const Track *track,
                          int hole, Stir stir) {
    Pose pose = pose_at(shape->at[hole], OBSTACLE_SIZE * shape->radius);
    float progress = stir.hole == hole ? stir.progress : 0;
    if (shape->plan.unveiled && track->course.obstacles[hole].hidden) {
        draw_heap(sprites, canvas, &shape->scenery, pose_at(pose.centre, 1.15F * pose.width));
        pose.width = pose.height = 0.8F * pose.width;
        pose.opacity = 0.62F;
    }
    obstacle_draw(sprites, canvas, track, hole, stirred(pose, track_look(track, hole), progress));
}

void pennant_draw(Canvas *canvas, Point foot, float size, bool leftward, Colour colour) {
    enum { RIBS = 6 };
    Point top = {foot.x, foot.y - 1.15F * size};
    Point tip = {top.x + (leftward ? -0.8F : 0.8F) * size, top.y + 0.24F * size};
    paint_line(canvas, foot, point_toward(foot, 0.2F * PI, 0.7F * size), 0.08F * size,
               colour_faded(SHADOW, 0.3F));
    for (int coat = 0; coat < 2; coat++) {
        for (int rib = 0; rib < RIBS; rib++) {
            paint_line(canvas, (Point){top.x, top.y + 0.09F * size * rib}, tip,
                       0.11F * size + (coat ? 0 : 2.5F), coat ? colour : BRIGHT_PAPER);
        }
    }
    paint_line(canvas, foot, (Point){top.x, top.y - 0.08F * size}, most(1.5F, 0.08F * size), INK);
}

/* In the colour of whoever placed it, on a growing track. */
static void draw_makers_mark(Canvas *canvas, const BoardShape *shape, int hole, Token token) {
    pennant_draw(canvas, point_toward(shape->at[hole], -0.86F * PI, 0.85F * shape->radius),
                 most(shape->radius, 12), false, token_colour(token));
}

static void draw_last_hole(Canvas *canvas, const BoardShape *shape) {
    int last = shape->map.last;
    for (int stone = 0; stone < 16; stone++) {
        Point at = point_toward(shape->at[last], stone * PI / 8, 1.06F * shape_hole_radius(shape, last));
        float size = shape->radius * (0.13F + 0.015F * (stone * 7 % 3));
        paint_disc(canvas, (Point){at.x + size / 2, at.y + size / 2}, size, colour_faded(SHADOW, 0.45F));
        paint_disc(canvas, at, size, stone % 2 ? PAPER : DARK_PAPER);
    }
}

/* A round mat of plaited palm, with a dyed border and a fringe, and tea for those who wait. */
static void draw_camp(Sprites *sprites, Canvas *canvas, const BoardShape *shape) {
    enum { PLAITS = 36, COILS = 9 };
    Point at = shape->at[HOLE_OUTSIDE];
    float radius = 0.94F * shape->map.camp_radius * camera_scale(&shape->camera);
    float dim = shape->scenery.hour == HOUR_NIGHT ? 0.4F : 0;
    Colour straw = colour_mix(STRAW, SHADOW, dim);
    Colour seam = colour_mix(straw, SHADOW, 0.2F);
    paint_blurred(canvas,
                  box_around((Point){at.x + 0.04F * radius, at.y + 0.04F * radius}, 2 * radius, 2 * radius),
                  radius, 0.12F * radius, colour_faded(SHADOW, 0.5F));
    paint_disc(canvas, at, radius, colour_mix(CLAY, seam, 0.25F));
    paint_disc(canvas, at, 0.84F * radius, straw);
    for (int coil = 1; coil <= COILS; coil++) {
        paint_ring(canvas, at, 0.84F * radius * coil / COILS, most(0.8F, 0.016F * radius), seam);
    }
    sprite_place(sprites, canvas, sprite_of_look(LOOK_TEAPOT), box_around(at, 0.62F * radius, 0.62F * radius));
    for (int plait = 0; plait < PLAITS; plait++) {
        float angle = 2 * PI * plait / PLAITS;
        float width = most(0.9F, 0.026F * radius);
        paint_line(canvas, point_toward(at, angle, (plait % 2 ? 0.87F : 0.96F) * radius),
                   point_toward(at, angle + 2 * PI / PLAITS, (plait % 2 ? 0.96F : 0.87F) * radius), width,
                   straw);
        paint_line(canvas, point_toward(at, angle, radius),
                   point_toward(at, angle + 0.02F * (plait % 3 - 1), 1.07F * radius), width, seam);
    }
}

void obstacles_draw(Sprites *sprites, Canvas *canvas, const BoardShape *shape, const Track *track,
                    const Figures *figures, Stir stir) {
    bridges_draw(canvas, shape);
    if (shape->map.camp_radius > 0) {
        draw_camp(sprites, canvas, shape);
    }
    draw_last_hole(canvas, shape);
    for (int hole = 1; hole <= shape->map.count; hole++) {
        if (obstacle_sight(shape, track, figures, hole) == SIGHT_SHOWN) {
            obstacles_draw_trails(canvas, shape, &track->course, hole, false);
            draw_signs(canvas, shape, &track->course.obstacles[hole], hole);
        }
    }
    for (int hole = 1; hole <= shape->map.count; hole++) {
        Sight sight = obstacle_sight(shape, track, figures, hole);
        if (sight == SIGHT_SHOWN) {
            draw_obstacle(sprites, canvas, shape, track, hole, stir);
        } else if (sight == SIGHT_VEILED) {
            draw_heap(sprites, canvas, &shape->scenery,
                      stirred(pose_at(shape->at[hole], OBSTACLE_SIZE * shape->radius), LOOK_SUITED,
                              stir.hole == hole ? stir.progress : 0));
        }
        if (sight != SIGHT_NONE && track_dressing(track, hole)->mark) {
            draw_makers_mark(canvas, shape, hole, (Token)(track_dressing(track, hole)->mark - 1));
        }
    }
}
