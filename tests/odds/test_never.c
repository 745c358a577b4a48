#include "base/memory.h"
#include "odds/never.h"
#include "support/scratch.h"
#include "support/written.h"

#define IN_HOLE(effect) "'obstacles': [{'hole': 5, 'effect': " effect "}]"
#define RULE(when, effect) "'rules': [{'when': '" when "', 'effect': " effect "}]"
#define DECK(effect) "'decks': [{'cards': [{'effect': " effect "}, {'effect': {'do': 'again'}}]}]"
#define PUSH_THEM "{'do': 'move', 'by': -1, 'who': 'them'}"
#define DOUBLE "{'do': 'worth', 'times': 2}"
#define BY_THROW "{'do': 'move', 'by': 'throw'}"

/* Each fault is followed by what mends it. */
static const struct {
    const char *track;
    int site;
    NeverKind kind;
} CASES[] = {
    {IN_HOLE("{'do': 'if', 'has': {'key': 1}, 'then': {'do': 'win'}}"), 5, NEVER_GIVEN},
    {IN_HOLE("[{'do': 'give', 'item': 'key'}, {'do': 'if', 'has': {'key': 1}, 'then': {'do': 'win'}}]"), 5},
    {IN_HOLE("{'do': 'take', 'item': 'water', 'who': 'others'}"), 5, NEVER_GIVEN},
    {"'rest': true, " IN_HOLE("{'do': 'take', 'item': 'water', 'who': 'others'}"), 5},
    {"'things': [{'steps': 1}]", SITE_THING, NEVER_GIVEN},
    {"'things': [{'steps': 1, 'start': 1}]", SITE_THING},
    {"'rest': true, " IN_HOLE("{'do': 'choose', 'options': [{'cost': {'water': 4}}, {}]}"), 5, NEVER_SO_MANY},
    {"'rest': true, " IN_HOLE("{'do': 'choose', 'options': [{'cost': {'water': 3}}, {}]}"), 5},
    {"'rounds': 4, " IN_HOLE("{'do': 'if', 'round': 5, 'then': {'do': 'win'}}"), 5, NEVER_SO_LATE},
    {"'rounds': 5, " IN_HOLE("{'do': 'if', 'round': 5, 'then': {'do': 'win'}}"), 5},
    {"'rounds': 4, 'obstacles': [{'hole': 5, 'every': 5}]", 5, NEVER_SO_LATE},
    {"'obstacles': [{'hole': 5, 'every': 5}]", 5},
    {IN_HOLE(DOUBLE), 5, NEVER_WORTH},
    {RULE("throw", "{'do': 'drop', 'effect': " DOUBLE "}"), SITE_RULE, NEVER_WORTH},
    {RULE("throw", DOUBLE), SITE_RULE},
    {DECK(DOUBLE) ", " IN_HOLE("{'do': 'draw'}"), SITE_DECK, NEVER_WORTH},
    {DECK(DOUBLE) ", " RULE("throw", "{'do': 'draw'}"), SITE_DECK},
    {RULE("turn", BY_THROW), SITE_RULE, NEVER_THROWN},
    {RULE("turn", "{'do': 'drop', 'effect': " BY_THROW "}"), SITE_RULE},
    {IN_HOLE(PUSH_THEM), 5, NEVER_THEM},
    {IN_HOLE("{'do': 'duel', 'then': " PUSH_THEM "}"), 5},
    {RULE("meet", "{'do': 'hold', 'until': [2], 'then': " PUSH_THEM "}"), SITE_RULE, NEVER_THEM},
    {RULE("meet", PUSH_THEM), SITE_RULE},
    {"'goal': 'hunt', " IN_HOLE("{'do': 'prowl', 'by': 2}"), 5, NEVER_PROWLS},
    {IN_HOLE("{'do': 'prowl', 'by': 2}"), 5},
    {IN_HOLE("[{'do': 'out'}, {'do': 'again'}]"), 5, NEVER_REACHED},
    {IN_HOLE("[{'do': 'give', 'item': 'charm'}, {'do': 'out'}, {'do': 'again'}]"), 5},
    {IN_HOLE("{'do': 'checkpoint'}"), 5, NEVER_RESTARTS},
    {"'collision': 'restart', " IN_HOLE("{'do': 'checkpoint'}"), 5},
    {"'obstacles': [{'hole': 5, 'off': true}]", 5, NEVER_ON},
    {"'obstacles': [{'hole': 5, 'off': true}, {'hole': 3, 'effect': {'do': 'switch', 'hole': 5}}]", 5},
    {DECK("{'do': 'again'}"), SITE_DECK, NEVER_DRAWN},
    {DECK("{'do': 'again'}") ", " IN_HOLE("{'do': 'draw'}"), SITE_DECK}};

START_TEST(what_can_never_happen_is_found_and_nothing_else) {
    Track *track = written_track(phrase("'holes': 20, %s", CASES[_i].track).text);
    Never never = never_within(&track->course, CASES[_i].site);
    ck_assert_int_eq(never.kind, CASES[_i].kind);
    ck_assert_int_eq(never_words(track, never).text[0] != '\0', never.kind != NEVER_NONE);
    track_free(track);
}
END_TEST

START_TEST(a_prize_that_nothing_gives_is_named) {
    Track *track =
        written_track("'holes': 20, 'goal': 'most', 'prize': 'thing1', 'things': [{'name': 'Acorn'}]");
    ck_assert_contains(never_words(track, never_of_goal(&track->course)).text, "Acorn");
    track->course.things[0].start = 1;
    ck_assert_int_eq(never_of_goal(&track->course).kind, NEVER_NONE);
    track_free(track);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, what_can_never_happen_is_found_and_nothing_else, 0, COUNT_OF(CASES));
    tcase_add_test(tests, a_prize_that_nothing_gives_is_named);
}
