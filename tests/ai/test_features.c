/* The features restate the path and the throws in bits, for speed. Here they are found from the rules. */
#include "ai/network/feature_layout.h"
#include "fixtures.h"

enum { HOLES = ROWS * ROW_STRIDE };

typedef struct {
    bool has[HOLES];
} RowsHoles;

/* Where the pieces in `from` could go by this throw, each alone on the board. */
static RowsHoles alone_after(const RowsRules *rules, Side side, RowsHoles from, int faces) {
    RowsHoles to = {0};
    for (int hole = 0; hole < HOLES; hole++) {
        RowsBits board = {0};
        Move moves[MAX_MOVES];
        board_put(&board, side, hole, false);
        for (int count = from.has[hole] ? bits_moves(rules, &board, side, faces, moves) : 0; count > 0;) {
            to.has[moves[--count].to] = true;
        }
    }
    return to;
}

static void expect_tally(int expected[], int first, int tally) {
    if (tally > 0) {
        expected[first + (tally < FEW ? tally : FEW) - 1]++;
    }
}

static void expect_chases(const RowsRules *rules, const RowsBits *board, Side side, int expected[]) {
    RowsHoles ahead = {0};
    for (int hole = 0; hole < HOLES; hole++) {
        ahead.has[hole] = bits_has(board, side, hole) && !bits_is_waiting(board, side, hole);
    }
    for (int step = 0; step < CHASE_STEPS; step++) {
        int enemies[2] = {0};
        ahead = alone_after(rules, side, ahead, FACES_SIG);
        for (int hole = 0; hole < HOLES; hole++) {
            if (ahead.has[hole] && bits_has(board, side_other(side), hole)) {
                enemies[bits_place_of(rules, side, hole) / rules->columns == ROWS - 1]++;
            }
        }
        expect_tally(expected, AT_CHASE + step * FEW, enemies[0]);
        expect_tally(expected, AT_RAID + step * FEW, enemies[1]);
    }
}

static void expect_shots(const RowsRules *rules, const RowsBits *board, Side side, int expected[]) {
    static const int SHOT_OF_FACES[] = {SHOT_6, 0, SHOT_2, SHOT_1, SHOT_4, 0, SHOT_6};
    int shots = 0;
    for (int faces = 0; faces < COUNT_OF(SHOT_OF_FACES); faces++) {
        Choice choice = choice_of(rules, board, side, faces);
        ck_assert(choice.count == 0 || SHOT_OF_FACES[faces]);
        for (int i = 0; i < choice.count; i++) {
            shots |= board_move_captures(board, side, choice.moves[i]) ? SHOT_OF_FACES[faces] : 0;
        }
    }
    expected[AT_SHOTS + shots]++;
}

static void expect_dangers(const RowsRules *rules, const RowsBits *board, Side side, int expected[]) {
    int threatened[2] = {0};
    for (int hole = 0; hole < HOLES; hole++) {
        if (bits_has(board, side, hole) && board_shots_at(rules, board, side_other(side), hole) > 0) {
            RowsBits taken = *board;
            board_lift(&taken, side, hole);
            threatened[board_shots_at(rules, &taken, side, hole) > 0]++;
        }
    }
    expect_tally(expected, AT_EXPOSED, threatened[false]);
    expect_tally(expected, AT_COVERED, threatened[true]);
}

static void compare_range(const int found[], const int expected[], int first, int end) {
    for (int feature = first; feature < end; feature++) {
        if (found[feature] != expected[feature]) {
            ck_abort_msg("feature %d is there %d times, not %d", feature, found[feature], expected[feature]);
        }
    }
}

static void compare_features(void *compared, const Rules *rules, const Position *position, Action action) {
    if (action.kind == ACTION_THROW) {
        return;
    }
    Features features;
    int found[FEATURE_COUNT] = {0};
    RowsBits board = bits_of(&position->board);
    features_of(&rules->rows, &board, SIDE_PEBBLES, &features);
    for (int i = 0; i < features.count; i++) {
        found[features.active[i]]++;
    }
    for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
        const int *own = found + (size_t)side * SIDE_FEATURES;
        int expected[SIDE_FEATURES] = {0};
        expect_chases(&rules->rows, &board, side, expected);
        expect_shots(&rules->rows, &board, side, expected);
        expect_dangers(&rules->rows, &board, side, expected);
        compare_range(own, expected, AT_CHASE, AT_DOOR);
        compare_range(own, expected, AT_SHOTS, AT_BLOCKED);
        compare_range(own, expected, AT_EXPOSED, AT_PIECES);
    }
    ++*(int *)compared;
}

START_TEST(distances_shots_and_dangers_are_those_of_the_rules) {
    static const int WIDTHS[] = {MIN_COLUMNS, 5, DEFAULT_COLUMNS, MAX_COLUMNS};
    int compared = 0;
    for (int i = 0; i < COUNT_OF(WIDTHS); i++) {
        RowsRules rules = house_rules(WIDTHS[i], WIDTHS[i] < 12 ? WIDTHS[i] : 12, _i);
        watch_random_games(&rules, MAX_COLUMNS / WIDTHS[i], compare_features, &compared);
    }
    ck_assert_int_gt(compared, 500);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, distances_shots_and_dangers_are_those_of_the_rules, 0, HOUSE_RULES);
}
