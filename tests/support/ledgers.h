/* Tables, short races and scores as text, for the tests of the ledger and of matches. */
#ifndef SIG_TESTS_LEDGERS_H
#define SIG_TESTS_LEDGERS_H

#include "base/memory.h"
#include "formats/setup_file.h"
#include "ledger/ledger_file.h"
#include "ledger/score.h"
#include "support/scratch.h"

#define LEDGER_PATH (path_join(folders_user(FOLDER_DATA).text, "ledger.json").text)
#define TABLE(...) table_of((const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__})))

static inline Table table_of(const char *const names[], int seats) {
    Table table = setup_default_table();
    table.seats = seats;
    for (int seat = 0; seat < seats; seat++) {
        utf8_copy(table.players[seat].name, NAME_SIZE, names[seat]);
    }
    return table;
}

/* On five holes, with free entry: four dark faces win at once, one goes to hole 4, and two do not move. */
static inline Record *short_race(const Table *table, uint64_t seed, const char *faces) {
    Track *track = track_new(MIN_HOLES);
    course_set_house_rules(&track->course,
                           (HouseRules){.free_entry = true, .collision = COLLISION_SWAP, .goal = GOAL_ARRIVE});
    Record *record = record_new_spiral(track, table, 0, seed);
    for (; *faces; faces++) {
        ck_assert_int_eq(record_apply(record, action_throw(*faces - '0'), NULL), REFUSAL_NONE);
    }
    track_free(track);
    return record;
}

static inline bool make_change(Ledger *ledger, Change change) {
    bool made = change_apply(&change, ledger);
    match_free(change.match);
    return made;
}

/* "1 Lena 6, 2 Amina 4": rank, name and points. */
static inline Phrase score_text(Score score) {
    Phrase all = {""};
    for (const Standing *standing = score.standings; standing < score.standings + score.count; standing++) {
        phrase_append(&all, ", ",
                      phrase("%d %s %d", standing->rank, standing_name(standing).text, standing->points).text);
    }
    return all;
}

/* "Amina 1/2, Omar 0/2": each listed person's wins and games. */
static inline Phrase careers_text(const Ledger *ledger) {
    Career *careers = score_careers(ledger);
    Phrase all = {""};
    for (int i = 0; i < ledger->people.count; i++) {
        const Person *person = &ledger->people.persons[i];
        phrase_append(&all, ", ",
                      person->listing == LISTED
                          ? phrase("%s %d/%d", person->player.name, careers[i].wins, careers[i].games).text
                          : "");
    }
    free(careers);
    return all;
}

/* As another window would: the change is made to the file. */
static inline void change_on_disk(Change change) {
    Report report = {0};
    LedgerSync sync = {(const Change *[]){&change}, 1};
    ledger_sync(&sync, &report);
    ck_assert_msg(sync.saved && !sync.overtaken, "%s", report.error.text);
    ledger_free(sync.ledger);
    match_free(change.match);
}

static inline Ledger *ledger_on_disk(void) {
    Report report = {0};
    Ledger *ledger = ledger_peek(&report);
    ck_assert_str_eq(report.error.text, "");
    ck_assert_str_eq(report.warnings.text, "");
    return ledger;
}

#endif
