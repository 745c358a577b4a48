#include "print/tiling.h"

#include "base/memory.h"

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
    tiling->sheets = 0;
    memset(tiling->numbers, 0, sizeof tiling->numbers);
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

static void keep_better(Tiling *best, const Tiling *other) {
    bool fewer = other->sheets > 0 && (best->sheets == 0 || other->sheets < best->sheets);
    if (fewer || (other->sheets == best->sheets && other->scale > best->scale)) {
        *best = *other;
    }
}

/* Tries the board in the middle of its rows and columns, and then further and further to each side, where it
 * may miss a sheet that it only grazed. */
static void slide(Tiling *best, Tiling trial, Box bounds, float pitch, const Point drawn[], int count) {
    static const float SHARES[] = {0.5F, 0.25F, 0.75F, 0, 1};
    enum { WAYS = COUNT_OF(SHARES) };
    Point spare = {trial.columns * trial.tile.w - bounds.w * trial.scale,
                   trial.rows * trial.tile.h - bounds.h * trial.scale};
    for (int i = 0; i < WAYS * WAYS; i++) {
        trial.origin = (Point){spare.x * SHARES[i % WAYS] - bounds.x * trial.scale,
                               spare.y * SHARES[i / WAYS] - bounds.y * trial.scale};
        number_sheets(&trial, CLEARANCE * pitch * trial.scale, drawn, count);
        keep_better(best, &trial);
    }
}

/* On the fewest sheets that the smallest holes need, and then as large as those sheets allow. */
static void spread(Tiling *best, Box sheet, float pitch, const Point drawn[], int count) {
    Box bounds = box_inset(line_bounds(drawn, count), -CLEARANCE * pitch, -CLEARANCE * pitch);
    float per_hole = 1 / (2 * HOLE_RADIUS * pitch);
    Tiling trial = {sheet, box_inset(sheet, SHEET_MARGIN, SHEET_MARGIN), .scale = SMALLEST_HOLE * per_hole};
    float columns = ceilf(bounds.w * trial.scale / trial.tile.w);
    float rows = ceilf(bounds.h * trial.scale / trial.tile.h);
    if (!(pitch > 0) || columns * rows > MAX_TILES) {
        return;
    }
    trial.columns = (int)columns;
    trial.rows = (int)rows;
    slide(best, trial, bounds, pitch, drawn, count);
    trial.scale = least(LARGEST_HOLE * per_hole,
                        least(columns * trial.tile.w / bounds.w, rows * trial.tile.h / bounds.h));
    slide(best, trial, bounds, pitch, drawn, count);
}

void tiling_plan(Tiling *tiling, Paper paper, float pitch, const Point drawn[], int count) {
    Box upright = paper_box(paper);
    *tiling = (Tiling){upright, box_inset(upright, SHEET_MARGIN, SHEET_MARGIN)};
    spread(tiling, upright, pitch, drawn, count);
    spread(tiling, (Box){0, 0, upright.h, upright.w}, pitch, drawn, count);
}
