/* How each event of a show looks. */
#include "view/show.h"

#include "ui/widgets.h"
#include "view/moments.h"
#include "view/rows/markings.h"
#include "view/spiral/obstacles.h"
#include "view/spiral/signs.h"

typedef struct {
    Pose pose;
    float lift;
} Motion;

static float progress_of(const Show *show) {
    return show->still || !show->begun ? 1 : show->progress;
}

static bool is_camp(const BoardShape *shape, int hole) {
    return hole == HOLE_OUTSIDE && shape->map.last > 0;
}

static bool is_duel(const Show *show) {
    return show->duels && figures_in_hole(&show->figures, show->last) > 1;
}

/* What an event does to the ground shows before it is over. */
static const Figures *ground_of(const Show *show) {
    const Event *event = show->begun ? show_event(show) : NULL;
    bool changes =
        event && (event->kind == EVENT_FOUND || event->kind == EVENT_SWITCHED || event->kind == EVENT_DROPPED ||
                  event->kind == EVENT_CHECKPOINT || event->kind == EVENT_WOKE || event->kind == EVENT_SLEPT);
    return changes && progress_of(show) >= FOUND_AT ? &show->after : &show->figures;
}

/* A hidden obstacle shudders, and then bursts from its heap. */
static void draw_obstacles(const Show *show, Ui *ui, Sprites *sprites, const BoardShape *shape,
                           const Track *track) {
    const Event *event = show->begun ? show_event(show) : NULL;
    float t = progress_of(show);
    bool found = event && event->kind == EVENT_FOUND;
    Stir stir = {0};
    if (event &&
        (found || event->kind == EVENT_MET || event->kind == EVENT_STUCK || event->kind == EVENT_SWITCHED)) {
        stir = (Stir){event->to, !found         ? t
                                 : t < FOUND_AT ? 0.5F * t / FOUND_AT
                                                : mix(0.5F, 1, smooth(FOUND_AT, 1, t))};
    }
    if (event && event->kind == EVENT_CARRIED && trails_find(&shape->trails, event->from, event->to) &&
        obstacle_sight(shape, track, &show->figures, event->from) == SIGHT_SHOWN) {
        obstacles_draw_trails(&ui->canvas, shape, &track->course, event->from, true);
    }
    obstacles_draw(sprites, &ui->canvas, shape, track, ground_of(show), stir);
}

static Moment moment_of(const Show *show, Ui *ui, Sprites *sprites, const BoardShape *shape) {
    const Event *event = show->begun ? show_event(show) : NULL;
    return (Moment){ui, sprites, shape, &show->after, event, show->still ? STILL_AT : show->progress};
}

void show_draw_ground(const Show *show, Ui *ui, Sprites *sprites, const BoardShape *shape, const Track *track,
                      bool numbers) {
    Box clip = shape_clip(&ui->canvas, shape);
    if (ui->canvas.clip.w > 0) {
        markings_draw_directions(&ui->canvas, shape);
        board_draw_trace(&ui->canvas, shape, &show->trace);
        if (is_duel(show)) {
            moment_draw_arena(&ui->canvas, shape);
        }
        if (track) {
            draw_obstacles(show, ui, sprites, shape, track);
        }
        if (numbers) {
            board_draw_numbers(ui, shape, track, &show->figures);
        }
        if (track) {
            board_draw_badges(ui, sprites, shape, track, &show->figures);
            signs_draw(ui, sprites, shape, ground_of(show));
        }
        moment_draw_under(moment_of(show, ui, sprites, shape));
    }
    ui->canvas.clip = clip;
}

void show_explain(const Show *show, Ui *ui, const BoardShape *shape, const Track *track, int hole) {
    if (hole == NO_HOLE || !track) {
        return;
    }
    Sight sight = obstacle_sight(shape, track, &show->figures, hole);
    Phrase signs = signs_words(&show->figures, hole);
    if (sight == SIGHT_SHOWN || signs_is_away(&show->figures, hole)) {
        board_draw_trails(&ui->canvas, shape, track, hole);
        signs_draw_links(&ui->canvas, shape, &show->figures, hole);
        board_explain(ui, shape, track, hole);
    } else if (sight == SIGHT_VEILED) {
        board_explain_veiled(ui, shape, hole);
    } else if (*signs.text || shape->radius < SMALL_HOLE * ui->scale) {
        widget_tip(ui, ui_units(ui, shape_hole_box(shape, hole)),
                   phrase(_("hole %s"), phrase_isolate(shape->map.names[hole].text).text).text);
    }
    phrase_append(&ui->tip, "\n", ui->inert ? "" : signs.text);
}

/* Along a line between two holes, eased at each end to where the piece stands in them. */
static Point off_centre(const BoardShape *shape, const Event *event, Point on_line, Pose from, Pose to,
                        float leaving, float arriving) {
    Point start = point_minus(from.centre, shape->at[event->from]);
    Point end = point_minus(to.centre, shape->at[event->to]);
    return point_plus(on_line, point_plus(point_times(start, leaving), point_times(end, arriving)));
}

static Motion hop(const Event *event, const BoardShape *shape, Pose from, Pose to, float t) {
    int step = clamp_int((int)(t * event->count), 0, event->count - 1);
    float within = least(1, t * event->count - step);
    float eased = smooth(0, 1, within);
    int start = step == 0 ? event->from : event->path[step - 1];
    Point at = is_camp(shape, start) ? shape_pixel(shape, line_at(shape->map.way_in, WAY_IN_POINTS, eased))
                                     : shape_between(shape, start, event->path[step], eased);
    at =
        off_centre(shape, event, at, from, to, step == 0 ? 1 - eased : 0, step + 1 == event->count ? eased : 0);
    return (Motion){pose_at(at, mix(from.width, to.width, t)),
                    0.38F * to.width * fabsf(sinf(PI * within * (is_camp(shape, start) ? 3 : 1)))};
}

static Motion slide(const Event *event, const BoardShape *shape, const Trail *trail, Pose from, Pose to,
                    float t) {
    float eased = smooth(0, 1, t);
    Point at = shape_pixel(shape, line_at(trail->points, TRAIL_POINTS, eased));
    Motion motion = {
        pose_at(off_centre(shape, event, at, from, to, smooth(0.3F, 0, eased), smooth(0.7F, 1, eased)),
                mix(from.width, to.width, t)),
        0.3F * to.width * most(0, sinf(PI * t))};
    motion.pose.angle = 2 * PI * eased;
    return motion;
}

/* Knocked up and away, spinning, and gone before it comes down. */
static Motion knock_out(Pose from, float t) {
    Motion motion = {from, 1.5F * from.width * sinf(0.6F * PI * t)};
    motion.pose.centre = point_toward(from.centre, -0.7F, 1.5F * from.width * t);
    motion.pose.angle = 5 * t;
    motion.pose.opacity = smooth(1, 0.5F, t);
    return motion;
}

/* What a figure does while it stays in its hole. */
static Motion gesture(const Record *record, const Event *event, Piece piece, int index, Pose pose, float t) {
    Motion motion = {pose, 0};
    if (event->kind == EVENT_WON && piece.hole != HOLE_OUT && piece.camp != CAMP_HUNTER &&
        game_place(&record->rules, &record->position, piece.camp) == 1) {
        float wave = clamp(1.3F * t - 0.3F * (index % 5) / 4, 0, 1);
        motion.lift = 0.7F * pose.width * fabsf(sinf(3 * PI * wave));
        motion.pose.angle = 2 * PI * smooth(0.33F, 0.67F, wave);
    } else if (piece.camp == event->camp &&
               (event->kind == EVENT_FREED || event->kind == EVENT_RELIEVED || event->kind == EVENT_GAINED)) {
        motion.lift = 0.5F * pose.width * sinf(PI * t);
    } else if (piece.camp == event->camp &&
               (event->kind == EVENT_STUCK || event->kind == EVENT_STRUGGLED || event->kind == EVENT_MISSED ||
                event->kind == EVENT_HELD || event->kind == EVENT_DELAYED)) {
        motion.pose.angle = 0.3F * sinf(4 * PI * t) * (1 - t);
    }
    motion.lift = most(motion.lift, 0);
    return motion;
}

/* In a duel the thrower draws back while the sticks fly, and lunges as they fall. */
static Motion lunge(const BoardShape *shape, Pose pose, float t) {
    float reach =
        0.9F * smooth(0.72F, 0.9F, t) * smooth(1, 0.9F, t) - 0.55F * smooth(0, 0.6F, t) * smooth(0.9F, 0.7F, t);
    pose.centre = point_mix(pose.centre, shape->at[shape->map.last], reach);
    return (Motion){pose, 0.2F * pose.width * fabsf(reach)};
}

/* The hunter rears up out of the sand. */
static Motion wake(Pose pose, float t) {
    float size = smooth(0.1F, 0.3F, t) * (1 + 1.3F * smooth(1, 0.7F, t));
    pose.width = pose.height = pose.width * size;
    pose.angle = 0.12F * sinf(9 * PI * t) * (1 - t);
    return (Motion){pose, 0.1F * pose.width * (1 - t)};
}

static Motion travel(const Event *event, const BoardShape *shape, Pose from, Pose to, float t) {
    const Trail *trail =
        event->kind == EVENT_CARRIED ? trails_find(&shape->trails, event->from, event->to) : NULL;
    if (trail) {
        return slide(event, shape, trail, from, to, t);
    }
    if (event->kind == EVENT_MOVED || event->kind == EVENT_ENTERED) {
        return hop(event, shape, from, to, t);
    }
    bool flies = event->kind != EVENT_SHUFFLED;
    Pose pose = pose_at((flies ? board_arc : point_mix)(from.centre, to.centre, smooth(0, 1, t)),
                        mix(from.width, to.width, t));
    pose.angle = flies ? 2 * PI * smooth(0, 1, t) : 0;
    return (Motion){pose, most(0, (flies ? 0.8F : 0.12F) * to.width * sinf(PI * t))};
}

static Motion motion_of(const Show *show, int index, const BoardShape *shape) {
    const Event *event = show->begun ? show_event(show) : NULL;
    float t = progress_of(show);
    if (index >= show->figures.count) {
        return wake(figure_pose(&show->after, index, shape), t);
    }
    Pose from = figure_pose(&show->figures, index, shape);
    if (!event || from.width == 0) {
        return (Motion){from, 0};
    }
    Piece before = show->figures.items[index].piece;
    Pose to = figure_pose(&show->after, index, shape);
    if (to.width == 0) {
        return knock_out(from, t);
    }
    if (before.hole != show->after.items[index].piece.hole ||
        (event->kind == EVENT_MOVED && event->from == event->to && before.camp == event->camp &&
         before.hole == event->to)) {
        return travel(event, shape, from, to, t);
    }
    if (event->kind == EVENT_THREW && is_duel(show) && before.camp == event->camp &&
        before.hole == show->last) {
        return lunge(shape, from, t);
    }
    return gesture(show->figures.record, event, before, index,
                   pose_at(point_mix(from.centre, to.centre, smooth(0.6F, 1, t)), mix(from.width, to.width, t)),
                   t);
}

static bool is_in_hand(const Figures *figures, int index, int held) {
    const Figure *items = figures->items;
    return held != NO_FIGURE && items[index].piece.camp == items[held].piece.camp &&
           items[index].piece.hole == items[held].piece.hole;
}

void show_draw_figures(const Show *show, Ui *ui, Sprites *sprites, const BoardShape *shape, int hidden) {
    Motion motions[MAX_PIECES];
    Box clip = shape_clip(&ui->canvas, shape);
    int count = ui->canvas.clip.w == 0 ? 0 : show->begun ? show->after.count : show->figures.count;
    for (int i = 0; i < count; i++) {
        motions[i] = motion_of(show, i, shape);
    }
    for (int flying = 0; flying < 2; flying++) {
        for (int i = 0; i < count; i++) {
            if (!is_in_hand(&show->figures, i, hidden) && motions[i].pose.width > 0 &&
                motions[i].pose.opacity > 0 && (motions[i].lift > 0) == flying) {
                figure_draw(ui, sprites, &(i < show->figures.count ? &show->figures : &show->after)->items[i],
                            motions[i].pose, motions[i].lift);
            }
        }
    }
    if (count > 0) {
        moment_draw_over(moment_of(show, ui, sprites, shape));
    }
    ui->canvas.clip = clip;
}

void show_draw_sticks(const Show *show, Ui *ui, Sprites *sprites, Box ring) {
    const Event *event = show_event(show);
    toss_draw(&show->toss, sprites, &ui->canvas, ring,
              event && event->kind == EVENT_THREW ? progress_of(show) : 1);
}
