/* How each event of a show looks. */
#include "view/show.h"

enum { PUFFS = 9 };

typedef struct {
    Pose pose;
    float lift;
} Motion;

static float progress_of(const Show *show) {
    return show->still || !show->begun ? 1 : show->progress;
}

static void draw_trace(Canvas *canvas, const BoardShape *shape, const Event *trace) {
    Colour colour = colour_faded(BRIGHT_PAPER, 0.85F);
    if (trace->count == 0) {
        return;
    }
    for (int dot = 0; dot < 14 && (shape->plan.kind == GAME_ROWS || trace->from != HOLE_OUTSIDE); dot++) {
        paint_disc(canvas, point_toward(shape->at[trace->from], dot * PI / 7, 0.72F * shape->radius),
                   0.055F * shape->radius, colour);
    }
    paint_ring(canvas, shape->at[trace->to], shape_hole_radius(shape, trace->to),
               most(1.5F, 0.06F * shape->radius), colour);
}

void show_draw_ground(const Show *show, Ui *ui, Sprites *sprites, const BoardShape *shape, const Track *track,
                      bool numbers) {
    const Event *event = show_event(show);
    bool acts = event && (event->kind == EVENT_MET || event->kind == EVENT_STUCK);
    draw_trace(&ui->canvas, shape, &show->trace);
    if (track) {
        board_draw_track(sprites, &ui->canvas, shape, track,
                         acts ? (Stir){event->to, progress_of(show)} : (Stir){0});
    }
    for (int i = 0; track && i < show->figures.count; i++) { /* a veil, so that a piece shows on an obstacle */
        int hole = show->figures.items[i].piece.hole;
        if (hole > HOLE_OUTSIDE && track->course.obstacles[hole].present && !(acts && hole == event->to)) {
            paint_blurred(&ui->canvas, box_around(shape->at[hole], 2.1F * shape->radius, 2.1F * shape->radius),
                          2 * shape->radius, 0.4F * shape->radius, colour_faded(DARK_PAPER, 0.7F));
        }
    }
    if (numbers) {
        board_draw_numbers(ui, shape, track, &show->figures);
    }
}

static Motion hop(const Event *event, const BoardShape *shape, Pose from, Pose to, float t) {
    int step = clamp_int((int)(t * event->count), 0, event->count - 1);
    float within = t * event->count - step;
    Point start = step == 0 ? from.centre : shape->at[event->path[step - 1]];
    Point end = step + 1 == event->count ? to.centre : shape->at[event->path[step]];
    return (Motion){pose_at(point_mix(start, end, smooth(0, 1, within)), mix(from.width, to.width, t)),
                    0.38F * to.width * sinf(PI * least(within, 1))};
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
static Motion gesture(const Event *event, Piece piece, int index, Pose pose, float t) {
    Motion motion = {pose, 0};
    if (piece.camp == event->camp && event->kind == EVENT_WON) {
        float wave = clamp(1.3F * t - 0.3F * (index % 5) / 4, 0, 1);
        motion.lift = 0.7F * pose.width * fabsf(sinf(3 * PI * wave));
        motion.pose.angle = 2 * PI * smooth(0.33F, 0.67F, wave);
    } else if (piece.camp == event->camp && event->kind == EVENT_FREED) {
        motion.lift = 0.5F * pose.width * sinf(PI * t);
    } else if (piece.camp == event->camp &&
               (event->kind == EVENT_STUCK || event->kind == EVENT_STRUGGLED || event->kind == EVENT_MISSED)) {
        motion.pose.angle = 0.3F * sinf(4 * PI * t) * (1 - t);
    }
    motion.lift = most(motion.lift, 0);
    return motion;
}

static Motion motion_of(const Show *show, int index, const BoardShape *shape) {
    const Event *event = show_event(show);
    Pose from = figure_pose(&show->figures, index, shape);
    if (!event || !show->begun || from.width == 0) {
        return (Motion){from, 0};
    }
    Piece before = show->figures.items[index].piece;
    Pose to = figure_pose(&show->after, index, shape);
    float t = progress_of(show);
    if (to.width == 0) {
        return knock_out(from, t);
    }
    Pose between = pose_at(point_mix(from.centre, to.centre, smooth(0.6F, 1, t)), mix(from.width, to.width, t));
    if (before.hole == show->after.items[index].piece.hole) {
        return gesture(event, before, index, between, t);
    }
    if (event->kind == EVENT_MOVED || event->kind == EVENT_ENTERED) {
        return hop(event, shape, from, to, t);
    }
    bool flies = event->kind != EVENT_SHUFFLED;
    between.centre = (flies ? board_arc : point_mix)(from.centre, to.centre, smooth(0, 1, t));
    between.angle = flies ? 2 * PI * smooth(0, 1, t) : 0;
    return (Motion){between, most(0, (flies ? 0.8F : 0.12F) * to.width * sinf(PI * t))};
}

static void draw_puff(Sprites *sprites, Canvas *canvas, Point centre, float size, float t) {
    float out = 1 - (1 - t) * (1 - t) * (1 - t);
    for (int i = 0; i < PUFFS; i++) {
        float angle = 2.4F * i;
        Point at = point_toward(centre, angle, size * out * (0.35F + 0.09F * (i % 4)));
        if (i % 2 == 0) {
            sprite_draw(sprites, canvas, SPRITE_PUFF,
                        (Pose){at, size * (0.4F + 0.55F * out), size * (0.4F + 0.55F * out), angle + t, 1 - t});
        }
        paint_disc(canvas, point_toward(centre, angle + 1, size * out * (0.7F + 0.12F * (i % 5))),
                   0.025F * size, colour_faded(i % 2 ? PAPER : FADED_INK, 1 - t * t));
    }
}

void show_draw_figures(const Show *show, Ui *ui, Sprites *sprites, const BoardShape *shape, int hidden) {
    Motion motions[MAX_PIECES];
    int count = ui->canvas.clip.w > 0 ? show->figures.count : 0;
    for (int i = 0; i < count; i++) {
        motions[i] = motion_of(show, i, shape);
    }
    for (int flying = 0; flying < 2; flying++) {
        for (int i = 0; i < count; i++) {
            if (i != hidden && motions[i].pose.width > 0 && motions[i].pose.opacity > 0 &&
                (motions[i].lift > 0) == flying) {
                figure_draw(ui, sprites, &show->figures.items[i], motions[i].pose, motions[i].lift);
            }
        }
    }
    const Event *event = show_event(show);
    bool strikes =
        event && (event->kind == EVENT_KILLED || event->kind == EVENT_BUMPED || event->kind == EVENT_OUT);
    if (strikes && progress_of(show) < 1) {
        draw_puff(sprites, &ui->canvas, shape->at[event->kind == EVENT_OUT ? event->from : event->to],
                  clamp(2.6F * shape->radius, 44 * ui->scale, 110 * ui->scale), progress_of(show));
    }
}

void show_draw_sticks(const Show *show, Ui *ui, Sprites *sprites, Box ring) {
    const Event *event = show_event(show);
    toss_draw(&show->toss, sprites, &ui->canvas, ring,
              event && event->kind == EVENT_THREW ? progress_of(show) : 1);
}
