#include "view/board.h"

#include "ui/widgets.h"
#include "words/track_words.h"

#define OBSTACLE_SIZE 2.55F /* in radii of a hole */

Point board_arc(Point from, Point to, float t) {
    Point straight = point_mix(from, to, t);
    float bow = 0.6F * t * (1 - t);
    return (Point){straight.x + (to.y - from.y) * bow, straight.y - (to.x - from.x) * bow};
}

static float line_weight(const BoardShape *shape) {
    return most(1.6F, 0.1F * shape->radius);
}

static void draw_trail(Canvas *canvas, const BoardShape *shape, int from, int to, Colour colour) {
    float length = most(point_distance(shape->at[from], shape->at[to]), 1);
    float weight = most(1.2F, 0.075F * shape->radius);
    float end = 1 - 0.8F * shape->radius / length;
    int dots = (int)(length / (4.5F * weight));
    for (int dot = 1; dot < dots * end - 1; dot++) {
        paint_disc(canvas, board_arc(shape->at[from], shape->at[to], (float)dot / dots), weight, colour);
    }
    Point tip = board_arc(shape->at[from], shape->at[to], end);
    paint_chevron(canvas, tip, point_angle(tip, shape->at[to]), 5 * weight, 1.7F * weight, colour);
}

static void draw_trails(Canvas *canvas, const BoardShape *shape, const Course *course, int hole,
                        float opacity) {
    const Obstacle *obstacle = &course->obstacles[hole];
    bool holds = obstacle->effect.kind == DO_HOLD;
    Effect effects[] = {holds ? obstacle->hold.reward : obstacle->effect,
                        holds ? obstacle->hold.penalty : (Effect){0}};
    for (int i = 0; i < 2; i++) {
        int to = course_carry(course, hole, effects[i]);
        if (to >= 1 && to <= shape->plan.length && to != hole) {
            draw_trail(canvas, shape, hole, to, colour_faded(to > hole ? PALM : CLAY, opacity));
        }
    }
}

void board_draw_trails(Canvas *canvas, const BoardShape *shape, const Track *track, int hole) {
    draw_trails(canvas, shape, &track->course, hole, 1);
}

/* A barrier is a row of stakes across the way on; a shelter, a ring of green. */
static void draw_signs(Canvas *canvas, const BoardShape *shape, const Obstacle *obstacle, int hole) {
    Point at = shape->at[hole];
    if (obstacle->shelter) {
        paint_ring(canvas, at, 1.1F * shape->radius, line_weight(shape), colour_faded(PALM, 0.85F));
    }
    float onward = point_angle(at, shape->at[hole + 1]);
    for (int stake = -2; obstacle->barrier && stake <= 2; stake++) {
        Point top = point_toward(at, onward + 0.25F * stake, 1.28F * shape->radius);
        paint_disc(canvas, top, 0.15F * shape->radius, INK);
        paint_disc(canvas, point_toward(top, -2.4F, 0.03F * shape->radius), 0.09F * shape->radius, 0xFFC89A5EU);
    }
}

static void draw_obstacle(Sprites *sprites, Canvas *canvas, Pose pose, Look look, float stir) {
    float swell = sinf(PI * stir);
    bool whirls = look == LOOK_QUICKSAND;
    pose.angle = whirls ? 2 * PI * smooth(0, 1, stir) : 0.22F * swell * sinf(6 * PI * stir);
    pose.width = pose.height = pose.width * (1 + 0.5F * swell);
    sprite_draw_shadow(sprites, canvas, sprite_of_look(look), pose, 0);
    sprite_draw(sprites, canvas, sprite_of_look(look), pose);
}

void board_draw_track(Sprites *sprites, Canvas *canvas, const BoardShape *shape, const Track *track,
                      Stir stir) {
    const Course *course = &track->course;
    int last = shape->plan.length;
    if (!canvas_shows(canvas, shape->ground)) {
        return;
    }
    for (int stone = 0; stone < 16; stone++) { /* a ring of white stones marks the last hole */
        Point at = point_toward(shape->at[last], stone * PI / 8, 1.06F * shape_hole_radius(shape, last));
        float size = shape->radius * (0.13F + 0.015F * (stone * 7 % 3));
        paint_disc(canvas, (Point){at.x + size / 2, at.y + size / 2}, size, colour_faded(SHADOW, 0.45F));
        paint_disc(canvas, at, size, stone % 2 ? PAPER : DARK_PAPER);
    }
    for (int hole = 2; hole < last; hole++) {
        draw_trails(canvas, shape, course, hole, 0.8F);
        draw_signs(canvas, shape, &course->obstacles[hole], hole);
    }
    for (int hole = 2; hole < last; hole++) {
        if (course->obstacles[hole].present) {
            draw_obstacle(sprites, canvas, pose_at(shape->at[hole], OBSTACLE_SIZE * shape->radius),
                          track_look(track, hole), stir.hole == hole ? stir.progress : 0);
        }
    }
}

static void draw_coordinates(Ui *ui, const BoardShape *shape) {
    Type type = {.size = clamp(0.17F * shape->pitch, 12 * ui->scale, 16 * ui->scale), .bold = true};
    float below = shape->at[0].y + 0.47F * shape->pitch + 0.42F * type.size;
    float beside =
        least(shape->at[0].x - 0.93F * shape->pitch - 0.3F * type.size, shape->ground.x + 0.2F * shape->pitch);
    for (int column = 0; column < shape->plan.length; column++) {
        text_at_pixel(ui, (Point){shape->at[column].x, below}, ID("%c", 'a' + column), type);
    }
    for (int row = 0; row < ROWS; row++) {
        text_at_pixel(ui, (Point){beside, shape->at[rows_hole(row, 0)].y}, ID("%d", row + 1), type);
    }
}

/* An obstacle covers its hole, so its number goes on a tag, where there is room for one. */
static void draw_number(Ui *ui, const BoardShape *shape, int hole, bool covered) {
    Type type = {.size = clamp(0.62F * shape->radius, 10.5F * ui->scale, 24 * ui->scale), .bold = true};
    Point at = shape->at[hole];
    if (covered && shape->radius < 15 * ui->scale) {
        return;
    }
    if (covered) {
        type.size = most(10.5F * ui->scale, 0.7F * type.size);
        at = point_toward(at, 0.72F * PI, 0.95F * shape->radius);
        Box tag = box_around(at, type.size * (hole > 99 ? 2 : 1.5F), type.size * 1.2F);
        paint_rounded(&ui->canvas, tag, tag.h, colour_faded(PAPER, 0.9F));
    }
    text_at_pixel(ui, at, ID("%d", hole), type);
}

void board_draw_numbers(Ui *ui, const BoardShape *shape, const Track *track, const Figures *figures) {
    if (!canvas_shows(&ui->canvas, shape->ground)) {
        return;
    }
    if (shape->plan.kind == GAME_ROWS) {
        draw_coordinates(ui, shape);
        return;
    }
    int every = shape->radius < SMALL_HOLE * ui->scale ? 5 : 1;
    for (int hole = 1; hole <= shape->plan.length; hole++) {
        bool covered = track && track->course.obstacles[hole].present;
        bool hidden =
            !covered && figures && figures_in_hole(figures, hole) > 0; /* it would show through the bead */
        if (!hidden && (hole % every == 0 || hole == 1 || hole == shape->plan.length)) {
            draw_number(ui, shape, hole, covered);
        }
    }
}

void board_explain(Ui *ui, const BoardShape *shape, const Track *track, int hole) {
    const char *say = words_of_track(track->dressings[hole].say);
    /* TRANSLATORS: an obstacle's name and the number of its hole. */
    Phrase text = phrase(_("%1$s, hole %2$d"), phrase_isolate(words_obstacle_name(track, hole)).text, hole);
    phrase_append(&text, "\n", words_obstacle(&track->course, hole).text);
    if (*say) {
        phrase_append(&text, "\n", phrase(_("“%s”"), phrase_isolate(say).text).text);
    }
    widget_tip(ui, ui_units(ui, shape_hole_box(shape, hole)), text.text);
    ui->tip_below = shape->at[hole].y > shape->at[1].y; /* outward, so that it hides less of the mound */
}

void board_name_holes(Ui *ui, const BoardShape *shape) {
    for (int i = 0; i < shape->count; i++) {
        int hole = shape->holes[i];
        ui_touch_pixels(ui, ID("hole.%s", words_hole(shape->plan.kind, hole).text), shape_hole_box(shape, hole),
                        REACH_NEITHER);
    }
}

void board_mark(Canvas *canvas, const BoardShape *shape, int hole, Colour colour) {
    float radius = 1.08F * shape_hole_radius(shape, hole);
    float weight = line_weight(shape);
    paint_ring(canvas, shape->at[hole], radius, 1.9F * weight,
               colour_faded(BRIGHT_PAPER, 0.8F * (colour >> 24) / 255));
    paint_ring(canvas, shape->at[hole], radius, weight, colour);
}

void board_draw_arrow(Canvas *canvas, const BoardShape *shape, int from, int to, Colour colour) {
    enum { PIECES = 14 };
    float margin = least(0.3F, 0.55F * shape->radius / most(point_distance(shape->at[from], shape->at[to]), 1));
    for (int coat = 0; coat < 2; coat++) {
        float weight = line_weight(shape) * (coat ? 1.3F : 2.3F);
        Point at = board_arc(shape->at[from], shape->at[to], margin);
        for (int i = 1; i <= PIECES; i++) {
            Point next = board_arc(shape->at[from], shape->at[to], mix(margin, 1 - margin, (float)i / PIECES));
            paint_line(canvas, at, next, weight, coat ? colour : BRIGHT_PAPER);
            at = next;
        }
        paint_chevron(canvas, at, point_angle(at, shape->at[to]), 4.5F * line_weight(shape), weight,
                      coat ? colour : BRIGHT_PAPER);
    }
}
