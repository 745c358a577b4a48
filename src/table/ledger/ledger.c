#include "ledger/ledger.h"

#include "base/memory.h"
#include "ledger/score.h"

static void *clone_items(const void *items, int count, size_t size) {
    return count > 0 ? memory_copy(items, (size_t)count * size) : NULL;
}

Ledger *ledger_new(void) {
    Ledger *ledger = memory_new(1, sizeof *ledger);
    ledger->evening = 1;
    return ledger;
}

Ledger *ledger_clone(const Ledger *ledger) {
    Ledger *copy = memory_copy(ledger, sizeof *ledger);
    copy->people = people_clone(&ledger->people);
    copy->outcomes = clone_items(ledger->outcomes, ledger->outcome_count, sizeof(Outcome));
    copy->treks = clone_items(ledger->treks, ledger->trek_count, sizeof(Trek));
    copy->riddles = clone_items(ledger->riddles, ledger->riddle_count, sizeof(Riddle));
    copy->match = ledger->match ? match_clone(ledger->match) : NULL;
    return copy;
}

void ledger_free(Ledger *ledger) {
    if (ledger) {
        free(ledger->people.persons);
        free(ledger->outcomes);
        free(ledger->treks);
        free(ledger->riddles);
        match_free(ledger->match);
        free(ledger);
    }
}

Outcome *ledger_outcome(const Ledger *ledger, OutcomeKind kind, uint64_t id) {
    for (int i = ledger->outcome_count - 1; i >= 0; i--) {
        Outcome *outcome = &ledger->outcomes[i];
        if (outcome->id == id && (outcome->kind == OUTCOME_MATCH) == (kind == OUTCOME_MATCH)) {
            return outcome;
        }
    }
    return NULL;
}

const Share *outcome_share(const Outcome *outcome, int person) {
    for (int i = 0; i < outcome->count; i++) {
        if (outcome->shares[i].person == person) {
            return &outcome->shares[i];
        }
    }
    return NULL;
}

Trek *ledger_trek(const Ledger *ledger, int person, const char *stage) {
    for (int i = 0; i < ledger->trek_count; i++) {
        if (ledger->treks[i].person == person && strcmp(ledger->treks[i].stage, stage) == 0) {
            return &ledger->treks[i];
        }
    }
    return NULL;
}

bool ledger_has_evening(const Ledger *ledger) {
    int index = ledger->outcome_count - 1;
    while (index >= 0 && ledger->outcomes[index].evening != ledger->evening) {
        index--;
    }
    return index >= 0;
}

int share_points(const Share *share) {
    return share->points + share->catches;
}

bool ledger_is_round(const Ledger *ledger, uint64_t game) {
    return match_is_under_way(ledger->match) && ledger->match->game && ledger->match->game == game;
}

bool ledger_is_sealed(const Ledger *ledger, uint64_t game) {
    const Outcome *outcome = ledger_outcome(ledger, OUTCOME_GAME, game);
    return outcome && outcome->occasion.kind == OCCASION_MATCH && !ledger_is_round(ledger, game);
}

void ledger_recognise(const Ledger *ledger, Record *record) {
    if (ledger_is_round(ledger, record->id)) {
        record->occasion = match_occasion(ledger->match);
        for (int seat = 0; seat < record->table.seats && seat < ledger->match->table.seats; seat++) {
            record->table.players[seat].id = table_id(&ledger->match->table, seat);
        }
    }
    for (int i = 0; i < ledger->trek_count; i++) {
        const Trek *trek = &ledger->treks[i];
        if (trek->game && trek->game == record->id) {
            int opening = record->occasion.opening;
            record->occasion = occasion_of_stage(trek->stage);
            record->occasion.opening = opening;
            record->table.players[0].id = ledger->people.persons[trek->person].player.id;
        }
    }
    people_name_table(&ledger->people, &record->table);
}

void ledger_strike(Ledger *ledger, Outcome *outcome) {
    const Outcome *end = ledger->outcomes + --ledger->outcome_count;
    memmove(outcome, outcome + 1, (size_t)(end - outcome) * sizeof *outcome);
}

static void make_way(Ledger *ledger) {
    Outcome *oldest = ledger->outcomes;
    while (oldest->occasion.kind == OCCASION_JOURNEY && oldest < ledger->outcomes + MAX_OUTCOMES / 2) {
        oldest++;
    }
    for (int i = 0; i < oldest->count && oldest->evening == ledger->evening; i++) {
        ledger->people.persons[oldest->shares[i].person].carried += share_points(&oldest->shares[i]);
    }
    ledger_strike(ledger, oldest);
}

Outcome *ledger_enter(Ledger *ledger, OutcomeKind kind, uint64_t id) {
    Outcome *outcome = ledger_outcome(ledger, kind, id);
    if (outcome) {
        return outcome;
    }
    if (ledger->outcome_count == MAX_OUTCOMES) {
        make_way(ledger);
    }
    ledger->outcomes = memory_resize(ledger->outcomes, (size_t)ledger->outcome_count + 1, sizeof(Outcome));
    outcome = &ledger->outcomes[ledger->outcome_count++];
    *outcome = (Outcome){kind, id};
    return outcome;
}

Trek *ledger_enter_trek(Ledger *ledger, int person, const char *stage) {
    Trek *trek = ledger_trek(ledger, person, stage);
    if (trek || person == NOBODY || ledger->trek_count == MAX_TREKS) {
        return trek;
    }
    ledger->treks = memory_resize(ledger->treks, (size_t)ledger->trek_count + 1, sizeof(Trek));
    trek = &ledger->treks[ledger->trek_count++];
    *trek = (Trek){person};
    utf8_copy(trek->stage, sizeof trek->stage, stage);
    return trek;
}

static void hand_over_treks(Ledger *ledger, int from, int to) {
    for (int i = ledger->trek_count - 1; i >= 0; i--) {
        Trek *trek = &ledger->treks[i];
        Trek *own = trek->person == from ? ledger_trek(ledger, to, trek->stage) : NULL;
        if (own) {
            own->games = own->games + trek->games < MAX_FIGURE ? own->games + trek->games : MAX_FIGURE;
            own->won |= trek->won;
            *trek = ledger->treks[--ledger->trek_count];
        } else if (trek->person == from) {
            trek->person = to;
        }
    }
}

void ledger_hand_over(Ledger *ledger, int from, int to, const Occasion *only) {
    if (from == NOBODY || to == NOBODY || from == to) {
        return;
    }
    for (int i = 0; i < ledger->outcome_count; i++) {
        Outcome *outcome = &ledger->outcomes[i];
        bool meant = !only || (outcome->occasion.kind == only->kind && outcome->occasion.match == only->match);
        for (Share *share = outcome->shares; meant && share < outcome->shares + outcome->count; share++) {
            share->person = (int16_t)(share->person == from ? to : share->person);
        }
    }
    if (!only || only->kind == OCCASION_JOURNEY) {
        hand_over_treks(ledger, from, to);
        for (int i = 0; i < ledger->riddle_count; i++) {
            ledger->riddles[i].person = ledger->riddles[i].person == from ? to : ledger->riddles[i].person;
        }
    }
}

void ledger_merge(Ledger *ledger, int from, int to) {
    Person *persons = ledger->people.persons;
    ledger_hand_over(ledger, from, to, NULL);
    persons[to].carried += persons[from].carried;
    persons[from].carried = 0;
    for (int person = 0; person < ledger->people.count; person++) {
        if (person == from || (persons[person].listing == MERGED && persons[person].merged_into == from)) {
            persons[person].listing = MERGED;
            persons[person].merged_into = to;
        }
    }
}

/* Whoever is in no list is shown as they last sat. */
static int know_seat(Ledger *ledger, const Table *table, int seat) {
    Player player = table->players[seat];
    player.id = table_id(table, seat);
    player.character = table_character(table, seat);
    int index = people_know(&ledger->people, &player);
    if (index != NOBODY && !id_is_person(player.id)) {
        Person *person = &ledger->people.persons[index];
        player.name[0] = name_is_default(player.name, seat) ? '\0' : player.name[0];
        person->player = player;
        person->seat = seat;
    }
    return index;
}

void ledger_count(Ledger *ledger, Outcome outcome, const Table *table) {
    const Outcome *before = ledger_outcome(ledger, outcome.kind, outcome.id);
    Outcome counted = outcome;
    counted.occasion = before ? before->occasion : outcome.occasion;
    counted.evening = counted.occasion.kind == OCCASION_JOURNEY || outcome.kind == OUTCOME_MATCH ? 0
                      : before ? before->evening
                               : ledger->evening;
    counted.count = 0;
    for (int i = 0; i < outcome.count; i++) {
        Share share = outcome.shares[i];
        share.person = (int16_t)know_seat(ledger, table, share.person);
        if (share.person != NOBODY) {
            counted.shares[counted.count++] = share;
        }
    }
    *ledger_enter(ledger, outcome.kind, outcome.id) = counted;
}

void ledger_crown(Ledger *ledger) {
    const Match *match = ledger->match;
    if (!match || match_is_under_way(match) || match->round == 0) {
        return;
    }
    Score score = score_of_match(ledger);
    Outcome *outcome = ledger_enter(ledger, OUTCOME_MATCH, match->id);
    outcome->occasion = match_occasion(match);
    outcome->count = 0;
    for (int i = 0; i < score.count && outcome->count < MAX_SEATS; i++) {
        const Standing *standing = &score.standings[i];
        if (standing->person != NOBODY) {
            outcome->shares[outcome->count++] = (Share){(int16_t)standing->person, (int16_t)standing->rank};
        }
    }
}
