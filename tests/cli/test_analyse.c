#include <jansson.h>

#include "base/memory.h"
#include "support/cli.h"
#include "support/scratch.h"
#include "support/suite.h"

#define TRACK(obstacles)                                                                                       \
    "{\"format\": \"sig-track\", \"version\": 1, \"holes\": 40, \"obstacles\": [" obstacles "]}"

START_TEST(gives_exact_and_simulated_figures) {
    CliRun run = CLI(TRACK(""), "analyse", "-", "--json", "--players", "3", "--games", "500");
    json_t *result = json_loads(run.out, 0, NULL);
    ck_assert_int_eq(run.status, 0);
    ck_assert_str_eq(run.err, "");
    ck_assert_double_eq_tol(json_real_value(json_object_get(json_object_get(result, "lone"), "mean_turns")),
                            28.781058, 1e-6);
    ck_assert_uint_eq(json_array_size(json_object_get(result, "win_share")), 3);
    ck_assert_int_eq(json_integer_value(json_object_get(result, "games")), 500);
    json_decref(result);
    cli_free(&run);
}
END_TEST

START_TEST(the_seed_decides_the_figures) {
    CliRun runs[] = {CLI(TRACK(""), "analyse", "-", "--games", "200", "--seed", "5"),
                     CLI(TRACK(""), "analyse", "-", "--games", "200", "--seed", "5"),
                     CLI(TRACK(""), "analyse", "-", "--games", "200", "--seed", "6")};
    ck_assert_str_eq(runs[0].out, runs[1].out);
    ck_assert_str_ne(runs[0].out, runs[2].out);
    for (int i = 0; i < COUNT_OF(runs); i++) {
        cli_free(&runs[i]);
    }
}
END_TEST

START_TEST(refuses_an_unplayable_track_naming_the_hole) {
    CliRun run = CLI(TRACK("{\"hole\": 17, \"barrier\": true, \"effect\": {\"do\": \"move\", \"by\": -3}}"),
                     "analyse", "-", "--json");
    ck_assert_int_eq(run.status, 1);
    ck_assert_str_eq(run.out, "");
    ck_assert_ptr_nonnull(strstr(run.err, "hole 17"));
    cli_free(&run);
}
END_TEST

static const char TOGETHER[] = "{\"format\": \"sig-track\", \"version\": 3, \"holes\": 20, \"entry\": "
                               "\"free\", \"goal\": \"together\", \"rounds\": 12,"
                               "\"things\": [{\"name\": \"Acorn\", \"steps\": 1}]}";

START_TEST(tells_how_often_a_table_wins_together_and_what_can_never_happen) {
    CliRun run = CLI(TOGETHER, "analyse", "-", "--json", "--players", "2", "--games", "300");
    json_t *result = json_loads(run.out, 0, NULL);
    double first;
    double second;
    double lost;
    ck_assert_int_eq(json_unpack(result, "{s:[f, f], s:f}", "win_share", &first, &second, "lost_share", &lost),
                     0);
    ck_assert(first == second && lost > 0.1 && first > 0.1);
    ck_assert_double_eq_tol(first + lost, 1, 1e-9);
    ck_assert_contains(run.err, "Nothing on this track gives");
    json_decref(result);
    cli_free(&run);
    run = CLI(TOGETHER, "analyse", "-", "--games", "10");
    ck_assert_contains(run.out, "Everyone wins together");
    ck_assert_contains(run.out, "Acorn");
    cli_free(&run);
    run = CLI(TOGETHER, "match", "strong", "random", "--track", "-", "--games", "10");
    ck_assert_contains(run.out, "Lost together");
    cli_free(&run);
}
END_TEST

START_TEST(refuses_a_table_of_seven) {
    CliRun run = CLI(TRACK(""), "analyse", "-", "--players", "7");
    ck_assert_int_eq(run.status, 2);
    cli_free(&run);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, gives_exact_and_simulated_figures);
    tcase_add_test(tests, the_seed_decides_the_figures);
    tcase_add_test(tests, refuses_an_unplayable_track_naming_the_hole);
    tcase_add_test(tests, tells_how_often_a_table_wins_together_and_what_can_never_happen);
    tcase_add_test(tests, refuses_a_table_of_seven);
}
