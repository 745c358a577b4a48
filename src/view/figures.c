#include "view/figures.h"

#include "ui/widgets.h"

#include "ui/text.h"

static int find_unused(const Figures *figures, const bool used[], Piece piece, bool same_hole) {
    for (int i = 0; i < figures->count; i++) {
        Piece old = figures->items[i].piece;
        if (!used[i] && old.camp == piece.camp && (!same_hole || old.hole == piece.hole)) {
            return i;
        }
    }
    return NO_FIGURE;
}

void figures_match(Figures *figures, const Record *record) {
    Piece pieces[MAX_PIECES];
    Figures old = *figures;
    bool used[MAX_PIECES] = {false};
    bool matched[MAX_PIECES] = {false};
    figures->count = game_pieces(&record->rules, &record->position, pieces);
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < figures->count; i++) {
            int found = matched[i] ? NO_FIGURE : find_unused(&old, used, pieces[i], round == 0);
            if (found != NO_FIGURE) {
                figures->items[i] = (Figure){pieces[i], old.items[found].sprite};
                matched[i] = used[found] = true;
            } else if (!matched[i]) {
                figures->items[i] = (Figure){pieces[i], sprite_of_camp(record, pieces[i].camp, i * 5)};
            }
        }
    }
}

int figures_find(const Figures *figures, int camp, int hole) {
    return find_unused(figures, (bool[MAX_PIECES]){false}, (Piece){.camp = camp, .hole = hole}, true);
}

static void relocate(Figures *figures, int camp, int from, int to, bool waiting) {
    int index = figures_find(figures, camp, from);
    if (index != NO_FIGURE) {
        figures->items[index].piece = (Piece){.camp = camp, .hole = to, .waiting = waiting};
    }
}

void figures_apply(Figures *figures, const Event *event) {
    int index = figures_find(figures, event->camp, event->to);
    Piece unused;
    Piece *piece = index == NO_FIGURE ? &unused : &figures->items[index].piece;
    switch (event->kind) {
    case EVENT_SWAPPED:
        relocate(figures, event->other, event->to, event->from, false);
        __attribute__((fallthrough));
    case EVENT_ENTERED:
    case EVENT_MOVED:
    case EVENT_CARRIED:
    case EVENT_OUT: relocate(figures, event->camp, event->from, event->to, false); break;
    case EVENT_SHUFFLED:
    case EVENT_RESTARTED: relocate(figures, event->camp, event->from, event->to, true); break;
    case EVENT_KILLED: relocate(figures, event->other, event->to, HOLE_OUT, false); break;
    case EVENT_BUMPED: relocate(figures, event->other, event->to, HOLE_OUTSIDE, true); break;
    case EVENT_HELD:
    case EVENT_FREED:
    case EVENT_RELEASED: piece->held = event->kind == EVENT_HELD; break;
    case EVENT_DELAYED:
    case EVENT_MISSED: piece->misses = event->count; break;
    default: break;
    }
}

static int count_in_hole(const Figures *figures, int hole, int end) {
    int count = 0;
    for (int i = 0; i < end; i++) {
        count += figures->items[i].piece.hole == hole;
    }
    return count;
}

int figures_in_hole(const Figures *figures, int hole) {
    return count_in_hole(figures, hole, figures->count);
}

int figures_of_camp(const Figures *figures, int camp) {
    int count = 0;
    for (int i = 0; i < figures->count; i++) {
        count += figures->items[i].piece.camp == camp && figures->items[i].piece.hole != HOLE_OUT;
    }
    return count;
}

Pose figure_pose(const Figures *figures, int index, const BoardShape *shape) {
    Piece piece = figures->items[index].piece;
    if (piece.hole == HOLE_OUT) {
        return (Pose){0};
    }
    if (shape->plan.kind == GAME_ROWS) {
        return pose_at(shape->at[piece.hole], shape->radius * (piece.waiting ? 1.5F : 2.1F));
    }
    if (piece.hole == HOLE_OUTSIDE) {
        Box place = shape_outside(shape, piece.camp);
        return pose_at(box_centre(place), place.w);
    }
    /* On a long track the pieces are larger than the holes, so that they can still be told apart. */
    float smallest = 0.052F * shape->ground.h;
    int sharing = figures_in_hole(figures, piece.hole);
    if (sharing == 1) {
        return pose_at(shape->at[piece.hole], most(2.0F * shape->radius, smallest));
    }
    float size = most(shape_hole_radius(shape, piece.hole) * (1.32F - 0.075F * sharing), 0.9F * smallest);
    float angle = PI * (1.15F + 2.0F * count_in_hole(figures, piece.hole, index) / sharing);
    return pose_at(point_toward(shape->at[piece.hole], angle, 0.42F * size / sinf(PI / sharing)), size);
}

int figure_at(const Figures *figures, const BoardShape *shape, Point point) {
    int hole = shape_hole_at(shape, point);
    int nearest = NO_FIGURE;
    float best = INFINITY;
    for (int i = 0; i < figures->count; i++) {
        Pose pose = figure_pose(figures, i, shape);
        float distance = point_distance(point, pose.centre);
        if ((distance < pose.width / 2 || figures->items[i].piece.hole == hole) && distance < best) {
            best = distance;
            nearest = i;
        }
    }
    return nearest;
}

/* A held piece wears a padlock, and one that must wait, the number of turns. */
static void draw_badge(Ui *ui, Piece piece, Pose pose) {
    float radius = most(6.5F * ui->scale, 0.17F * pose.width);
    Point at = point_toward(pose.centre, -PI / 4, 0.48F * pose.width);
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

void figure_draw(Ui *ui, Sprites *sprites, const Figure *figure, Pose pose, float lift) {
    sprite_draw_shadow(sprites, &ui->canvas, figure->sprite, pose, lift);
    pose.centre.y -= 0.5F * lift;
    pose.width += 0.45F * lift;
    pose.height += 0.45F * lift;
    sprite_draw(sprites, &ui->canvas, figure->sprite, pose);
    if (figure->piece.held || figure->piece.misses > 0) {
        draw_badge(ui, figure->piece, pose);
    }
}

void figure_draw_medal(Ui *ui, Sprites *sprites, Sprite piece, Box box) {
    box = box_centred(box, least(box.w, box.h), least(box.w, box.h));
    draw_rounded(ui, box, box.h, SAND);
    draw_outline(ui, box, box.h, 2, GOLD);
    sprite_place(sprites, &ui->canvas, piece, ui_pixels(ui, box_inset(box, 0.12F * box.w, 0.12F * box.h)));
}
