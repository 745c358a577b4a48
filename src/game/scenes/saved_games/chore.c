#include "scenes/saved_games/chore.h"

#include "base/memory.h"

static bool load(Chore *chore) {
    chore->record = shelf_load(SHELF_GAMES, &chore->slot, &chore->report).game;
    return chore->record;
}

static bool retitle(Chore *chore) {
    Record *record = chore->record;
    if (strcmp(record->title, chore->title.text) == 0) {
        return true;
    }
    utf8_copy(record->title, sizeof record->title, chore->title.text);
    return shelf_save_game(&chore->slot, record, &chore->report) != SAVE_FAILED;
}

static bool attempt(Chore *chore) {
    switch (chore->kind) {
    case CHORE_LIST: break;
    case CHORE_RESUME:
    case CHORE_REVIEW:
    case CHORE_ASK_NAME: return load(chore);
    case CHORE_RENAME: return load(chore) && retitle(chore);
    case CHORE_DELETE: return shelf_delete(SHELF_GAMES, &chore->slot, &chore->report);
    case CHORE_RESTORE: return shelf_restore(SHELF_GAMES, &chore->slot, &chore->report);
    }
    return true;
}

static void run_chore(void *data) {
    Chore *chore = data;
    chore->done = attempt(chore);
    chore->count = shelf_list(SHELF_GAMES, &chore->slots);
}

static void free_chore(void *data) {
    Chore *chore = data;
    record_free(chore->record);
    free(chore->slots);
    free(chore);
}

Errand *chore_start(Saver *saver, ChoreKind kind, Slot slot, const char *title) {
    Chore *chore = memory_new(1, sizeof *chore);
    chore->kind = kind;
    chore->slot = slot;
    chore->title = phrase("%s", title);
    return errand_start(saver, run_chore, chore, free_chore);
}
