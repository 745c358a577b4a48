#include "match/match.h"

#include <stdio.h>

#include <inttypes.h>

#include "base/memory.h"
#include "match/growing.h"
#include "record/seats.h"
#include "rules/random.h"
#include "system/machine.h"

Match *match_new(MatchKind kind, int rounds, const Table *table, TableRules rules, uint64_t seed) {
    Match *match = memory_new(1, sizeof *match);
    Random lots = random_seeded(~seed);
    *match = (Match){machine_seed(), .seed = seed, kind, rounds, .table = *table, .rules = rules};
    match->lot = random_below(&lots, table->seats);
    match->track = kind == MATCH_GROWING ? growing_first_track(rules) : NULL;
    return match;
}

Match *match_again(const Match *match, uint64_t seed) {
    Match *again = match_new(match->kind, match->rounds, &match->table, match->rules, seed);
    again->rows = match->rows;
    if (match->kind == MATCH_GROWING) {
        again->track->layout.kind =
            match->track->layout.kind == LAYOUT_TRACED ? LAYOUT_SPIRAL : match->track->layout.kind;
    }
    again->track = match->track && !again->track ? track_clone(match->track) : again->track;
    return again;
}

Match *match_clone(const Match *match) {
    Match *copy = memory_copy(match, sizeof *match);
    copy->track = match->track ? track_clone(match->track) : NULL;
    return copy;
}

void match_free(Match *match) {
    if (match) {
        track_free(match->track);
        free(match);
    }
}

GameKind match_game_kind(const Match *match) {
    return match->kind == MATCH_ROWS ? GAME_ROWS : GAME_SPIRAL;
}

bool match_is_under_way(const Match *match) {
    return match && match->round < match->rounds && !match->cut_short;
}

bool match_is_last_round(const Match *match) {
    return match->round == match->rounds - 1;
}

int match_stake(const Match *match) {
    int rivals = match->kind == MATCH_ROWS ? 1 : match->table.seats - 1;
    return POINTS_A_RIVAL * rivals * (match_occasion(match).doubled ? 2 : 1);
}

void match_order(const Match *match, int seats[MAX_SEATS]) {
    int count = match->table.seats;
    for (int i = 0; i < count; i++) {
        int seat = (i + match->lot + match->round) % count;
        int at = i;
        for (; at > 0 && match->points[seats[at - 1]] < match->points[seat]; at--) {
            seats[at] = seats[at - 1];
        }
        seats[at] = seat;
    }
}

void match_take_track(Match *match, const Track *track) {
    track_free(match->track);
    match->track = track_clone(track);
    table_rules_apply(match->rules, &match->track->course);
}

static void shuffle(Slot slots[], int count, uint64_t seed) {
    Random random = random_seeded(seed);
    for (int i = 1; i < count; i++) {
        int other = random_below(&random, i + 1);
        Slot moved = slots[i];
        slots[i] = slots[other];
        slots[other] = moved;
    }
}

/* The longest tracks are an evening by themselves, and one that is played together gives no places. */
static bool may_be_drawn(const Match *match, const Track *track) {
    enum { LONGEST_DRAWN = 64 };
    bool fresh = track && track->course.holes <= LONGEST_DRAWN && track->course.goal != GOAL_TOGETHER;
    for (int round = 0; fresh && round < match->round; round++) {
        fresh = match->raced[round] != name_key(track->name);
    }
    return fresh;
}

/* One with nothing to choose is passed over five times in six. */
void match_draw_track(Match *match) {
    Random random = random_seeded(match_game_seed(match));
    Slot *slots = NULL;
    int count = shelf_list(SHELF_SHIPPED_TRACKS, &slots);
    shuffle(slots, count, random_next(&random));
    for (bool settled = false; count > 0 && !settled;) {
        Track *track = shelf_load(SHELF_SHIPPED_TRACKS, &slots[--count], &(Report){0}).track;
        if (may_be_drawn(match, track)) {
            match_take_track(match, track);
            const Course *course = &match->track->course;
            settled = course->rest || course->tricks || course->road_count > 0 ||
                      course_contains(course, DO_CHOOSE) || random_below(&random, 6) == 0;
        }
        track_free(track);
    }
    free(slots);
}

static void move_marks(Match *match, const Table *table, const int was[MAX_SEATS]) {
    int marks[TOKEN_COUNT + 1] = {0};
    for (int seat = 0; seat < table->seats; seat++) {
        if (was[seat] != NO_SEAT) {
            marks[growing_mark(&match->table, was[seat])] = growing_mark(table, seat);
        }
    }
    for (int hole = 0; hole <= MAX_HOLES; hole++) {
        int mark = track_dressing(match->track, hole)->mark;
        if (mark) {
            track_dress(match->track, hole)->mark = marks[mark];
        }
    }
}

void match_reseat(Match *match, const Table *table, const int was[MAX_SEATS]) {
    if (match->track) {
        move_marks(match, table, was);
    }
    for (HeadStart *start = match->head_starts; start < match->head_starts + match->head_start_count; start++) {
        for (int seat = 0; seat < table->seats; seat++) {
            if (was[seat] != NO_SEAT && table_id(&match->table, was[seat]) == start->id) {
                start->id = table_id(table, seat); /* a guest may have given their name */
                break;
            }
        }
    }
    match->table = *table;
    match->build_count = 0;
}

void match_give_head_start(Match *match, PlayerId id, int points) {
    int index = 0;
    while (index < match->head_start_count && match->head_starts[index].id != id) {
        index++;
    }
    if (index < MAX_HEAD_STARTS && points > 0) {
        match->head_starts[index] = (HeadStart){id, points};
        match->head_start_count += index == match->head_start_count;
    }
}

Occasion match_occasion(const Match *match) {
    return (Occasion){OCCASION_MATCH, match->id, match->round,
                      .doubled = match->kind == MATCH_GROWING && match_is_last_round(match)};
}

uint64_t match_game_seed(const Match *match) {
    return random_mix(match->seed + 1 + (uint64_t)match->round);
}

/* Whoever trails throws first. */
Record *match_new_game(const Match *match) {
    int order[MAX_SEATS] = {0};
    match_order(match, order);
    int first = order[match->table.seats - 1];
    Track *track = match->track ? growing_track(match) : NULL;
    Record *record = track ? record_new_spiral(track, &match->table, first, match_game_seed(match))
                           : record_new_rows(&match->rows, &match->table, first, match_game_seed(match));
    record->id = match->game;
    record->occasion = match_occasion(match);
    track_free(track);
    return record;
}

Slot match_slot(const Match *match) {
    Slot slot = {.stamp = 0};
    snprintf(slot.name, sizeof slot.name, "match-%016" PRIx64 ".siggame", match->game);
    return slot;
}

void match_advance(Match *match, const Record *record) {
    match->raced[match->round % MAX_MATCH_ROUNDS] = record->track ? name_key(record->track->name) : 0;
    match->round++;
    match->game = 0;
    match->build_count = 0;
    if (match->kind == MATCH_GROWING && record->track) {
        growing_grow(match, record);
    }
}
