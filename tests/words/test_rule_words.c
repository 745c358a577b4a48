/* The sentences for what a track can say. */
#include "base/memory.h"
#include "support/suite.h"
#include "support/tracks.h"
#include "words/effect_words.h"
#include "words/language.h"
#include "words/sentences.h"

enum { HOLE = 10 };

static const struct {
    Obstacle obstacle;
    const char *words;
} OBSTACLES[] = {
    {{.present = true}, "Nothing happens to a piece here."},
    {{.barrier = true, .shelter = true, .effect = {DO_SKIP, 1}},
     "Miss 1 turn. Everyone stops here. Nobody is hit here."},
    {{.effect = {DO_MOVE, -399}}, "Go back 399 holes."},
    {{.effect = {DO_HOLD, .until = 4, .times = 1}},
     "You are stuck until the sticks show two dark faces (3 in 8)."},
    {{.effect = {DO_HOLD, .until = 8, .times = 2, .tries = 3, CHILDREN({DO_AGAIN}, {DO_MOVE, -4})}},
     "You are stuck until the sticks show three dark faces 2 times (1 in 4). Once free: throw again. After 3 "
     "failed throws: go back 4 holes."},
    {{.effect = {DO_HOLD, .until = 31, .times = 2, .tries = 1, CHILDREN({DO_NOTHING}, {DO_OUT})}},
     "You are stuck for 2 throws."},
    {{.once = true, .effect = {DO_GIVE, 1, .item = ITEM_KEY}}, "Get 1 key. Works only once."},
    {{.effect = {DO_CHOOSE,
                 CHILDREN({DO_OPTION, .cost.of[ITEM_KEY] = 1, CHILDREN({DO_GOTO, 20})}, {DO_OPTION})}},
     "Choose: pay 1 key and go to hole 20, or stay here."},
    {{.effect = {DO_CHOOSE, .secret = true, CHILDREN({DO_OPTION, CHILDREN({DO_OUT})}, {DO_OPTION})}},
     "Choose, without knowing what follows: Option 1, or Option 2."},
    {{.effect = {DO_THROW, CHILDREN({DO_MOVE, -4}, {DO_MOVE, -3}, {0}, {DO_MOVE, -1}, {DO_MOVE, -6})}},
     "Throw, and go back that far."},
    {{.effect = {DO_THROW, CHILDREN({DO_AGAIN}, {0}, {DO_SKIP, 1, WHO_LEADER}, {0}, {DO_AGAIN})}},
     "Throw the sticks. Zero or four dark faces: throw again. Two dark faces: the leader misses 1 turn."},
    {{.when = WHEN_PASS,
      .every = 2,
      .effect = {DO_LIST, CHILDREN({DO_MOVE, -6, WHO_LEADER}, {DO_TAKE, 2, WHO_THEM})}},
     "When you pass or land here, the leader goes back 6 holes. Take 2 water from that player. It is there "
     "only every 2 rounds."},
    {{.effect = {DO_IF, 5, WHO_LAST, CHILDREN({DO_WIN}, {DO_MOVE, .by_throw = -1})}},
     "If you are last and it is round 5 or later: you win the game. Otherwise: go back as far as you threw."},
};

START_TEST(an_obstacle_is_told_with_its_odds) {
    Track *track = track_new(DEFAULT_HOLES);
    track_set_obstacle(track, HOLE, &OBSTACLES[_i].obstacle);
    ck_assert_str_eq(words_site(track, HOLE).text, OBSTACLES[_i].words);
    track_free(track);
}
END_TEST

START_TEST(brackets_in_a_name_stay_text) {
    Track *track = track_new(DEFAULT_HOLES);
    utf8_copy(track_dress(track, track_add_thing(track))->name, NAME_SIZE, "a] [who:b");
    Phrase marked = sentence_of_effect(track, &(Effect){DO_GIVE, 2, .item = ITEM_THING});
    ck_assert_str_eq(phrase_printable(marked_word(marked.text, WORD_GOODS).text).text, "2 × a] [who:b");
    track_free(track);
}
END_TEST

/* The kinds of word that can be clicked, one bit each. */
static uint64_t marks_of(Phrase sentence) {
    uint64_t kinds = 0;
    const char *marked = sentence.text;
    for (Word word; marked_next(&marked, &word);) {
        kinds |= (uint64_t)(word.kind != WORD_PLAIN) << word.kind;
    }
    return kinds;
}

/* A digest of those of each of its sentences. */
static uint64_t marks_of_site(const Track *track, int site) {
    enum { MIXER = 31 };
    Term terms[MAX_TERMS];
    uint64_t digest = marks_of(sentence_of_opening(track, site));
    for (int i = site_terms(track, site, terms) - 1; i >= 0; i--) {
        digest = MIXER * digest + marks_of(terms[i].marked);
    }
    const Effect *effect;
    for (int node = 0; (effect = effect_at(course_effect(&track->course, site), node)); node++) {
        digest = MIXER * digest + marks_of(sentence_of_effect(track, effect));
        for (int child = 0; child < effect->count; child++) {
            digest = MIXER * digest + marks_of(sentence_of_branch(track, effect, child));
        }
    }
    return digest;
}

START_TEST(every_language_has_the_same_words_to_click) {
    Random random = random_seeded(1);
    for (int round = 0; round < 30; round++) {
        Track *track = tracks_random(3, &random);
        uint64_t english[SITE_COUNT];
        language_use(LANGUAGE_ENGLISH);
        for (int site = 0; site < SITE_COUNT; site++) {
            english[site] = marks_of_site(track, site);
        }
        language_use((Language)_i);
        ck_assert_str_ne(_("you"), "you");
        for (int site = 0; site < SITE_COUNT; site++) {
            if (marks_of_site(track, site) != english[site]) {
                ck_abort_msg("%s", words_site(track, site).text);
            }
        }
        track_free(track);
    }
    language_use(LANGUAGE_ENGLISH);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, an_obstacle_is_told_with_its_odds, 0, COUNT_OF(OBSTACLES));
    tcase_add_test(tests, brackets_in_a_name_stay_text);
    tcase_add_loop_test(tests, every_language_has_the_same_words_to_click, LANGUAGE_FRENCH, LANGUAGE_COUNT);
}
