/* Files as people edit them and chat programs pass them on. In the texts here, ' stands for ". */

#include "base/memory.h"
#include "formats/document.h"
#include "formats/json_layout.h"
#include "support/scratch.h"
#include "support/suite.h"

#define TRACK_START "{'format': 'sig-track', 'version': 1, "
#define TRACK(keys) TRACK_START keys "}"
#define OBSTACLE(keys) TRACK("'holes': 12, 'obstacles': [{'hole': 2}, {" keys "}]")
#define EFFECT(keys) OBSTACLE("'hole': 5, 'effect': {" keys "}")
#define TRACK_2(keys) "{'format': 'sig-track', 'version': 2, 'holes': 12, " keys "}"
#define ROADS(roads) TRACK_2("'roads': [" roads "]")
#define EFFECT_2(keys) TRACK_2("'obstacles': [{'hole': 5, 'effect': {" keys "}}]")
#define ON_ROAD(hole) TRACK_2("'roads': [{'from': 3, 'to': 9, 'holes': 2}], 'obstacles': [{'hole': " hole "}]")
#define RACE_ON(track, actions)                                                                                \
    "{'format': 'sig-game', 'version': 2, 'seed': 1, 'players': [{}, {}], 'actions': [" actions                \
    "], 'rules': {'game': 'spiral', 'track': " track "}}"
#define RACE(actions) RACE_ON(TRACK_2("'entry': 'free', 'roads': [{'from': 1, 'to': 9, 'holes': 2}]"), actions)
#define GAME_START "{'format': 'sig-game', 'version': 1, "
#define GAME(keys) GAME_START keys "}"
#define ROWS_GAME(keys) GAME("'rules': {'game': 'rows'}, 'players': [{}, {}], " keys)
#define SPIRAL_GAME(track, players) GAME("'rules': {'game': 'spiral', 'track': " track "}, 'players': " players)
#define CLEAN_TRACK OBSTACLE("'hole': 5, 'say': 'é ``` 🐪', 'barrier': true, 'effect': {'do': 'move', 'by': -2}")
#define CLEAN_GAME ROWS_GAME("'seed': '12', 'actions': ['throw 3', 'move h1-h2']")

static char *quoted(const char *text) {
    char *copy = memory_text(text);
    for (char *mark = copy; (mark = strchr(mark, '\''));) {
        *mark = '"';
    }
    return copy;
}

/* What Sig would save for these bytes, for the caller to free; NULL if they are refused. */
static char *saved_from(const char *bytes, size_t size, Report *report) {
    Document document = document_parse(bytes, size, "f", report);
    char *saved = document.track  ? document_track_text(document.track)
                  : document.game ? document_game_text(document.game)
                                  : NULL;
    document_free(&document);
    return saved;
}

static char *saved(const char *text, Report *report) {
    char *bytes = quoted(text);
    char *result = saved_from(bytes, strlen(bytes), report);
    free(bytes);
    return result;
}

static void check_same(char *found, const char *clean, Report *report) {
    ck_assert_str_eq(report->error.text, "");
    char *expected = saved(clean, report);
    ck_assert_pstr_eq(found, expected);
    free(found);
    free(expected);
}

static void check_refused(const char *text, const char *message) {
    Report report = {0};
    char *found = saved(text, &report);
    bool refused = !found;
    free(found);
    ck_assert_contains(report.error.text, message);
    ck_assert(refused);
}

static const char *const SAME[][2] = {
    {"\xEF\xBB\xBF" CLEAN_TRACK, CLEAN_TRACK},
    {"\r\n\t" CLEAN_TRACK "\r\x1A", CLEAN_TRACK},
    {"```json\n" CLEAN_TRACK "\n```\n", CLEAN_TRACK},
    {"```" CLEAN_TRACK "```", CLEAN_TRACK},
    {"`" CLEAN_GAME "`", CLEAN_GAME},
    {"~~~\r" CLEAN_GAME "\r~~~", CLEAN_GAME},
    {"Try \"this\" ~ it’s hard:\n```JSON\n" CLEAN_TRACK "\n```\nGood luck!", CLEAN_TRACK},
    {"Here is my track:\n" CLEAN_TRACK "\nSent from my iPhone", CLEAN_TRACK},
    {"Paste this in `Sig`:\n```\n" CLEAN_TRACK "\n```", CLEAN_TRACK},
    {"Look :-{ or {} or {'a': 1}, 5' long\n```\n" CLEAN_TRACK "\n```\n:-} 'Bye", CLEAN_TRACK},
    {"Ali wrote:\n> > " TRACK("\n> > 'holes': 9, 'name': 'Thorn \r\n>\u00A0>   Road > 2'"),
     TRACK("'holes': 9, 'name': 'Thorn Road > 2'")},
    {"{“format”: “sig-track”, „version“: 1, “holes”: 9, “name”: “A “B” \\”C\\””}",
     TRACK("'holes': 9, 'name': 'A “B” \\'C\\''")},
    {"\u200E{\u00A0'holes':\u202F9,\u2028'version': 1, 'format': 'sig-track'}\u200B", TRACK("'holes': 9")},
    {"{' Format': ' SIG-Track ', 'VERSION': '1', 'holes': 12.0, 'finish': 'Exact\u00A0'}",
     TRACK("'holes': 12, 'finish': 'exact'")},
    {TRACK("'holes': ' 12.00 ', 'name': null, 'obstacles': null"), TRACK("'holes': 1.2e1")},
    {OBSTACLE("'effect': {'by': '-2', 'do': ' MOVE'}, 'barrier': 'True', 'say': 'é ``` 🐪', 'hole': '5'"),
     CLEAN_TRACK},
    {EFFECT("'do': 'hold', 'until': ['3', 1.0, 3]"), EFFECT("'do': 'hold', 'until': [1, 3], 'times': 1")},
    {ROWS_GAME("'seed': 12.0, 'actions': [' THROW  3.0 ', 'Move H1 – H2']"), CLEAN_GAME},
    {ROWS_GAME("'seed': 18446744073709551615"), ROWS_GAME("'seed': '18446744073709551615'")},
    {ROWS_GAME("'seed': 1"),
     GAME("'seed': 1, 'first': 1, 'rules': {'game': 'rows', 'columns': 8, 'pieces': 8}, "
          "'players': [{'name': '', 'side': 'pebbles'}, {'name': '', 'side': 'twigs'}]")},
    {SPIRAL_GAME(TRACK("'holes': 9"), "[{}, {'piece': 'pebble'}], 'seed': 1"),
     SPIRAL_GAME(TRACK("'holes': 9"), "[{'piece': 'twig'}, {'piece': 'pebble'}], 'seed': 1")},
    {ON_ROAD("' 3B '"), ON_ROAD("'3b'")},
    {RACE("'throw 3', ' MOVE 1 – 1A'"), RACE("'throw 3', 'move 1-1a'")},
    {TRACK_2("'entry': 'sig', 'rest': false, 'again': [], 'roads': []"), TRACK("'holes': 12")},
};

START_TEST(reads_as_the_clean_file) {
    Report report = {0};
    check_same(saved(SAME[_i][0], &report), SAME[_i][1], &report);
    ck_assert_str_eq(report.warnings.text, "");
}
END_TEST

#define WIDE_TRACK(prefix)                                                                                     \
    prefix##"\uFEFF{\"format\": \"sig-track\", \"version\": 1, \"name\": \"é李🐪\", \"holes\": 9}"

static const struct {
    const char *little_endian;
    size_t size;
    size_t width;
} ENCODINGS[] = {{(const char *)WIDE_TRACK(u), sizeof WIDE_TRACK(u) - 2, 2},
                 {(const char *)WIDE_TRACK(U), sizeof WIDE_TRACK(U) - 4, 4}};

START_TEST(reads_wide_text_with_or_without_its_mark) {
    size_t width = ENCODINGS[_i / 4].width;
    size_t skipped = _i & 1 ? width : 0;
    char wide[sizeof WIDE_TRACK(U)];
    for (size_t at = 0; at < ENCODINGS[_i / 4].size; at++) {
        wide[at] = ENCODINGS[_i / 4].little_endian[_i & 2 ? at ^ (width - 1) : at];
    }
    Report report = {0};
    check_same(saved_from(wide + skipped, ENCODINGS[_i / 4].size - skipped, &report), WIDE_TRACK(u8), &report);
}
END_TEST

START_TEST(zeros_may_pad_a_text_but_not_lie_in_it) {
    static const char PADDED[] = "{\"format\": \"sig-track\", \"version\": 1, \"holes\": 9}\0\0";
    static const char BINARY[] = "{\"format\": \0\"sig-track\"}";
    static const char LONE_SURROGATE[] = "\xFF\xFE{\0\0\xD8}";
    Report report = {0};
    check_same(saved_from(PADDED, sizeof PADDED, &report), TRACK("'holes': 9"), &report);
    ck_assert_ptr_null(saved_from(BINARY, sizeof BINARY - 1, &report));
    ck_assert_contains(report.error.text, "it is not text");
    report = (Report){0};
    ck_assert_ptr_null(saved_from(LONE_SURROGATE, sizeof LONE_SURROGATE, &report));
    ck_assert_contains(report.error.text, "it is not text");
}
END_TEST

static const char *const WARNED[][3] = {
    {CLEAN_TRACK "\n> " TRACK("'holes': 9"), CLEAN_TRACK, "Only the first was read."},
    {OBSTACLE("'hole': 5, 'barier': true"), OBSTACLE("'hole': 5"),
     "f, obstacle 2: The key “barier” is unknown"},
    {OBSTACLE("'hole': 5, 'look': 'dragon'"), OBSTACLE("'hole': 5"),
     "f, obstacle 2: The look \"dragon\" is unknown"},
    {EFFECT("'do': 'swap', 'turns': 2"), EFFECT("'do': 'swap'"), "“turns”"},
    {TRACK("'holes': 9, '\\u001b[2J%n': 1"), TRACK("'holes': 9"), "“\uFFFD[2J%n”"},
    {ROWS_GAME("'seed': 1, 'frist': 2"), ROWS_GAME("'seed': 1"), "f: The key “frist”"},
    {TRACK("'holes': 9, 'a': 1, 'b': 1, 'c': 1, 'd': 1, 'e': 1, 'f': 1, 'g': 1"), TRACK("'holes': 9"),
     "“e” is unknown here, and is ignored.\nThere are 2 more warnings."},
};

START_TEST(reads_with_a_warning) {
    Report report = {0};
    check_same(saved(WARNED[_i][0], &report), WARNED[_i][1], &report);
    ck_assert_contains(report.warnings.text, WARNED[_i][2]);
}
END_TEST

#define TRACK_3_START "{'format': 'sig-track', 'version': 3, 'holes': 20, "
#define TRACK_3(keys) TRACK_3_START keys "}"
#define EFFECT_3(effect) TRACK_3("'obstacles': [{'hole': 5, 'effect': " effect "}]")
#define DROP(effect) "{'do': 'drop', 'effect': " effect "}"

static const char *const REFUSED[][2] = {
    {"", "f: It is empty."},
    {"\xEF\xBB\xBF \r\n", "f: It is empty."},
    {"It’s at https://example.org", "not one of Sig's files"},
    {"{ // Mine\n'format': 'sig-track', 'obstacles': [{'hole': 2}]}",
     "f, line 1: The JSON is broken: it may not hold comments."},
    {"{'format': 'sig-track', 'version': 0, 'holes': 9}", "from 1 up"},
    {ROWS_GAME("'actions': ['throw 3', 'move h1-']"), "action 2"},
    {"Hello", "not one of Sig's files"},
    {"[]", "not one of Sig's files"},
    {"{}", "“format” is missing"},
    {"{\r'a': 1,\r\n'b' 2}", "f, line 3: The JSON is broken near “2”"},
    {"Look:\n```\n{\n'a': 1,}```", "f, line 4: The JSON is broken"},
    {TRACK_START, "cut off"},
    {TRACK("'holes': 9") ",\n'obstacles': []}", "f, line 1: The JSON is broken: “,” comes after"},
    {"'format': 'sig-track', 'holes': 9}", "its beginning is cut off"},
    {"Hi :-{\n{format: 'sig-track'}", "f, line 2: The JSON is broken near “format”"},
    {"Hi\n" TRACK("'name': 'a\nb',\n'holes' 9"), "f, line 4: The JSON is broken near “9”"},
    {"{'rules': {'game': 'spiral', 'track': " CLEAN_TRACK "}, 'format' 'sig-game'}", "The JSON is broken near"},
    {TRACK("'holes': 9, 'name': 'Zo\xE9 A'"), "f, line 1: This text is not in UTF-8"},
    {TRACK("'holes': 9, 'name': '\\u0000'"), "\\u0000"},
    {TRACK("'holes': 9,\n'holes': 9"), "f, line 2: The key \"holes\" is repeated."},
    {TRACK("'holes': 9, 'Holes ': 9"), "The key \"holes\" is repeated."},
    {"{'format': 'sig-track', 'version': 4, 'holes': 'many'}", "A newer Sig wrote this, in format version 4"},
    {"{'format': 'sig-settings', 'version': 1}", "It takes: sig-track, sig-game."},
    {TRACK("'hoels': 9"), "“holes” is missing"},
    {TRACK("'holes': 401"), "f: “holes” takes a whole number from 5 to 400, not 401."},
    {TRACK("'holes': 4"), "not 4."},
    {TRACK("'holes': 12.5"), "not 12.5."},
    {TRACK("'holes': 4294967308"), "not 4294967308."},
    {TRACK("'holes': 99999999999999999999"), "from 5 to 400"},
    {TRACK("'holes': 1e999"), "out of range"},
    {TRACK("'holes': '12 holes'"), "from 5 to 400"},
    {TRACK("'holes': true"), "not true."},
    {TRACK("'holes': 9, 'goal': 'win'"),
     "“goal” cannot be \"win\". It takes: survive, arrive, hunt, most, together."},
    {TRACK("'holes': 9, 'name': []"), "“name” must be text"},
    {TRACK("'holes': 9, 'obstacles': {}"), "“obstacles” must be a list"},
    {TRACK("'holes': 9, 'obstacles': [3]"), "f, obstacle 1: This must be a set of keys"},
    {OBSTACLE("'hole': 2"), "f, obstacle 2: Hole 2 already has an obstacle."},
    {OBSTACLE("'hole': 1"), "f, obstacle 2: “hole” takes a whole number from 2 to 11, not 1."},
    {OBSTACLE("'hole': 12"), "not 12."},
    {OBSTACLE("'hole': 5, 'barrier': 'maybe'"), "It takes: false, true."},
    {OBSTACLE("'hole': 5, 'effect': 'out'"), "obstacle 2: “effect” must be a set of keys"},
    {EFFECT("'turns': 1"), "“do” is missing"},
    {EFFECT("'do': ' '"), "“do” cannot be"},
    {EFFECT("'do': 'skip', 'turns': 11"), "from 1 to 10"},
    {EFFECT("'do': 'move', 'by': 0"), "“by” cannot be 0"},
    {EFFECT("'do': 'move', 'by': -400"), "from -399 to 399"},
    {EFFECT("'do': 'goto', 'hole': 5"), "“hole” cannot be 5 unless “version” is 3."},
    {EFFECT("'do': 'goto', 'hole': 13"), "from 1 to 12"},
    {EFFECT("'do': 'hold', 'until': []"), "at least one"},
    {EFFECT("'do': 'hold', 'until': [5]"), "from 0 to 4"},
    {EFFECT("'do': 'hold', 'until': [2], 'else': {'do': 'out'}"), "“else” needs “tries”"},
    {EFFECT("'do': 'hold', 'until': [2], 'then': {'do': 'hold'}"),
     "“then” cannot have “hold” in it unless “version” is 3."},
    {GAME("'rules': {'game': 'rows', 'columns': 4, 'pieces': 5}"), "“pieces” takes a whole number from 1 to 4"},
    {GAME("'rules': {'game': 'rows'}, 'players': [{}]"), "from 2 to 12 players, not 1."},
    {GAME("'rules': {'game': 'rows'}, 'players': [{'side': 'twigs'}, {}]"),
     "The pebbles have 0 and the twigs 2."},
    {GAME("'rules': {'game': 'rows'}, 'players': [{}, {'computer': 'god'}]"),
     "f, player 2: “computer” cannot be"},
    {ROWS_GAME("'first': 3"), "from 1 to 2"},
    {ROWS_GAME("'seed': -1"), "“seed” takes"},
    {ROWS_GAME("'seed': 18446744073709551616"), "“seed” takes"},
    {ROWS_GAME("'actions': ['throw 3', 'move g1-h1']"),
     "f, action 2: \"move g1-h1\" is not allowed. Only the piece at the front"},
    {ROWS_GAME("'actions': ['throw 7']"), "from 0 to 6 white faces"},
    {ROWS_GAME("'actions': [3]"), "f, action 1: 3 is not an action"},
    {ROWS_GAME("'actions': ['throw 3'], 'undone': ['throw 3']"), "f, undone action 1:"},
    {SPIRAL_GAME(TRACK("'holes': 9"), "[{}, {}, {}, {}, {}, {}, {}]"), "from 2 to 6 players, not 7."},
    {SPIRAL_GAME(TRACK("'holes': 9"), "[{'piece': 'bead'}, {'piece': 'bead'}]"),
     "f, player 2: Player 1 already has"},
    {SPIRAL_GAME(TRACK("'holes': 1"), "[{}, {}]"), "f, track: “holes”"},
    {SPIRAL_GAME(OBSTACLE("'hole': 5, 'barrier': true, 'effect': {'do': 'restart'}"), "[{}, {}]"),
     "f, track: No piece can reach the last hole: none lands beyond hole 5."},
    {TRACK("'holes': 12, 'goal': 'hunt'"), "“goal” cannot be \"hunt\" unless “version” is 2."},
    {EFFECT("'do': 'give', 'item': 'key'"), "“do” cannot be \"give\" unless"},
    {TRACK_2("'steps': [1, 2, 3]"), "“steps” must list 5 values, not 3."},
    {TRACK_2("'steps': [1, 2, 3, 4, 13]"), "“steps” takes a whole number from 0 to 12, not 13."},
    {TRACK_2("'hunter': {'steps': [0, 0, 0, 0, 0]}"), "“hunter”: “steps” cannot all be 0"},
    {TRACK_2("'hunter': {'grace': 6}"), "“grace” takes a whole number from 0 to 5, not 6."},
    {TRACK_2("'again': [0, 1, 2, 3]"), "“again” takes three counts"},
    {ROADS("{'from': 5, 'to': 5}"), "road 1: “to” takes a whole number from 6 to 12, not 5."},
    {ROADS("{'from': 5, 'to': 6}"), "must skip at least one hole"},
    {ROADS("{'from': 5, 'to': 9, 'holes': 27}"), "“holes” takes a whole number from 0 to 26, not 27."},
    {ROADS("{'from': 5, 'to': 9}, {'from': 5, 'to': 8}"), "road 2: Another road already leaves hole 5."},
    {"{'format': 'sig-track', 'version': 2, 'holes': 399, 'roads': [{'from': 1, 'to': 9, 'holes': 2}]}",
     "makes 401"},
    {ON_ROAD("'3c'"), "No side road of this track has a hole \"3c\"."},
    {ON_ROAD("13"), "“hole” takes a whole number from 2 to 11, not 13."},
    {EFFECT_2("'do': 'give'"), "“item” is missing"},
    {EFFECT_2("'do': 'give', 'item': 'key', 'count': 0"), "“count” cannot be 0."},
    {EFFECT_2("'do': 'swap', 'who': 'last'"), "“who” cannot be \"last\" unless “version” is 3."},
    {EFFECT_2("'do': 'choose', 'options': [{}]"), "“options” must list from 2 to 3 values, not 1."},
    {EFFECT_2("'do': 'choose', 'options': [{}, {'cost': {'key': 4}}]"),
     "option 2: “key” cannot be 4 unless “version” is 3."},
    {EFFECT_2("'do': 'throw', 'outcomes': [null, {'do': 'throw'}, null, null, null]"),
     "outcome 2: “outcomes” cannot have “throw” in it"},
    {RACE("'throw 3', 'move 1-1b'"), "action 2: \"move 1-1b\" is not allowed. This throw does not take"},
    {RACE("'throw 3', 'move b1-c1'"), "You can move only your own piece."},
    {RACE("'throw 3', 'pick 1'"), "Another kind of choice is due."},
    {EFFECT_3("[{'do': 'again'}, {'do': 'move'}]"), "f, obstacle 1, effect 2: The key “by” is missing"},
    {EFFECT_3("[{'do': 'again'}, [{'do': 'again'}]]"), "obstacle 1, effect 2: This must be a set of keys"},
    {EFFECT_3("{'do': 'if', 'round': 3, 'else': [{'do': 'win'}, {'do': 'fly'}]}"),
     "obstacle 1, “else”, effect 2: “do” cannot be \"fly\""},
    {EFFECT_3("{'do': 'give', 'item': 'thing2', 'count': 1}"), "“things” does not list a “thing2”."},
    {EFFECT_3("{'do': 'take', 'item': 'water', 'count': 1}"), "“who” is missing"},
    {EFFECT_3("{'do': 'draw', 'deck': 2}"), "“decks” does not list a deck 2."},
    {EFFECT_3("{'do': 'switch', 'hole': 6}"), "Hole 6 has no obstacle to switch."},
    {EFFECT_3("{'do': 'worth', 'by': 1, 'times': 2}"), "“worth” takes exactly one of"},
    {EFFECT_3("{'do': 'prowl', 'by': '-throw'}"), "“by” takes a whole number from 1 to 12"},
    {EFFECT_3("{'do': 'win', 'who': 'last'}"), "“who” cannot be \"last\" for “win”."},
    {EFFECT_3("{'do': 'out', 'who': {'from': 7, 'to': 6}}"), "“to” takes a whole number from 7 to 20"},
    {EFFECT_3("{'do': 'hold', 'until': [1], 'who': 'all', 'relief': true}"), "cannot have “relief”"},
    {EFFECT_3(DROP(DROP(DROP(DROP("{'do': 'win'}"))))), "4 deep at most"},
    {TRACK_3("'things': [{}, {'most': 2, 'start': 3}]"),
     "f, thing 2: “start” takes a whole number from 0 to 2"},
    {TRACK_3("'decks': [{'cards': [{}, {'effect': {'do': 'draw'}}]}]"),
     "f, deck 1, card 2: A card cannot “draw”"},
    {TRACK_3("'rules': [{'when': 'land'}]"), "f, rule 1: “when” cannot be \"land\""},
    {TRACK_3("'rules': [{'when': 'throw', 'on': []}]"), "f, rule 1: “on” must list"},
    {TRACK_3("'hunter': {'catch': {'do': 'win'}}"), "“hunter”: “catch” is one"},
    {TRACK_3("'goal': 'most'"), "“prize” is missing"},
    {TRACK_3("'needs': {'thing1': 3}"), "“things” does not list a “thing1”."},
    {TRACK_3("'laps': 10"), "“laps” takes a whole number from 1 to 9"},
};

START_TEST(refuses_with_the_place_and_the_cause) {
    check_refused(REFUSED[_i][0], REFUSED[_i][1]);
}
END_TEST

static char *repeated(const char *start, const char *part, int times, const char *end) {
    Page page = {0};
    layout_put(&page, start);
    for (int i = 0; i < times; i++) {
        layout_put(&page, part);
    }
    layout_put(&page, end);
    return page.text;
}

static const struct {
    const char *start;
    const char *part;
    int most;
    const char *end;
    const char *message;
} LIMITS[] = {
    {TRACK_START "'holes': 9, 'name': '", "🐪", 80, "'}", "is 80, and it has 81."},
    {TRACK_START "'holes': 9, 'obstacles': [{'hole': 2, 'say': '", "🐪", 400, "'}]}", "is 400, and it has 401."},
    {GAME_START "'rules': {'game': 'rows'}, 'players': [{}, {}], 'actions': [", "'throw 5',", 199999,
     "'throw 5']}", "this one has 200001."},
    {CLEAN_TRACK, " ", (8 << 20) - (int)sizeof CLEAN_TRACK + 1, "", "8 MiB"},
    {TRACK_3_START "'obstacles': [{'hole': 2, 'effect': [", "{'do': 'again'},", 39, "{'do': 'win'}]}]}",
     "obstacle 1, effect 41: One obstacle, rule, card or “use” has 40"},
    {TRACK_3_START "'things': [", "{},", 3, "{}]}", "“things” must list from 0 to 4 values, not 5."},
    {TRACK_3_START "'rules': [", "{'when': 'turn'},", 5, "{'when': 'meet'}]}", "“rules” must list from 0 to 6"},
    {TRACK_3_START "'decks': [", "{'cards': [{}, {}]},", 2, "{'cards': [{}, {}]}]}",
     "“decks” must list from 0 to 3"},
    {TRACK_3_START "'decks': [{'cards': [", "{},", 29, "{}]}]}", "deck 1: “cards” must list from 2 to 30"},
};

START_TEST(each_limit_is_exact) {
    char *most = repeated(LIMITS[_i].start, LIMITS[_i].part, LIMITS[_i].most, LIMITS[_i].end);
    char *more = repeated(LIMITS[_i].start, LIMITS[_i].part, LIMITS[_i].most + 1, LIMITS[_i].end);
    Report report = {0};
    free(saved(most, &report));
    ck_assert_str_eq(report.error.text, "");
    check_refused(more, LIMITS[_i].message);
    free(most);
    free(more);
}
END_TEST

START_TEST(json_made_to_exhaust_the_reader_is_refused) {
    char *wide = repeated("{'a': [", "{},", 2000000, "{}]}");
    char *deep = repeated("{'a': ", "[", 100000, "");
    check_refused(wide, "far too much");
    check_refused(deep, "nested too deeply");
    free(wide);
    free(deep);
}
END_TEST

static const char *const NOT_FILES[][2] = {
    {"nowhere", "“nowhere”. There is no such file"}, {".", "It is a folder"}, {"empty", "empty: It is empty."}};

START_TEST(what_is_not_a_file_is_named_for_what_it_is) {
    scratch_write("empty", "");
    Report report = {0};
    Document document = document_load(NOT_FILES[_i][0], &report);
    ck_assert(!document.track && !document.game);
    ck_assert_contains(report.error.text, NOT_FILES[_i][1]);
}
END_TEST

START_TEST(version_1_plays_as_it_did_without_the_later_keys) {
    Report report = {0};
    char *found = saved(TRACK("'holes': 12, 'rest': true"), &report);
    ck_assert_contains(report.warnings.text, "“rest” is ignored, because “version” is below 2.");
    check_same(found, TRACK("'holes': 12"), &report);
}
END_TEST

START_TEST(a_game_of_version_2_loads_on_any_track_and_so_does_its_save) {
    Report report = {0};
    char *text =
        saved(RACE_ON(OBSTACLE("'hole': 5, 'barrier': true, 'effect': {'do': 'restart'}"), ""), &report);
    ck_assert_ptr_nonnull(text);
    char *again = saved_from(text, strlen(text), &report);
    ck_assert_pstr_eq(again, text);
    free(again);
    free(text);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, zeros_may_pad_a_text_but_not_lie_in_it);
    tcase_add_loop_test(tests, reads_as_the_clean_file, 0, COUNT_OF(SAME));
    tcase_add_loop_test(tests, reads_wide_text_with_or_without_its_mark, 0, 4 * COUNT_OF(ENCODINGS));
    tcase_add_loop_test(tests, reads_with_a_warning, 0, COUNT_OF(WARNED));
    tcase_add_loop_test(tests, refuses_with_the_place_and_the_cause, 0, COUNT_OF(REFUSED));
    tcase_add_loop_test(tests, each_limit_is_exact, 0, COUNT_OF(LIMITS));
    tcase_add_test(tests, version_1_plays_as_it_did_without_the_later_keys);
    tcase_add_test(tests, a_game_of_version_2_loads_on_any_track_and_so_does_its_save);
    tcase_add_test(tests, json_made_to_exhaust_the_reader_is_refused);
    tcase_add_loop_test(tests, what_is_not_a_file_is_named_for_what_it_is, 0, COUNT_OF(NOT_FILES));
}
