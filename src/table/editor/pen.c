#include "editor/pen.h"

#include "base/memory.h"

enum { MOST_SAMPLES = 400 };

Strokes strokes_of_drawing(Drawing *drawing) {
    return (Strokes){drawing->points, &drawing->count, MAX_DRAWING_POINTS, {0, 0, PAD_SIZE, PAD_SIZE}, 0.55F};
}

Strokes strokes_of_doodles(Scenery *scenery) {
    return (Strokes){scenery->doodles, &scenery->doodle_count, MAX_DOODLE_POINTS,
                     box_around((Point){0, 0}, 2 * LAYOUT_LIMIT, 2 * LAYOUT_LIMIT), 1.3F};
}

bool pen_add(Strokes strokes, const Point stroke[], int count, PenPoint pen) {
    Point line[MOST_SAMPLES];
    Box bounds = strokes.bounds;
    float length = line_length(stroke, count);
    int samples = (int)clamp(length / (2 * strokes.tolerance), 2, MOST_SAMPLES);
    line_resample(stroke, count, line, samples);
    line_smooth(line, samples, 2);
    int kept =
        length < 2 * strokes.tolerance ? 1 : line_simplify(line, samples, strokes.tolerance, MOST_SAMPLES);
    if (*strokes.count + kept > strokes.limit) {
        return false;
    }
    for (int i = 0; i < kept; i++) {
        pen.at = line_point((Point){clamp(line[i].x, bounds.x, bounds.x + bounds.w),
                                    clamp(line[i].y, bounds.y, bounds.y + bounds.h)});
        pen.starts = i == 0;
        strokes.points[(*strokes.count)++] = pen;
    }
    return true;
}

static bool is_rubbed(const PenPoint points[], int length, const Point rubbed[], int count, float reach) {
    int pieces;
    Point *curve = stroke_curve(points, length, reach / 2, &pieces);
    bool touched = false;
    for (int i = 0; i <= pieces && !touched; i++) {
        touched = line_distance(rubbed, count, curve[i]) < reach;
    }
    free(curve);
    return touched;
}

bool pen_rub(Strokes strokes, const Point rubbed[], int count, float reach) {
    int before = *strokes.count;
    *strokes.count = 0;
    for (int first = 0, length; first < before; first += length) {
        length = stroke_length(strokes.points, before, first);
        if (!is_rubbed(strokes.points + first, length, rubbed, count, reach)) {
            memmove(strokes.points + *strokes.count, strokes.points + first, (size_t)length * sizeof(PenPoint));
            *strokes.count += length;
        }
    }
    return *strokes.count < before;
}
