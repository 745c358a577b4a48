/* The board itself. Each sheet shows its own part of the whole, running a little way past the line to cut
 * along. */
#include "print/pages.h"
#include "print/sketch.h"
#include "words/language.h"
#include "words/track_words.h"

enum { OVERLAP = 4, JOIN_MARK = 4, SMALLEST_JOIN_MARK = 2 };

#define OUTLINE ((Ink){0.35F, BLACK})

static float radius_of(const Printout *printout, int hole) {
    return map_hole_radius(&printout->map, hole) * printout->tiling.scale;
}

static Point place_of(const Printout *printout, int hole) {
    return tiling_place(&printout->tiling, printout->map.at[hole]);
}

/* A line between two holes, with an arrowhead just short of the second. */
static void draw_way(Pen *pen, const Printout *printout, const Point points[], int count, int to, Mark mark) {
    enum { STEPS = 160 };
    Point even[STEPS];
    line_resample(points, count, even, STEPS);
    int end = STEPS - 1;
    for (int i = 0; i < STEPS; i++) {
        even[i] = tiling_place(&printout->tiling, even[i]);
    }
    while (end > 1 && point_distance(even[end], even[STEPS - 1]) < radius_of(printout, to) + 1.6F) {
        end--;
    }
    Ink ink = mark_ink(mark);
    if (printout->coloured) {
        pen_polyline(pen, even, end + 1, (Ink){ink.width + 1, WHITE});
    }
    pen_polyline(pen, even, end + 1, ink);
    pen_chevron(pen, even[end], point_angle(even[end - 1], even[end]), mark == MARK_TRAIL ? 2.4F : 1.8F,
                (Ink){0.5F, ink.grey});
}

/* Astride the rim, where a stone leaves it in sight. */
static void draw_tag(Pen *pen, Point at, float widest, const char *text, PenType type) {
    float half = least(widest, pen_text_width(pen, text, type)) / 2 - 0.2F * type.size;
    pen_line(pen, (Point){at.x - half, at.y}, (Point){at.x + half, at.y}, (Ink){1.1F * type.size, WHITE});
    pen_label_within(pen, at, widest, text, type);
}

static void draw_obstacle(Pen *pen, const Track *track, int hole, Point at, float radius) {
    const Obstacle *obstacle = &track->course.obstacles[hole];
    const bool marked[MARK_COUNT] = {
        [MARK_BARRIER] = obstacle->barrier, [MARK_SHELTER] = obstacle->shelter, [MARK_ONCE] = obstacle->once};
    if (obstacle->hidden) {
        print_mound(pen, at, 0.68F * radius);
        return;
    }
    sketch_obstacle(pen, track, hole, box_around(at, 1.56F * radius, 1.56F * radius));
    for (int mark = 0; mark < MARK_COUNT; mark++) {
        if (marked[mark]) {
            print_mark(pen, (Mark)mark, at, radius);
        }
    }
    if (track->scenery.names) {
        draw_tag(pen, (Point){at.x, at.y + 0.92F * radius}, 2.1F * radius, words_obstacle_name(track, hole),
                 (PenType){2.9F});
    }
}

static void draw_hole(Pen *pen, const Printout *printout, int hole) {
    const Track *track = printout->track;
    const char *name = printout->map.names[hole].text;
    Point at = place_of(printout, hole);
    float radius = radius_of(printout, hole);
    int row = hole / ROW_STRIDE;
    pen_disc(pen, at, radius, WHITE);
    pen_ring(pen, at, radius, OUTLINE);
    if (track ? hole == 1 || hole == printout->map.last
              : row == 0 || row == rows_game(&printout->rows)->rows - 1) {
        print_mark(pen, MARK_END, at, radius);
    }
    if (track && track->course.obstacles[hole].present) {
        draw_obstacle(pen, track, hole, at, radius);
        draw_tag(pen, (Point){at.x, at.y - 0.95F * radius}, radius, name, (PenType){4, true});
    } else {
        pen_label(pen, at, name, (PenType){0.55F * radius, false, GREY});
    }
    if (track && (hole == 1 || hole == printout->map.last)) {
        pen_label_within(pen, (Point){at.x, at.y + 0.48F * radius}, 1.2F * radius,
                         hole == 1 ? _("Start") : _("Finish"), (PenType){4, true});
    }
}

/* `seen` is the part of the whole board that this sheet shows. */
static void draw_board(Pen *pen, const Printout *printout, Box seen) {
    const BoardMap *map = &printout->map;
    if (printout->track) {
        draw_scenery(pen, printout, box_inset(seen, -2 * OVERLAP, -2 * OVERLAP));
    }
    seen = box_inset(seen, -2 * LARGEST_HOLE, -2 * LARGEST_HOLE);
    for (const Link *link = map->links; link < map->links + map->link_count; link++) {
        if (link->side || box_has(seen, place_of(printout, link->from)) ||
            box_has(seen, place_of(printout, link->to))) {
            draw_way(pen, printout, map->points + link->first, link->count, link->to,
                     link->side ? MARK_ROAD : MARK_WAY);
        }
    }
    draw_bridges(pen, printout);
    for (const Trail *trail = printout->trails.items; trail < printout->trails.items + printout->trails.count;
         trail++) {
        draw_way(pen, printout, trail->points, TRAIL_POINTS, trail->to, MARK_TRAIL);
    }
    for (int i = 0; i < map->count; i++) {
        if (box_has(seen, place_of(printout, map->holes[i]))) {
            draw_hole(pen, printout, map->holes[i]);
        }
    }
}

static float room_at(const Printout *printout, Point at) {
    float room = JOIN_MARK;
    for (int i = 0; i < printout->map.count; i++) {
        int hole = printout->map.holes[i];
        room = least(room, point_distance(at, place_of(printout, hole)) - radius_of(printout, hole) - 1);
    }
    return room;
}

JoinMark printout_join_mark(const Printout *printout, Point corner, Point other) {
    enum { FIRST = 8, LAST = 90, STEPS = 200 };
    JoinMark best = {corner, -INFINITY};
    for (int step = FIRST; step <= LAST && best.radius < JOIN_MARK; step++) {
        Point at = point_mix(corner, other, (float)step / STEPS);
        float room = room_at(printout, at);
        best = room > best.radius ? (JoinMark){at, room} : best;
    }
    best.radius = most(best.radius, SMALLEST_JOIN_MARK);
    return best;
}

/* Along the edge of a sheet that faces `way`, a step of one column or row. The marks are found from the edge's
 * corners alone, so that both its sheets agree on them. */
static void draw_joint(Pen *pen, const Printout *printout, int column, int row, Point way, int neighbour) {
    Box tile = printout->tiling.tile;
    Point ends[2] = {{(column + (way.x > 0)) * tile.w, (row + (way.y > 0)) * tile.h},
                     {(column + (way.x >= 0)) * tile.w, (row + (way.y >= 0)) * tile.h}};
    Point shift = {tile.x - column * tile.w, tile.y - row * tile.h};
    Point middle = point_plus(shift, point_mix(ends[0], ends[1], 0.5F));
    if (printout->coloured) { /* or dark paint would hide it */
        pen_line(pen, point_plus(shift, ends[0]), point_plus(shift, ends[1]), (Ink){0.4F, WHITE});
    }
    pen_line(pen, point_plus(shift, ends[0]), point_plus(shift, ends[1]), (Ink){0.15F, GREY, 2});
    for (int end = 0; end < 2; end++) {
        JoinMark mark = printout_join_mark(printout, ends[end], ends[1 - end]);
        if (printout->coloured) {
            Point at = point_plus(shift, mark.at);
            pen_line(pen, at, at, (Ink){2 * mark.radius, WHITE});
        }
        print_mark(pen, MARK_JOIN, point_plus(shift, mark.at), mark.radius);
    }
    Point label = point_plus(middle, point_times(way, OVERLAP + 2));
    pen_label(pen, label, phrase("%d", neighbour).text, (PenType){3.6F, true});
}

static void draw_sheet(Pen *pen, const Printout *printout, int column, int row) {
    static const int WAYS[][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const Tiling *tiling = &printout->tiling;
    Box tile = tiling->tile;
    Box shown = box_inset(tile, -OVERLAP, -OVERLAP);
    Box seen = {column * tile.w, row * tile.h, tile.w, tile.h};
    page_start(pen, tiling->sheet);
    cairo_save(pen->cairo);
    cairo_rectangle(pen->cairo, shown.x, shown.y, shown.w, shown.h);
    cairo_clip(pen->cairo);
    cairo_translate(pen->cairo, tile.x - seen.x, tile.y - seen.y);
    draw_board(pen, printout, seen);
    cairo_restore(pen->cairo);
    for (int i = 0; i < 4; i++) {
        int neighbour = tiling_number(tiling, column + WAYS[i][0], row + WAYS[i][1]);
        if (neighbour) {
            draw_joint(pen, printout, column, row, (Point){WAYS[i][0], WAYS[i][1]}, neighbour);
        }
    }
    Phrase name = phrase(_("%1$s · sheet %2$d of %3$d"), phrase_isolate(printout_title(printout)).text,
                         tiling_number(tiling, column, row), tiling->sheets);
    pen_label_within(pen, (Point){tile.x + 0.24F * tile.w, shown.y - 2}, 0.4F * tile.w, name.text,
                     (PenType){3, false, GREY});
    cairo_show_page(pen->cairo);
}

void pages_of_board(Pen *pen, const Printout *printout) {
    for (int row = 0; row < printout->tiling.rows; row++) {
        for (int column = 0; column < printout->tiling.columns; column++) {
            if (tiling_number(&printout->tiling, column, row)) {
                draw_sheet(pen, printout, column, row);
            }
        }
    }
}

void draw_assembly(Pen *pen, const Printout *printout, Box box) {
    const Tiling *tiling = &printout->tiling;
    Point whole = {tiling->columns * tiling->tile.w, tiling->rows * tiling->tile.h};
    float scale = least(box.w / whole.x, box.h / whole.y);
    box = box_centred(box, scale * whole.x, scale * whole.y);
    for (int i = 0; i < printout->map.count; i++) {
        int hole = printout->map.holes[i];
        Point at = point_plus((Point){box.x, box.y}, point_times(place_of(printout, hole), scale));
        pen_ring(pen, at, scale * radius_of(printout, hole), (Ink){0.15F, 0.6F});
    }
    for (int i = 0; i < tiling->columns * tiling->rows; i++) {
        int column = i % tiling->columns;
        int row = i / tiling->columns;
        Box tile = {box.x + column * scale * tiling->tile.w, box.y + row * scale * tiling->tile.h,
                    scale * tiling->tile.w, scale * tiling->tile.h};
        if (tiling_number(tiling, column, row)) {
            cairo_rectangle(pen->cairo, tile.x, tile.y, tile.w, tile.h);
            pen_stroke(pen, (Ink){0.25F, BLACK});
            pen_label(pen, box_centre(tile), phrase("%d", tiling_number(tiling, column, row)).text,
                      (PenType){least(8, 0.5F * tile.h), true});
        }
    }
}
