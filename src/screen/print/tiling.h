/* How a board is spread over sheets of paper, so that its holes take real stones. Lengths are in millimetres.
 */
#ifndef SIG_PRINT_TILING_H
#define SIG_PRINT_TILING_H

#include "geometry/map.h"

typedef enum { PAPER_A4, PAPER_LETTER } Paper;

enum { PAPER_COUNT = PAPER_LETTER + 1 };
enum { SMALLEST_HOLE = 20, LARGEST_HOLE = 30, SHEET_MARGIN = 12, MAX_TILES = 2048 };

/* The sheets lie in rows and columns, edge to edge once their margins are cut off. */
typedef struct {
    Box sheet;
    Box tile; /* the part of a sheet within its margins */
    int columns;
    int rows;
    float scale;            /* millimetres to a unit of the map */
    Point origin;           /* where the map's origin lies, from the corner of the first tile */
    int sheets;             /* 0 if it would spread over more than MAX_TILES */
    int numbers[MAX_TILES]; /* row by row, from 1; 0 where nothing lies, and no sheet is needed */
} Tiling;

/* Upright. */
Box paper_box(Paper paper);
/* `drawn` holds all that is to be drawn, in the map's units. Every tile that one of the points falls on, or
 * comes near, gets a sheet. */
void tiling_plan(Tiling *tiling, Paper paper, float pitch, const Point drawn[], int count);
Point tiling_place(const Tiling *tiling, Point on_map);
/* 0 beyond the edges too. */
int tiling_number(const Tiling *tiling, int column, int row);

#endif
