/* Drawing on the ground round the track, with paint or a finger, and moving what is written there. */
#ifndef SIG_SCENES_BUILDER_SAND_MARKS_H
#define SIG_SCENES_BUILDER_SAND_MARKS_H

#include "scenes/builder/editor.h"
#include "scenes/builder/finger.h"
#include "view/shape.h"

/* Whether the tool is one for the open ground, which takes no notice of holes. */
bool sand_marks_have_tool(const Editor *editor);
/* For those tools. `touch` is that of the track. */
void sand_marks_run(Finger *finger, Ui *ui, Touch touch, Editor *editor, const BoardShape *shape);
void sand_marks_draw(const Finger *finger, Ui *ui, Touch touch, const Editor *editor, const BoardShape *shape);
/* Lets each writing be dragged, or moved with the arrows. */
void sand_writings_run(Ui *ui, Editor *editor, const BoardShape *shape);
/* Adds an empty writing, under all that is there. */
void sand_writing_add(Editor *editor, const BoardShape *shape);

#endif
