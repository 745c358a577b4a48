#include "record/record.h"

#include "base/memory.h"
#include "system/machine.h"

enum { MILESTONE_ACTIONS = 64 };

static size_t milestones_for(int actions) {
    return (size_t)actions / MILESTONE_ACTIONS + 1;
}

void record_begin_at(Record *record, Position position) {
    record->position = record->milestones[0] = position;
}

static Record *begin(Record *record, const Table *table, int first, uint64_t seed) {
    record->table = *table;
    record->seed = record->id = seed;
    record->rules.seats = table->seats;
    record->rules.first = first;
    record->milestones = memory_new(1, sizeof(Position));
    record_begin_at(record, game_start(&record->rules));
    return record;
}

Record *record_new_rows(const RowsRules *rows, const Table *table, int first, uint64_t seed) {
    Record *record = memory_new(1, sizeof *record);
    record->rules.kind = GAME_ROWS;
    record->rules.rows = *rows;
    memcpy(record->rules.sides, table->sides, sizeof table->sides);
    return begin(record, table, first, seed);
}

Record *record_new_spiral(const Track *track, const Table *table, int first, uint64_t seed) {
    Record *record = memory_new(1, sizeof *record);
    record->rules.kind = GAME_SPIRAL;
    record->track = track_clone(track);
    record->rules.course = record->track->course;
    return begin(record, table, first, seed);
}

Record *record_clone(const Record *record) {
    Record *copy = memory_new(1, sizeof *copy);
    *copy = *record;
    if (record->track) {
        copy->track = track_clone(record->track);
        copy->rules.course = copy->track->course;
    }
    copy->capacity = record->count;
    copy->actions = memory_new((size_t)record->count, sizeof *copy->actions);
    for (int i = 0; i < record->count; i++) {
        copy->actions[i] = record->actions[i];
    }
    copy->milestones = memory_new(milestones_for(record->count), sizeof(Position));
    memcpy(copy->milestones, record->milestones, milestones_for(record->count) * sizeof(Position));
    return copy;
}

Record *record_rematch(const Record *record, int first, uint64_t seed) {
    Record *next = record->track ? record_new_spiral(record->track, &record->table, first, seed)
                                 : record_new_rows(&record->rules.rows, &record->table, first, seed);
    next->id = machine_seed();

    next->unplayable = record->unplayable;
    return next;
}

void record_free(Record *record) {
    if (record) {
        track_free(record->track);
        free(record->actions);
        free(record->milestones);
        free(record);
    }
}

void record_release(void *record) {
    record_free(record);
}

Action record_next_throw(const Record *record) {
    if (record->cursor < record->count && record->actions[record->cursor].kind == ACTION_THROW) {
        return record->actions[record->cursor];
    }
    return action_throw(sticks_nth(game_plain_sticks(&record->rules), record->seed, record->position.throws));
}

Refusal record_apply(Record *record, Action action, Events *events) {
    Refusal refusal = game_apply(&record->rules, &record->position, action, events);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    if (record->cursor == record->count || !action_equal(action, record->actions[record->cursor])) {
        if (record->cursor == record->capacity) {
            record->capacity = 2 * record->capacity + 64;
            record->actions = memory_resize(record->actions, (size_t)record->capacity, sizeof action);
            record->milestones =
                memory_resize(record->milestones, milestones_for(record->capacity), sizeof(Position));
        }
        record->actions[record->cursor] = action;
        record->count = record->cursor + 1;
    }
    if (++record->cursor % MILESTONE_ACTIONS == 0) {
        record->milestones[record->cursor / MILESTONE_ACTIONS] = record->position;
    }
    return REFUSAL_NONE;
}

Position record_position_at(const Record *record, int cursor) {
    Position position = record->milestones[cursor / MILESTONE_ACTIONS];
    for (int i = cursor - cursor % MILESTONE_ACTIONS; i < cursor; i++) {
        game_apply(&record->rules, &position, record->actions[i], NULL);
    }
    return position;
}

void record_seek(Record *record, int cursor) {
    record->cursor = cursor < 0 ? 0 : cursor > record->count ? record->count : cursor;
    record->position = record_position_at(record, record->cursor);
}

bool record_has_won(const Record *record, int seat) {
    return game_place(&record->rules, &record->position, game_camp_of(&record->rules, seat)) == 1;
}

Occasion occasion_of_stage(const char *key) {
    Occasion occasion = {OCCASION_JOURNEY};
    utf8_copy(occasion.stage, sizeof occasion.stage, key);
    return occasion;
}
