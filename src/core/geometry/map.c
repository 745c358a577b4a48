#include "geometry/map.h"

#include "base/memory.h"
#include "geometry/generators.h"

#define SKIRT 0.72F /* of sand round the outermost holes, in pitches */

void map_add_link(BoardMap *map, int from, int to, const Point line[], int count, bool side) {
    bool continues = map->link_count > 0 && map->links[map->link_count - 1].to == from &&
                     map->links[map->link_count - 1].side == side && (!side || from > map->last);
    int first = map->point_count - continues;
    memcpy(map->points + first, line, (size_t)count * sizeof *line);
    map->point_count = first + count;
    map->links[map->link_count++] = (Link){from, to, first, count, side};
    map->at[from] = line[0];
    map->at[to] = line[count - 1];
}

static float hole_size(const BoardMap *map, int hole) {
    return map->last > 0 && (hole == 1 || hole == map->last) ? END_HOLE_SIZE : 1;
}

float map_hole_radius(const BoardMap *map, int hole) {
    return HOLE_RADIUS * map->pitch * hole_size(map, hole);
}

int map_main_links(const BoardMap *map) {
    return map->last - 1 + map->loop;
}

const Link *map_link(const BoardMap *map, int from, int to) {
    for (int i = 0; i < map->link_count; i++) {
        if (map->links[i].from == from && map->links[i].to == to) {
            return &map->links[i];
        }
    }
    return NULL;
}

float map_heading(const BoardMap *map, int hole) {
    for (int i = 0; i < map->link_count; i++) {
        if (map->links[i].from == hole) {
            return point_angle(map->at[hole], map->points[map->links[i].first + 1]);
        }
    }
    const Link *link = &map->links[map->last - 2];
    return point_angle(map->points[link->first + link->count - 2], map->at[hole]);
}

int map_hole_toward(const BoardMap *map, int hole, float angle) {
    int nearest = hole;
    float best = INFINITY;
    for (int i = 0; i < map->count; i++) {
        int other = map->holes[i];
        float along = cosf(point_angle(map->at[hole], map->at[other]) - angle);
        float cost = point_distance(map->at[hole], map->at[other]) * (4 - 3 * along);
        if (other != hole && along > 0.4F && cost < best) {
            best = cost;
            nearest = other;
        }
    }
    return nearest;
}

/* Makes the holes smaller, if need be, until none touches another or a line that is not its own. */
static void fit_pitch(BoardMap *map) {
    float pitch = map->pitch;
    for (const Link *link = map->links; link < map->links + map->link_count; link++) {
        const Point *line = map->points + link->first;
        Box near = box_inset(line_bounds(line, link->count), -1.5F * pitch, -1.5F * pitch);
        for (int hole = 1; hole <= map->count; hole++) {
            if (hole == link->from || !box_has(near, map->at[hole])) {
                continue;
            }
            float size = hole_size(map, hole);
            pitch = least(pitch,
                          2.1F * point_distance(map->at[hole], line[0]) / (size + hole_size(map, link->from)));
            pitch = hole == link->to
                        ? pitch
                        : least(pitch, 2.1F * line_distance(line, link->count, map->at[hole]) / size);
        }
    }
    map->pitch = most(pitch, 0.05F * map->pitch);
}

static void lay_main_way(BoardMap *map, const Course *course, const TrackLayout *layout) {
    float gap = roads_gap(course);
    switch (layout->kind) {
    case LAYOUT_SPIRAL: lay_spiral(map, gap, false); break;
    case LAYOUT_INWARD: lay_spiral(map, gap, true); break;
    case LAYOUT_GRID: lay_grid(map, layout, gap); break;
    case LAYOUT_TRACED:
        lay_traced(map, layout);
        fit_pitch(map);
        break;
    }
}

bool course_has_camp(const Course *course) {
    return !course->free_entry ||
           (!course->hunter.from_end && (course->goal == GOAL_HUNT || course_contains(course, DO_PROWL)));
}

void map_of_track(BoardMap *map, const Track *track) {
    const Course *course = &track->course;
    const TrackLayout *layout = &track->layout;
    memset(map, 0, sizeof *map);
    map->count = map->last = course->holes;
    lay_main_way(map, course, layout);
    if (course->road_count > 0) {
        lay_roads(map, course, layout);
        fit_pitch(map);
    }
    for (int hole = 1; hole <= map->count; hole++) {
        map->holes[hole - 1] = hole;
    }
    map->ground =
        box_inset(line_bounds(map->points, map->point_count), -SKIRT * map->pitch, -SKIRT * map->pitch);
    map->bounds = map->ground;
    if (course_has_camp(course)) {
        pitch_camp(map);
    }
    for (int hole = 1; hole <= map->count; hole++) {
        map->names[hole] = course_hole_name(course, hole);
    }
}
