/* The tools that draw on the sand: tracing the track, drawing a side road, and bending either. */
#ifndef SIG_SCENES_BUILDER_SKETCH_H
#define SIG_SCENES_BUILDER_SKETCH_H

#include "editor/shaping.h"
#include "scenes/builder/editor.h"
#include "ui/ui.h"
#include "view/shape.h"

typedef enum { SKETCH_NONE, SKETCH_TRACE, SKETCH_ROAD, SKETCH_BEND } SketchKind;

/* A line in the making, in layout units. Start with {0}. */
typedef struct {
    SketchKind kind;
    Camera camera; /* through which it is drawn */
    FingerLine line;
    int from; /* SKETCH_ROAD */
    Bend bend;
    Point pull;
    Point finger;        /* the keyboard's, when tracing */
    const char *refusal; /* the last line stays in sight for as long as this is the editor's remark */
    Point flaw;
    int traced_holes; /* that the last line was given, if nobody chose their number */
    int looped_at;    /* the revision of the draft in which the line closed */
} Sketch;

/* Whether the tool traces the track. */
bool sketch_has_tool(const Editor *editor);
/* Each begins at a pixel. Bending returns false if no line is there. */
void sketch_begin_trace(Sketch *sketch, const BoardShape *shape, Point pixel);
void sketch_begin_road(Sketch *sketch, const BoardShape *shape, int hole);
bool sketch_begin_bend(Sketch *sketch, const BoardShape *shape, const Editor *editor, Point pixel);
void sketch_follow(Sketch *sketch, Point pixel);
/* Makes the edit, or refuses it with the reason. `hole` is the one that it ends in, or NO_HOLE. */
void sketch_finish(Sketch *sketch, const BoardShape *shape, Editor *editor, int hole);

/* The road tool without a stroke: the first hole chosen starts the road, and the second ends it. */
void sketch_choose_hole(Sketch *sketch, const BoardShape *shape, Editor *editor, int hole);
/* Tracing by the arrows, with `pressed` putting the finger down or lifting it. */
void sketch_trace_by_keys(Sketch *sketch, Ui *ui, const BoardShape *shape, Editor *editor, bool pressed);
/* Alt and an arrow bend the track at a hole. */
void sketch_bend_by_keys(Sketch *sketch, Ui *ui, const BoardShape *shape, Editor *editor, int hole);

void sketch_draw(const Sketch *sketch, Ui *ui, const BoardShape *shape, const Editor *editor);

#endif
