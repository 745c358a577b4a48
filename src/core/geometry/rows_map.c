#include "base/memory.h"
#include "geometry/map.h"
#include "rules/rows.h"

/* In pitches. */
#define BED_SIDE 0.68F
#define BED_EDGE 0.32F
#define THRESHOLD_GAP 0.14F

#define ROWS_PITCH 100.0F

static float bed_height(int rows) {
    return rows + 2 * (BED_EDGE + THRESHOLD_GAP);
}

float map_rows_aspect(int columns) {
    return (columns + 2 * BED_SIDE) / bed_height(ROWS);
}

static void join(BoardMap *map, int from, int to) {
    map_add_link(map, from, to, (Point[]){map->at[from], map->at[to]}, 2, false);
}

/* A row of houses forks toward both of its neighbours; a threshold leads only into the houses. On three rows
 * these are the pebbles' ways, and the twigs run them backward. */
static void join_rows(BoardMap *map, int rows, int columns) {
    for (int row = 0; row < rows; row++) {
        int way = row % 2 ? -1 : 1;
        int end = row % 2 ? 0 : columns - 1;
        for (int column = columns - 1 - end; column != end; column += way) {
            join(map, rows_hole(row, column), rows_hole(row, column + way));
        }
        for (int next = row - 1; next <= row + 1; next += 2) {
            if (next >= 0 && next < rows) {
                join(map, rows_hole(row, end), rows_hole(next, end));
            }
        }
    }
}

void map_of_rows(BoardMap *map, int rows, int columns, float aspect) {
    float spread = clamp(aspect * bed_height(rows) / (columns + 2 * BED_SIDE), 1 / 1.5F, 1.25F);
    float across = ROWS_PITCH * most(1, spread);
    float down = ROWS_PITCH * most(1, 1 / spread);
    memset(map, 0, sizeof *map);
    map->pitch = ROWS_PITCH;
    map->ground = map->bounds =
        box_around((Point){0, 0}, across * (columns + 2 * BED_SIDE), down * bed_height(rows));
    for (int row = 0; row < rows; row++) {
        float height = (rows - 1) / 2.0F - row + THRESHOLD_GAP * ((row == 0) - (row == rows - 1));
        for (int column = 0; column < columns; column++) {
            int hole = map->holes[map->count++] = rows_hole(row, column);
            map->names[hole] = (HoleName){{(char)('a' + column), (char)('1' + row)}};
            map->at[hole] = (Point){across * (column - (columns - 1) / 2.0F), down * height};
        }
    }
    join_rows(map, rows, columns);
}
