#include "scenes/review/race_lines.h"

#include "base/memory.h"

static float height_of(const Course *course, int hole) {
    int index = course_road_of(course, hole);
    if (index == NO_ROAD) {
        return (float)hole;
    }
    const Road *road = &course->roads[index];
    int along = hole - course_road_hole(course, index, 0) + 1;
    return (float)road->from + (float)((road->to - road->from) * along) / (float)(road->holes + 1);
}

static void note_seat(RaceLines *lines, const Course *course, const Racer *racer, int seat, int cursor) {
    bool out = racer->hole == HOLE_OUT;
    float height = lines->holes[seat][cursor] =
        height_of(course, out ? racer->fell_in : racer->hole) +
        (float)((course->extra_laps - race_laps_to_do(course, racer)) * course->holes);
    Marks *marks = &lines->knock_outs;
    if (out && lines->ends[seat] >= cursor) {
        lines->ends[seat] = cursor;
        if (marks->count == 0 || marks->items[marks->count - 1].cursor < cursor) {
            marks->items[marks->count++] = (Mark){cursor, height, MARK_KNOCK_OUT};
        }
    }
}

RaceLines race_lines_new(const Record *record) {
    const Rules *rules = &record->rules;
    size_t moments = (size_t)record->count + 1;
    RaceLines lines = {.knock_outs.items = memory_new(MAX_RACERS, sizeof(Mark))};
    for (int camp = 0; camp < MAX_CAMPS; camp++) {
        lines.holes[camp] = camp < rules->seats ? memory_new(moments, sizeof(float)) : NULL;
        lines.ends[camp] = record->count;
    }
    Position position = record_position_at(record, 0);
    for (int cursor = 0; cursor <= record->count; cursor++) {
        for (int seat = 0; seat < rules->seats; seat++) {
            note_seat(&lines, &rules->course, &position.race.racers[seat], seat, cursor);
        }
        if (position.race.hunting && !lines.holes[CAMP_HUNTER]) {
            lines.holes[CAMP_HUNTER] = memory_new(moments, sizeof(float));
            lines.starts[CAMP_HUNTER] = cursor;
        }
        if (position.race.hunting) {
            lines.holes[CAMP_HUNTER][cursor] = position.race.hunter;
        }
        if (cursor < record->count) {
            game_apply(rules, &position, record->actions[cursor], NULL);
        }
    }
    return lines;
}

void race_lines_free(RaceLines *lines) {
    for (int camp = 0; camp < MAX_CAMPS; camp++) {
        free(lines->holes[camp]);
    }
    free(lines->knock_outs.items);
}
