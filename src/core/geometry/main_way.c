#include "base/memory.h"
#include "geometry/crossings.h"
#include "geometry/generators.h"
#include "geometry/tracing.h"

/* In pitches. */
#define SPACING 1.08F
#define FIRST_RING 1.26F
#define END_ROOM 0.2F

#define FIRST_TURN (-0.6F * PI)

enum { MOST_PIECES = 60, BEND_PIECES = 8 };

/* Scales a way that was laid in pitches to layout units. */
static void fill_page(BoardMap *map) {
    Box bounds = line_bounds(map->points, map->point_count);
    Point centre = box_centre(bounds);
    map->pitch = LAYOUT_SPAN / most(bounds.w, bounds.h);
    for (int i = 0; i < map->point_count; i++) {
        map->points[i] = point_times(point_minus(map->points[i], centre), map->pitch);
    }
    for (int hole = 1; hole <= map->last; hole++) {
        map->at[hole] = point_times(point_minus(map->at[hole], centre), map->pitch);
    }
}

static void add_curve(BoardMap *map, int from, const Point handles[4], int pieces) {
    Point line[BEND_PIECES + 1];
    for (int i = 0; i <= pieces; i++) {
        line[i] = point_on_bezier(handles, (float)i / pieces);
    }
    map_add_link(map, from, from + 1, line, pieces + 1, false);
}

static float ring_radius(float turn, float gap) {
    return most(FIRST_RING, 0.85F * gap) + gap * (turn - FIRST_TURN) / (2 * PI);
}

static Point spiral_point(float turn, float gap) {
    return point_toward((Point){0, 0}, turn, ring_radius(turn, gap));
}

/* The angle at which the spiral is `distance` further on, as the crow flies. */
static float turn_after(float turn, float gap, float distance) {
    Point from = spiral_point(turn, gap);
    float step = distance / ring_radius(turn, gap);
    for (int round = 0; round < 4; round++) {
        step *= distance / point_distance(from, spiral_point(turn + step, gap));
    }
    return turn + step;
}

/* Runs the way backward, and mirrors it so that it is still clockwise. */
static void turn_inward(BoardMap *map) {
    BoardMap *outward = memory_new(1, sizeof *outward);
    *outward = *map;
    map->link_count = map->point_count = 0;
    for (int hole = 1; hole < map->last; hole++) {
        Link link = outward->links[map->last - 1 - hole];
        Point line[MOST_PIECES + 1];
        for (int i = 0; i < link.count; i++) {
            Point point = outward->points[link.first + link.count - 1 - i];
            line[i] = (Point){-point.x, point.y};
        }
        map_add_link(map, hole, hole + 1, line, link.count, false);
    }
    free(outward);
}

void lay_spiral(BoardMap *map, float gap, bool inward) {
    /* A short track is spread out, so that it still winds round the mound. */
    float spacing = clamp(9.0F / (map->last - 2), SPACING, 2.2F);
    float turn = FIRST_TURN;
    Point summit = {0, 0};
    Point second = spiral_point(turn, gap);
    float reach = 0.5F * ring_radius(turn, gap);
    add_curve(map, 1,
              (Point[]){summit, point_toward(summit, turn - 0.8F, reach),
                        point_toward(second, turn - 2.4F, reach), second},
              BEND_PIECES);
    for (int hole = 2; hole < map->last; hole++) {
        float next = turn_after(turn, gap, spacing + (hole + 1 == map->last ? END_ROOM : 0));
        int pieces = clamp_int((int)((next - turn) * 9), 3, MOST_PIECES);
        Point line[MOST_PIECES + 1];
        for (int i = 0; i <= pieces; i++) {
            line[i] = spiral_point(mix(turn, next, (float)i / pieces), gap);
        }
        map_add_link(map, hole, hole + 1, line, pieces + 1, false);
        turn = next;
    }
    if (inward) {
        turn_inward(map);
    }
    fill_page(map);
}

/* It starts at the top left. */
void lay_grid(BoardMap *map, const TrackLayout *layout, float gap) {
    int body = map->last - clamp_int(layout->tail, 0, map->last - 2);
    int columns = layout->columns > 0 ? layout->columns : (int)lroundf(sqrtf(body * gap));
    float way = 1;
    Point from = {0, 0};
    gap += 0.08F;
    for (int hole = 1; hole < map->last; hole++) {
        if (hole % columns == 0 && hole < body) {
            Point to = {from.x, from.y + gap};
            Point out = {0.62F * gap * way, 0};
            add_curve(map, hole, (Point[]){from, point_plus(from, out), point_plus(to, out), to}, BEND_PIECES);
            way = -way;
        } else {
            Point to = {from.x + way * (SPACING + 0.16F), from.y};
            add_curve(map, hole,
                      (Point[]){from, point_mix(from, to, 1 / 3.0F), point_mix(from, to, 2 / 3.0F), to}, 3);
        }
        from = map->at[hole + 1];
    }
    fill_page(map);
}

enum { FINE_POINTS = 2401 };

/* So many points, evenly from one length along the line to another. */
static void take_stretch(const Point fine[], float length, float from, float to, Point out[], int count) {
    for (int i = 0; i < count; i++) {
        out[i] = line_at(fine, FINE_POINTS, mix(from, to, (float)i / (count - 1)) / length);
    }
}

void lay_traced(BoardMap *map, const TrackLayout *layout) {
    enum { LONGEST_LINK = 240 };
    Point *fine = memory_new(FINE_POINTS, sizeof *fine);
    float places[MAX_HOLES + 1];
    tracing_curve(layout, fine, FINE_POINTS);
    Box bounds = line_bounds(fine, FINE_POINTS);
    float length = most(line_length(fine, FINE_POINTS), 1e-3F);
    Crossings crossings = crossings_of(fine, FINE_POINTS);
    float stride = crossings_place_holes(&crossings, length, layout->loop, map->last, places);
    places[map->last] = length;
    map->loop = layout->loop;
    map->pitch = most(0.5F, least(stride / SPACING, 0.2F * most(bounds.w, bounds.h)));
    for (int hole = 1; hole <= map_main_links(map); hole++) {
        Point line[LONGEST_LINK + 1];
        float share = (places[hole] - places[hole - 1]) / length;
        int pieces = clamp_int((int)(share * (crossings.count > 0 ? 1000 : 240)), 3, LONGEST_LINK);
        take_stretch(fine, length, places[hole - 1], places[hole], line, pieces + 1);
        map_add_link(map, hole, hole % map->last + 1, line, pieces + 1, false);
    }
    for (const Crossing *crossing = crossings.items; crossing < crossings.items + crossings.count; crossing++) {
        float half = crossing_reach(crossing, map->pitch) - 0.44F * map->pitch;
        take_stretch(fine, length, crossing->over - half, crossing->over + half,
                     map->bridges[map->bridge_count++], DECK_POINTS);
    }
    free(fine);
}
