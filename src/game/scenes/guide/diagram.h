/* A small real board with a few pieces and arrows on it, to illustrate a rule. */
#ifndef SIG_SCENES_GUIDE_DIAGRAM_H
#define SIG_SCENES_GUIDE_DIAGRAM_H

#include "ui/ui.h"
#include "view/sand.h"
#include "view/sprites.h"

enum { DIAGRAM_COLUMNS = 4, DIAGRAM_HOLES = 9 };

/* Each is a list of holes, named as on the board and parted by spaces; an arrow is a pair, and a stack a hole
 * named twice. NULL for none. */
typedef struct {
    const char *ours;
    const char *theirs;
    const char *arrows;
    bool obstacles;
    RowsPreset preset;
} Diagram;

/* The sand that the diagrams of one game and size share. Start with {0}, and free the image. */
typedef struct {
    Image image;
    BoardShape shape;
} DiagramSand;

void diagram_draw(DiagramSand *sand, Ui *ui, Sprites *sprites, Box box, GameKind kind, Diagram diagram);

#endif
