#include "record/record.h"

#include "rules/memory.h"

static Record *begin(Record *record, const Table *table, int first, uint64_t seed) {
    record->table = *table;
    record->seed = seed;
    record->rules.seats = table->seats;
    record->rules.first = first;
    record->position = game_start(&record->rules);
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
    record->rules.course = track->course;
    record->track = track_clone(track);
    return begin(record, table, first, seed);
}

Record *record_clone(const Record *record) {
    Record *copy = memory_new(1, sizeof *copy);
    *copy = *record;
    copy->track = record->track ? track_clone(record->track) : NULL;
    copy->capacity = record->count;
    copy->actions = memory_new((size_t)record->count, sizeof *copy->actions);
    for (int i = 0; i < record->count; i++) {
        copy->actions[i] = record->actions[i];
    }
    return copy;
}

Record *record_rematch(const Record *record, int first, uint64_t seed) {
    Table table = record->table;
    for (int seat = 0; seat < table.seats; seat++) {
        table.players[seat].wins += record_has_won(record, seat);
    }
    return record->track ? record_new_spiral(record->track, &table, first, seed)
                         : record_new_rows(&record->rules.rows, &table, first, seed);
}

void record_free(Record *record) {
    if (record) {
        free(record->track);
        free(record->actions);
        free(record);
    }
}

Action record_next_throw(const Record *record) {
    if (record->cursor < record->count && record->actions[record->cursor].kind == ACTION_THROW) {
        return record->actions[record->cursor];
    }
    return action_throw(sticks_throw(record->rules.kind, record->seed, record->position.throws));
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
        }
        record->actions[record->cursor] = action;
        record->count = record->cursor + 1;
    }
    record->cursor++;
    return REFUSAL_NONE;
}

void record_seek(Record *record, int cursor) {
    if (cursor < record->cursor) {
        record->position = game_start(&record->rules);
        record->cursor = 0;
    }
    while (record->cursor < cursor && record->cursor < record->count) {
        game_apply(&record->rules, &record->position, record->actions[record->cursor++], NULL);
    }
}

bool record_has_won(const Record *record, int seat) {
    return record->position.status == STATUS_WON &&
           record->position.winner == game_camp_of(&record->rules, seat);
}

Cast record_cast(const Record *record) {
    Cast cast = {&record->rules, record->track, {0}};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        cast.names[seat] = record->table.players[seat].name;
    }
    return cast;
}
