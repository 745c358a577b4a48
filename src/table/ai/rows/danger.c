#include "ai/rows/danger.h"

#include <string.h>

static void add_pool(Pools *pools, Thrown pool) {
    Thrown *same = pools->items;
    while (same < pools->items + pools->count &&
           (same->again != pool.again || memcmp(&same->hand, &pool.hand, sizeof pool.hand) != 0)) {
        same++;
    }
    if (same == pools->items + pools->count) {
        pools->items[pools->count++] = pool;
    } else {
        same->chance += pool.chance;
    }
}

/* With none `left`, a throw stands alone. */
static void throw_on(const RowsRules *rules, Thrown so_far, int left, Pools *pools) {
    const RowsGame *game = rows_game(rules);
    for (int faces = 0; faces <= game->sticks->count; faces++) {
        int steps = game->sticks->throws[faces].steps;
        bool again = rows_throws_again(rules, faces);
        Thrown pool = {so_far.hand, again && (!game->pooled || left == 0),
                       so_far.chance * (float)sticks_share(game->sticks, faces)};
        pool.hand.of[steps] += steps > 0;
        if (again && game->pooled && left > 1) {
            throw_on(rules, pool, left - 1, pools);
        } else {
            add_pool(pools, pool);
        }
    }
}

Pools danger_throws(const RowsRules *rules) {
    return danger_pools(rules, 0);
}

Pools danger_pools(const RowsRules *rules, int longest) {
    Pools pools = {0};
    throw_on(rules, (Thrown){.chance = 1}, longest, &pools);
    return pools;
}

/* Marks in `hit` each enemy that the piece in `hole` can reach. */
static void run(const RowsRules *rules, const RowsBoard *board, Side side, int hole, Hand hand,
                uint32_t hit[ROWS]) {
    bool goes_on = hand_size(&hand) > 1;
    for (int steps = 1; steps <= MAX_VALUE; steps++) {
        RowsMove moves[4];
        int count = hand.of[steps] ? rows_piece_moves(rules, board, side, steps, hole, moves) : 0;
        for (int i = 0; i < count; i++) {
            int to = moves[i].holes.to;
            hit[to / ROW_STRIDE] |= (uint32_t)rows_has(board, side_other(side), to) << to % ROW_STRIDE;
            if (goes_on) {
                RowsBoard after = *board;
                Hand rest = hand;
                rest.of[steps]--;
                rows_play(rules, &after, side, moves[i]);
                run(rules, &after, side, to, rest, hit);
            }
        }
    }
}

Shots danger_shots(const RowsRules *rules, const Pools *pools, const RowsBoard *board, Side attacker) {
    Shots shots = {0};
    for (const Thrown *pool = pools->items; pool < pools->items + pools->count; pool++) {
        uint32_t hit[ROWS] = {0};
        for (int row = 0; row < ROWS; row++) {
            for (uint32_t left = board->pieces[attacker][row]; left; left &= left - 1) {
                run(rules, board, attacker, rows_hole(row, __builtin_ctz(left)), pool->hand, hit);
            }
        }
        shots.any += hit[0] | hit[1] | hit[2] | hit[3] ? pool->chance : 0;
        for (int row = 0; row < ROWS; row++) {
            for (uint32_t left = hit[row]; left; left &= left - 1) {
                shots.at[rows_hole(row, __builtin_ctz(left))] += pool->chance;
            }
        }
    }
    return shots;
}

Shots danger_from(const RowsRules *rules, const RowsBoard *board, Side attacker) {
    Pools pools = danger_pools(rules, LONGEST_POOL);
    return danger_shots(rules, &pools, board, attacker);
}
