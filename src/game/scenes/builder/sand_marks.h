/* Doodling in the sand round the track, and moving what is written there. */
#ifndef SIG_SCENES_BUILDER_SAND_MARKS_H
#define SIG_SCENES_BUILDER_SAND_MARKS_H

#include "scenes/builder/editor.h"
#include "scenes/builder/finger.h"
#include "view/shape.h"

/* Whether the tool is TOOL_DOODLE or TOOL_RUB. */
bool sand_marks_have_tool(const Editor *editor);
/* For those tools. `touch` is that of the track. */
void sand_marks_run(Finger *finger, Ui *ui, Touch touch, Editor *editor, const BoardShape *shape);
/* Lets each writing be dragged, or moved with the arrows. */
void sand_writings_run(Ui *ui, Editor *editor, const BoardShape *shape);
/* Adds an empty writing, under all that is there. */
void sand_writing_add(Editor *editor, const BoardShape *shape);

#endif
