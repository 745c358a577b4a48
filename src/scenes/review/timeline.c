#include "scenes/review/timeline.h"

#include "rules/memory.h"
#include "ui/box.h"

enum { BOOKMARK_EVERY = 256 };

static void note_knock_out(Timeline *timeline, const Event *event, int cursor) {
    bool by_obstacle = event->kind == EVENT_OUT;
    int seat = by_obstacle ? event->camp : event->other;
    float hole = by_obstacle ? event->from : event->to;
    Marks *marks = &timeline->knock_outs;
    if (marks->count == 0 || marks->items[marks->count - 1].cursor < cursor) {
        marks->items[marks->count++] = (Mark){cursor, hole, MARK_KNOCK_OUT};
    }
    timeline->ends[seat] = cursor;
    timeline->holes[seat][cursor] = hole;
}

static void note_race(Timeline *timeline, const Race *race, const Events *events, int cursor) {
    for (int seat = 0; seat < MAX_RACERS; seat++) {
        timeline->holes[seat][cursor] = race->racers[seat].hole;
    }
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_KILLED || event->kind == EVENT_OUT) {
            note_knock_out(timeline, event, cursor);
        }
    }
}

Timeline timeline_new(const Record *record) {
    size_t moments = (size_t)record->count + 1;
    bool race = record->track;
    Timeline timeline = {record->count, memory_new(moments, sizeof(int)),
                         .bookmarks = memory_new(moments / BOOKMARK_EVERY + 1, sizeof(Position))};
    timeline.knock_outs.items = memory_new(race ? moments : 1, sizeof(Mark));
    for (int seat = 0; race && seat < MAX_RACERS; seat++) {
        timeline.holes[seat] = memory_new(moments, sizeof(float));
        timeline.ends[seat] = record->count;
    }
    Position position = timeline.bookmarks[0] = game_start(&record->rules);
    Events events;
    for (int cursor = 1; cursor <= record->count; cursor++) {
        game_apply(&record->rules, &position, record->actions[cursor - 1], race ? &events : NULL);
        timeline.throws[cursor] = position.throws;
        if (cursor % BOOKMARK_EVERY == 0) {
            timeline.bookmarks[cursor / BOOKMARK_EVERY] = position;
        }
        if (race) {
            note_race(&timeline, &position.race, &events, cursor);
        }
    }
    return timeline;
}

void timeline_free(Timeline *timeline) {
    for (int seat = 0; seat < MAX_RACERS; seat++) {
        free(timeline->holes[seat]);
    }
    free(timeline->throws);
    free(timeline->bookmarks);
    free(timeline->knock_outs.items);
}

void timeline_seek(const Timeline *timeline, Record *record, int cursor) {
    cursor = clamp_int(cursor, 0, timeline->actions);
    record->position = timeline->bookmarks[cursor / BOOKMARK_EVERY];
    record->cursor = cursor - cursor % BOOKMARK_EVERY;
    record_seek(record, cursor);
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
