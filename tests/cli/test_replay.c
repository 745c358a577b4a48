#include <jansson.h>

#include "base/memory.h"
#include "support/cli.h"
#include "support/scratch.h"
#include "support/suite.h"

static const char ROWS_GAME[] = TEST_DATA "/v1/rows.siggame";
static const char SPIRAL_GAME[] = TEST_DATA "/v1/spiral.siggame";
static const char TRACK[] = TEST_DATA "/v1/thorn-road.sigtrack";

/* Turns a list of texts that may be in any order into an object that counts each. */
static void ignore_order(json_t *parent, const char *key) {
    const json_t *list = json_object_get(parent, key);
    if (list) {
        json_t *set = json_pack("{s:i}", "count", (int)json_array_size(list));
        for (size_t i = 0; i < json_array_size(list); i++) {
            char *member = json_dumps(json_array_get(list, i), JSON_ENCODE_ANY);
            json_object_set_new(set, member,
                                json_integer(json_integer_value(json_object_get(set, member)) + 1));
            free(member);
        }
        json_object_set_new(parent, key, set);
    }
}

static json_t *comparable(json_t *result) {
    ignore_order(result, "legal");
    ignore_order(result, "usable");
    ignore_order(result, "off");
    ignore_order(result, "waiting");
    ignore_order(result, "returning");
    ignore_order(json_object_get(result, "pieces"), "pebbles");
    ignore_order(json_object_get(result, "pieces"), "twigs");
    return result;
}

static const struct {
    const char *path;
    int count;
} WORKED[] = {{TEST_DATA "/games.jsonl", 104},
              {TEST_DATA "/family.jsonl", 120},
              {TEST_DATA "/races.jsonl", 150},
              {TEST_DATA "/inventions.jsonl", 160}};

/* The games of earlier versions were worked before there were these keys. */
static void drop_later_keys(json_t *result, const json_t *expected) {
    if (!json_object_get(expected, "hand")) {
        json_object_del(result, "hand");
        json_object_del(result, "waiting");
        json_object_del(result, "returning");
    }
    if (!json_object_get(expected, "items")) {
        json_object_del(result, "items");
        json_object_del(result, "hunter");
        json_object_del(result, "places");
    }
    static const char *const OF_VERSION_3[] = {"round", "laps", "usable", "off", "traps"};
    for (int i = 0; !json_object_get(expected, "round") && i < COUNT_OF(OF_VERSION_3); i++) {
        json_object_del(result, OF_VERSION_3[i]);
    }
}

/* The expected results come from another program, written from the rules alone. */
START_TEST(agrees_with_every_worked_game) {
    char *lines = scratch_read(WORKED[_i].path);
    int count = 0;
    for (const char *line = strtok(lines, "\n"); line; line = strtok(NULL, "\n")) {
        json_t *worked = json_loads(line, 0, NULL);
        char *game = json_dumps(json_object_get(worked, "game"), 0);
        CliRun run = CLI(game, "replay", "-", "--json");
        json_t *result = json_loads(run.out, 0, NULL);
        drop_later_keys(result, json_object_get(worked, "expect"));
        count++;
        ck_assert_msg(run.status == 0 && !*run.err, "line %d: %s", count, run.err);
        ck_assert_msg(json_equal(comparable(result), comparable(json_object_get(worked, "expect"))),
                      "line %d: %s", count, run.out);
        json_decref(result);
        json_decref(worked);
        free(game);
        cli_free(&run);
    }
    ck_assert_int_eq(count, WORKED[_i].count);
    free(lines);
}
END_TEST

static const struct {
    const char *arguments[5];
    int status;
    const char *said; /* on standard output after success, and otherwise on standard error */
} CALLS[] = {
    {{"--help"}, 0, "replay GAME"},
    {{"--version"}, 0, "sig-cli " SIG_VERSION "\n"},
    {{"replay", "--help"}, 0, "--json"},
    {{"replay", ROWS_GAME},
     0,
     "4  x x x x x x . .  <\n3  . . . . . . . .  >\n2  . . . . . O . .  <\n1  . . . o o o o o  >\n"},
    {{"replay", "--log", "--", ROWS_GAME},
     0,
     "2. Zoé enters a piece on h2. The sīg earns Zoé another throw.\n"},
    {{"replay", SPIRAL_GAME}, 0, "  1  . . . 1 . 2\n"},
    {{"replay", "--json", SPIRAL_GAME}, 0, "\"pieces\": [4, 6, null]"},
    {{"replay", "nowhere", "--json"}, 1, "“nowhere”"},
    {{"replay", "-"}, 1, "standard input: It is empty."},
    {{"replay", TRACK}, 1, "is a track, not a game"},
    {{NULL}, 2, "Usage"},
    {{"play"}, 2, "no command “play”"},
    {{"replay"}, 2, "GAME is missing"},
    {{"replay", ROWS_GAME, "more"}, 2, "“more” is one argument too many"},
    {{"replay", ROWS_GAME, "--fast"}, 2, "no option “--fast”"},
};

START_TEST(each_call_has_its_status_and_its_stream) {
    CliRun run = cli_run("", CALLS[_i].arguments);
    ck_assert_int_eq(run.status, CALLS[_i].status);
    ck_assert_contains(run.status ? run.err : run.out, CALLS[_i].said);
    ck_assert_str_eq(run.status ? run.out : run.err, "");
    cli_free(&run);
}
END_TEST

START_TEST(a_file_cannot_command_the_terminal) {
    const char *name = host_is_unix() ? "\033[2J" : "plain"; /* Windows allows no such name */
    scratch_write(name,
                  "{\"format\": \"sig-game\", \"version\": 1, \"rules\": {\"game\": \"rows\"}, \"\\u001b\": 1,"
                  "\"title\": \"\\u009b2J\", \"players\": [{\"name\": \"%n%s\\u001b[2J\\r\"}, {}]}");
    CliRun run = CLI("", "replay", name);
    ck_assert_int_eq(run.status, 0);
    ck_assert_contains(run.out, "%n%s\uFFFD[2J  is to throw.");
    ck_assert_contains(run.err, "warning");
    ck_assert(!strpbrk(run.out, "\033\r\x9B") && !strpbrk(run.err, "\033\r\x9B"));
    cli_free(&run);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_loop_test(tests, agrees_with_every_worked_game, 0, COUNT_OF(WORKED));
    tcase_add_loop_test(tests, each_call_has_its_status_and_its_stream, 0, COUNT_OF(CALLS));
    tcase_add_test(tests, a_file_cannot_command_the_terminal);
}
