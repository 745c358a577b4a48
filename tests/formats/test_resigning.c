#include "base/memory.h"
#include "formats/document.h"
#include "support/games.h"
#include "support/suite.h"

/* At a throw or at a choice, whichever so many actions come to. */
START_TEST(the_other_side_wins_and_the_file_is_version_2) {
    Random random = random_seeded((uint64_t)_i);
    Record *record = games_rows((uint64_t)_i);
    games_play(record, 5 * _i, &random);
    int loser = record->position.seat;
    Events events;
    ck_assert_int_eq(record_apply(record, action_resign(), &events), REFUSAL_NONE);
    ck_assert(record_has_won(record, 1 - loser) && !record_has_won(record, loser));
    Cast cast = record_cast(record);
    ck_assert_ptr_nonnull(strstr(words_event(&cast, &events.items[0]).text, cast.names[loser]));
    ck_assert_ptr_nonnull(strstr(words_event(&cast, &events.items[1]).text, cast.names[1 - loser]));
    ck_assert_int_eq(record_apply(record, action_resign(), NULL), REFUSAL_GAME_OVER);

    char *text = document_game_text(record);
    Document read = document_parse(text, strlen(text), "game", &(Report){0});
    ck_assert_ptr_nonnull(strstr(text, "\"version\": 2"));
    ck_assert(games_same(record, read.game));
    document_free(&read);
    free(text);
    record_free(record);
}
END_TEST

START_TEST(nobody_resigns_from_a_race) {
    Random random = random_seeded(1);
    Record *record = games_random(GAME_SPIRAL, &random);
    ck_assert_int_eq(record_apply(record, action_resign(), NULL), REFUSAL_OTHER_GAME);
    record_free(record);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_other_side_wins_and_the_file_is_version_2, 0, 10);
    tcase_add_test(tests, nobody_resigns_from_a_race);
}
