#include "track/scenery.h"

Drawing drawing_copy(const Drawing *drawing) {
    return *drawing;
}

void drawing_free(Drawing *drawing) {
    drawing->count = 0;
}

Scenery scenery_copy(const Scenery *scenery) {
    return *scenery;
}

void scenery_free(Scenery *scenery) {
    *scenery = (Scenery){0};
}
