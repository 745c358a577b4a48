#include "storage/latest_game.h"

#include "base/memory.h"
#include "words/language.h"

/* The list of saved games has the rest. */
enum { RECENT_GAMES = 12 };

static void set_aside(const Slot *slot, const Report *report, Phrase *damage) {
    Path moved = report->trouble == TROUBLE_CONTENT ? shelf_set_aside(SHELF_GAMES, slot) : (Path){""};
    if (*moved.text) {
        phrase_append(damage, "\n", report->error.text);
        phrase_append(damage, "\n",
                      phrase(_("It has been set aside as %s."), phrase_isolate(moved.text).text).text);
    }
}

static Record *load_unfinished(Slot *slot, Phrase *damage, Record **finished) {
    Report report = {0};
    Record *record = shelf_load(SHELF_GAMES, slot, &report).game;
    if (!record) {
        set_aside(slot, &report, damage);
    } else if (finished && game_is_over(&record->position)) {
        *finished = record;
        return NULL;
    } else if (record->count == 0 || game_is_over(&record->position)) {
        record_free(record);
        return NULL;
    }
    return record;
}

Record *latest_game(Slot *slot, Phrase *damage, Record **finished) {
    Slot *slots = NULL;
    int count = shelf_list(SHELF_GAMES, &slots);
    Record *record = *slot->name ? load_unfinished(slot, damage, finished) : NULL;
    for (int i = 0; i < count && i < RECENT_GAMES && !record; i++) {
        *slot = slots[i];
        record = load_unfinished(slot, damage, NULL);
    }
    free(slots);
    return record;
}

void request_kept_game(Request *request) {
    FileState state;
    FileFault fault = file_state(path_join(shelf_folder(SHELF_GAMES).text, request->slot.name).text, &state);
    if (fault == FILE_MISSING || fault == FILE_BAD_PATH || fault == FILE_NO_HOME) {
        return;
    }
    request_load(request);
    Phrase damage = {""};
    set_aside(&request->slot, &request->report, &damage);
    if (*damage.text) {
        request->report = (Report){damage};
    }
}
