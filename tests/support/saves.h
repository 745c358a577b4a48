/* A saved game that grows by one throw at a time, for the tests of saving while the machine misbehaves. */
#ifndef SIG_TESTS_SAVES_H
#define SIG_TESTS_SAVES_H

#include "storage/shelf.h"
#include "support/games.h"
#include "support/scratch.h"

#define GAMES ".local/share/sig/games"

static inline Saved add_and_save(Slot *slot, Record *record, Report *report) {
    record_apply(record, action_throw(5), NULL);
    return shelf_save_game(slot, record, report);
}

static inline Record *load(Slot *slot) {
    Report report = {0};
    Record *record = shelf_load(SHELF_GAMES, slot, &report).game;
    ck_assert_msg(record, "%s", report.error.text);
    return record;
}

static inline int actions_in(Slot slot) {
    Record *record = load(&slot);
    int count = record->count;
    record_free(record);
    return count;
}

static inline Slot first_save(void) {
    Slot slot = {0};
    Record *record = games_rows(1);
    ck_assert_int_eq(add_and_save(&slot, record, &(Report){0}), SAVE_DONE);
    record_free(record);
    return slot;
}

enum { COPIES = 2, SAVES_A_RACE = 3 };

/* After races in which every copy saved over the same game, marking it with its number as the seed. */
static inline void check_each_copy_kept_its_own(int races) {
    Slot *slots;
    int kept[COPIES] = {0};
    ck_assert_int_eq(shelf_list(SHELF_GAMES, &slots), COPIES * races);
    for (int i = 0; i < COPIES * races; i++) {
        Record *record = load(&slots[i]);
        kept[record->seed] += record->count == SAVES_A_RACE;
        record_free(record);
    }
    ck_assert(kept[0] == races && kept[1] == races);
    free(slots);
}

#endif
