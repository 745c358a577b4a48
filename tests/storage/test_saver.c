/* A file that is saved again and again, on a disk that is slow or fails. */
#include <semaphore.h>
#include <stdlib.h>

#include "storage/saver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/suite.h"

static void stick(Request *request) {
    sem_wait(request->context);
}

static void count(Request *request) {
    ++*(int *)request->context;
}

static void send_throw(Saver *saver, int file, Record *record, int *followed) {
    record_apply(record, action_throw(5), NULL);
    saver_send(saver, (Request){request_save, count, record, followed, file, .game = record_clone(record)});
}

static int actions_of_only_game(void) {
    Slot *slots = NULL;
    ck_assert_int_eq(shelf_list(SHELF_GAMES, &slots), 1);
    int actions = actions_in(slots[0]);
    free(slots);
    return actions;
}

START_TEST(a_later_save_overtakes_one_that_waits_and_goes_to_the_same_file) {
    Saver *saver = saver_new(NULL);
    Record *record = games_rows(1);
    int file = saver_new_file(saver);
    int followed = 0;
    sem_t unstuck;
    sem_init(&unstuck, 0, 0);
    send_throw(saver, file, record, &followed);
    saver_wait(saver);
    saver_send(saver, (Request){stick, .context = &unstuck});
    for (int i = 0; i < 5; i++) {
        send_throw(saver, file, record, &followed);
    }
    sem_post(&unstuck);
    saver_finish(saver);
    ck_assert_int_eq(followed, 2);
    ck_assert_int_eq(actions_of_only_game(), 6);
    sem_destroy(&unstuck);
    saver_free(saver);
    record_free(record);
}
END_TEST

START_TEST(a_failed_save_outlives_its_asker_and_is_tried_again) {
    Saver *saver = saver_new(NULL);
    Record *record = games_rows(1);
    int followed = 0;
    scratch_block_saving();
    send_throw(saver, saver_new_file(saver), record, &followed);
    saver_send(saver, (Request){.then = count, record, &followed});
    saver_forget(saver, record);
    saver_finish(saver);
    ck_assert(followed == 1 && saver_has_unsaved(saver));
    scratch_allow_saving();
    saver_retry(saver);
    saver_finish(saver);
    ck_assert(!saver_has_unsaved(saver));
    ck_assert_int_eq(actions_of_only_game(), 1);
    saver_free(saver);
    record_free(record);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, a_later_save_overtakes_one_that_waits_and_goes_to_the_same_file);
    tcase_add_test(tests, a_failed_save_outlives_its_asker_and_is_tried_again);
}
