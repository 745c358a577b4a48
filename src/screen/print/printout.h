/* A board as a PDF to print, cut and play on with real stones: pages of rules, and then the sheets of the
 * board. Safe on any thread that owns the fonts. */
#ifndef SIG_PRINT_PRINTOUT_H
#define SIG_PRINT_PRINTOUT_H

#include "formats/report.h"
#include "geometry/trails.h"
#include "platform/fonts.h"
#include "print/tiling.h"
#include "record/record.h"

typedef struct {
    const Track *track; /* borrowed; NULL for a board of rows */
    Paper paper;
    bool coloured;  /* set it for a track in colour, on its sand; otherwise it is line art */
    RowsRules rows; /* if it has no track */
    BoardMap map;
    Trails trails; /* but for those of hidden obstacles */
    Tiling tiling;
} Printout;

/* The caller frees these. */
Printout *printout_of_track(const Track *track, Paper paper);
Printout *printout_of_rows(RowsRules rows, Paper paper);
Printout *printout_of_game(const Record *game, Paper paper);

typedef struct {
    Point at;
    float radius;
} JoinMark;

/* The mark near `corner` on the edge between two sheets that runs from there to `other`, clear of the holes.
 * All are in millimetres on the whole board. */
JoinMark printout_join_mark(const Printout *printout, Point corner, Point other);
bool printout_write(const Printout *printout, Fonts *fonts, const char *path, Report *report);

#endif
