#include "geometry/line.h"

#include "base/memory.h"

enum { CURVE_PIECES = 8, STRETCH = 16 };

LinePoint line_point(Point point) {
    return (LinePoint){(int16_t)lroundf(clamp(point.x, -LAYOUT_LIMIT, LAYOUT_LIMIT)),
                       (int16_t)lroundf(clamp(point.y, -LAYOUT_LIMIT, LAYOUT_LIMIT))};
}

float line_length(const Point line[], int count) {
    float length = 0;
    for (int i = 1; i < count; i++) {
        length += point_distance(line[i - 1], line[i]);
    }
    return length;
}

Box line_bounds(const Point line[], int count) {
    Box bounds = box_around(line[0], 0, 0);
    for (int i = 1; i < count; i++) {
        bounds = box_join(bounds, box_around(line[i], 0, 0));
    }
    return bounds;
}

Point line_along(const Point line[], int count, float share) {
    float left = most(share, 0) * line_length(line, count);
    for (int i = 1; i < count; i++) {
        float piece = point_distance(line[i - 1], line[i]);
        if (left < piece) {
            return point_mix(line[i - 1], line[i], left / piece);
        }
        left -= piece;
    }
    return line[count - 1];
}

Point line_at(const Point line[], int count, float share) {
    float at = clamp(share, 0, 1) * (count - 1);
    int before = clamp_int((int)at, 0, count - 2);
    return point_mix(line[before], line[before + 1], at - before);
}

float line_distance(const Point line[], int count, Point point) {
    float nearest = point_distance(line[0], point);
    for (int i = 1; i < count; i++) {
        nearest = least(nearest, piece_distance(line[i - 1], line[i], point));
    }
    return nearest;
}

void line_resample(const Point line[], int count, Point out[], int wanted) {
    float step = line_length(line, count) / (wanted - 1);
    float passed = 0;
    int done = 0;
    for (int i = 1; i < count; i++) {
        float piece = point_distance(line[i - 1], line[i]);
        for (; done < wanted - 1 && done * step < passed + piece; done++) {
            out[done] = point_mix(line[i - 1], line[i], (done * step - passed) / piece);
        }
        passed += piece;
    }
    while (done < wanted) {
        out[done++] = line[count - 1];
    }
}

/* The handle that the curve has at `here`, for a piece of some length. It is short beside a tight bend, so that
 * a long straight stays straight. */
static Point handle(Point before, Point here, Point after, float length) {
    float in = most(point_distance(before, here), 1e-4F);
    float out = most(point_distance(here, after), 1e-4F);
    Point way = point_mix(point_times(point_minus(here, before), 1 / in),
                          point_times(point_minus(after, here), 1 / out), 0.5F);
    return point_times(way, least(0.36F * length, 0.7F * least(in, out)));
}

void line_curve(const Point line[], int count, Point out[], int wanted) {
    Point *fine = memory_new((size_t)count * CURVE_PIECES, sizeof *fine);
    for (int i = 0; i + 1 < count; i++) {
        Point from = line[i];
        Point to = line[i + 1];
        float length = point_distance(from, to);
        Point leaving = handle(i > 0 ? line[i - 1] : point_mix(to, from, 2), from, to, length);
        Point arriving = handle(from, to, i + 2 < count ? line[i + 2] : point_mix(from, to, 2), length);
        Point handles[] = {from, point_plus(from, leaving), point_minus(to, arriving), to};
        for (int piece = 0; piece < CURVE_PIECES; piece++) {
            fine[i * CURVE_PIECES + piece] = point_on_bezier(handles, (float)piece / CURVE_PIECES);
        }
    }
    fine[(count - 1) * CURVE_PIECES] = line[count - 1];
    line_resample(fine, (count - 1) * CURVE_PIECES + 1, out, wanted);
    free(fine);
}

Point *stroke_curve(const PenPoint points[], int count, float step, int *pieces) {
    enum { MOST_PIECES = 8000 };
    Point *line = memory_new(2 * (size_t)count, sizeof *line);
    int doubled = 0;
    for (int i = 0; i < count; i++) {
        Point here = line[i + doubled] = point_of(points[i].at);
        bool is_corner = i > 0 && i + 1 < count &&
                         cosf(point_angle(point_of(points[i - 1].at), here) -
                              point_angle(here, point_of(points[i + 1].at))) < 0.5F;
        if (is_corner) { /* the curve does not round a point that comes twice */
            line[i + ++doubled] = here;
        }
    }
    count += doubled;
    *pieces = (int)clamp(line_length(line, count) / step, 1, MOST_PIECES);
    Point *curve = memory_new((size_t)*pieces + 1, sizeof *curve);
    line_curve(line, count, curve, *pieces + 1);
    free(line);
    return curve;
}

void line_smooth(Point line[], int count, int rounds) {
    for (int round = 0; round < rounds; round++) {
        Point before = line[0];
        for (int i = 1; i + 1 < count; i++) {
            Point here = line[i];
            line[i] = point_mix(here, point_mix(before, line[i + 1], 0.5F), 0.5F);
            before = here;
        }
    }
}

static void measure_bends(const Point line[], float bends[], int first, int end) {
    for (int i = first; i < end; i++) {
        bends[i] = piece_distance(line[i - 1], line[i + 1], line[i]);
    }
}

int line_simplify(Point line[], int count, float tolerance, int limit) {
    float *bends = memory_new((size_t)count, sizeof *bends);
    measure_bends(line, bends, 1, count - 1);
    while (count > 2) {
        int idlest = 1;
        float smallest = bends[1];
        for (int i = 2; i + 1 < count; i++) {
            if (bends[i] < smallest) {
                idlest = i;
                smallest = bends[i];
            }
        }
        if (smallest > tolerance && count <= limit) {
            break;
        }
        count--;
        memmove(line + idlest, line + idlest + 1, (size_t)(count - idlest) * sizeof *line);
        memmove(bends + idlest, bends + idlest + 1, (size_t)(count - idlest) * sizeof *bends);
        measure_bends(line, bends, idlest > 1 ? idlest - 1 : 1, idlest + 1 < count ? idlest + 1 : idlest);
    }
    free(bends);
    return count;
}

int line_thin(Point line[], int count, float tolerance) {
    enum { PART = 256 };
    int kept = count > 0;
    for (int first = 0; first + 1 < count; first += PART) {
        int length = clamp_int(count - first, 2, PART + 1);
        memmove(line + kept, line + first + 1, (size_t)(length - 1) * sizeof *line);
        kept += line_simplify(line + kept - 1, length, tolerance, length) - 1;
    }
    return kept;
}

static bool is_left_of(Point from, Point to, Point point) {
    return (to.x - from.x) * (point.y - from.y) < (to.y - from.y) * (point.x - from.x);
}

static bool pieces_cross(Point a, Point b, Point c, Point d) {
    bool apart = most(a.x, b.x) < least(c.x, d.x) || most(c.x, d.x) < least(a.x, b.x) ||
                 most(a.y, b.y) < least(c.y, d.y) || most(c.y, d.y) < least(a.y, b.y);
    return !apart && is_left_of(a, b, c) != is_left_of(a, b, d) && is_left_of(c, d, a) != is_left_of(c, d, b);
}

bool lines_cross(const Point a[], const Point b[], int count) {
    Box near = box_inset(line_bounds(b, count), -1, -1);
    for (int i = 0; i + 1 < count; i++) {
        for (int j = 0; (box_has(near, a[i]) || box_has(near, a[i + 1])) && j + 1 < count; j++) {
            if (pieces_cross(a[i], a[i + 1], b[j], b[j + 1])) {
                return true;
            }
        }
    }
    return false;
}

/* Visits the earlier pieces that cross the `second`. Each box holds a stretch of the line. */
static bool visit_earlier(const Point line[], const Box stretches[], int second, CrossingVisit *visit,
                          void *context) {
    Box near = box_inset(line_bounds(line + second, 2), -1, -1);
    for (int start = 0; start + 1 < second; start += STRETCH) {
        Box box = stretches[start / STRETCH];
        bool meets = box.x <= near.x + near.w && near.x <= box.x + box.w && box.y <= near.y + near.h &&
                     near.y <= box.y + box.h;
        for (int first = start; meets && first < start + STRETCH && first + 1 < second; first++) {
            if (pieces_cross(line[first], line[first + 1], line[second], line[second + 1]) &&
                !visit(context, line, first, second)) {
                return false;
            }
        }
    }
    return true;
}

void line_visit_crossings(const Point line[], int count, CrossingVisit *visit, void *context) {
    Box *stretches = memory_new((size_t)count / STRETCH + 1, sizeof *stretches);
    for (int start = 0; start < count; start += STRETCH) {
        stretches[start / STRETCH] = line_bounds(line + start, clamp_int(count - start, 1, STRETCH + 1));
    }
    for (int piece = 2; piece + 1 < count && visit_earlier(line, stretches, piece, visit, context);) {
        piece++;
    }
    free(stretches);
}

static bool note_pair(void *context, const Point line[], int first, int second) {
    (void)line;
    memcpy(context, (int[]){first, second}, 2 * sizeof(int));
    return false;
}

bool line_crosses_itself(const Point line[], int count, int *first, int *second) {
    int pair[] = {-1, -1};
    line_visit_crossings(line, count, note_pair, pair);
    *first = pair[0];
    *second = pair[1];
    return *first >= 0;
}
