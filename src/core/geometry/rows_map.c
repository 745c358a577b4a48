#include "base/memory.h"
#include "geometry/map.h"
#include "rules/rows.h"

/* In pitches. */
#define BED_SIDE 0.68F
#define BED_EDGE 0.32F
#define THRESHOLD_GAP 0.14F
#define BED_HEIGHT (ROWS + 2 * (BED_EDGE + THRESHOLD_GAP))

#define ROWS_PITCH 100.0F

float map_rows_aspect(int columns) {
    return (columns + 2 * BED_SIDE) / BED_HEIGHT;
}

static void join(BoardMap *map, int from, int to) {
    map_add_link(map, from, to, (Point[]){map->at[from], map->at[to]}, 2, false);
}

/* A row of houses forks toward both of its neighbours; a threshold leads only into the houses. */
static void join_rows(BoardMap *map, int columns) {
    for (int row = 0; row < ROWS; row++) {
        int way = row % 2 ? -1 : 1;
        int end = row % 2 ? 0 : columns - 1;
        for (int column = columns - 1 - end; column != end; column += way) {
            join(map, rows_hole(row, column), rows_hole(row, column + way));
        }
        for (int next = row - 1; next <= row + 1; next += 2) {
            if (next >= 0 && next < ROWS) {
                join(map, rows_hole(row, end), rows_hole(next, end));
            }
        }
    }
}

void map_of_rows(BoardMap *map, int columns, float aspect) {
    static const float HEIGHTS[ROWS] = {1.5F + THRESHOLD_GAP, 0.5F, -0.5F, -1.5F - THRESHOLD_GAP};
    float spread = clamp(aspect / map_rows_aspect(columns), 1 / 1.5F, 1.25F);
    float across = ROWS_PITCH * most(1, spread);
    float down = ROWS_PITCH * most(1, 1 / spread);
    memset(map, 0, sizeof *map);
    map->pitch = ROWS_PITCH;
    map->ground = map->bounds = box_around((Point){0, 0}, across * (columns + 2 * BED_SIDE), down * BED_HEIGHT);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < columns; column++) {
            int hole = map->holes[map->count++] = rows_hole(row, column);
            map->names[hole] = (HoleName){{(char)('a' + column), (char)('1' + row)}};
            map->at[hole] = (Point){across * (column - (columns - 1) / 2.0F), down * HEIGHTS[row]};
        }
    }
    join_rows(map, columns);
}
