#include "scenes/review/timeline.h"

#include "base/memory.h"

Timeline timeline_new(const Record *record) {
    Timeline timeline = {record->count, memory_new((size_t)record->count + 1, sizeof(int))};
    for (int cursor = 0; cursor < record->count; cursor++) {
        timeline.throws[cursor + 1] = timeline.throws[cursor] + (record->actions[cursor].kind == ACTION_THROW);
    }
    return timeline;
}

void timeline_free(Timeline *timeline) {
    free(timeline->throws);
}

/* The index of the first of `count` rising numbers, `stride` bytes apart, that is not below `wanted`. */
static int first_reaching(const void *numbers, size_t stride, int count, int wanted) {
    int low = 0;
    while (low < count) {
        int middle = (low + count) / 2;
        if (*(const int *)((const char *)numbers + (size_t)middle * stride) < wanted) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low;
}

int timeline_cursor_of(const Timeline *timeline, int throws) {
    return first_reaching(timeline->throws, sizeof(int), timeline->actions, throws);
}

int marks_before(const Marks *marks, int cursor) {
    return first_reaching(marks->items, sizeof(Mark), marks->count, cursor);
}
