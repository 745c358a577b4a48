/* Small controls that several of the builder's cards use. */
#ifndef SIG_SCENES_BUILDER_CONTROLS_H
#define SIG_SCENES_BUILDER_CONTROLS_H

#include "scenes/builder/editor.h"
#include "ui/layout.h"
#include "view/sprites.h"

enum { SMALL_ROW = 32, SMALL_GAP = 5 };

/* A field for a name or saying in the track. Sig's own words show translated until they are changed, and a
 * click selects them all. */
bool track_field(Ui *ui, const char *id, Box box, char *text, int limit, const char *hint);
/* The four sticks, showing so many dark faces, with the throw's name as a tip. */
void draw_throw(Ui *ui, Sprites *sprites, Box box, int faces);
/* The five throws, named "id.0" and so on, with those of `chosen` ticked. Returns the one clicked, or -1. */
int throws_run(Ui *ui, Sprites *sprites, const char *id, Box *column, unsigned chosen);
/* What one throw is worth. Returns whether that was changed. */
bool steps_run(Ui *ui, Sprites *sprites, const char *id, Box row, int faces, int *steps);
/* Commits a change made by a button, so that all its repeats while it is held are one step. */
void commit_control(Editor *editor, const Ui *ui);
/* Traditional or Lively. Returns whether it changed the rules. */
bool choose_preset(Ui *ui, Box row, Course *course);

#endif
