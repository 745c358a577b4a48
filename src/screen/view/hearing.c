#include "view/hearing.h"

float hearing_of_hole(const BoardShape *shape, int hole) {
    Box area = shape->camera.area;
    if (hole <= HOLE_OUTSIDE || hole > MAX_HOLES || area.w <= 0) {
        return 0;
    }
    return clamp(2 * (shape->at[hole].x - area.x) / area.w - 1, -1, 1);
}

static bool travels(EventKind kind) {
    return kind == EVENT_MOVED || kind == EVENT_CARRIED || kind == EVENT_SWAPPED || kind == EVENT_RESTARTED ||
           kind == EVENT_OUT;
}

float hearing_of_cue(const Show *show, const BoardShape *shape) {
    int index = show->begun ? show->current : show->current - 1;
    if (index < 0 || index >= show->events.count) {
        return 0;
    }
    const Event *event = &show->events.items[index];
    float end = hearing_of_hole(shape, event->to);
    float start = travels(event->kind) ? hearing_of_hole(shape, event->from) : end;
    return show->begun ? start + (end - start) * show->progress : end;
}
