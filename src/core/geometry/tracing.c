#include "geometry/tracing.h"

#include "base/memory.h"
#include "geometry/buckets.h"

enum { MOST_POINTS = MOST_TRACED_POINTS, SHORTEST = 120, EASING_ROUNDS = 60 };

#define SMALL_PART 0.15F /* of the line: a loop or an end that may be cut off */

/* Evenly spaced. */
typedef struct {
    int count;
    Point points[MOST_POINTS];
    float room; /* that it must leave between two of its turns */
    int near;   /* points no further apart along it than this are of one turn */
    bool crowded;
    Point crowded_at;
} Thread;

static void measure(Thread *thread, float length, Box bounds, int holes) {
    thread->room = most(1, least(0.8F * length / (holes - 1), 0.4F * most(bounds.w, bounds.h) / sqrtf(holes)));
    thread->count = (int)clamp(3 * length / thread->room, 60, MOST_POINTS);
    thread->near = 1 + (int)(1.7F * thread->room * thread->count / most(length, 1));
}

static void spin(Thread *thread, const Point line[], int count, int holes) {
    measure(thread, line_length(line, count), line_bounds(line, count), holes);
    line_curve(line, count, thread->points, thread->count);
}

static void note_crowding(void *context, int a, int b) {
    Thread *thread = context;
    if (b - a > thread->near) {
        thread->crowded = true;
        thread->crowded_at = point_mix(thread->points[a], thread->points[b], 0.5F);
    }
}

static TraceVerdict judge(Thread *thread) {
    Box bounds = line_bounds(thread->points, thread->count);
    int first;
    int second;
    if (most(bounds.w, bounds.h) < SHORTEST) {
        return (TraceVerdict){TRACE_TOO_SHORT, box_centre(bounds)};
    }
    if (line_crosses_itself(thread->points, thread->count, &first, &second)) {
        return (TraceVerdict){TRACE_CROSSES, thread->points[first]};
    }
    thread->crowded = false;
    buckets_visit_pairs(thread->points, thread->count, thread->room, note_crowding, thread);
    return (TraceVerdict){thread->crowded ? TRACE_CROWDED : TRACE_SOUND, thread->crowded_at};
}

TraceVerdict tracing_check(const TrackLayout *layout, int holes) {
    Thread thread = {0};
    Point line[MAX_LINE_POINTS];
    for (int i = 0; i < layout->count; i++) {
        line[i] = point_of(layout->line[i]);
    }
    spin(&thread, line, layout->count, holes);
    return judge(&thread);
}

static void cut_out(Thread *thread, int first, int end) {
    memmove(thread->points + first, thread->points + end, (size_t)(thread->count - end) * sizeof(Point));
    thread->count -= end - first;
}

/* Cuts off small loops, and an end that runs over the line. */
static void untangle(Thread *thread) {
    int small = (int)(SMALL_PART * thread->count);
    int first;
    int second;
    for (int spare = 2 * small; line_crosses_itself(thread->points, thread->count, &first, &second);) {
        int before = thread->count;
        if (second - first <= small) {
            cut_out(thread, first + 1, second + 1);
        } else if (thread->count - second <= small) {
            cut_out(thread, second - 1, thread->count);
        } else if (first <= small) {
            cut_out(thread, 0, first + 2);
        }
        spare -= before - thread->count;
        if (thread->count == before || spare <= 0) {
            return;
        }
    }
}

static void push_apart(void *context, int a, int b) {
    Thread *thread = context;
    Point *points = thread->points;
    if (b - a > thread->near) {
        float angle = point_angle(points[a], points[b]);
        float step = 0.12F * (1.3F * thread->room - point_distance(points[a], points[b]));
        points[a] = point_toward(points[a], angle, -step);
        points[b] = point_toward(points[b], angle, step);
    }
}

static void ease_apart(Thread *thread) {
    Point even[MOST_POINTS];
    for (int round = 0; round < EASING_ROUNDS; round++) {
        buckets_visit_pairs(thread->points, thread->count, 1.3F * thread->room, push_apart, thread);
        line_smooth(thread->points, thread->count, 1);
        line_resample(thread->points, thread->count, even, thread->count);
        memcpy(thread->points, even, (size_t)thread->count * sizeof *even);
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
    return tracing_check(layout, holes);
}

TraceVerdict tracing_take(TrackLayout *layout, const Point stroke[], int count, int holes) {
    if (count < 2) {
        return (TraceVerdict){TRACE_TOO_SHORT, count > 0 ? stroke[0] : (Point){0, 0}};
    }
    Thread thread = {0};
    TrackLayout tried = *layout;
    measure(&thread, line_length(stroke, count), line_bounds(stroke, count), holes);
    line_resample(stroke, count, thread.points, thread.count);
    line_smooth(thread.points, thread.count, 3);
    TraceVerdict verdict = try_thread(&tried, thread, holes);
    if (verdict.flaw == TRACE_CROSSES || verdict.flaw == TRACE_CROWDED) {
        untangle(&thread);
        if (judge(&thread).flaw != TRACE_CROSSES) {
            ease_apart(&thread);
        }
        verdict = try_thread(&tried, thread, holes);
        verdict.mended = verdict.flaw == TRACE_SOUND;
    }
    if (verdict.flaw == TRACE_SOUND) {
        *layout = tried;
    }
    return verdict;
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
