#include <inttypes.h>

#include "formats/action_text.h"
#include "formats/game_file.h"
#include "formats/json_layout.h"
#include "formats/setup_file.h"
#include "formats/track_file.h"

enum { ACTIONS_A_LINE = 8 };

static json_t *rules_json(const Record *record) {
    json_t *rules = json_object();
    layout_set_keyword(rules, "game", GAME_KEYWORDS, record->rules.kind);
    switch (record->rules.kind) {
    case GAME_ROWS: setup_set_rows(rules, &record->rules.rows); break;
    case GAME_SPIRAL: json_object_set_new(rules, "track", track_json(record->track)); break;
    }
    return rules;
}

/* Actions need no escapes and may be many, so they go straight onto the page. */
static void put_actions(Page *page, const char *key, const Record *record, int from, int to) {
    layout_put(page, phrase(",\n  \"%s\": [", key).text);
    for (int i = from; i < to; i++) {
        layout_put(page, i == from ? "\n    \"" : (i - from) % ACTIONS_A_LINE == 0 ? "\",\n    \"" : "\", \"");
        layout_put(page, action_write(&record->rules, record->actions[i]).text);
    }
    layout_put(page, from < to ? "\"\n  ]" : "]");
}

/* Version 1 refuses a game on an unplayable track, and knows nothing of resigning; nor 2 of agreed draws. */
static int game_version(const Record *record) {
    ActionKind last = record->count > 0 ? record->actions[record->count - 1].kind : ACTION_THROW;
    int played = last == ACTION_DRAW ? 3 : record->unplayable || last == ACTION_RESIGN ? 2 : 1;
    int rules = record->track ? track_version(record->track) : rows_version(&record->rules.rows);
    return played > rules ? played : rules;
}

char *game_write(const Record *record) {
    json_t *object = layout_header(GAME_FORMAT);
    layout_set_int(object, "version", game_version(record));
    if (*record->title) {
        layout_set_text(object, "title", record->title, MAX_NAME);
    }
    if (record->id != record->seed) {
        json_object_set_new(object, "id", setup_id_json(record->id));
    }
    setup_set_occasion(object, &record->occasion);
    json_object_set_new(object, "rules", rules_json(record));
    json_object_set_new(object, "players", setup_table_json(&record->table, record->rules.kind));
    layout_set_int(object, "first", record->rules.first + 1);
    json_object_set_new(object, "seed", json_sprintf("%" PRIu64, record->seed));
    Page page = {0};
    layout_begin(&page, object);
    json_decref(object);
    put_actions(&page, "actions", record, 0, record->cursor);
    if (record->cursor < record->count) {
        put_actions(&page, "undone", record, record->cursor, record->count);
    }
    return layout_end(&page);
}
