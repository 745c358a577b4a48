#include "ai/hint.h"
#include "ai/network/weights.h"
#include "fixtures.h"
#include "support/scratch.h"
#include "system/directory.h"

typedef enum { HARM_FLIPPED_BIT, HARM_CUT_SHORT, HARM_EMPTIED, HARM_LENGTHENED, HARM_COUNT } Harm;

static const RowsRules SMALL = {4, 2, ENTRY_QUEUE, END_CIRCUIT, true};

static FileContent content_of(const char *path) {
    FileContent content;
    ck_assert_int_eq(file_read(path, 1 << 20, &content), FILE_OK);
    return content;
}

static void write_harmed(const char *path, FileContent content, Harm harm) {
    const size_t sizes[HARM_COUNT] = {content.size, content.size - 1, 0, content.size + 1};
    char *bytes = memory_new(content.size + 1, 1);
    memcpy(bytes, content.bytes, content.size);
    bytes[content.size / 2] ^= harm == HARM_FLIPPED_BIT;
    ck_assert_int_eq(file_replace(path, bytes, sizes[harm]), FILE_OK);
    free(bytes);
}

static Hint opening_hint(Engine *engine, RowsRules rows) {
    Rules rules = two_seats(rows);
    Position position = game_start(&rules);
    Hint hint;
    ck_assert(hint_rate(engine, &rules, &position, LEVEL_MASTER, NULL, &hint));
    return hint;
}

/* Prepares a new engine, and returns the path of the table that it then has. */
static Path prepare_anew(void) {
    Engine *engine = shipped_engine("cache");
    engine_prepare(engine, &SMALL, NULL);
    EvaluatorRef ref = engine_acquire_evaluator(engine, &SMALL, NULL);
    ck_assert_ptr_nonnull(ref.evaluator.solution);
    Path path = solution_path(ref.evaluator.solution, "cache/tables");
    evaluator_release(&ref);
    engine_close(engine);
    return path;
}

START_TEST(without_weights_it_says_so_and_counts_pieces) {
    Report report = {0};
    Engine *engine = engine_open("/nowhere", NULL, &report);
    ck_assert_contains(report.error.text, path_join("/nowhere", "weights").text);
    ck_assert_int_eq(report.trouble, TROUBLE_ACCESS);
    RowsRules rules = rows_preset_mzab(6);
    EvaluatorRef ref = engine_acquire_evaluator(engine, &rules, NULL);
    ck_assert_double_gt(share_won(&ref.evaluator, CONTESTANT_MASTER, CONTESTANT_GREEDY, 100), 0.6);
    evaluator_release(&ref);
    engine_close(engine);
}
END_TEST

/* Copies the shipped weights into the working folder, harming one file. */
static void copy_weights(const char *harmed, Harm harm) {
    Path shipped = path_join(folders_assets().text, "weights");
    directory_make("weights");
    for (int i = 0; i <= NETWORK_KINDS; i++) {
        const char *name = i < NETWORK_KINDS ? weights_name((NetworkKind)i) : OPPONENT_MODEL_NAME;
        FileContent content = content_of(weights_path(shipped.text, name).text);
        file_replace(weights_path("weights", name).text, content.bytes, content.size);
        if (strcmp(name, harmed) == 0) {
            write_harmed(weights_path("weights", name).text, content, harm);
        }
        free(content.bytes);
    }
}

START_TEST(damaged_opponent_model_is_named_and_done_without) {
    copy_weights(OPPONENT_MODEL_NAME, HARM_FLIPPED_BIT);
    Report report = {0};
    Engine *engine = engine_open(".", NULL, &report);
    ck_assert_contains(report.error.text, "guile.weights");
    RowsRules rules = rows_preset_mzab(8);
    EvaluatorRef ref = engine_acquire_evaluator(engine, &rules, NULL);
    ck_assert_ptr_null(ref.evaluator.opponent_model);
    ck_assert_double_gt(share_won(&ref.evaluator, CONTESTANT_MASTER, CONTESTANT_RANDOM, 10), 0.7);
    evaluator_release(&ref);
    engine_close(engine);
}
END_TEST

START_TEST(a_damaged_network_is_named_and_the_others_are_kept) {
    copy_weights("mzab", (Harm)_i);
    Report report = {0};
    Engine *engine = engine_open(".", NULL, &report);
    ck_assert_contains(report.error.text, "mzab.weights” is damaged");
    for (int columns = 7; columns <= 8; columns++) {
        RowsRules rules = rows_preset_mzab(columns);
        EvaluatorRef ref = engine_acquire_evaluator(engine, &rules, NULL);
        ck_assert_int_eq(ref.evaluator.networks[SIDE_PEBBLES] == NULL, columns == 8);
        evaluator_release(&ref);
    }
    engine_close(engine);
}
END_TEST

START_TEST(a_sound_cache_is_kept_and_a_damaged_one_rebuilt) {
    Path table = prepare_anew();
    FileContent first = content_of(table.text);
    FileState state;
    file_state(prepare_anew().text, &state);
    ck_assert_uint_eq(state.stamp, first.state.stamp);
    write_harmed(table.text, first, (Harm)_i);
    FileContent again = content_of(prepare_anew().text);
    ck_assert_uint_eq(again.size, first.size);
    ck_assert_int_eq(memcmp(again.bytes, first.bytes, first.size), 0);
    free(first.bytes);
    free(again.bytes);
}
END_TEST

START_TEST(only_the_latest_table_is_used_but_a_loan_outlives_it) {
    Engine *engine = shipped_engine("cache");
    RowsRules other = house_rules(4, 2, 1);
    RowsBits start = bits_start(&SMALL);
    Hint estimate = opening_hint(engine, SMALL);
    engine_prepare(engine, &SMALL, NULL);
    Hint exact = opening_hint(engine, SMALL);
    ck_assert(exact.exact && !estimate.exact && !opening_hint(engine, other).exact);
    ck_assert_double_eq_tol(estimate.win, exact.win, 0.02);
    EvaluatorRef ref = engine_acquire_evaluator(engine, &SMALL, NULL);
    engine_prepare(engine, &other, NULL);
    ck_assert(opening_hint(engine, other).exact && !opening_hint(engine, SMALL).exact);
    ck_assert_double_eq(search_throw(&ref.evaluator, &start, SIDE_PEBBLES, 0), exact.win);
    evaluator_release(&ref);
    engine_close(engine);
}
END_TEST

START_TEST(a_table_needs_a_cache_folder_but_not_a_writable_one) {
    static const char *const CACHES[] = {NULL, "", "/dev/null/cache"};
    Engine *engine = shipped_engine(CACHES[_i]);
    atomic_bool cancel = true;
    engine_prepare(engine, &SMALL, &cancel);
    ck_assert(!opening_hint(engine, SMALL).exact);
    engine_prepare(engine, &SMALL, NULL);
    ck_assert_int_eq(opening_hint(engine, SMALL).exact, _i == 2);
    engine_close(engine);
}
END_TEST

START_TEST(four_columns_and_wider_endings_are_cheap) {
    RowsRules four = rows_preset_mzab(4);
    RowsRules eight = rows_preset_mzab(8);
    RowsBits full = bits_start(&four);
    RowsBits ending = board_named("a2 b2 c2", "a3 b3");
    ck_assert(engine_could_solve(&four, &full));
    ck_assert(engine_could_solve(&eight, &ending));
    ck_assert(!engine_could_solve(&eight, &full));
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, damaged_opponent_model_is_named_and_done_without);
    tcase_add_test(tests, without_weights_it_says_so_and_counts_pieces);
    tcase_add_loop_test(tests, a_damaged_network_is_named_and_the_others_are_kept, 0, HARM_COUNT);
    tcase_add_loop_test(tests, a_sound_cache_is_kept_and_a_damaged_one_rebuilt, 0, HARM_COUNT);
    tcase_add_test(tests, only_the_latest_table_is_used_but_a_loan_outlives_it);
    tcase_add_loop_test(tests, a_table_needs_a_cache_folder_but_not_a_writable_one, 0, 3);
    tcase_add_test(tests, four_columns_and_wider_endings_are_cheap);
}
