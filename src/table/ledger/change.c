#include "ledger/change.h"

#include "record/seats.h"
#include "system/machine.h"

Change change_of_game(const Record *record) {
    if (!game_is_over(&record->position)) {
        return (Change){CHANGE_STRIKE, .outcome.id = record->id};
    }
    return (Change){CHANGE_COUNT, .table = record->table, .outcome = outcome_of(record)};
}

Change change_of_missed_game(const Record *record) {
    return (Change){CHANGE_RECOVER, .table = record->table, .outcome = outcome_of(record)};
}

Change change_of_match(const Ledger *ledger, Match *match) {
    bool same = ledger->match && ledger->match->id == match->id;
    uint64_t revision = same ? match->revision : ledger->match ? ledger->match->revision : 0;
    match->revision = machine_seed();
    return (Change){CHANGE_MATCH, .match = match_clone(match), .revision = revision};
}

Change change_of_setting_out(const Record *record, const char *file) {
    Change change = {CHANGE_SET_OUT, .table = record->table, .outcome = {.id = record->id, record->occasion}};
    utf8_copy(change.name, sizeof change.name, file);
    return change;
}

static int know(Ledger *ledger, const Table *table, int seat) {
    Player player = table->players[seat];
    player.id = table_id(table, seat);
    return people_know(&ledger->people, &player);
}

static void welcome(Ledger *ledger, const Change *change) {
    for (int seat = 0; seat < change->table.seats; seat++) {
        int person = id_is_person(table_id(&change->table, seat)) ? know(ledger, &change->table, seat) : NOBODY;
        people_list(&ledger->people, person);
        if (person != NOBODY && change->has_pieces) {
            ledger->people.persons[person].player.token = change->table.players[seat].token;
        }
    }
}

static bool is_in_match(const Ledger *ledger, int person) {
    for (int seat = 0; match_is_under_way(ledger->match) && seat < ledger->match->table.seats; seat++) {
        if (people_find(&ledger->people, table_id(&ledger->match->table, seat)) == person) {
            return true;
        }
    }
    return false;
}

static bool merge(Ledger *ledger, int from, int to) {
    if (from == NOBODY || to == NOBODY || from == to ||
        (is_in_match(ledger, from) && is_in_match(ledger, to))) {
        return false;
    }
    ledger_merge(ledger, from, to);
    return true;
}

/* A round of a match that has since been given up is an ordinary game. */
static void count(Ledger *ledger, const Change *change) {
    Outcome outcome = change->outcome;
    if (outcome.occasion.kind == OCCASION_MATCH && !ledger_is_round(ledger, outcome.id)) {
        outcome.occasion = (Occasion){OCCASION_TABLE};
    }
    ledger_count(ledger, outcome, &change->table);
}

static bool change_game(Ledger *ledger, const Change *change) {
    Outcome *before = ledger_outcome(ledger, OUTCOME_GAME, change->outcome.id);
    if (change->outcome.occasion.kind == OCCASION_PRACTICE || ledger_is_sealed(ledger, change->outcome.id) ||
        (change->kind == CHANGE_RECOVER && before) || (change->kind == CHANGE_STRIKE && !before)) {
        return false;
    }
    if (change->kind == CHANGE_STRIKE) {
        ledger_strike(ledger, before);
    } else {
        count(ledger, change);
    }
    return true;
}

/* Places and points stand as they were counted. */
static bool assess(Ledger *ledger, const Change *change) {
    Outcome *outcome = ledger_outcome(ledger, OUTCOME_GAME, change->outcome.id);
    if (!outcome || outcome->assessed) {
        return false;
    }
    outcome->assessed = true;
    for (Share *share = outcome->shares; share < outcome->shares + outcome->count; share++) {
        for (int seat = 0; seat < change->outcome.count; seat++) {
            Share found = change->outcome.shares[seat];
            found.person = (int16_t)people_find(&ledger->people, table_id(&change->table, seat));
            found.place = share->place;
            found.points = share->points;
            found.catches = share->catches;
            *share = found.person == share->person ? found : *share;
        }
    }
    return true;
}

static bool change_riddle(Ledger *ledger, const Change *change) {
    Riddle riddle = change->riddle;
    riddle.person = people_know(&ledger->people, &(Player){.id = change->who});
    Riddle *known = ledger_riddle(ledger, &riddle);
    if (change->kind == CHANGE_FORGET && known) {
        ledger_strike_riddle(ledger, known);
    } else if (change->kind == CHANGE_RIDDLE && riddle.person != NOBODY) {
        ledger_enter_riddle(ledger, &riddle);
    }
    return riddle.person != NOBODY;
}

static void start_afresh(Ledger *ledger) {
    ledger->evening++;
    for (int person = 0; person < ledger->people.count; person++) {
        ledger->people.persons[person].carried = 0;
    }
}

static bool put_match(Ledger *ledger, const Change *change) {
    const Match *old = ledger->match;
    if (old && old->revision != change->revision && (old->id == change->match->id || match_is_under_way(old))) {
        return false;
    }
    match_free(ledger->match);
    ledger->match = match_clone(change->match);
    ledger_crown(ledger);
    return true;
}

static void set_out(Ledger *ledger, const Change *change) {
    Trek *trek = ledger_enter_trek(ledger, know(ledger, &change->table, 0), change->outcome.occasion.stage);
    if (trek) {
        trek->game = change->outcome.id;
        utf8_copy(trek->file, sizeof trek->file, change->name);
    }
}

bool change_apply(const Change *change, Ledger *ledger) {
    int who = people_find(&ledger->people, change->who);
    int other = people_find(&ledger->people, change->other);
    switch (change->kind) {
    case CHANGE_WELCOME: welcome(ledger, change); break;
    case CHANGE_RENAME: return people_rename(&ledger->people, who, change->name);
    case CHANGE_REMOVE:
        if (who != NOBODY) {
            ledger->people.persons[who].listing = REMOVED;
        }
        break;
    case CHANGE_MERGE: return merge(ledger, who, other);
    case CHANGE_CLAIM: ledger_hand_over(ledger, who, other, &change->outcome.occasion); break;
    case CHANGE_COUNT:
    case CHANGE_RECOVER:
    case CHANGE_STRIKE: return change_game(ledger, change);
    case CHANGE_ASSESS: return assess(ledger, change);
    case CHANGE_RIDDLE:
    case CHANGE_FORGET: return change_riddle(ledger, change);
    case CHANGE_AFRESH: start_afresh(ledger); break;
    case CHANGE_MATCH: return put_match(ledger, change);
    case CHANGE_TRAVEL: ledger->traveller = change->who; break;
    case CHANGE_SET_OUT: set_out(ledger, change); break;
    }
    return true;
}
