#include <stdio.h>
#include <unistd.h>

#include "ai/hint.h"
#include "ai/weights.h"
#include "fixtures.h"
#include "system/directory.h"

typedef enum { HARM_FLIPPED_BIT, HARM_CUT_SHORT, HARM_EMPTIED, HARM_LENGTHENED, HARM_COUNT } Harm;

static const RowsRules SMALL = {4, 2, ENTRY_QUEUE, END_CIRCUIT, true};

static Path new_folder(void) {
    Path folder = {"/tmp/sig-brain-XXXXXX"};
    ck_assert_ptr_nonnull(mkdtemp(folder.text));
    return folder;
}

static void remove_file(const char *name, const FileState *state, void *folder) {
    (void)state;
    remove(path_join(folder, name).text);
}

static void remove_folder(Path folder, const char *inner) {
    Path path = path_join(folder.text, inner);
    directory_visit(path.text, remove_file, path.text);
    rmdir(path.text);
    rmdir(folder.text);
}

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

static Hint opening_hint(Brain *brain, RowsRules rows) {
    Rules rules = two_seats(rows);
    Position position = game_start(&rules);
    Hint hint;
    ck_assert(hint_rate(brain, &rules, &position, LEVEL_MASTER, NULL, &hint));
    return hint;
}

/* Prepares a new brain, and returns the path of the table that it then has. */
static Path prepare_anew(const char *cache) {
    Brain *brain = shipped_brain(cache);
    brain_prepare(brain, &SMALL, NULL);
    Loan loan = brain_lend(brain, &SMALL, NULL);
    ck_assert_ptr_nonnull(loan.judge.solution);
    Path path = solution_path(loan.judge.solution, path_join(cache, "tables").text);
    loan_end(&loan);
    brain_close(brain);
    return path;
}

START_TEST(without_weights_it_says_so_and_counts_pieces) {
    Report report = {0};
    Brain *brain = brain_open("/nowhere", NULL, &report);
    ck_assert_ptr_nonnull(strstr(report.error.text, "/nowhere/weights/"));
    ck_assert_int_eq(report.trouble, TROUBLE_ACCESS);
    RowsRules rules = rows_preset_mzab(6);
    Loan loan = brain_lend(brain, &rules, NULL);
    ck_assert_double_gt(share_won(&loan.judge, CONTESTANT_MASTER, CONTESTANT_GREEDY, 100), 0.6);
    loan_end(&loan);
    brain_close(brain);
}
END_TEST

START_TEST(a_damaged_network_is_named_and_the_others_are_kept) {
    Path assets = new_folder();
    Path folder = path_join(assets.text, "weights");
    directory_make(folder.text);
    for (School school = 0; school <= SCHOOL_STOP; school++) {
        FileContent content =
            content_of(weights_path(path_join(folders_assets().text, "weights").text, school).text);
        file_replace(weights_path(folder.text, school).text, content.bytes, content.size);
        if (school == SCHOOL_MZAB) {
            write_harmed(weights_path(folder.text, school).text, content, (Harm)_i);
        }
        free(content.bytes);
    }
    Report report = {0};
    Brain *brain = brain_open(assets.text, NULL, &report);
    ck_assert_ptr_nonnull(strstr(report.error.text, "mzab.weights” is damaged"));
    for (int columns = 7; columns <= 8; columns++) {
        RowsRules rules = rows_preset_mzab(columns);
        Loan loan = brain_lend(brain, &rules, NULL);
        ck_assert_int_eq(loan.judge.network == NULL, columns == 8);
        loan_end(&loan);
    }
    brain_close(brain);
    remove_folder(assets, "weights");
}
END_TEST

START_TEST(a_sound_cache_is_kept_and_a_damaged_one_rebuilt) {
    Path cache = new_folder();
    Path table = prepare_anew(cache.text);
    FileContent first = content_of(table.text);
    FileState state;
    file_state(prepare_anew(cache.text).text, &state);
    ck_assert_uint_eq(state.stamp, first.state.stamp);
    write_harmed(table.text, first, (Harm)_i);
    FileContent again = content_of(prepare_anew(cache.text).text);
    ck_assert_uint_eq(again.size, first.size);
    ck_assert_int_eq(memcmp(again.bytes, first.bytes, first.size), 0);
    free(first.bytes);
    free(again.bytes);
    remove_folder(cache, "tables");
}
END_TEST

START_TEST(only_the_latest_table_is_used_but_a_loan_outlives_it) {
    Path cache = new_folder();
    Brain *brain = shipped_brain(cache.text);
    RowsRules other = house_rules(4, 2, 1);
    RowsBoard start = rows_start(&SMALL);
    Hint estimate = opening_hint(brain, SMALL);
    brain_prepare(brain, &SMALL, NULL);
    Hint exact = opening_hint(brain, SMALL);
    ck_assert(exact.exact && !estimate.exact && !opening_hint(brain, other).exact);
    ck_assert_double_eq_tol(estimate.win, exact.win, 0.02);
    Loan loan = brain_lend(brain, &SMALL, NULL);
    brain_prepare(brain, &other, NULL);
    ck_assert(opening_hint(brain, other).exact && !opening_hint(brain, SMALL).exact);
    ck_assert_double_eq(search_throw(&loan.judge, &start, SIDE_PEBBLES, 0), exact.win);
    loan_end(&loan);
    brain_close(brain);
    remove_folder(cache, "tables");
}
END_TEST

START_TEST(a_table_needs_a_cache_folder_but_not_a_writable_one) {
    static const char *const CACHES[] = {NULL, "", "/dev/null/cache"};
    Brain *brain = shipped_brain(CACHES[_i]);
    atomic_bool cancel = true;
    brain_prepare(brain, &SMALL, &cancel);
    ck_assert(!opening_hint(brain, SMALL).exact);
    brain_prepare(brain, &SMALL, NULL);
    ck_assert_int_eq(opening_hint(brain, SMALL).exact, _i == 2);
    brain_close(brain);
}
END_TEST

START_TEST(four_columns_and_wider_endings_are_cheap) {
    RowsRules four = rows_preset_mzab(4);
    RowsRules eight = rows_preset_mzab(8);
    RowsBoard full = rows_start(&four);
    RowsBoard ending = board_named("a2 b2 c2", "a3 b3");
    ck_assert(brain_could_solve(&four, &full));
    ck_assert(brain_could_solve(&eight, &ending));
    ck_assert(!brain_could_solve(&eight, &full));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, without_weights_it_says_so_and_counts_pieces);
    tcase_add_loop_test(tests, a_damaged_network_is_named_and_the_others_are_kept, 0, HARM_COUNT);
    tcase_add_loop_test(tests, a_sound_cache_is_kept_and_a_damaged_one_rebuilt, 0, HARM_COUNT);
    tcase_add_test(tests, only_the_latest_table_is_used_but_a_loan_outlives_it);
    tcase_add_loop_test(tests, a_table_needs_a_cache_folder_but_not_a_writable_one, 0, 3);
    tcase_add_test(tests, four_columns_and_wider_endings_are_cheap);
}
