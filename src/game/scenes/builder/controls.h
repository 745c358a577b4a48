/* Small controls that several of the builder's cards use. */
#ifndef SIG_SCENES_BUILDER_CONTROLS_H
#define SIG_SCENES_BUILDER_CONTROLS_H

#include "scenes/builder/editor.h"
#include "ui/layout.h"
#include "view/sprites.h"

enum { SMALL_ROW = 32, SMALL_GAP = 5 };

typedef struct {
    const char *label; /* NULL leaves it out */
    Icon icon;
} Tile;

/* Tiles in rows, named "id.0", "id.1" and so on. Returns the one clicked, or -1. */
int tiles_run(Ui *ui, const char *id, Box *column, const Tile tiles[], int count, int per_row, int chosen);
/* A tile in `box` that shows the one chosen, and lays the others out in the column while *open names it. */
int dropdown_run(Ui *ui, const char *id, Box box, Box *column, const Tile tiles[], int count, int chosen,
                 Id *open);

/* A field for a name or saying in the track. Sig's own words show translated until they are changed, and a
 * click selects them all. */
bool track_field(Ui *ui, const char *id, Box box, char *text, int limit, const char *hint);
/* The four sticks, showing so many dark faces, with the throw's name as a tip. */
void draw_throw(Ui *ui, Sprites *sprites, Box box, int faces);
/* Commits a change made by a button, so that all its repeats while it is held are one step. */
void commit_control(Editor *editor, const Ui *ui);
/* Traditional or Lively. Returns whether it changed the rules. */
bool choose_preset(Ui *ui, Box row, Course *course);

#endif
