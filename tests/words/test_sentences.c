#include "base/memory.h"
#include "support/games.h"
#include "support/suite.h"
#include "words/track_words.h"

static const struct {
    Obstacle obstacle;
    const char *words;
} OBSTACLES[] = {
    {{.present = true}, "Nothing happens to a piece here."},
    {{.barrier = true, .shelter = true, .effect = {DO_SKIP, 1}},
     "Everyone stops here. Miss 1 turn. Safe to share."},
    {{.effect = {DO_MOVE, -399}}, "Go back 399 holes."},
    {{.effect = {DO_HOLD, .until = 4, .times = 1}}, "Stuck until you throw two dark faces (3 in 8)."},
    {{.barrier = true,
      .effect = {DO_HOLD, .until = 8, .times = 1, .tries = 3, CHILDREN({DO_AGAIN}, {DO_MOVE, -4})}},
     "Everyone stops here until they throw three dark faces (1 in 4); then throw again. After 3 failed throws, "
     "go back 4 holes."},
    {{.effect = {DO_HOLD, .until = 26, .times = 2, .tries = 1, CHILDREN({DO_NOTHING}, {DO_OUT})}},
     "Stuck until you throw one, three or four dark faces 2 times (9 in 16). After 1 failed throw, you are out "
     "of the game."},
    {{.effect = {DO_HOLD, .until = 31, .times = 2, .tries = 1, CHILDREN({DO_NOTHING}, {DO_OUT})}},
     "Stuck for 2 throws."},
    {{.shelter = true,
      .effect = {DO_HOLD, .until = 8, .times = 1, .tries = 3, CHILDREN({DO_AGAIN}, {DO_MOVE, -4})}},
     "Stuck, but safe, until you throw three dark faces (1 in 4); then throw again. After 3 failed throws, go "
     "back 4 holes."},
    {{.once = true, .effect = {DO_GIVE, 1, .item = ITEM_KEY}}, "Take 1 key. Works only once."},
    {{.effect = {DO_MOVE, -3, WHO_OTHERS}}, "Every other player goes back 3 holes."},
    {{.effect = {DO_CHOOSE,
                 CHILDREN({DO_OPTION, .cost.of[ITEM_KEY] = 1, CHILDREN({DO_GOTO, 20})}, {DO_OPTION})}},
     "Choose: pay 1 key and go to hole 20, or stay here."},
    {{.effect = {DO_THROW, CHILDREN({DO_MOVE, -4}, {DO_MOVE, -3}, {0}, {DO_MOVE, -1}, {DO_MOVE, -6})}},
     "Throw, and go back that far."},
    {{.effect = {DO_THROW, CHILDREN({DO_AGAIN}, {0}, {DO_SKIP, 1, WHO_LEADER}, {0}, {DO_AGAIN})}},
     "Throw the sticks. Zero or four dark faces: throw again. Two dark faces: the leader misses 1 turn."},
};

START_TEST(an_obstacle_is_told_with_its_odds) {
    Course course = {.holes = DEFAULT_HOLES};
    course.obstacles[10] = OBSTACLES[_i].obstacle;
    ck_assert_str_eq(words_obstacle(&course, 10).text, OBSTACLES[_i].words);
}
END_TEST

/* Returns the kinds of event that came up, one bit each. */
static uint64_t tell_game(Record *record, Random *random) {
    Cast cast = record_cast(record);
    uint64_t kinds = 0;
    while (!game_is_over(&record->position)) {
        Events events;
        bool resigns = game_can_resign(&record->rules, &record->position) && random_below(random, 2000) == 0;
        record_apply(record, resigns ? action_resign() : games_any_action(record, random), &events);
        for (int i = 0; i < events.count; i++) {
            EventKind kind = events.items[i].kind;
            Phrase words = words_event(&cast, &events.items[i]);
            size_t length = strlen(words.text);
            bool whole = length > 0 && strchr(".!", words.text[length - 1]) && !strchr(words.text, '\033');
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
        Record *record = games_random((GameKind)(game % 2), &random);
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
    tcase_add_loop_test(tests, an_obstacle_is_told_with_its_odds, 0, COUNT_OF(OBSTACLES));
    tcase_add_test(tests, every_event_has_a_whole_sentence);
    tcase_add_test(tests, a_track_keeps_its_makers_words);
}
