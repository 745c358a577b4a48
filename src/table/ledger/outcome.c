/* What a finished game is worth to each of its players. */
#include <math.h>

#include "ledger/ledger.h"
#include "match/growing.h"
#include "system/calendar.h"

int16_t share_figure(double value) {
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

static Share share_of(const Record *record, int seat) {
    int camp = game_camp_of(&record->rules, seat);
    Share share = {(int16_t)seat, share_figure(game_place(&record->rules, &record->position, camp)),
                   share_figure(points_of(record, camp) * (record->occasion.doubled ? 2 : 1)),
                   .level = (int16_t)record->table.players[seat].computer};
    return share;
}

Outcome outcome_of(const Record *record) {
    Outcome outcome = {OUTCOME_GAME, record->id, record->occasion, .day = calendar_today(),
                       .count = record->table.seats};
    if (record->position.status == STATUS_LOST) {
        outcome.kind = OUTCOME_LOST_TOGETHER;
    }
    int catches[MAX_SEATS] = {0};
    if (record->occasion.kind == OCCASION_MATCH && record->track) {
        growing_catches(record, &(Meetings){0}, catches);
    }
    for (int seat = 0; seat < outcome.count; seat++) {
        outcome.shares[seat] = share_of(record, seat);
        outcome.shares[seat].catches = share_figure(catches[seat]);
    }
    return outcome;
}
