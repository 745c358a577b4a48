#include <jansson.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/cli.h"
#include "support/scratch.h"
#include "support/suite.h"

#define GAME(rules, actions)                                                                                   \
    "{\"format\": \"sig-game\", \"version\": 1, \"rules\": {\"game\": \"rows\", " rules "},"                   \
    "\"players\": [{\"name\": \"A\\u001b\"}, {}], \"actions\": [" actions "]}"
#define OPENING "\"throw 3\", \"move d1-d2\", \"throw 2\", \"move d2-b2\", \"throw 5\", \"throw 3\""

static const char CHOICE_DUE[] = GAME("\"columns\": 4, \"pieces\": 3", OPENING);
static const char CHOICE_MADE[] = GAME("\"columns\": 4, \"pieces\": 3", OPENING ", \"move b2-a2\"");
static const char SPIRAL_GAME[] = TEST_DATA "/v1/spiral.siggame";
static const char TRACK[] = TEST_DATA "/v1/thorn-road.sigtrack";

/* Of a run that must have gone well, which it frees. */
static json_t *result_of(CliRun run) {
    ck_assert_msg(run.status == 0, "%s", run.err);
    json_t *result = json_loads(run.out, 0, NULL);
    ck_assert_ptr_nonnull(result);
    cli_free(&run);
    return result;
}

START_TEST(a_hint_is_exact_unless_tables_are_refused) {
    json_t *results[] = {result_of(CLI(CHOICE_DUE, "hint", "-", "--json", "--no-tables")), NULL};
    ck_assert_int_ne(access(".cache", F_OK), 0);
    results[1] = result_of(CLI(CHOICE_DUE, "hint", "-", "--json"));
    ck_assert_int_eq(scratch_count(".cache/sig/tables"), 1);
    double wins[2];
    for (int tables = 0; tables <= 1; tables++) {
        double best;
        double second;
        int exact;
        ck_assert_int_eq(json_unpack(results[tables], "{s:[{s:f}, {s:f}!], s:f, s:b}", "moves", "win", &best,
                                     "win", &second, "win", &wins[tables], "exact", &exact),
                         0);
        ck_assert(best == wins[tables] && second < best && exact == tables);
        json_decref(results[tables]);
    }
    ck_assert_double_eq_tol(wins[0], wins[1], 0.01);
}
END_TEST

START_TEST(the_solver_and_the_hint_agree_on_the_opening) {
    json_t *solved = result_of(CLI("", "solve", "--columns", "6", "--pieces", "2", "--json"));
    json_t *hint = result_of(CLI(GAME("\"columns\": 6, \"pieces\": 2", ""), "hint", "-", "--json"));
    ck_assert(json_equal(json_object_get(solved, "first_thrower_wins"), json_object_get(hint, "win")));
    ck_assert_int_gt(json_integer_value(json_object_get(solved, "positions")), 10000);
    ck_assert_int_eq(json_unpack(hint, "{s:[!]}", "moves"), 0);
    json_decref(solved);
    json_decref(hint);
}
END_TEST

START_TEST(a_review_gives_each_choice_and_each_side) {
    json_t *review = result_of(CLI(CHOICE_MADE, "review", "-", "--json"));
    const char *action;
    const char *best;
    int number;
    double loss;
    double luck;
    double total;
    ck_assert_int_eq(json_unpack(review, "{s:[{s:i, s:s, s:s, s:f}!], s:{s:{s:f, s:f}}}", "choices", "number",
                                 &number, "action", &action, "best", &best, "loss", &loss, "sides", "pebbles",
                                 "luck", &luck, "loss", &total),
                     0);
    ck_assert_str_eq(action, "move b2-a2");
    ck_assert_int_eq(strcmp(action, best) == 0, loss == 0);
    ck_assert(number == 7 && loss == total && luck > 0);
    ck_assert_uint_eq(json_array_size(json_object_get(review, "chances")), 8);
    json_decref(review);
}
END_TEST

START_TEST(a_review_of_a_race_gives_each_player) {
    json_t *review = result_of(CLI("", "review", SPIRAL_GAME, "--json"));
    json_t *players = json_object_get(review, "players");
    double starts = 0;
    double wins = 0;
    for (size_t seat = 0; seat < json_array_size(players); seat++) {
        double start;
        double win;
        double luck;
        ck_assert_int_eq(json_unpack(json_array_get(players, seat), "{s:f, s:f, s:f}", "start", &start, "win",
                                     &win, "luck", &luck),
                         0);
        starts += start;
        wins += win;
    }
    ck_assert_double_eq_tol(starts, 1, 0.02);
    ck_assert_double_eq_tol(wins, 1, 0.02);
    ck_assert(json_is_array(json_object_get(review, "choices")));
    json_decref(review);
}
END_TEST

START_TEST(a_review_in_words_lists_each_choice) {
    CliRun run = CLI(CHOICE_MADE, "review", "-");
    ck_assert_contains(run.out, "7. move b2-a2");
    cli_free(&run);
}
END_TEST

START_TEST(a_hint_before_a_throw_weighs_the_things_to_use) {
    static const char GAME[] =
        "{\"format\": \"sig-game\", \"version\": 3, \"players\": [{}, {}], \"actions\": [], \"rules\": "
        "{\"game\": \"spiral\","
        "\"track\": {\"format\": \"sig-track\", \"version\": 3, \"holes\": 20, \"entry\": \"free\","
        "\"things\": [{\"start\": 1, \"use\": {\"do\": \"win\"}}]}}}";
    json_t *result = result_of(CLI(GAME, "hint", "-", "--json"));
    const char *best;
    const char *other;
    ck_assert_int_eq(
        json_unpack(result, "{s:[!], s:[{s:s}, {s:s}!]}", "moves", "uses", "action", &best, "action", &other),
        0);
    ck_assert_str_eq(best, "use thing1");
    ck_assert_str_eq(other, "throw");
    json_decref(result);
}
END_TEST

START_TEST(a_match_follows_its_seed) {
    json_t *results[3];
    for (int i = 0; i < COUNT_OF(results); i++) {
        results[i] = result_of(CLI("", "match", "casual", "random", "--preset", "one-way", "--games", "333",
                                   "--seed", i < 2 ? "5" : "6", "--json"));
    }
    int first;
    int second;
    int draws;
    ck_assert_int_eq(json_unpack(results[0], "{s:[i, i], s:i}", "wins", &first, &second, "draws", &draws), 0);
    ck_assert(first + second + draws == 333 && first > second && draws > 0);
    ck_assert(json_equal(results[0], results[1]) && !json_equal(results[0], results[2]));
    for (int i = 0; i < COUNT_OF(results); i++) {
        json_decref(results[i]);
    }
}
END_TEST

START_TEST(a_puzzle_is_a_game_that_ends_at_the_choice) {
    json_t *puzzle = result_of(CLI("", "puzzle", "--seed", "3", "--json"));
    char *game = json_dumps(json_object_get(puzzle, "game"), 0);
    json_t *hint = result_of(CLI(game, "hint", "-", "--json", "--no-tables"));
    json_t *first = json_array_get(json_object_get(hint, "moves"), 0);
    ck_assert(json_equal(json_object_get(first, "action"), json_object_get(puzzle, "best")));
    free(game);
    json_decref(puzzle);
    json_decref(hint);
}
END_TEST

static const struct {
    const char *arguments[8];
    int status;
    const char *said;
} CALLS[] = {
    {{"hint", "-", "--no-tables"}, 0, "A\uFFFD is to choose"},
    {{"hint", "-", "--level", "beginner"}, 0, "brings a piece in"},
    {{"hint", SPIRAL_GAME}, 0, "estimates"},
    {{"review", "-", "--no-tables"}, 0, "Pebbles: luck +"},
    {{"review", SPIRAL_GAME}, 0, "Winning chance: about"},
    {{"match", "greedy", "random", "--games", "1"}, 0, "Wins: greedy"},
    {{"solve", "--pieces", "1", "--end", "stop"}, 0, "perfect play"},
    {{"puzzle"}, 0, "Which move is best?"},
    {{"puzzle", "--seed", "soon"}, 2, "--seed"},
    {{"match", "strong", "random", "--track", TRACK, "--rules", "lively"}, 0, "Wins: strong"},
    {{"match", "strong", "greedy", "--track", TRACK}, 2, "only rows"},
    {{"match", "strong", "random", "--track", TRACK, "--columns", "5"}, 2, "--columns"},
    {{"match", "strong", "random", "--rules", "lively"}, 2, "--track"},
    {{"match", "strong", "random", "--track", "absent"}, 1, "absent"},
    {{"hint", TRACK}, 1, "not a game"},
    {{"review", "absent"}, 1, "absent"},
    {{"hint", "-", "--level", "greedy"}, 2, "beginner, casual"},
    {{"match", "master", "perfect"}, 2, "lookahead"},
    {{"match", "master", "random", "--games", "0"}, 2, "--games"},
    {{"solve", "--pieces", "5"}, 2, "from 1 to 4"},
    {{"solve", "--columns", "8"}, 2, "GB of memory"},
};

START_TEST(each_call_has_its_status_and_its_words) {
    CliRun run = cli_run(CHOICE_DUE, CALLS[_i].arguments);
    ck_assert_int_eq(run.status, CALLS[_i].status);
    ck_assert_contains(run.status ? run.err : run.out, CALLS[_i].said);
    cli_free(&run);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, a_review_of_a_race_gives_each_player);
    tcase_add_test(tests, a_review_in_words_lists_each_choice);
    tcase_add_test(tests, a_hint_is_exact_unless_tables_are_refused);
    tcase_add_test(tests, the_solver_and_the_hint_agree_on_the_opening);
    tcase_add_test(tests, a_review_gives_each_choice_and_each_side);
    tcase_add_test(tests, a_hint_before_a_throw_weighs_the_things_to_use);
    tcase_add_test(tests, a_match_follows_its_seed);
    tcase_add_test(tests, a_puzzle_is_a_game_that_ends_at_the_choice);
    tcase_add_loop_test(tests, each_call_has_its_status_and_its_words, 0, COUNT_OF(CALLS));
}
