#include "editor/shaping.h"

#include "base/memory.h"

enum { MOST_EXTRA_TRIES = 3, POINTS_A_HOLE = 8, FEWEST_POINTS = 200 };

void finger_add(FingerLine *line, Point point) {
    if (line->count > 0 && point_distance(line->points[line->count - 1], point) < 1) {
        return;
    }
    if (line->count == MAX_FINGER_POINTS) {
        line->count = line_simplify(line->points, line->count, 0.5F, MAX_FINGER_POINTS / 2);
    }
    line->points[line->count++] = point;
}

/* They were drawn for the old shape, so each road now finds its own way. */
static void forget_road_lines(Track *track) {
    memset(track->layout.roads, 0, sizeof track->layout.roads);
}

void shaping_set_kind(Track *track, LayoutKind kind) {
    TrackLayout *layout = &track->layout;
    if (layout->kind != kind) {
        layout->kind = kind;
        layout->columns = layout->tail = layout->count = 0;
        layout->loop = false;
        forget_road_lines(track);
    }
}

int shaping_holes_along(const Course *course, const FingerLine *line) {
    enum { MOST_ACROSS = 13 };
    if (line->count < 2) {
        return course->holes;
    }
    Box bounds = line_bounds(line->points, line->count);
    float spans = line_length(line->points, line->count) / most(1, most(bounds.w, bounds.h));
    return clamp_int((int)(MOST_ACROSS * spans), holes_tightest(course), DEFAULT_HOLES);
}

static TraceVerdict take_rounded(TrackLayout *layout, FingerLine line, int holes) {
    _Static_assert((int)MAX_FINGER_POINTS >= MOST_TRACED_POINTS, "a finger's line has room to be rounded");
    Point even[MOST_TRACED_POINTS];
    int count = line.count;
    if (count > 1) {
        line_resample(line.points, count, even, MOST_TRACED_POINTS - 1);
        int closed = tracing_close(even, MOST_TRACED_POINTS - 1);
        count = closed > 0 ? closed : count;
        memcpy(line.points, even, (size_t)closed * sizeof *even);
    }
    return tracing_take(layout, line.points, tracing_round_corners(line.points, count, holes), holes);
}

static void reverse(FingerLine *line) {
    for (Point *from = line->points, *to = from + line->count - 1; from < to; from++, to--) {
        Point point = *from;
        *from = *to;
        *to = point;
    }
}

static float gap_to_ends(const FingerLine *line, Point point) {
    return least(point_distance(point, line->points[0]), point_distance(point, line->points[line->count - 1]));
}

FingerLine shaping_join(const TrackLayout *layout, FingerLine stroke) {
    enum { POINTS = 600, OVERLAP = POINTS / 12, NEAR = 90 };
    FingerLine line = {POINTS};
    tracing_curve(layout, line.points, POINTS);
    if (gap_to_ends(&line, stroke.points[stroke.count - 1]) + NEAR < gap_to_ends(&line, stroke.points[0])) {
        reverse(&stroke);
    }
    Point start = stroke.points[0];
    bool before = point_distance(start, line.points[0]) < point_distance(start, line.points[POINTS - 1]);
    if (before) {
        reverse(&line);
    }
    while (line.count > POINTS - OVERLAP && point_distance(start, line.points[line.count - 2]) <
                                                point_distance(start, line.points[line.count - 1])) {
        line.count--;
    }
    for (int i = 0; i < stroke.count; i++) {
        finger_add(&line, stroke.points[i]);
    }
    if (before) {
        reverse(&line);
    }
    return line;
}

TraceVerdict shaping_trace(Track *track, const FingerLine *line, int holes) {
    int longest = holes_longest(&track->course);
    TraceVerdict verdict = take_rounded(&track->layout, *line, holes);
    for (int tries = 0; verdict.flaw == TRACE_CROWDED && holes < longest && tries < MOST_EXTRA_TRIES; tries++) {
        holes = clamp_int(holes * 3 / 2, holes, longest);
        verdict = take_rounded(&track->layout, *line, holes);
        verdict.mended = verdict.flaw == TRACE_SOUND;
    }
    if (verdict.flaw == TRACE_SOUND) {
        track->layout.columns = track->layout.tail = 0;
        holes_scale(track, holes);
        forget_road_lines(track);
    }
    return verdict;
}

static int main_way_points(const BoardMap *map) {
    const Link *last = &map->links[map->last - 2];
    return last->first + last->count;
}

static float stride_of(const BoardMap *map) {
    return line_length(map->points, main_way_points(map)) / (map->last - 1);
}

Road shaping_plan_road(const Course *course, const BoardMap *map, int from, int to, const FingerLine *line) {
    float length =
        line->count > 1 ? line_length(line->points, line->count) : point_distance(map->at[from], map->at[to]);
    Road road = {from < to ? from : to, from < to ? to : from};
    int room = clamp_int(MAX_HOLES - course_hole_count(course), 0, MAX_ROAD_HOLES);
    road.holes = clamp_int((int)roundf(length / stride_of(map)) - 1, 0, room);
    road.holes += road.holes == 0 && road.to == road.from + 1;
    return road;
}

RoadFault shaping_add_road(Track *track, const BoardMap *map, int from, int to, const FingerLine *line) {
    Road road = shaping_plan_road(&track->course, map, from, to, line);
    RoadFault fault = road_fault(&track->course, road);
    if (fault == ROAD_FITS) {
        FingerLine forward = *line;
        if (from > to) {
            reverse(&forward);
        }
        road_add(track, road);
        track->layout.roads[course_road_from(&track->course, road.from)] =
            tracing_road(forward.points, forward.count);
    }
    return fault;
}

static int road_of_link(const Course *course, const Link *link) {
    if (!link->side) {
        return NO_ROAD;
    }
    return link->from > course->holes ? course_road_of(course, link->from)
                                      : course_road_from(course, link->from);
}

static int nearest_point(const FingerLine *line, Point at) {
    int nearest = 0;
    for (int i = 1; i < line->count; i++) {
        nearest = point_distance(line->points[i], at) < point_distance(line->points[nearest], at) ? i : nearest;
    }
    return nearest;
}

bool bend_grab(Bend *bend, const Course *course, const BoardMap *map, Point at) {
    const Link *end = map->links + map->link_count;
    const Link *first = NULL;
    float nearest = 0.7F * map->pitch;
    for (const Link *link = map->links; link < end; link++) {
        float distance = line_distance(map->points + link->first, link->count, at);
        first = distance < nearest ? link : first;
        nearest = least(nearest, distance);
    }
    if (!first) {
        return false;
    }
    const Link *last = first;
    bend->road = road_of_link(course, first);
    while (first > map->links && road_of_link(course, first - 1) == bend->road) {
        first--;
    }
    while (last + 1 < end && road_of_link(course, last + 1) == bend->road) {
        last++;
    }
    bend->loop = map->loop && bend->road == NO_ROAD;
    bend->stride = stride_of(map);
    bend->line.count = clamp_int(POINTS_A_HOLE * (int)(last - first + 1), FEWEST_POINTS, MAX_FINGER_POINTS);
    line_resample(map->points + first->first, last->first + last->count - first->first, bend->line.points,
                  bend->line.count);
    bend->held = nearest_point(&bend->line, at);
    return true;
}

void bend_pull(const Bend *bend, Point pull, FingerLine *pulled) {
    const FingerLine *line = &bend->line;
    float spacing = line_length(line->points, line->count) / (line->count - 1);
    float reach = (2 * bend->stride + 1.5F * hypotf(pull.x, pull.y)) / most(spacing, 1e-3F);
    pulled->count = line->count;
    for (int i = 0; i < line->count; i++) {
        /* A road's ends stay in their holes. */
        int to_end = i < bend->held ? bend->held : line->count - 1 - bend->held;
        float span = bend->road == NO_ROAD ? reach : clamp(to_end, 1, reach);
        float away = abs(i - bend->held);
        float share = 1 - smooth(0, span, bend->loop ? least(away, line->count - 1 - away) : away);
        pulled->points[i] = point_plus(line->points[i], point_times(pull, share));
    }
}

TraceVerdict bend_apply(Track *track, const Bend *bend, Point pull) {
    FingerLine pulled;
    bend_pull(bend, pull, &pulled);
    if (bend->road != NO_ROAD) {
        track->layout.roads[bend->road] = tracing_road(pulled.points, pulled.count);
        return (TraceVerdict){TRACE_SOUND};
    }
    return tracing_take(&track->layout, pulled.points, pulled.count, track->course.holes);
}
