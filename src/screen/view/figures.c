#include "view/figures.h"

#include "ui/widgets.h"
#include "view/emblem.h"
#include "view/game_view.h"
#include "view/rows/markings.h"

static int find_unused(const Figures *figures, const bool used[], Piece piece, bool same_hole) {
    for (int i = 0; i < figures->count; i++) {
        Piece old = figures->items[i].piece;
        if (!used[i] && old.camp == piece.camp && (!same_hole || old.hole == piece.hole)) {
            return i;
        }
    }
    return NO_FIGURE;
}

static void match_obstacles(Figures *figures) {
    const Course *course = &figures->record->rules.course;
    figures->spent = (HoleSet){0};
    for (int hole = 1; hole <= MAX_HOLES; hole++) {
        if (course->obstacles[hole].present && !race_has_obstacle(course, &figures->race, hole)) {
            hole_set_add(&figures->spent, hole);
        }
    }
}

void figures_match(Figures *figures, const Record *record) {
    Piece pieces[MAX_PIECES];
    const GameView *view = game_view(record->rules.kind);
    Figures old = *figures;
    bool used[MAX_PIECES] = {false};
    bool matched[MAX_PIECES] = {false};
    figures->count = game_pieces(&record->rules, &record->position, pieces);
    figures->count += view->list_captives ? view->list_captives(record, pieces + figures->count) : 0;
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < figures->count; i++) {
            int found = matched[i] ? NO_FIGURE : find_unused(&old, used, pieces[i], round == 0);
            if (found != NO_FIGURE) {
                figures->items[i] = old.items[found];
                figures->items[i].piece = pieces[i];
                matched[i] = used[found] = true;
            } else if (!matched[i]) {
                figures->items[i] = view->figure(record, pieces[i], i);
            }
        }
    }
    figures->hunter = view->figure(record, (Piece){.camp = CAMP_HUNTER}, 0);
    figures->record = record;
    figures->race = record->position.race;
    match_obstacles(figures);
}

int figures_find(const Figures *figures, int camp, int hole) {
    return find_unused(figures, (bool[MAX_PIECES]){false}, (Piece){.camp = camp, .hole = hole}, true);
}

static void relocate(Figures *figures, int camp, int from, int to, bool waiting) {
    int index = figures_find(figures, camp, from);
    if (index != NO_FIGURE) {
        Piece *piece = &figures->items[index].piece;
        *piece = (Piece){camp, to, waiting, .misses = waiting ? 0 : piece->misses};
    }
}

/* In rows a whole stack may go at once. */
static void relocate_all(Figures *figures, const Event *event, int camp, int from, int to) {
    int moved = 0;
    do {
        relocate(figures, camp, from, to, event->kind == EVENT_SHUFFLED);
    } while (++moved < event->pieces);
}

/* The hunter comes after the players' pieces. An obstacle that is used up stays in sight while it acts. */
static void follow_race(Figures *figures, const Event *event) {
    const Race *race = &figures->race;
    race_follow(&figures->record->rules.course, &figures->race, event);
    if (event->kind == EVENT_WOKE) {
        figures->items[figures->count++] = figures->hunter;
    }
    figures->count -= event->kind == EVENT_SLEPT;
    for (Figure *figure = figures->items; figure < figures->items + figures->count; figure++) {
        int camp = figure->piece.camp;
        Racer racer = camp == CAMP_HUNTER ? (Racer){race->hunter} : race->racers[camp];
        figure->piece = (Piece){camp, racer.hole, racer.hole == HOLE_OUTSIDE, racer.held, racer.misses};
    }
    if (event->kind == EVENT_SWITCHED || event->kind == EVENT_ROUND) {
        match_obstacles(figures);
    }
}

void figures_apply(Figures *figures, const Event *event) {
    if (figures->record->track) {
        follow_race(figures, event);
    } else if (event->kind == EVENT_KILLED) {
        relocate_all(figures, event, event->other, event->to, HOLE_OUT);
    } else if (event->kind == EVENT_ENTERED || event->kind == EVENT_MOVED || event->kind == EVENT_SHUFFLED) {
        relocate_all(figures, event, event->camp, event->from, event->to);
    }
}

int figures_before(const Figures *figures, int hole, int end) {
    int count = 0;
    for (int i = 0; i < end; i++) {
        count += figures->items[i].piece.hole == hole;
    }
    return count;
}

int figures_in_hole(const Figures *figures, int hole) {
    return figures_before(figures, hole, figures->count);
}

int figures_of_camp(const Figures *figures, int camp) {
    int count = 0;
    for (int i = 0; i < figures->count; i++) {
        count += figures->items[i].piece.camp == camp && figures->items[i].piece.hole != HOLE_OUT;
    }
    return count;
}

Pose figure_pose(const Figures *figures, int index, const BoardShape *shape) {
    const GameView *view = game_view(shape->plan.kind);
    return figures->items[index].piece.hole == HOLE_OUT && !view->list_captives
               ? (Pose){0}
               : view->pose(figures, index, shape);
}

int figure_at(const Figures *figures, const BoardShape *shape, Point point) {
    int hole = shape_hole_at(shape, point);
    int nearest = NO_FIGURE;
    float best = INFINITY;
    for (int i = 0; i < figures->count; i++) {
        Pose pose = figure_pose(figures, i, shape);
        float distance = point_distance(point, pose.centre);
        if (figures->items[i].piece.hole != HOLE_OUT &&
            (distance < pose.width / 2 || figures->items[i].piece.hole == hole) && distance < best) {
            best = distance;
            nearest = i;
        }
    }
    return box_has(shape->camera.area, point) ? nearest : NO_FIGURE;
}

/* A held piece wears a padlock, and one that must wait, the number of turns. */
static void draw_badge(Ui *ui, Piece piece, Pose pose) {
    float radius = most(6.5F * ui->scale, 0.17F * pose.width);
    Point at = point_toward(pose.centre, 0.1F * PI, 0.5F * pose.width);
    paint_disc(&ui->canvas, at, 1.15F * radius, BRIGHT_PAPER);
    paint_disc(&ui->canvas, at, radius, CLAY);
    if (piece.held) {
        paint_ring(&ui->canvas, (Point){at.x, at.y - 0.24F * radius}, 0.3F * radius, 0.18F * radius,
                   BRIGHT_PAPER);
        paint_rounded(&ui->canvas,
                      box_around((Point){at.x, at.y + 0.22F * radius}, 1.06F * radius, 0.72F * radius),
                      0.12F * radius, BRIGHT_PAPER);
    } else {
        text_at_pixel(ui, at, ID("%d", piece.misses),
                      (Type){roundf(1.5F * radius), BRIGHT_PAPER, true, ALIGN_CENTRE});
    }
}

/* A player's colour is dark enough to carry white text. On the sand it can be brighter. */
static Colour colour_vivid(Colour colour) {
    Colour vivid = colour & 0xFF000000U;
    for (int shift = 0; shift < 24; shift += 8) {
        vivid |= (Colour)least(255, 1.35F * (colour >> shift & 0xFFU)) << shift;
    }
    return vivid;
}

/* A thick glazed counter in the player's colour, which no sand, light or obstacle looks like. */
static void draw_counter(Canvas *canvas, Colour colour, Pose pose) {
    float radius = pose.width / 2;
    paint_disc(canvas, point_toward(pose.centre, 0.4F * PI, 0.12F * radius), radius,
               colour_faded(colour_mix(colour, SHADOW, 0.6F), pose.opacity));
    paint_disc(canvas, pose.centre, radius, colour_faded(BRIGHT_PAPER, pose.opacity));
    paint_disc(canvas, pose.centre, radius - most(1.2F, 0.08F * radius),
               colour_faded(colour_vivid(colour), pose.opacity));
    paint_disc(canvas, pose.centre, 0.62F * radius,
               colour_faded(colour_mix(colour, BRIGHT_PAPER, 0.88F), pose.opacity));
}

void figure_draw(Ui *ui, Sprites *sprites, const Figure *figure, Pose pose, float lift) {
    Canvas *canvas = &ui->canvas;
    float drop = 0.07F * pose.width + lift;
    if (figure->counter) {
        paint_blurred(canvas, box_around(point_plus(pose.centre, (Point){drop, drop}), pose.width, pose.width),
                      pose.width, 0.25F * pose.width,
                      colour_faded(SHADOW, 0.6F * pose.opacity / (1 + 2 * lift / pose.width)));
    } else if (figure->drawn) {
        site_draw(sprites, canvas, figure->drawn, SITE_HUNTER, pose);
        return;
    } else {
        sprite_draw_shadow(sprites, canvas, figure->sprite, pose, lift);
    }
    pose.centre.y -= 0.5F * lift;
    pose.width += 0.45F * lift;
    pose.height += 0.45F * lift;
    Pose piece = pose;
    if (figure->counter) {
        draw_counter(canvas, figure->counter, pose);
        piece.width = piece.height = 0.64F * pose.width;
        sprite_draw_shadow(sprites, canvas, figure->sprite, piece, 0);
    }
    sprite_draw(sprites, canvas, figure->sprite, piece);
    if (figure->badged) {
        markings_draw_badges(ui, figure, pose);
    } else if (figure->piece.held || figure->piece.misses > 0) {
        draw_badge(ui, figure->piece, pose);
    }
}

void figure_draw_medal(Ui *ui, Sprites *sprites, Sprite piece, Box box) {
    box = box_centred(box, least(box.w, box.h), least(box.w, box.h));
    draw_rounded(ui, box, box.h, SAND);
    draw_outline(ui, box, box.h, 2, GOLD);
    sprite_place(sprites, &ui->canvas, piece, ui_pixels(ui, box_inset(box, 0.12F * box.w, 0.12F * box.h)));
}
