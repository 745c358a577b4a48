#include "rules/rows_path.h"

const RowsPath *rows_path(const RowsRules *rules) {
    static const RowsPath CIRCUIT = {4, {{0, 1, NO_LAP}, {1, 2, NO_LAP}, {2, 3, 1}, {3, 2, NO_LAP}}};
    static const RowsPath ONE_WAY = {4, {{0, 1, NO_LAP}, {1, 2, NO_LAP}, {2, 3, NO_LAP}, {3, NO_LAP, NO_LAP}}};
    static const RowsPath TOUR = {
        6, {{0, 1, NO_LAP}, {1, 2, NO_LAP}, {2, 3, NO_LAP}, {3, 4, NO_LAP}, {2, 5, NO_LAP}, {1, 0, NO_LAP}}};
    static const RowsPath SHORT_TOUR = {4, {{0, 1, NO_LAP}, {1, 2, NO_LAP}, {2, 3, NO_LAP}, {1, 0, NO_LAP}}};
    if (rules->end == END_TOUR) {
        return rows_game(rules)->rows == ROWS ? &TOUR : &SHORT_TOUR;
    }
    return rules->end == END_CIRCUIT ? &CIRCUIT : &ONE_WAY;
}

bool rows_on_board(const RowsRules *rules, int hole) {
    return hole >= 0 && hole / ROW_STRIDE < rows_game(rules)->rows && hole % ROW_STRIDE < rules->columns;
}

/* Turns a distance along a row into a column, and back. */
static int column_for(const RowsRules *rules, Side side, int row, int along) {
    return rows_runs_right(rules, side, row) ? along : rules->columns - 1 - along;
}

int rows_stride_hole(const RowsRules *rules, Side side, Stride stride) {
    int row = rows_row_for(rules, side, rows_path(rules)->laps[stride.lap].row);
    return rows_hole(row, column_for(rules, side, row, stride.along));
}

Stride rows_stride_at(const RowsRules *rules, Side side, int hole, bool returning) {
    int row = hole / ROW_STRIDE;
    int lap = rows_row_for(rules, side, row);
    return (Stride){returning ? rows_path(rules)->count - lap : lap,
                    column_for(rules, side, row, hole % ROW_STRIDE)};
}

/* The shortest loop is 8 holes, and no game with a fork has so great a value, so a move forks once at most. */
int rows_strides_ahead(const RowsRules *rules, Stride from, int steps, Stride ends[2]) {
    int over = from.along + steps - rules->columns;
    if (over < 0) {
        ends[0] = (Stride){from.lap, from.along + steps};
        return 1;
    }
    const Lap *lap = &rows_path(rules)->laps[from.lap];
    int count = lap->next == NO_LAP ? 0 : rows_strides_ahead(rules, (Stride){lap->next, 0}, over, ends);
    if (lap->fork != NO_LAP) {
        count += rows_strides_ahead(rules, (Stride){lap->fork, 0}, over, ends + count);
    }
    return count == 2 && ends[0].lap == ends[1].lap ? 1 : count;
}

int rows_hole_at(const RowsRules *rules, Side side, int place) {
    return rows_stride_hole(rules, side, (Stride){place / rules->columns, place % rules->columns});
}

int rows_place_of(const RowsRules *rules, Side side, int hole) {
    Stride stride = rows_stride_at(rules, side, hole, false);
    return stride.lap * rules->columns + stride.along;
}
