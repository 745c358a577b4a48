#include "view/board.h"

#include "ui/widgets.h"
#include "view/game_view.h"
#include "view/spiral/labels.h"
#include "view/spiral/obstacles.h"
#include "view/sunlight.h"
#include "words/effect_words.h"
#include "words/track_words.h"

Point board_arc(Point from, Point to, float t) {
    Point straight = point_mix(from, to, t);
    float bow = 0.6F * t * (1 - t);
    return (Point){straight.x + (to.y - from.y) * bow, straight.y - (to.x - from.x) * bow};
}

static float line_weight(const BoardShape *shape) {
    return most(1.6F, 0.1F * shape->radius);
}

void board_draw_track(Sprites *sprites, Canvas *canvas, const BoardShape *shape, const Track *track,
                      Stir stir) {
    Box clip = shape_clip(canvas, shape);
    if (canvas_shows(canvas, shape->camera.area)) {
        obstacles_draw(sprites, canvas, shape, track, NULL, stir);
    }
    canvas->clip = clip;
}

void board_draw_numbers(Ui *ui, const BoardShape *shape, const Track *track, const Figures *figures) {
    Box clip = shape_clip(&ui->canvas, shape);
    if (canvas_shows(&ui->canvas, shape->camera.area)) {
        game_view(shape->plan.kind)->draw_numbers(ui, shape, track, figures);
    }
    ui->canvas.clip = clip;
}

void board_draw_badges(Ui *ui, Sprites *sprites, const BoardShape *shape, const Track *track,
                       const Figures *figures) {
    Box clip = shape_clip(&ui->canvas, shape);
    labels_draw_badges(ui, sprites, shape, track, figures);
    ui->canvas.clip = clip;
}

void board_draw_trails(Canvas *canvas, const BoardShape *shape, const Track *track, int hole) {
    Box clip = shape_clip(canvas, shape);
    obstacles_draw_trails(canvas, shape, &track->course, hole, true);
    canvas->clip = clip;
}

static void add_line(void *text, int depth, const char *line) {
    phrase_append(text, depth > 0 ? "\n• " : "\n", line);
}

void board_explain(Ui *ui, const BoardShape *shape, const Track *track, int hole) {
    const char *say = words_of_track(track_dressing(track, hole)->say);
    /* TRANSLATORS: an obstacle's name and its hole, such as 12 or 12c. */
    Phrase text = phrase(_("%1$s, hole %2$s"), phrase_isolate(words_obstacle_name(track, hole)).text,
                         phrase_isolate(course_hole_name(&track->course, hole).text).text);
    const Effect *effect = course_effect(&track->course, hole);
    if (effect_contains(effect, DO_THROW) || effect_contains(effect, DO_CHOOSE)) {
        words_outline(track, hole, false, add_line, &text);
    } else {
        phrase_append(&text, "\n", words_site(track, hole).text);
    }
    if (*say) {
        phrase_append(&text, "\n", phrase(_("“%s”"), phrase_isolate(say).text).text);
    }
    if (*track_dressing(track, hole)->maker) {
        phrase_append(&text, "\n",
                      phrase(_("Placed by %s."), phrase_isolate(track_dressing(track, hole)->maker).text).text);
    }
    widget_tip(ui, ui_units(ui, shape_hole_box(shape, hole)), text.text);
    ui->tip_below = shape->at[hole].y > box_centre(shape->camera.area).y; /* outward, so that it hides less */
}

void board_explain_veiled(Ui *ui, const BoardShape *shape, int hole) {
    widget_tip(ui, ui_units(ui, shape_hole_box(shape, hole)),
               _("Something is hidden here. Land on it to find out what."));
}

void board_name_holes(Ui *ui, const BoardShape *shape) {
    for (int i = 0; i < shape->map.count; i++) {
        int hole = shape->map.holes[i];
        if (shape_shows(shape, hole)) {
            ui_touch_pixels(ui, ID("hole.%s", shape->map.names[hole].text), shape_hole_box(shape, hole),
                            REACH_NEITHER);
        }
    }
}

Colour board_ink(const Scenery *scenery) {
    return scenery->hour == HOUR_NIGHT ? BRIGHT_PAPER : INK;
}

Colour board_wash(const Scenery *scenery) {
    if (scenery->hour == HOUR_NIGHT) {
        return colour_faded(0xFF14101CU, 0.5F);
    }
    Colour sand = sunlight_sand(scenery->hour, scenery->ground, 1.3F);
    return colour_faded(colour_mix(sand, BRIGHT_PAPER, 0.3F), scenery->hour == HOUR_DUSK ? 0.55F : 0.42F);
}

void board_mark(Canvas *canvas, const BoardShape *shape, int hole, Colour colour) {
    float radius = 1.08F * shape_hole_radius(shape, hole);
    float weight = line_weight(shape);
    Box clip = shape_clip(canvas, shape);
    paint_ring(canvas, shape->at[hole], radius, 1.9F * weight,
               colour_faded(BRIGHT_PAPER, 0.8F * (colour >> 24) / 255));
    paint_ring(canvas, shape->at[hole], radius, weight, colour);
    canvas->clip = clip;
}

void board_draw_trace(Canvas *canvas, const BoardShape *shape, const Event *move) {
    Colour colour = colour_faded(BRIGHT_PAPER, 0.85F);
    bool from_camp = move->from == HOLE_OUTSIDE && shape->map.last > 0;
    if (move->count == 0) {
        return;
    }
    for (int dot = 0; dot < 14 && !from_camp; dot++) {
        paint_disc(canvas, point_toward(shape->at[move->from], dot * PI / 7, 0.72F * shape->radius),
                   0.055F * shape->radius, colour);
    }
    paint_ring(canvas, shape->at[move->to], shape_hole_radius(shape, move->to),
               most(1.5F, 0.06F * shape->radius), colour);
}

/* Edged, like a mark. */
static void draw_arrow(Canvas *canvas, const BoardShape *shape, const Point line[], int count, Colour colour) {
    Box clip = shape_clip(canvas, shape);
    for (int coat = 0; coat < 2; coat++) {
        float weight = line_weight(shape) * (coat ? 1.3F : 2.3F);
        for (int i = 1; i < count; i++) {
            paint_line(canvas, line[i - 1], line[i], weight, coat ? colour : BRIGHT_PAPER);
        }
        paint_chevron(canvas, line[count - 1], point_angle(line[count - 2], line[count - 1]),
                      4.5F * line_weight(shape), weight, coat ? colour : BRIGHT_PAPER);
    }
    canvas->clip = clip;
}

void board_draw_arrow(Canvas *canvas, const BoardShape *shape, int from, int to, Colour colour) {
    enum { PIECES = 14 };
    float margin = least(0.3F, 0.55F * shape->radius / most(point_distance(shape->at[from], shape->at[to]), 1));
    Point line[PIECES + 1];
    for (int i = 0; i <= PIECES; i++) {
        line[i] = board_arc(shape->at[from], shape->at[to], mix(margin, 1 - margin, (float)i / PIECES));
    }
    draw_arrow(canvas, shape, line, PIECES + 1, colour);
}

void board_draw_route(Canvas *canvas, const BoardShape *shape, int from, Route route, Colour colour) {
    enum { PIECES = 8 };
    Point line[MAX_PATH_HOLES * PIECES];
    int count = 0;
    for (int step = 0; step < route.count; step++) {
        for (int piece = 0; piece < PIECES; piece++) {
            Point at = shape_between(shape, step > 0 ? route.holes[step - 1] : from, route.holes[step],
                                     (float)piece / PIECES);
            bool begun = step > 0 || point_distance(at, shape->at[from]) > shape->radius;
            bool ended =
                step + 1 == route.count && point_distance(at, shape->at[route.holes[step]]) < shape->radius;
            line[count] = at;
            count += begun && !ended;
        }
    }
    if (count >= 2) {
        draw_arrow(canvas, shape, line, count, colour);
    }
}
