#include "rules/game.h"
#include "support/suite.h"

enum { THROWS = 200000 };

static const double SHARES[][MAX_STICKS + 1] = {
    [GAME_ROWS] = {1 / 64., 6 / 64., 15 / 64., 20 / 64., 15 / 64., 6 / 64., 1 / 64.},
    [GAME_SPIRAL] = {1 / 16., 4 / 16., 6 / 16., 4 / 16., 1 / 16.}};

/* Chi-square values that fair sticks exceed once in a thousand trials: for 6 and 4 degrees of freedom, and
 * for pairs of throws, 48 and 24. */
static const double SINGLE_LIMITS[] = {[GAME_ROWS] = 22.46, [GAME_SPIRAL] = 18.47};
static const double PAIR_LIMITS[] = {[GAME_ROWS] = 84.04, [GAME_SPIRAL] = 51.18};

static double term(int seen, double share) {
    double expected = THROWS * share;
    return (seen - expected) * (seen - expected) / expected;
}

static double chi_square(GameKind kind, const int counts[]) {
    double sum = 0;
    for (int faces = 0; faces <= game_usual_sticks(kind)->count; faces++) {
        sum += term(counts[faces], SHARES[kind][faces]);
    }
    return sum;
}

START_TEST(throws_within_a_game_and_first_throws_of_games_are_fair) {
    GameKind kind = (GameKind)_i;
    int within[MAX_STICKS + 1] = {0};
    int firsts[MAX_STICKS + 1] = {0};
    for (int n = 0; n < THROWS; n++) {
        within[sticks_nth(game_usual_sticks(kind), 8143, n)]++;
        firsts[sticks_nth(game_usual_sticks(kind), (uint64_t)n, 0)]++;
    }
    ck_assert_double_lt(chi_square(kind, within), SINGLE_LIMITS[kind]);
    ck_assert_double_lt(chi_square(kind, firsts), SINGLE_LIMITS[kind]);
}
END_TEST

START_TEST(a_throw_says_nothing_of_the_next) {
    GameKind kind = (GameKind)_i;
    int pairs[MAX_STICKS + 1][MAX_STICKS + 1] = {{0}};
    for (int n = 0; n < THROWS; n++) {
        pairs[sticks_nth(game_usual_sticks(kind), 1, 2 * n)]
             [sticks_nth(game_usual_sticks(kind), 1, 2 * n + 1)]++;
    }
    double sum = 0;
    for (int a = 0; a <= game_usual_sticks(kind)->count; a++) {
        ck_assert_double_eq(sticks_share(game_usual_sticks(kind), a), SHARES[kind][a]);
        for (int b = 0; b <= game_usual_sticks(kind)->count; b++) {
            sum += term(pairs[a][b], SHARES[kind][a] * SHARES[kind][b]);
        }
    }
    ck_assert_double_lt(sum, PAIR_LIMITS[kind]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, throws_within_a_game_and_first_throws_of_games_are_fair, GAME_ROWS,
                        GAME_SPIRAL + 1);
    tcase_add_loop_test(tests, a_throw_says_nothing_of_the_next, GAME_ROWS, GAME_SPIRAL + 1);
}
