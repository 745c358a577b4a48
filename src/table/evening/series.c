#include "evening/series.h"

#include <inttypes.h>

#include "base/memory.h"
#include "evening/growing.h"
#include "odds/playable.h"
#include "record/seats.h"
#include "rules/random.h"

static uint64_t game_seed(const Series *series) {
    return random_mix(series->seed + 1 + (uint64_t)series_round(series));
}

Series *series_new(SeriesKind kind, int rounds, const Table *table, uint64_t seed) {
    Series *series = memory_new(1, sizeof *series);
    int members[MAX_SEATS];
    series->kind = kind;
    series->rounds = rounds;
    series->table = *table;
    series->seed = seed;
    evening_admit(&series->evening, table, members);
    return series;
}

SeriesKind series_usual_kind(const Record *game) {
    switch (game->rules.kind) {
    case GAME_ROWS: break;
    case GAME_SPIRAL: return SERIES_DRAWN;
    }
    return SERIES_ROWS;
}

void series_take_board(Series *series, const Record *game) {
    switch (game->rules.kind) {
    case GAME_ROWS: series->rows = game->rules.rows; break;
    case GAME_SPIRAL: track_copy(&series->track, game->track); break;
    }
}

void series_take_track(Series *series, const Track *track) {
    Course *course = &series->track.course;
    track_copy(&series->track, track);
    if (!house_rules_equal(series->house_rules, house_rules_of(PRESET_TRADITIONAL))) {
        SoloOdds odds;
        course_set_house_rules(course, series->house_rules);
        playable_check(course, series->table.seats, &odds);
        if (odds.flaw != FLAW_NONE) {
            *course = track->course;
        }
    }
}

bool series_kind_has_tracks(SeriesKind kind) {
    switch (kind) {
    case SERIES_ROWS: return false;
    case SERIES_PICKED:
    case SERIES_DRAWN:
    case SERIES_GROWING: break;
    }
    return true;
}

GameKind series_game_kind(const Series *series) {
    return series->kind == SERIES_ROWS ? GAME_ROWS : GAME_SPIRAL;
}

int series_round(const Series *series) {
    return series->evening.round_count;
}

bool series_is_under_way(const Series *series) {
    return series_round(series) < series->rounds;
}

bool series_is_last_round(const Series *series) {
    return series_round(series) == series->rounds - 1;
}

static int progress(const Series *series) {
    return 2 * series_round(series) + series->racing;
}

bool series_is_overtaken(const Series *series, const Series *saved) {
    return saved->seed == series->seed ? progress(saved) > progress(series) : series_is_under_way(saved);
}

int series_points(const Series *series, int seat) {
    int members[MAX_SEATS];
    evening_find(&series->evening, &series->table, members);
    return members[seat] == NO_MEMBER ? 0 : evening_points(&series->evening, members[seat]);
}

void series_order(const Series *series, int seats[MAX_SEATS]) {
    int count = series->table.seats;
    int points[MAX_SEATS];
    for (int i = 0; i < count; i++) {
        int seat = (i + series_round(series)) % count;
        int at = i;
        points[seat] = series_points(series, seat);
        for (; at > 0 && points[seats[at - 1]] < points[seat]; at--) {
            seats[at] = seats[at - 1];
        }
        seats[at] = seat;
    }
}

static void follow_renaming(Series *series, const Table *table, const int began_as[MAX_SEATS]) {
    int before[MAX_SEATS];
    int known[MAX_SEATS];
    evening_find(&series->evening, &series->table, before);
    evening_find(&series->evening, table, known);
    for (int seat = 0; seat < table->seats; seat++) {
        int old = began_as[seat];
        bool renamed = old != NO_SEAT && known[seat] == NO_MEMBER && before[old] != NO_MEMBER &&
                       !table->players[seat].computer && !series->table.players[old].computer;
        /* A name may have moved to another seat. A guest has none, and only looks like other guests. */
        if (renamed &&
            !(*series->table.players[old].name && member_is_seated(known, table->seats, before[old]))) {
            utf8_copy(series->table.players[old].name, NAME_SIZE, table->players[seat].name);
            utf8_copy(series->evening.members[before[old]].player.name, NAME_SIZE, table->players[seat].name);
        }
    }
}

void series_reseat(Series *series, const Table *table, const int began_as[MAX_SEATS]) {
    follow_renaming(series, table, began_as);
    int order[MAX_SEATS] = {0};
    int before[MAX_SEATS];
    int known[MAX_SEATS];
    int after[MAX_SEATS];
    series_order(series, order);
    int least = series_points(series, order[series->table.seats - 1]);
    evening_find(&series->evening, &series->table, before);
    evening_find(&series->evening, table, known);
    evening_admit(&series->evening, table, after);
    int marks[TOKEN_COUNT + 1] = {0};
    for (int seat = 0; seat < table->seats; seat++) {
        if (known[seat] == NO_MEMBER) {
            series->evening.members[after[seat]].carried = least;
        }
        for (int old = 0; old < series->table.seats; old++) {
            if (before[old] == after[seat]) {
                marks[growing_mark(&series->table, old)] = growing_mark(table, seat);
            }
        }
    }
    for (int hole = 0; hole <= MAX_HOLES; hole++) {
        int mark = track_dressing(&series->track, hole)->mark;
        if (mark) {
            track_dress(&series->track, hole)->mark = marks[mark];
        }
    }
    series->table = *table;
    series->build_count = 0;
}

bool series_rename(Series *series, const char *name, const char *new_name) {
    int seat = seats_find(&series->table, name);
    bool renamed = evening_rename(&series->evening, name, new_name);
    if (renamed && seat != NO_SEAT) {
        utf8_copy(series->table.players[seat].name, NAME_SIZE, new_name);
    }
    return renamed;
}

void series_name_players(const Series *series, Record *record) {
    if (!series_is_playing(series, record)) {
        return;
    }
    for (int seat = 0; seat < record->table.seats; seat++) {
        utf8_copy(record->table.players[seat].name, NAME_SIZE, series->table.players[seat].name);
    }
}

int series_draw(const Series *series, int tracks) {
    Random random = random_seeded(series->seed);
    int *order = memory_new((size_t)tracks, sizeof *order);
    for (int i = 0; i < tracks; i++) {
        int other = random_below(&random, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    int drawn = order[series_round(series) % tracks];
    free(order);
    return drawn;
}

/* Whoever trails throws first. */
Record *series_new_game(const Series *series) {
    int order[MAX_SEATS] = {0};
    series_order(series, order);
    int first = order[series->table.seats - 1];
    if (series->kind == SERIES_ROWS) {
        return record_new_rows(&series->rows, &series->table, first, game_seed(series));
    }
    Track *track = growing_track(series);
    Record *record = record_new_spiral(track, &series->table, first, game_seed(series));
    free(track);
    return record;
}

Slot series_slot(const Series *series) {
    Slot slot = {.stamp = 0};
    utf8_copy(slot.name, sizeof slot.name, phrase("match-%016" PRIx64 ".siggame", game_seed(series)).text);
    return slot;
}

bool series_is_playing(const Series *series, const Record *record) {
    return series_is_under_way(series) && series->racing && record->seed == game_seed(series) &&
           record->rules.kind == series_game_kind(series);
}

void series_end_round(Series *series, const Record *record, const SeatFacts facts[]) {
    int catches[MAX_SEATS] = {0};
    int members[MAX_SEATS];
    Round *round = evening_count(&series->evening, record, facts);
    if (series->kind == SERIES_GROWING) {
        growing_catches(record, &(Meetings){0}, catches);
        growing_grow(series, record);
    }
    evening_find(&series->evening, &record->table, members);
    for (int seat = 0; seat < record->table.seats; seat++) {
        round->shares[members[seat]].catches = catches[seat];
    }
    series->racing = false;
    series->build_count = 0;
}
