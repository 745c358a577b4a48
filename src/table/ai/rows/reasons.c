#include "ai/rows/reasons.h"

#include <math.h>

#include "ai/rows/danger.h"
#include "ai/rows/hand_play.h"
#include "base/memory.h"
#include "rules/rows_game.h"

/* A smaller difference in a chance is no reason for a move. */
#define TELLING 0.1

typedef struct {
    bool wins;
    bool plays_on; /* with the rest of a pooled hand, so that the chances below are not known yet */
    bool again;
    bool takes_waiting;
    int kills;
    int turn_kills; /* with the best two values that the hand has left */
    double risk;
    double unanswered;
    double threat;
} Aftermath;

static int kills_in_hand(const RowsRules *rules, const HandPlay *play, int values) {
    RowsMove moves[MAX_HAND_MOVES];
    int best = 0;
    for (int i = values > 0 ? hand_play_moves(rules, play, moves) : 0; i-- > 0;) {
        HandPlay after = hand_play_after(rules, play, moves[i]);
        int kills =
            rows_kills(&play->board, play->side, moves[i].holes) + kills_in_hand(rules, &after, values - 1);
        best = kills > best ? kills : best;
    }
    return best;
}

/* The attacker is taken to choose the capture that is hardest to avenge. */
static double unanswered_risk(const RowsRules *rules, const RowsBoard *board, Side attacker) {
    const Sticks *sticks = rows_game(rules)->sticks;
    double risk = 0;
    for (int faces = 0; faces <= sticks->count; faces++) {
        RowsMove moves[MAX_MOVES];
        int steps = sticks->throws[faces].steps;
        double safest = 0;
        for (int i = steps ? rows_moves(rules, board, attacker, steps, moves) : 0; i-- > 0;) {
            if (rows_kills(board, attacker, moves[i].holes) > 0) {
                RowsBoard after = *board;
                rows_play(rules, &after, attacker, moves[i]);
                safest = fmax(safest, 1 - danger_from(rules, &after, side_other(attacker)).any);
            }
        }
        risk += sticks_share(sticks, faces) * safest;
    }
    return risk;
}

static Aftermath aftermath_of(const Rules *rules, const Position *position, Action action) {
    const RowsRules *rows = &rules->rows;
    HandPlay play = hand_play_at(rules, position);
    HandPlay after = hand_play_after(rows, &play, rows_move_of(rules, position, action));
    RowsMove rest[MAX_HAND_MOVES];
    Aftermath seen = {rows_outcome(rows, &after.board, play.side) == ROWS_WON,
                      hand_play_moves(rows, &after, rest) > 0, play.again,
                      rows_is_waiting(&play.board, action.move.to),
                      rows_kills(&play.board, play.side, action.move)};
    seen.turn_kills = seen.kills + kills_in_hand(rows, &after, 2);
    if (!seen.plays_on) {
        seen.risk = danger_from(rows, &after.board, side_other(play.side)).any;
        seen.threat = danger_from(rows, &after.board, play.side).any;
        seen.unanswered =
            rows_game(rows)->pooled ? seen.risk : unanswered_risk(rows, &after.board, side_other(play.side));
    }
    return seen;
}

/* Whoever throws next counts for more. A chance is no reason if the others, taken together, outweigh it. */
static Reason reason_in_chances(const Aftermath *good, const Aftermath *bad) {
    double defence = good->again ? 0.5 : 1;
    double safer = bad->risk - good->risk;
    double guarded = bad->unanswered - good->unanswered;
    double sharper = good->threat - bad->threat;
    double shield = defence * (safer + guarded) / 2;
    double sword = (1.5 - defence) * sharper;
    if (good->plays_on || bad->plays_on || shield + sword <= 0) {
        return (Reason){REASON_DEEPER};
    }
    if (sharper > TELLING && sword > shield) {
        return (Reason){REASON_THREATENS, good->threat, bad->threat};
    }
    return safer > TELLING     ? (Reason){REASON_SAFER, good->risk, bad->risk}
           : guarded > TELLING ? (Reason){REASON_GUARDED, good->unanswered, bad->unanswered}
                               : (Reason){REASON_DEEPER};
}

Reason rows_reason(const Rules *rules, const Position *position, Action better, Action worse) {
    Aftermath good = aftermath_of(rules, position, better);
    Aftermath bad = aftermath_of(rules, position, worse);
    if (good.wins && !bad.wins) {
        return (Reason){REASON_WINS};
    }
    if (good.turn_kills != bad.turn_kills) {
        return (Reason){good.turn_kills < bad.turn_kills ? REASON_DEEPER
                        : good.kills && !bad.turn_kills  ? REASON_CAPTURES
                                                         : REASON_CAPTURES_MORE};
    }
    Reason reason = reason_in_chances(&good, &bad);
    bool active = good.kills && bad.kills && !good.takes_waiting && bad.takes_waiting;
    return reason.kind == REASON_DEEPER && active ? (Reason){REASON_ACTIVE_VICTIM} : reason;
}

int rows_shots(const RowsRules *rules, const RowsBoard *board, Side attacker, Shot shots[MAX_HAND_MOVES]) {
    const Sticks *sticks = rows_game(rules)->sticks;
    Hand values = {0};
    int count = 0;
    for (int faces = 0; faces <= sticks->count; faces++) {
        values.of[sticks->throws[faces].steps] = 1;
    }
    for (int steps = 1; steps <= MAX_VALUE; steps++) {
        RowsMove moves[MAX_MOVES];
        for (int i = values.of[steps] ? rows_moves(rules, board, attacker, steps, moves) : 0; i-- > 0;) {
            if (!moves[i].split && rows_kills(board, attacker, moves[i].holes) > 0) {
                shots[count++] = (Shot){moves[i].holes, steps};
            }
        }
    }
    return count;
}
