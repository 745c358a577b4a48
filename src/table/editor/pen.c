#include "editor/pen.h"

#include "base/memory.h"
#include "geometry/ground.h"

enum { MOST_SAMPLES = 12000 };

static const Box WHOLE_GROUND = {-LAYOUT_LIMIT, -LAYOUT_LIMIT, 2 * LAYOUT_LIMIT, 2 * LAYOUT_LIMIT};

Strokes strokes_of_drawing(Drawing *drawing) {
    return (Strokes){drawing, MAX_DRAWING_POINTS, {0, 0, PAD_SIZE, PAD_SIZE}, 0.75F};
}

Strokes strokes_of_doodles(Scenery *scenery) {
    return (Strokes){&scenery->doodles, MAX_DOODLE_POINTS, WHOLE_GROUND, 2};
}

Strokes strokes_of_painting(Scenery *scenery, Nib nib) {
    return (Strokes){&scenery->painting, MAX_PAINTING_POINTS, WHOLE_GROUND, 2 + 0.06F * brush_radius(nib)};
}

bool pen_add(Strokes strokes, const Point stroke[], int count, PenPoint pen) {
    Box bounds = strokes.bounds;
    float length = line_length(stroke, count);
    int samples = (int)clamp(length / strokes.tolerance, 2, MOST_SAMPLES);
    Point *line = memory_new((size_t)samples, sizeof *line);
    line_resample(stroke, count, line, samples);
    line_smooth(line, samples, 3);
    int kept = length < 1.5F * strokes.tolerance ? 1 : line_thin(line, samples, strokes.tolerance);
    bool fits = strokes.drawing->count + kept <= strokes.limit;
    PenPoint *points = fits ? drawing_add_stroke(strokes.drawing, pen, kept) : NULL;
    for (int i = 0; fits && i < kept; i++) {
        points[i].at = line_point((Point){clamp(line[i].x, bounds.x, bounds.x + bounds.w),
                                          clamp(line[i].y, bounds.y, bounds.y + bounds.h)});
    }
    free(line);
    return fits;
}

static bool is_rubbed(const PenPoint points[], int length, const Point rubbed[], int count, float reach) {
    int pieces;
    Point *curve = stroke_curve(points, length, reach / 2, &pieces);
    Box near = box_inset(line_bounds(rubbed, count), -reach, -reach);
    bool touched = false;
    for (int i = 0; i <= pieces && !touched; i++) {
        touched = box_has(near, curve[i]) && line_distance(rubbed, count, curve[i]) < reach;
    }
    free(curve);
    return touched;
}

bool pen_rub(Drawing *drawing, const Point rubbed[], int count, float reach) {
    Drawing before = *drawing;
    drawing->count = 0;
    for (int first = 0, length; first < before.count; first += length) {
        length = stroke_length(&before, first);
        if (!is_rubbed(before.points + first, length, rubbed, count, reach)) {
            memmove(drawing->points + drawing->count, before.points + first, (size_t)length * sizeof(PenPoint));
            drawing->count += length;
        }
    }
    return drawing->count < before.count;
}
