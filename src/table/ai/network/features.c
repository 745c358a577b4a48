#include "ai/network/features.h"

#include "ai/network/feature_layout.h"
#include "ai/rows/board.h"
#include "system/simd.h"

_Static_assert((int)FEATURES_USED == (int)FEATURE_COUNT, "FEATURE_COUNT is out of date");

/* Holes along one side's path, the lowest bit first. */
typedef struct {
    uint64_t home;   /* its own threshold */
    uint64_t houses; /* its first house, then its second */
    uint64_t far;    /* the enemy threshold */
} Holes;

typedef struct {
    Holes own;
    Holes enemy; /* on this side's path */
    Holes reach; /* where this side's next throw could land */
    uint64_t waiting;
    int base; /* of its features */
} View;

static int at_most(int value, int limit) {
    return value < limit ? value : limit;
}

static void add(Features *features, int feature) {
    features->active[features->count++] = (uint16_t)feature;
}

/* One of `limit` features, by how many holes there are; none if there are none. It does not branch. */
static void add_tally(Features *features, int first, int tally, int limit) {
    features->active[features->count] = (uint16_t)(first + at_most(tally, limit) - 1);
    features->count += tally > 0;
}

static int tally(uint64_t holes) {
    return __builtin_popcountll(holes);
}

static int tally_shared(Holes a, Holes b) {
    return tally(a.houses & b.houses) + tally((a.home & b.home) << ROW_STRIDE | (a.far & b.far));
}

static Holes holes_of(const RowsBits *board, Side side, int columns) {
    const uint32_t *rows = board->pieces[side];
    uint64_t second = board_mirror(rows[1], columns);
    uint64_t fourth = board_mirror(rows[3], columns);
    return side == SIDE_PEBBLES ? (Holes){rows[0], second | (uint64_t)rows[2] << columns, fourth}
                                : (Holes){fourth, rows[2] | second << columns, rows[0]};
}

/* Both sides run each row the same way, but take the rows in opposite orders. */
static Holes as_enemy_sees(Holes holes, int columns) {
    uint64_t first_house = holes.houses & ((1ULL << columns) - 1);
    return (Holes){holes.far, holes.houses >> columns | first_house << columns, holes.home};
}

static Holes one_step_on(const RowsRules *rules, Holes holes) {
    int columns = rules->columns;
    uint64_t row = (1ULL << columns) - 1;
    uint64_t at_fork = holes.houses >> (2 * columns - 1);
    uint64_t returning = rules->end == END_CIRCUIT ? at_fork | holes.far >> (columns - 1) << columns : 0;
    return (Holes){holes.home << 1 & row,
                   (holes.houses << 1 & (row << columns | row)) | holes.home >> (columns - 1) | returning,
                   (holes.far << 1 & row) | at_fork};
}

static Holes either(Holes a, Holes b) {
    return (Holes){a.home | b.home, a.houses | b.houses, a.far | b.far};
}

static void add_row(Features *features, int first, uint64_t row, int columns) {
    for (; row; row &= row - 1) {
        int from_start = __builtin_ctzll(row);
        int to_end = columns - 1 - from_start;
        add(features, first + (to_end < NEAR_END ? to_end : NEAR_END + at_most(from_start, NEAR_START)));
    }
}

static void add_places(Features *features, const View *view, int columns) {
    uint64_t row = (1ULL << columns) - 1;
    const uint64_t laps[ROWS] = {view->own.home & ~view->waiting, view->own.houses & row,
                                 view->own.houses >> columns, view->own.far};
    for (int lap = 0; lap < ROWS; lap++) {
        add_row(features, view->base + AT_PLACE + lap * SLOTS, laps[lap], columns);
    }
    add_row(features, view->base + AT_WAITING_PLACE, view->waiting, columns);
    add_tally(features, view->base + AT_PIECES, tally_shared(view->own, view->own), MANY);
    add_tally(features, view->base + AT_WAITING, tally(view->waiting), SEVERAL);
    add_tally(features, view->base + AT_HOUSED, tally(view->own.houses), SEVERAL);
    add_tally(features, view->base + AT_RAIDERS, tally(view->own.far), SEVERAL);
    uint64_t at_door = view->enemy.houses & ((1U << DOOR_HOLES) - 1);
    for (at_door = view->waiting ? at_door : 0; at_door; at_door &= at_door - 1) {
        add(features, view->base + AT_DOOR + __builtin_ctzll(at_door));
    }
}

/* What lies each number of steps ahead of the side's pieces. Fills in the view's reach. */
static void add_chases(Features *features, const RowsRules *rules, View *view) {
    static const int SHOT_OF[CHASE_STEPS] = {SHOT_1, SHOT_2, 0, SHOT_4, 0, SHOT_6};
    Holes ahead = {view->own.home & ~view->waiting, view->own.houses, view->own.far};
    view->reach = rules->entry == ENTRY_QUEUE ? (Holes){.houses = view->waiting != 0}
                                              : one_step_on(rules, (Holes){.home = view->waiting});
    int shots = tally_shared(view->reach, view->enemy) ? SHOT_1 | SHOT_6 : 0;
#pragma GCC unroll 12
    for (int step = 0; step < CHASE_STEPS; step++) {
        ahead = one_step_on(rules, ahead);
        int chased = tally(ahead.houses & view->enemy.houses) + tally(ahead.home & view->enemy.home);
        int raided = tally(ahead.far & view->enemy.far);
        add_tally(features, view->base + AT_CHASE + step * FEW, chased, FEW);
        add_tally(features, view->base + AT_RAID + step * FEW, raided, FEW);
        if (SHOT_OF[step]) {
            shots |= chased + raided ? SHOT_OF[step] : 0;
            view->reach = either(view->reach, ahead);
            add_tally(features, view->base + AT_BLOCKED + step * FEW, tally_shared(ahead, view->own), FEW);
        }
    }
    add(features, view->base + AT_SHOTS + shots);
}

/* A piece under a shot is covered if its captor could be captured in return. */
static void add_dangers(Features *features, const View *view, Holes shot) {
    Holes own = view->own;
    Holes threatened = {own.home & shot.home, own.houses & shot.houses, own.far & shot.far};
    int covered = tally_shared(threatened, view->reach);
    add_tally(features, view->base + AT_COVERED, covered, FEW);
    add_tally(features, view->base + AT_EXPOSED, tally_shared(threatened, own) - covered, FEW);
}

VECTOR_FUNCTION(void, features_of,
                (const RowsRules *rules, const RowsBits *board, Side thrower, Features *features),
                (rules, board, thrower, features)) {
    int columns = rules->columns;
    View views[SIDES] = {
        {.own = holes_of(board, SIDE_PEBBLES, columns), .waiting = board->waiting[SIDE_PEBBLES]},
        {.own = holes_of(board, SIDE_TWIGS, columns),
         .waiting = board_mirror(board->waiting[SIDE_TWIGS], columns)}};
    views[side_other(thrower)].base = SIDE_FEATURES;
    features->count = 0;
    for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
        views[side].enemy = as_enemy_sees(views[side_other(side)].own, columns);
    }
    /* The thrower comes first, so that the sums are the same whichever side it is. */
    View *first = &views[thrower];
    View *second = &views[side_other(thrower)];
    add_places(features, first, columns);
    add_places(features, second, columns);
    add_chases(features, rules, first);
    add_chases(features, rules, second);
    add_dangers(features, first, as_enemy_sees(second->reach, columns));
    add_dangers(features, second, as_enemy_sees(first->reach, columns));
    int lead = tally_shared(first->own, first->own) - tally_shared(second->own, second->own);
    add(features, AT_LEAD + WIDEST_LEAD - at_most(-at_most(lead, WIDEST_LEAD), WIDEST_LEAD));
    add(features, AT_COLUMNS + columns - MIN_COLUMNS);
    add_tally(features, AT_STEP_ENTRY, rules->entry == ENTRY_STEP, 1);
    add_tally(features, AT_NO_EXTRA_THROW, !rules->extra_throw, 1);
}
