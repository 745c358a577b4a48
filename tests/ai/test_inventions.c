/* The computer on tracks of the whole language. */
#include "ai/analyst.h"
#include "ai/player.h"
#include "ai/review.h"
#include "base/memory.h"

#include "ai/highlights.h"
#include "support/games.h"
#include "support/scratch.h"
#include "support/written.h"

enum { THREE_STEPS = 1, BLANK = 2 };

#define LIVELY "'holes': 30, 'entry': 'free', 'rest': true, 'collision': 'swap', "
#define GIVES(item, count) "{'do': 'give', 'item': '" item "', 'count': " #count "}"
#define RIDE "{'do': 'move', 'by': 6}"
#define TREASURE                                                                                               \
    "'things': [{}], 'obstacles': [{'hole': 13, 'effect': " RIDE                                               \
    "}, {'hole': 15, 'effect': " GIVES("thing1", 3) "}]"
#define LIFT                                                                                                   \
    "'obstacles': [{'hole': 14, 'effect': {'do': 'move', 'by': 9, 'who': 'others'}}, {'hole': 13, 'effect': "  \
    "{'do': 'move', 'by': 2}}]"

/* The first seat is in hole 10 with 2 water, and its rival in hole 6. */
static Record *game_on(const char *keys) {
    Track *track = written_track(keys);
    Record *record = record_new_spiral(track, &(Table){2, {{"Amina"}, {"Bilal", .token = TOKEN_TWIG}}}, 0, 1);
    Racer *racers = record->position.race.racers;
    racers[0].hole = 10;
    racers[0].items[ITEM_WATER] = 2;
    racers[1].hole = 6;
    track_free(track);
    return record;
}

static void act(Record *record, Action action) {
    ck_assert_int_eq(game_apply(&record->rules, &record->position, action, NULL), REFUSAL_NONE);
}

static Action choice_of(const Record *record, Level level) {
    return player_choose(NULL, &record->rules, &record->position, (Manner){level, STYLE_PLAIN}, 1, NULL);
}

/* After three steps are thrown. In each pair, one rule changes which hole is best. */
static const struct {
    const char *track;
    int best;
    const char *words;
} MOVES[] = {{LIVELY "'goal': 'arrive', " TREASURE, 13, "is carried further on"},
             {LIVELY "'goal': 'most', 'prize': 'thing1', " TREASURE, 15, "picks something up"},
             {LIVELY "'goal': 'arrive', 'needs': {'thing1': 3}, " TREASURE, 15, "picks something up"},
             {LIVELY "'goal': 'arrive', " LIFT, 13, "is carried further on"},
             {LIVELY "'goal': 'together', 'rounds': 9, " LIFT, 14, "helps a friend"},
             {LIVELY "'goal': 'arrive', 'obstacles': [{'hole': 15, 'effect': {'do': 'if', 'is': 'leader', "
                     "'then': {'do': 'win'}}}]",
              15, "wins the game"},
             {LIVELY "'goal': 'arrive', 'decks': [{'cards': [{'effect': " RIDE
                     "}, {'effect': {'do': 'goto', 'hole': 28}}]}],"
                     "'obstacles': [{'hole': 14, 'effect': {'do': 'draw'}}]",
              14, "draws a card"},
             {LIVELY
              "'goal': 'arrive', 'obstacles': [{'hole': 14, 'effect': {'do': 'switch', 'hole': 20}},"
              "{'hole': 20, 'when': 'pass', 'once': true, 'off': true, 'effect': {'do': 'goto', 'hole': 30}}]",
              14, "works a switch"}};

START_TEST(it_plays_for_the_goal) {
    Record *record = game_on(MOVES[_i].track);
    act(record, action_throw(THREE_STEPS));
    for (Level level = LEVEL_STRONG; level <= LEVEL_MASTER; level++) {
        ck_assert_int_eq(choice_of(record, level).move.to, MOVES[_i].best);
    }
    ck_assert_contains(hint_words(&record->rules, &record->position, choice_of(record, LEVEL_MASTER)).text,
                       MOVES[_i].words);
    record_free(record);
}
END_TEST

START_TEST(it_does_not_finish_while_it_would_lose) {
    Record *record = game_on(
        LIVELY "'goal': 'most', 'prize': 'key', 'obstacles': [{'hole': 29, 'effect': " GIVES("key", 2) "}]");
    record->position.race.racers[0].hole = 26;
    record->position.race.racers[_i].items[ITEM_KEY] = 1;
    act(record, action_throw(THREE_STEPS));
    ck_assert_int_eq(choice_of(record, LEVEL_MASTER).move.to, _i ? 29 : 30);
    record_free(record);
}
END_TEST

START_TEST(a_thing_is_used_when_it_helps_and_kept_when_it_would_harm) {
    Record *record = game_on(
        LIVELY "'goal': 'arrive', 'things': [{'start': 1, 'use': {'do': 'move', 'by': 4, 'who': 'leader'}}]");
    record->position.race.racers[0].hole = 26;
    record->position.race.racers[1].hole = _i ? 27 : 25;
    ck_assert(hint_can_help(&record->rules, &record->position));
    ck_assert_int_eq(choice_of(record, LEVEL_MASTER).kind, _i ? ACTION_THROW : ACTION_USE);
    record_free(record);
}
END_TEST

static const struct {
    const char *track;
    int16_t rival;
    Trick trick;
    const char *words;
} TRICKS[] = {
    {"", 25, TRICK_SWAP, "changes places with a rival"},
    {", 'obstacles': [{'hole': 13, 'effect': {'do': 'goto', 'hole': 28}}]", 12, TRICK_STEPS, "three steps"},
    {", 'obstacles': [{'hole': 11, 'barrier': true, 'effect': {'do': 'choose', 'options': [{'cost': {'water': "
     "3}}, {'effect': {'do': 'restart'}}]}}]",
     2, TRICK_WATER, "finds water"}};

START_TEST(each_trick_has_its_moment) {
    Record *record = game_on(phrase(LIVELY "'goal': 'arrive', 'tricks': true%s", TRICKS[_i].track).text);
    record->position.race.racers[1].hole = TRICKS[_i].rival;
    act(record, action_throw(BLANK));
    Action action = choice_of(record, LEVEL_MASTER);
    ck_assert(action_equal(action, action_pick(TRICKS[_i].trick)));
    ck_assert_contains(hint_words(&record->rules, &record->position, action).text, TRICKS[_i].words);
    record_free(record);
}
END_TEST

START_TEST(the_review_finds_the_thing_that_should_have_been_used) {
    Track *track = written_track(LIVELY "'goal': 'arrive', 'things': [{'start': 1, 'use': {'do': 'win'}}]");
    Record *record = record_new_spiral(track, &(Table){2, {{"Amina"}, {"Bilal", .token = TOKEN_TWIG}}}, 0, 1);
    record_apply(record, action_throw(THREE_STEPS), NULL);
    record_apply(record, action_use(0), NULL);
    Review *review = review_game(NULL, record, NULL, NULL);
    ck_assert_int_eq(review->choice_count, 2);
    ck_assert(review->choices[0].grade == GRADE_BLUNDER &&
              action_equal(review->choices[0].best, action_use(0)));
    ck_assert(review->choices[1].grade == GRADE_GOOD && review->choices[1].win == 1);
    ck_assert_double_eq_tol(review->camps[0].luck, 0, 1e-3);
    review_free(review);
    record_free(record);
    track_free(track);
}
END_TEST

/* Each row is one thing that the players cannot know, in two forms. */
#define QUIZ(first, second)                                                                                    \
    "{'hole': 14, 'effect': {'do': 'choose', 'secret': true, 'options': [{'effect': " first                    \
    "}, {'effect': " second "}]}}"
static const char *const UNKNOWN[][2] = {
    {QUIZ("{'do': 'win'}", RIDE), QUIZ("{'do': 'out'}", "[{'do': 'skip', 'turns': 3}, " GIVES("key", 1) "]")},
    {"{'hole': 14, 'hidden': true, 'effect': {'do': 'win'}}",
     "{'hole': 14, 'hidden': true, 'off': true, 'effect': {'do': 'out'}}"},
    {"{'hole': 14, 'hidden': true, 'when': 'pass', 'every': 2, 'effect': {'do': 'restart'}}",
     "{'hole': 14, 'hidden': true, 'safe': true, 'shelter': true, 'once': true, 'effect': {'do': 'drop', "
     "'effect': " RIDE "}}"}};

static void assert_same_advice(Record *const records[2], Level level) {
    Hint hints[2];
    for (int i = 0; i < 2; i++) {
        hint_rate(NULL, &records[i]->rules, &records[i]->position, level, NULL, &hints[i]);
    }
    ck_assert_double_eq(hints[0].win, hints[1].win);
    for (int i = 0; i < hints[0].count; i++) {
        Action action = hints[0].choices[i].action;
        ck_assert(action_equal(action, hints[1].choices[i].action));
        ck_assert_double_eq(hints[0].choices[i].win, hints[1].choices[i].win);
        ck_assert_str_eq(hint_words(&records[0]->rules, &records[0]->position, action).text,
                         hint_words(&records[1]->rules, &records[1]->position, action).text);
    }
}

START_TEST(it_knows_nothing_that_is_hidden_or_secret) {
    Record *records[2];
    for (int i = 0; i < 2; i++) {
        records[i] = game_on(phrase(LIVELY "'goal': 'arrive', 'obstacles': [%s]", UNKNOWN[_i][i]).text);
    }
    assert_same_advice(records, LEVEL_MASTER);
    act(records[0], action_throw(THREE_STEPS));
    act(records[1], action_throw(THREE_STEPS));
    for (Level level = LEVEL_BEGINNER; level <= LEVEL_MASTER; level++) {
        assert_same_advice(records, level);
    }
    record_free(records[0]);
    record_free(records[1]);
}
END_TEST

START_TEST(a_secret_choice_is_made_by_lot) {
    enum { TRIES = 60 };
    Record *record =
        game_on(LIVELY "'goal': 'arrive', 'obstacles': [" QUIZ("{'do': 'out'}", "{'do': 'win'}") "]");
    act(record, action_throw(THREE_STEPS));
    act(record, action_move((Move){10, 14}));
    int right = 0;
    for (uint64_t noise = 0; noise < TRIES; noise++) {
        right += player_choose(NULL, &record->rules, &record->position, (Manner){LEVEL_MASTER, STYLE_PLAIN},
                               noise, NULL)
                     .option;
    }
    ck_assert(right > TRIES / 4 && right < 3 * TRIES / 4);
    ck_assert(!hint_can_help(&record->rules, &record->position));
    record_free(record);
}
END_TEST

START_TEST(every_level_plays_a_random_invention_and_the_review_follows_it) {
    Random random = random_seeded((uint64_t)_i);
    Record *record = games_invented(&random);
    const Position *position = &record->position;
    for (int choices = 0; choices < 8 && record->count < 40 && !game_is_over(position);) {
        Action action = action_throw(0);
        if (position->status == STATUS_CHOOSE || hint_can_help(&record->rules, position)) {
            Manner manner = {(Level)(LEVEL_BEGINNER + choices % 4), (Style)(_i % STYLE_COUNT)};
            action = player_choose(NULL, &record->rules, position, manner, (uint64_t)choices++, NULL);
            ck_assert_str_ne(hint_words(&record->rules, position, action).text, "");
        }
        ck_assert_int_eq(
            record_apply(record, action.kind == ACTION_THROW ? record_next_throw(record) : action, NULL),
            REFUSAL_NONE);
    }
    Review *review = review_game(NULL, record, NULL, NULL);
    for (int cursor = 0; cursor <= record->count; cursor++) {
        ck_assert(review->chances[cursor] >= 0 && review->chances[cursor] <= 1.001);
    }
    review_free(review);
    record_free(record);
}
END_TEST

START_TEST(a_best_moment_names_the_thing_that_did_it) {
    Track *track = written_track(
        LIVELY "'goal': 'arrive', 'things': [{'name': 'Rocket', 'start': 1, 'use': {'do': 'move', 'by': 20}}]");
    Record *record = record_new_spiral(track, &(Table){2, {{"Amina"}, {"Bilal", .token = TOKEN_TWIG}}}, 0, 1);
    record_apply(record, action_use(0), NULL);
    Phrase words = highlight_words(record, highlights_of(record).moments[0]);
    ck_assert_str_eq(phrase_printable(words.text).text, "Rocket: Amina leaps 20 holes ahead.");
    record_free(record);
    track_free(track);
}
END_TEST

START_TEST(a_review_counts_on_the_help_of_friends) {
    Track *track = written_track("'holes': 40, 'entry': 'free', 'goal': 'together', 'rounds': 14, 'rules': ["
                                 "{'when': 'turn', 'effect': {'do': 'move', 'by': 2, 'who': 'others'}}]");
    Record *record = record_new_spiral(track, &(Table){2, {{"Amina"}, {"Bilal", .token = TOKEN_TWIG}}}, 0, 1);
    Hint played_out;
    hint_rate(NULL, &record->rules, &record->position, LEVEL_MASTER, NULL, &played_out);
    Review *review = review_game(NULL, record, NULL, NULL);
    ck_assert_double_gt(played_out.win, 0.4);
    ck_assert_double_eq_tol(review->chances[0], played_out.win, 0.2);
    review_free(review);
    record_free(record);
    track_free(track);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_review_counts_on_the_help_of_friends);
    tcase_add_loop_test(tests, every_level_plays_a_random_invention_and_the_review_follows_it, 0, 12);
    tcase_add_test(tests, a_best_moment_names_the_thing_that_did_it);
    tcase_add_loop_test(tests, it_plays_for_the_goal, 0, COUNT_OF(MOVES));
    tcase_add_loop_test(tests, it_does_not_finish_while_it_would_lose, 0, 2);
    tcase_add_loop_test(tests, a_thing_is_used_when_it_helps_and_kept_when_it_would_harm, 0, 2);
    tcase_add_loop_test(tests, each_trick_has_its_moment, 0, COUNT_OF(TRICKS));
    tcase_add_test(tests, the_review_finds_the_thing_that_should_have_been_used);
    tcase_add_loop_test(tests, it_knows_nothing_that_is_hidden_or_secret, 0, COUNT_OF(UNKNOWN));
    tcase_add_test(tests, a_secret_choice_is_made_by_lot);
}
