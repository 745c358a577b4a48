#include "view/moments.h"

#include "base/memory.h"
#include "ui/widgets.h"
#include "view/board.h"
#include "view/camp_colour.h"
#include "view/emblem.h"

#define EMBER 0xFFE0421EU

enum { PUFFS = 9 };

/* Large enough to be seen on the longest track, and no screenful on the shortest. */
static float size_of(Moment moment) {
    return clamp(2.6F * moment.shape->radius, 48 * moment.ui->scale, 110 * moment.ui->scale);
}

static float ease_out(float t) {
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

/* Quickly in, held, and out. */
static float presence(float t) {
    return smooth(0, 0.12F, t) * smooth(1, 0.75F, t);
}

/* A camp's piece, or else the hole of the event. */
static Point centre_of_camp(Moment moment, int camp) {
    const Event *event = moment.event;
    for (int i = 0; i < moment.figures->count; i++) {
        Piece piece = moment.figures->items[i].piece;
        if (piece.camp == camp && piece.hole != HOLE_OUT) {
            return figure_pose(moment.figures, i, moment.shape).centre;
        }
    }
    return moment.shape->at[event->to > 0 ? event->to : 0];
}

static Point centre_of(Moment moment) {
    return centre_of_camp(moment, moment.event->camp);
}

static void draw_puff(Moment moment, Point centre, float size, float t) {
    Canvas *canvas = &moment.ui->canvas;
    float out = ease_out(t);
    for (int i = 0; i < PUFFS && t >= 0 && t < 1; i++) {
        float angle = 2.4F * i;
        Point at = point_toward(centre, angle, size * out * (0.35F + 0.09F * (i % 4)));
        if (i % 2 == 0) {
            sprite_draw(moment.sprites, canvas, SPRITE_PUFF,
                        (Pose){at, size * (0.4F + 0.55F * out), size * (0.4F + 0.55F * out), angle + t, 1 - t});
        }
        paint_disc(canvas, point_toward(centre, angle + 1, size * out * (0.7F + 0.12F * (i % 5))),
                   0.025F * size, colour_faded(i % 2 ? PAPER : FADED_INK, 1 - t * t));
    }
}

static void draw_wave(Canvas *canvas, Point centre, float size, float t, Colour colour) {
    if (t > 0 && t < 1) {
        paint_ring(canvas, centre, size * (0.25F + 0.75F * ease_out(t)), 1 + 0.09F * size * (1 - t),
                   colour_faded(colour, 1 - t * t));
    }
}

static void draw_glow(Canvas *canvas, Point centre, float radius, Colour colour) {
    paint_blurred(canvas, box_around(centre, 1.3F * radius, 1.3F * radius), radius, 1.3F * radius, colour);
}

/* Short strokes flying outward. */
static void draw_sparks(Canvas *canvas, Point centre, float size, float t, Colour colour) {
    enum { SPARKS = 12 };
    for (int i = 0; i < SPARKS && t > 0 && t < 1; i++) {
        float angle = 2 * PI * i / SPARKS + 0.2F;
        float reach = size * (i % 2 ? 0.75F : 1);
        Point from = point_toward(centre, angle, reach * mix(0.3F, 1, t));
        Point to = point_toward(centre, angle, reach * mix(0.3F, 1, ease_out(t)));
        paint_line(canvas, from, to, 0.06F * size * (1 - t) + 2,
                   colour_faded(BRIGHT_PAPER, smooth(1, 0.7F, t)));
        paint_line(canvas, from, to, 0.06F * size * (1 - t), colour_faded(colour, smooth(1, 0.7F, t)));
    }
}

static void draw_knock_out(Moment moment) {
    const Event *event = moment.event;
    Point at = moment.shape->at[event->kind == EVENT_OUT ? event->from : event->to];
    float size = size_of(moment);
    if (moment.shape->map.last == 0 || (event->kind != EVENT_OUT && event->kind != EVENT_KILLED)) {
        draw_puff(moment, at, size, moment.t);
        return;
    }
    draw_puff(moment, at, 1.5F * size, moment.t);
    draw_wave(&moment.ui->canvas, at, 1.9F * size, 1.2F * moment.t, EMBER);
    draw_sparks(&moment.ui->canvas, at, 1.7F * size, 1.15F * moment.t, EMBER);
}

/* A thing gained drops to the piece, and one spent or lost floats away. */
static void draw_item(Moment moment) {
    const Event *event = moment.event;
    Canvas *canvas = &moment.ui->canvas;
    bool gained = event->kind == EVENT_GAINED || event->kind == EVENT_RESTED;

    float size = 0.6F * size_of(moment);
    float away = gained ? 1 - moment.t * moment.t * moment.t : ease_out(moment.t);
    Pose pose = pose_at(point_toward(centre_of(moment), -PI / 2, size * (0.3F + 0.9F * away)), size);
    pose.opacity = presence(moment.t);
    draw_glow(canvas, pose.centre, size, colour_faded(BRIGHT_PAPER, 0.95F * pose.opacity));
    item_draw(moment.sprites, canvas, moment.figures->record->track, event->item, pose);
    if (pose.opacity > 0.5F) {
        draw_tag(moment.ui, point_toward(pose.centre, 0, 0.62F * size),
                 phrase_isolate(ID("%s%d", gained ? "+" : "−", event->count)).text, gained ? PALM : CLAY,
                 TEXT_SMALL);
    }
}

static void draw_charm(Moment moment) {
    Canvas *canvas = &moment.ui->canvas;
    Point at = centre_of(moment);
    float size = size_of(moment);
    float shown = presence(moment.t);
    Pose pose =
        pose_at(point_toward(at, -PI / 2, size * ease_out(moment.t)), size * mix(0.5F, 1, ease_out(moment.t)));
    pose.opacity = shown;
    paint_disc(canvas, at, 0.62F * size, colour_faded(PALE_INDIGO, 0.4F * shown));
    paint_ring(canvas, at, 0.62F * size, 0.09F * size, colour_faded(BRIGHT_PAPER, shown));
    paint_ring(canvas, at, 0.62F * size, 0.05F * size, colour_faded(INDIGO, shown));
    draw_sparks(canvas, at, 1.4F * size, moment.t, GOLD);
    draw_glow(canvas, pose.centre, pose.width, colour_faded(BRIGHT_PAPER, 0.9F * shown));
    item_draw(moment.sprites, canvas, moment.figures->record->track, moment.event->item, pose);
}

/* It flies from the piece that loses it to the one that takes it. */
static void draw_taking(Moment moment) {
    const Event *event = moment.event;
    float size = 0.6F * size_of(moment) * (1 + 0.4F * sinf(PI * moment.t));
    Pose pose = pose_at(
        board_arc(centre_of_camp(moment, event->other), centre_of(moment), smooth(0, 1, moment.t)), size);
    pose.opacity = smooth(0, 0.1F, moment.t) * smooth(1, 0.9F, moment.t);
    draw_glow(&moment.ui->canvas, pose.centre, size, colour_faded(BRIGHT_PAPER, 0.95F * pose.opacity));
    item_draw(moment.sprites, &moment.ui->canvas, moment.figures->record->track, event->item, pose);
    if (event->from > 1) {
        draw_tag(moment.ui, point_toward(pose.centre, 0, 0.62F * size), ID("%d", event->from), INDIGO,
                 TEXT_SMALL);
    }
}

/* A spark runs from the piece to what it has switched. */
static void draw_switching(Moment moment) {
    Canvas *canvas = &moment.ui->canvas;
    Point at = moment.shape->at[moment.event->to];
    float size = size_of(moment);
    float t = (moment.t - FOUND_AT) / (1 - FOUND_AT);
    if (t < 0) {
        Point spark = board_arc(centre_of(moment), at, moment.t / FOUND_AT);
        draw_glow(canvas, spark, 0.5F * size, GOLD);
        paint_disc(canvas, spark, 0.1F * size, BRIGHT_PAPER);
    }
    draw_wave(canvas, at, 1.4F * size, t, INDIGO);
    if (moment.event->count) {
        draw_sparks(canvas, at, 1.3F * size, t, GOLD);
    } else {
        draw_puff(moment, at, size, t);
    }
}

/* In the colour of whoever the trap or the checkpoint belongs to. */
static void draw_claim(Moment moment) {
    const Event *event = moment.event;
    Point at = moment.shape->at[event->to];
    Colour colour =
        camp_colour(moment.figures->record, event->kind == EVENT_TRAPPED ? event->other : event->camp);
    draw_wave(&moment.ui->canvas, at, 1.3F * size_of(moment), moment.t, colour);
    if (event->kind == EVENT_TRAPPED) {
        draw_sparks(&moment.ui->canvas, at, 1.4F * size_of(moment), moment.t, colour);
    }
}

/* Dusk falls on a race that everyone has lost. */
static void draw_defeat(Moment moment) {
    Canvas *canvas = &moment.ui->canvas;
    paint_fill(canvas, canvas->clip, colour_faded(0xFF1C0A14U, 0.45F * presence(moment.t)));
}

static void draw_found(Moment moment) {
    Point at = moment.shape->at[moment.event->to];
    float t = (moment.t - FOUND_AT) / (1 - FOUND_AT);
    draw_puff(moment, at, 1.3F * size_of(moment), t + 0.35F * (1 - t) * (t >= 0));
    draw_sparks(&moment.ui->canvas, at, 1.6F * size_of(moment), t, GOLD);
}

/* Petals are flung up from the winner, and drift down. */
static void draw_petals(Moment moment) {
    enum { PETALS = 46 };
    static const Colour COLOURS[] = {GOLD, BRIGHT_PAPER, EMBER, 0xFF4F9A48U, 0xFF3F6FC4U};
    Point centre = centre_of(moment);
    float size = size_of(moment);
    for (int i = 0; i < PETALS; i++) {
        float t = clamp(1.25F * moment.t - 0.25F * (i % 3) / 2, 0, 1);
        Point at = point_toward(centre, 2.4F * i, size * ease_out(t) * (0.7F + 2.0F * (i * 7 % 11) / 11));
        at.y += size * (1.1F * t * t - 0.6F * t);
        paint_line(&moment.ui->canvas, at, point_toward(at, i + 9 * t, 0.08F * size), 0.06F * size,
                   colour_faded(COLOURS[i % COUNT_OF(COLOURS)], presence(t)));
    }
}

static void draw_rays(Moment moment) {
    enum { RAYS = 14 };
    Canvas *canvas = &moment.ui->canvas;
    Point centre = centre_of(moment);
    float size = size_of(moment) * ease_out(least(1, 2.5F * moment.t));
    draw_glow(canvas, centre, 2.1F * size, colour_faded(0xFFFFF0B4U, 0.9F * presence(moment.t)));
    for (int i = 0; i < RAYS; i++) {
        float angle = 2 * PI * i / RAYS + 0.9F * moment.t;
        paint_line(canvas, point_toward(centre, angle, 0.8F * size),
                   point_toward(centre, angle, (i % 2 ? 1.3F : 1.7F) * size), 0.09F * size,
                   colour_faded(GOLD, presence(moment.t)));
    }
}

/* The light goes out of the whole scene, and the sand shakes round the hunter. */
static void draw_waking(Moment moment) {
    Canvas *canvas = &moment.ui->canvas;
    Point at = centre_of(moment);
    float size = size_of(moment);
    paint_fill(canvas, canvas->clip, colour_faded(0xFF1C0A14U, 0.5F * presence(moment.t)));
    draw_glow(canvas, at, 2.4F * size, colour_faded(EMBER, 0.8F * presence(moment.t)));
    for (int wave = 0; wave < 3; wave++) {
        draw_wave(canvas, at, 3.2F * size, 1.7F * moment.t - 0.2F - 0.22F * wave, EMBER);
    }
}

void moment_draw_under(Moment moment) {
    if (moment.event && moment.event->kind == EVENT_WOKE) {
        draw_waking(moment);
    } else if (moment.event && moment.event->kind == EVENT_WON && moment.shape->map.last > 0) {
        draw_rays(moment);
    }
}

void moment_draw_over(Moment moment) {
    typedef void Draw(Moment);
    static Draw *const DRAW[EVENT_DRAWN + 1] = {
        [EVENT_KILLED] = draw_knock_out,    [EVENT_OUT] = draw_knock_out,      [EVENT_BUMPED] = draw_knock_out,
        [EVENT_DISPLACED] = draw_knock_out, [EVENT_RESTED] = draw_item,        [EVENT_GAINED] = draw_item,
        [EVENT_LOST] = draw_item,           [EVENT_PAID] = draw_item,          [EVENT_CHARMED] = draw_charm,
        [EVENT_FOUND] = draw_found,         [EVENT_WON] = draw_petals,         [EVENT_USED] = draw_item,
        [EVENT_TOOK] = draw_taking,         [EVENT_SWITCHED] = draw_switching, [EVENT_DROPPED] = draw_claim,
        [EVENT_TRAPPED] = draw_claim,       [EVENT_CHECKPOINT] = draw_claim,   [EVENT_CAUGHT] = draw_knock_out,
        [EVENT_SLEPT] = draw_knock_out,     [EVENT_DEFEATED] = draw_defeat};
    if (moment.event && DRAW[moment.event->kind]) {
        DRAW[moment.event->kind](moment);
    }
}

void moment_draw_arena(Canvas *canvas, const BoardShape *shape) {
    enum { NOTCHES = 24 };
    Point at = shape->at[shape->map.last];
    float radius = most(2.15F * shape->radius, 0.062F * least(shape->camera.area.w, shape->camera.area.h));
    draw_glow(canvas, at, 1.7F * radius, colour_faded(0xFFFFE9A8U, 0.85F));
    paint_ring(canvas, at, 0.93F * radius, 0.05F * radius, colour_faded(CLAY, 0.9F));
    for (int notch = 0; notch < NOTCHES; notch++) {
        float angle = 2 * PI * notch / NOTCHES;
        paint_line(canvas, point_toward(at, angle, 0.95F * radius),
                   point_toward(at, angle, (notch % 2 ? 1.04F : 1.13F) * radius), 0.045F * radius, CLAY);
    }
}
