#include "ai/family/features.h"

#include <string.h>

#include "ai/rows/board.h"

/* A hole is known by its distance to the end of its lap, or failing that from the start, or else as "the
 * middle". */
enum { NEAR_END = 7, NEAR_START = 4, SLOTS = NEAR_END + NEAR_START + 1 };
enum {
    CHASE_STEPS = 12,
    DOOR_STEPS = 7,
    TALL = 4,
    SEVERAL = 8,
    MANY = 16,
    WIDEST_LEAD = 10,
    COLUMNS_A_WIDTH = 3
};

typedef enum { PREY_IN_PLAY, PREY_WAITING, PREY_STACK, PREY_KINDS } Prey;

/* Where each group of one side's features begins. */
enum {
    AT_PLACE = 0,
    AT_WAITING_PLACE = AT_PLACE + PATH_LAPS * SLOTS,
    AT_STACK = AT_WAITING_PLACE + SLOTS,
    AT_CHASE = AT_STACK + 2 * TALL,
    AT_SHOT = AT_CHASE + PREY_KINDS * CHASE_STEPS,
    AT_DOOR = AT_SHOT + CHASE_STEPS,
    AT_CRAMPED = AT_DOOR + DOOR_STEPS,
    AT_IN_LAP = AT_CRAMPED + 2 * MAX_VALUE,
    AT_PIECES = AT_IN_LAP + PATH_LAPS * SEVERAL,
    AT_WAITING = AT_PIECES + MANY,
    SIDE_FEATURES = AT_WAITING + SEVERAL,
    AT_LEAD = SIDES * SIDE_FEATURES,
    AT_WIDTH = AT_LEAD + 2 * WIDEST_LEAD + 1,
    FEATURES_USED = AT_WIDTH + MAX_COLUMNS / COLUMNS_A_WIDTH + 1
};
_Static_assert((int)FEATURES_USED <= (int)FEATURE_COUNT, "the network has room for every feature");

/* The board as one side runs it: for each lap, one bit a hole in the order that they come. */
typedef struct {
    const RowsRules *rules;
    const RowsPath *path;
    Features *features;
    int first; /* of this side's features */
    uint32_t movers[PATH_LAPS];
    uint32_t waiting;
    uint32_t friends[PATH_LAPS];
    uint32_t blockers[PATH_LAPS];
    uint32_t prey[PATH_LAPS];
    uint32_t waiting_prey;
    uint32_t stacked_prey[PATH_LAPS];
} Sight;

static int capped(int number, int limit) {
    return number < limit ? number : limit - 1;
}

/* Only a crowded board of the greatest widths has more features than are kept. */
static void note(const Sight *sight, int feature) {
    Features *features = sight->features;
    if (features->count < MAX_ACTIVE_FEATURES) {
        features->active[features->count++] = (uint16_t)(sight->first + feature);
    }
}

static void note_each(const Sight *sight, int feature, uint32_t bits) {
    for (; bits; bits &= bits - 1) {
        note(sight, feature);
    }
}

static uint32_t in_order(const RowsRules *rules, Side side, int row, uint32_t columns) {
    return !columns || rows_runs_right(rules, side, row) ? columns : board_mirror(columns, rules->columns);
}

static uint32_t stacks_in(const RowsBoard *board, Side side, int row) {
    uint32_t stacks = 0;
    for (uint32_t left = board->pieces[side][row]; left; left &= left - 1) {
        stacks |= board->heights[rows_hole(row, __builtin_ctz(left))] > 1 ? left & -left : 0;
    }
    return stacks;
}

static void look(Sight *sight, const RowsBoard *board, Side side) {
    const RowsRules *rules = sight->rules;
    const RowsGame *game = rows_game(rules);
    for (int lap = 0; lap < sight->path->count; lap++) {
        int row = rows_row_for(rules, side, sight->path->laps[lap].row);
        uint32_t returning = lap < game->rows ? ~board->returning[row] : board->returning[row];
        uint32_t enemies = in_order(rules, side, row, board->pieces[side_other(side)][row]);
        sight->movers[lap] =
            in_order(rules, side, row, board->pieces[side][row] & returning & ~board->waiting[row]);
        sight->friends[lap] = in_order(rules, side, row, board->pieces[side][row]);
        sight->blockers[lap] = game->block == BLOCK_FRIENDS   ? sight->friends[lap]
                               : game->block == BLOCK_ENEMIES ? enemies
                                                              : 0;
        sight->prey[lap] = lap == 0 && rules->end == END_REFUGE ? 0 : enemies;
        sight->stacked_prey[lap] =
            game->stacks ? in_order(rules, side, row, stacks_in(board, side_other(side), row)) : 0;
    }
    int home = rows_row_for(rules, side, 0);
    int far = rows_row_for(rules, side, game->rows - 1);
    sight->waiting = in_order(rules, side, home, board->waiting[home]);
    sight->waiting_prey = in_order(rules, side, far, board->waiting[far]);
}

static int slot_of(const RowsRules *rules, int along) {
    int to_end = rules->columns - 1 - along;
    return to_end < NEAR_END ? to_end : along < NEAR_START ? NEAR_END + along : SLOTS - 1;
}

static void note_places(const Sight *sight, const RowsBoard *board, Side side) {
    for (int lap = 0; lap < sight->path->count; lap++) {
        int count = 0;
        for (uint32_t left = sight->movers[lap]; left; left &= left - 1) {
            int along = __builtin_ctz(left);
            int height = rows_game(sight->rules)->stacks
                             ? board->heights[rows_stride_hole(sight->rules, side, (Stride){lap, along})]
                             : 1;
            note(sight, AT_PLACE + lap * SLOTS + slot_of(sight->rules, along));
            if (height > 1) {
                note(sight, AT_STACK + (lap == ROWS - 1) * TALL + capped(height - 2, TALL));
            }
            count += height;
        }
        note(sight, AT_IN_LAP + lap * SEVERAL + capped(count, SEVERAL));
    }
    int waiting = 0;
    for (uint32_t left = sight->waiting; left; left &= left - 1, waiting++) {
        note(sight, AT_WAITING_PLACE + slot_of(sight->rules, __builtin_ctz(left)));
    }
    note(sight, AT_WAITING + capped(waiting, SEVERAL));
    note(sight, AT_PIECES + capped(rows_count(board, side) - 1, MANY));
}

/* Takes every runner one hole on, both ways at a fork. */
static void advance(const Sight *sight, uint32_t runners[PATH_LAPS]) {
    uint32_t arriving[PATH_LAPS + 1] = {0}; /* by lap + 1, so that NO_LAP has a place */
    uint32_t last = 1U << (sight->rules->columns - 1);
    for (int lap = 0; lap < sight->path->count; lap++) {
        if (runners[lap] & last) {
            arriving[sight->path->laps[lap].next + 1] = arriving[sight->path->laps[lap].fork + 1] = 1;
        }
    }
    for (int lap = 0; lap < PATH_LAPS; lap++) {
        runners[lap] = (runners[lap] & ~last) << 1 | arriving[lap + 1];
    }
}

/* Enemies that block do not end a chase, since a pool may capture one and go on. */
static void note_chases(const Sight *sight, uint32_t runners[PATH_LAPS]) {
    const RowsGame *game = rows_game(sight->rules);
    uint32_t unblocked[PATH_LAPS];
    memcpy(unblocked, runners, sizeof unblocked);
    for (int step = 0; step < CHASE_STEPS; step++) {
        advance(sight, runners);
        if (game->block != BLOCK_NONE) {
            advance(sight, unblocked);
        }
        bool shot = false;
        int landings = 0;
        for (int lap = 0; lap < sight->path->count; lap++) {
            uint32_t direct = game->block != BLOCK_NONE ? unblocked[lap] : runners[lap];
            uint32_t open = direct & ~sight->friends[lap];
            uint32_t hit = (game->block == BLOCK_FRIENDS ? direct : runners[lap]) & sight->prey[lap];
            if (hit) {
                uint32_t waiting = lap == game->rows - 1 ? hit & sight->waiting_prey : 0;
                note_each(sight, AT_CHASE + PREY_IN_PLAY * CHASE_STEPS + step, hit & ~waiting);
                note_each(sight, AT_CHASE + PREY_WAITING * CHASE_STEPS + step, waiting);
                note_each(sight, AT_CHASE + PREY_STACK * CHASE_STEPS + step, hit & sight->stacked_prey[lap]);
                shot |= (hit & direct) != 0;
            }
            landings += (open != 0) + ((open & (open - 1)) != 0);
            unblocked[lap] &= ~sight->blockers[lap];
        }
        if (shot) {
            note(sight, AT_SHOT + step);
        }
        if (step < MAX_VALUE && landings < 2) {
            note(sight, AT_CRAMPED + 2 * step + landings);
        }
    }
}

/* What a waiting piece could capture by entering and going on. */
static void note_door(const Sight *sight) {
    uint32_t runners[PATH_LAPS] = {sight->waiting};
    for (int step = 0; step < DOOR_STEPS && sight->waiting; step++) {
        advance(sight, runners);
        runners[0] &= step == 0 ? ~sight->friends[0] : ~0U;
        if ((runners[0] & sight->prey[0]) | (runners[1] & sight->prey[1])) {
            note(sight, AT_DOOR + step);
        }
    }
}

void family_features(const RowsRules *rules, const RowsBoard *board, Side thrower, Features *features) {
    int lead = rows_count(board, thrower) - rows_count(board, side_other(thrower));
    features->active[0] =
        (uint16_t)(AT_LEAD + capped(lead < -WIDEST_LEAD ? 0 : lead + WIDEST_LEAD, 2 * WIDEST_LEAD + 1));
    features->active[1] = (uint16_t)(AT_WIDTH + rules->columns / COLUMNS_A_WIDTH);
    features->count = 2;
    for (int turn = 0; turn < SIDES; turn++) {
        Side side = turn == 0 ? thrower : side_other(thrower);
        Sight sight = {rules, rows_path(rules), features, .first = turn * SIDE_FEATURES};
        look(&sight, board, side);
        note_places(&sight, board, side);
        note_door(&sight);
        if (rows_is_held(rules, board, side)) {
            sight.movers[ROWS - 1] = 0;
        }
        note_chases(&sight, sight.movers);
    }
}
