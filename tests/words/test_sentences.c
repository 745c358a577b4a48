#include "base/memory.h"
#include "support/games.h"
#include "support/suite.h"
#include "words/track_words.h"

/* Returns the kinds of event that came up, one bit each. */
static uint64_t tell_game(Record *record, Random *random) {
    Cast cast = record_cast(record);
    uint64_t kinds = 0;
    while (!game_is_over(&record->position) && record->cursor < 3000) {
        Events events;
        bool resigns = game_can_resign(&record->rules, &record->position) && random_below(random, 2000) == 0;
        record_apply(record, resigns ? action_resign() : games_any_action(record, random), &events);
        for (int i = 0; i < events.count; i++) {
            EventKind kind = events.items[i].kind;
            Phrase words = words_event(&cast, &events.items[i]);
            size_t length = strlen(words.text);
            bool quotes = (kind == EVENT_SAID || kind == EVENT_DREW) && strstr(words.text, "”");
            bool whole =
                length > 0 && (quotes || strchr(".!", words.text[length - 1])) && !strchr(words.text, '\033');
            if (kind == EVENT_SHUFFLED ? length > 0 : !whole) {
                ck_abort_msg("event %d: %s", kind, words.text);
            }
            kinds |= UINT64_C(1) << kind;
        }
    }
    return kinds;
}

START_TEST(every_event_has_a_whole_sentence) {
    Random random = random_seeded(1);
    uint64_t kinds = 0;
    for (int game = 0; game < 400; game++) {
        Record *record = game % 3 == 2 ? games_invented(&random) : games_random((GameKind)(game % 3), &random);
        kinds |= tell_game(record, &random);
        record_free(record);
    }
    ck_assert_uint_eq(kinds, (UINT64_C(2) << EVENT_DRAWN) - 1);
}
END_TEST

START_TEST(a_track_keeps_its_makers_words) {
    const char *own = "Rock";
    ck_assert_ptr_eq(words_of_track(own), own);
    ck_assert_str_eq(words_of_track(""), "");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_event_has_a_whole_sentence);
    tcase_add_test(tests, a_track_keeps_its_makers_words);
}
