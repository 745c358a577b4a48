/* What a finished game is worth to each of its players. */
#include <math.h>
#include <time.h>

#include "ledger/ledger.h"
#include "match/growing.h"

enum { SECONDS_A_DAY = 24 * 60 * 60 };

static int16_t figure(double value) {
    return (int16_t)lround(fmax(-MAX_FIGURE, fmin(value, MAX_FIGURE)));
}

/* A rival who is level gives half. After a draw all are. */
static int points_of(const Record *record, int camp) {
    int place = game_place(&record->rules, &record->position, camp);
    int points = 0;
    for (int other = 0; record->position.status != STATUS_LOST && other < game_camps(&record->rules); other++) {
        int lead = game_place(&record->rules, &record->position, other) - place;
        points += other == camp || lead < 0 ? 0 : lead > 0 ? POINTS_A_RIVAL : POINTS_A_RIVAL / 2;
    }
    return points;
}

static Share share_of(const Record *record, int seat, const SeatFacts facts[]) {
    int camp = game_camp_of(&record->rules, seat);
    Share share = {(int16_t)seat, figure(game_place(&record->rules, &record->position, camp)),
                   figure(points_of(record, camp)), .level = (int16_t)record->table.players[seat].computer};
    if (facts) {
        share.luck = figure(100 * facts[seat].luck);
        share.stuck = figure(facts[seat].stuck);
        share.hits = figure(facts[seat].hits);
        share.comeback = figure(record_has_won(record, seat) ? 100 * (1 - facts[seat].lowest_chance) : 0);
    }
    return share;
}

Outcome outcome_of(const Record *record, const SeatFacts facts[]) {
    Outcome outcome = {OUTCOME_GAME, record->id, record->occasion, .day = (int)(time(NULL) / SECONDS_A_DAY),
                       .count = record->table.seats};
    if (record->position.status == STATUS_LOST) {
        outcome.kind = OUTCOME_LOST_TOGETHER;
    }
    int catches[MAX_SEATS] = {0};
    if (record->occasion.kind == OCCASION_MATCH && record->track) {
        growing_catches(record, &(Meetings){0}, catches);
    }
    for (int seat = 0; seat < outcome.count; seat++) {
        outcome.shares[seat] = share_of(record, seat, facts);
        outcome.shares[seat].catches = figure(catches[seat]);
    }
    return outcome;
}
