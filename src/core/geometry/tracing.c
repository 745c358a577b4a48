#include "geometry/tracing.h"

#include "base/memory.h"
#include "geometry/buckets.h"
#include "geometry/crossings.h"

enum { MOST_POINTS = MOST_TRACED_POINTS, SHORTEST = 120, EASING_ROUNDS = 60 };

/* In layout units: a stroke that comes so near its start is a loop. */
#define CLOSING 70.0F
/* In rooms: a curl that is shorter has no room for a hole beyond its bridge, nor has an end. */
#define SHORTEST_CURL 7.0F
#define SHORTEST_END 1.7F

/* Evenly spaced. */
typedef struct {
    int count;
    Point points[MOST_POINTS];
    float room; /* that it must leave between two of its turns */
    int near;   /* points no further apart along it than this are of one turn */
    bool loop;
    Crossings crossings;
    bool crowded;
    Point crowded_at;
} Thread;

static void measure(Thread *thread, float length, Box bounds, int holes) {
    thread->room = most(1, least(0.8F * length / (holes - 1), 0.4F * most(bounds.w, bounds.h) / sqrtf(holes)));
    thread->count = (int)clamp(3 * length / thread->room, 60, MOST_POINTS);
    thread->near = 1 + (int)(1.7F * thread->room * thread->count / most(length, 1));
}

void tracing_curve(const TrackLayout *layout, Point out[], int wanted) {
    Point line[MAX_LINE_POINTS + 1];
    for (int i = 0; i < layout->count + layout->loop; i++) {
        line[i] = point_of(layout->line[i % layout->count]);
    }
    line_curve(line, layout->count + layout->loop, out, wanted);
}

/* Whether two points are of different turns, and not of two that cross there. */
static bool must_keep_apart(const Thread *thread, int a, int b) {
    if (b - a <= thread->near || (thread->loop && thread->count - (b - a) <= thread->near)) {
        return false;
    }
    for (int i = 0; i < thread->crossings.count; i++) {
        const Crossing *crossing = &thread->crossings.items[i];
        if (point_distance(thread->points[a], crossing->at) < crossing_reach(crossing, 1.4F * thread->room)) {
            return false;
        }
    }
    return true;
}

static void note_crowding(void *context, int a, int b) {
    Thread *thread = context;
    if (must_keep_apart(thread, a, b)) {
        thread->crowded = true;
        thread->crowded_at = point_mix(thread->points[a], thread->points[b], 0.5F);
    }
}

static TraceVerdict judge(Thread *thread) {
    Box bounds = line_bounds(thread->points, thread->count);
    if (most(bounds.w, bounds.h) < SHORTEST) {
        return (TraceVerdict){TRACE_TOO_SHORT, box_centre(bounds)};
    }
    thread->crossings = crossings_of(thread->points, thread->count);
    if (thread->crossings.too_many) {
        return (TraceVerdict){TRACE_TANGLED, thread->crossings.items[MAX_BRIDGES - 1].at};
    }
    thread->crowded = false;
    buckets_visit_pairs(thread->points, thread->count, thread->room, note_crowding, thread);
    return (TraceVerdict){thread->crowded ? TRACE_CROWDED : TRACE_SOUND, thread->crowded_at};
}

TraceVerdict tracing_check(const TrackLayout *layout, int holes) {
    Thread thread = {.loop = layout->loop};
    tracing_curve(layout, thread.points, MOST_POINTS);
    measure(&thread, line_length(thread.points, MOST_POINTS), line_bounds(thread.points, MOST_POINTS), holes);
    tracing_curve(layout, thread.points, thread.count);
    return judge(&thread);
}

static void cut_out(Thread *thread, int first, int end) {
    memmove(thread->points + first, thread->points + end, (size_t)(thread->count - end) * sizeof(Point));
    thread->count -= end - first;
}

/* Cuts off one curl or end that is too short for a bridge. Returns whether there was one. */
static bool trim(Thread *thread) {
    Crossings crossings = crossings_of(thread->points, thread->count);
    float length = line_length(thread->points, thread->count);
    float step = length / (thread->count - 1);
    float end = thread->loop ? 0 : least(SHORTEST_END * thread->room, 0.15F * length);
    for (const Crossing *crossing = crossings.items; crossing < crossings.items + crossings.count; crossing++) {
        int first = (int)(crossing->under / step);
        int second = (int)(crossing->over / step);
        if (crossing->over - crossing->under < least(SHORTEST_CURL * thread->room, 0.3F * length)) {
            cut_out(thread, first + 1, second + 1);
        } else if (length - crossing->over < end) {
            cut_out(thread, second - 1, thread->count);
        } else if (crossing->under < end) {
            cut_out(thread, 0, first + 2);
        } else {
            continue;
        }
        return true;
    }
    return false;
}

/* Smooths it, a loop's joint too, and spaces so many points evenly again. */
static void relax(Thread *thread, int rounds, int count) {
    Point *points = thread->points;
    Point even[MOST_POINTS];
    for (int round = 0, last = thread->count - 1; round < rounds; round++) {
        line_smooth(points, thread->count, 1);
        if (thread->loop) {
            points[0] = points[last] = point_mix(point_mix(points[0], points[last], 0.5F),
                                                 point_mix(points[1], points[last - 1], 0.5F), 0.5F);
        }
    }
    line_resample(points, thread->count, even, count);
    memcpy(points, even, (size_t)count * sizeof *even);
    thread->count = count;
}

static bool untangle(Thread *thread) {
    int count = thread->count;
    int cuts = 0;
    for (; cuts < MAX_BRIDGES && trim(thread); cuts++) {
        relax(thread, 0, count);
    }
    return cuts > 0;
}

static void push_apart(void *context, int a, int b) {
    Thread *thread = context;
    Point *points = thread->points;
    if (must_keep_apart(thread, a, b)) {
        float angle = point_angle(points[a], points[b]);
        float step = 0.12F * (1.3F * thread->room - point_distance(points[a], points[b]));
        points[a] = point_toward(points[a], angle, -step);
        points[b] = point_toward(points[b], angle, step);
    }
}

static void ease_apart(Thread *thread) {
    for (int round = 0; round < EASING_ROUNDS; round++) {
        if (round % 10 == 0) {
            thread->crossings = crossings_of(thread->points, thread->count);
        }
        buckets_visit_pairs(thread->points, thread->count, 1.3F * thread->room, push_apart, thread);
        relax(thread, 1, thread->count);
    }
}

/* Spoils `line`. */
static int keep(Point line[], int count, LinePoint kept[], int limit) {
    Box bounds = line_bounds(line, count);
    count = line_simplify(line, count, 0.0018F * most(bounds.w, bounds.h), limit);
    for (int i = 0; i < count; i++) {
        kept[i] = line_point(line[i]);
    }
    return count;
}

static TraceVerdict try_thread(TrackLayout *layout, Thread thread, int holes) {
    layout->kind = LAYOUT_TRACED;
    layout->count = keep(thread.points, thread.count, layout->line, MAX_LINE_POINTS);
    layout->loop = thread.loop && layout->count > 3;
    layout->count -= layout->loop;
    return tracing_check(layout, holes);
}

TraceVerdict tracing_take(TrackLayout *layout, const Point stroke[], int count, int holes) {
    if (count < 2) {
        return (TraceVerdict){TRACE_TOO_SHORT, count > 0 ? stroke[0] : (Point){0, 0}};
    }
    Thread thread = {.loop = count > 3 && point_distance(stroke[0], stroke[count - 1]) < 0.5F};
    TrackLayout tried = *layout;
    measure(&thread, line_length(stroke, count), line_bounds(stroke, count), holes);
    line_resample(stroke, count, thread.points, thread.count);
    relax(&thread, 3, thread.count);
    bool mended = untangle(&thread);
    TraceVerdict verdict = try_thread(&tried, thread, holes);
    if (verdict.flaw == TRACE_CROWDED || (mended && verdict.flaw == TRACE_SOUND)) {
        ease_apart(&thread);
        verdict = try_thread(&tried, thread, holes);
        verdict.mended = verdict.flaw == TRACE_SOUND;
    }
    if (verdict.flaw == TRACE_SOUND) {
        *layout = tried;
    }
    return verdict;
}

int tracing_close(Point line[], int count) {
    Box bounds = line_bounds(line, count);
    float length = line_length(line, count);
    float nearest = CLOSING;
    int head = -1;
    int tail = 0;
    for (int i = 0; i < count && line_length(line, i + 1) <= least(0.06F * length, 2 * CLOSING); i++) {
        float back = 0;
        for (int j = count - 1; j > i && back <= least(0.1F * length, 3 * CLOSING); j--) {
            if (point_distance(line[i], line[j]) < nearest) {
                nearest = point_distance(line[i], line[j]);
                head = i;
                tail = j;
            }
            back += point_distance(line[j], line[j - 1]);
        }
    }
    if (head < 0 || least(bounds.w, bounds.h) < SHORTEST) {
        return 0;
    }
    memmove(line, line + head, (size_t)(tail + 1 - head) * sizeof *line);
    line[tail + 1 - head] = line[0];
    return tail + 2 - head;
}

int tracing_round_corners(Point line[], int count, int holes) {
    enum { HALF_STRIDE = 3, ROUNDS = 30 };
    int wanted = 2 * HALF_STRIDE * (holes - 1) + 1;
    if (count < 2 || wanted > MOST_POINTS) {
        return count;
    }
    Point even[MOST_POINTS];
    for (int round = 0; round < ROUNDS; round++, count = wanted) {
        float stride = line_length(line, count) / (holes - 1);
        line_resample(line, count, even, wanted);
        memcpy(line, even, (size_t)wanted * sizeof *even);
        for (int i = HALF_STRIDE; i + HALF_STRIDE < wanted; i++) {
            if (point_distance(even[i - HALF_STRIDE], even[i + HALF_STRIDE]) < 0.85F * stride) {
                line_smooth(line + i - HALF_STRIDE, 2 * HALF_STRIDE + 1, 1);
            }
        }
    }
    return wanted;
}

RoadLine tracing_road(const Point stroke[], int count) {
    enum { POINTS = 80 };
    RoadLine road = {0};
    Point line[POINTS];
    if (count >= 2) {
        line_resample(stroke, count, line, POINTS);
        line_smooth(line, POINTS, 10);
        road.count = keep(line, POINTS, road.line, MAX_ROAD_POINTS);
    }
    return road;
}
