#include "print/tiling.h"

/* In pitches: the room that a point needs round it, which is that of the largest hole with its marks. */
#define CLEARANCE (HOLE_RADIUS * END_HOLE_SIZE + 0.04F)

Box paper_box(Paper paper) {
    return paper == PAPER_A4 ? (Box){0, 0, 210, 297} : (Box){0, 0, 215.9F, 279.4F};
}

Point tiling_place(const Tiling *tiling, Point on_map) {
    return point_plus(tiling->origin, point_times(on_map, tiling->scale));
}

int tiling_number(const Tiling *tiling, int column, int row) {
    bool inside = column >= 0 && column < tiling->columns && row >= 0 && row < tiling->rows;
    return inside ? tiling->numbers[row * tiling->columns + column] : 0;
}

static void number_sheets(Tiling *tiling, float clearance, const Point drawn[], int count) {
    for (int i = 0; i < 4 * count; i++) {
        Point at = tiling_place(tiling, drawn[i / 4]);
        int column = (int)((at.x + (i & 1 ? clearance : -clearance)) / tiling->tile.w);
        int row = (int)((at.y + (i & 2 ? clearance : -clearance)) / tiling->tile.h);
        int index =
            clamp_int(row, 0, tiling->rows - 1) * tiling->columns + clamp_int(column, 0, tiling->columns - 1);
        tiling->numbers[index] = 1;
    }
    for (int i = 0; i < MAX_TILES; i++) {
        tiling->numbers[i] = tiling->numbers[i] ? ++tiling->sheets : 0;
    }
}

/* On the fewest sheets that the smallest holes need, and then as large as those sheets allow. */
static void spread(Tiling *tiling, Box sheet, float pitch, const Point drawn[], int count) {
    Box bounds = box_inset(line_bounds(drawn, count), -CLEARANCE * pitch, -CLEARANCE * pitch);
    float per_hole = 1 / (2 * HOLE_RADIUS * pitch);
    *tiling = (Tiling){sheet, box_inset(sheet, SHEET_MARGIN, SHEET_MARGIN)};
    float columns = ceilf(bounds.w * SMALLEST_HOLE * per_hole / tiling->tile.w);
    float rows = ceilf(bounds.h * SMALLEST_HOLE * per_hole / tiling->tile.h);
    if (!(pitch > 0) || columns * rows > MAX_TILES) {
        return;
    }
    tiling->columns = (int)columns;
    tiling->rows = (int)rows;
    Point whole = {tiling->columns * tiling->tile.w, tiling->rows * tiling->tile.h};
    tiling->scale = least(LARGEST_HOLE * per_hole, least(whole.x / bounds.w, whole.y / bounds.h));
    tiling->origin = point_minus(point_times(whole, 0.5F), point_times(box_centre(bounds), tiling->scale));
    number_sheets(tiling, CLEARANCE * pitch * tiling->scale, drawn, count);
}

void tiling_plan(Tiling *tiling, Paper paper, float pitch, const Point drawn[], int count) {
    Box upright = paper_box(paper);
    Tiling sideways;
    spread(tiling, upright, pitch, drawn, count);
    spread(&sideways, (Box){0, 0, upright.h, upright.w}, pitch, drawn, count);
    bool fewer = sideways.sheets > 0 && sideways.sheets < tiling->sheets;
    if (fewer || (sideways.sheets == tiling->sheets && sideways.scale > tiling->scale)) {
        *tiling = sideways;
    }
}
