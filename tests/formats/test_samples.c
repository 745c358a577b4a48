/* Files of each version, which every later Sig must go on reading as this one does. */
#include <jansson.h>
#include <stdio.h>

#include "base/memory.h"
#include "storage/settings.h"
#include "support/scratch.h"
#include "support/suite.h"

/* Sig 1 counted each player's wins in the game's file. */
static char *without_wins(char *text) {
    static const char WINS[] = ", \"wins\": ";
    for (char *at; (at = strstr(text, WINS));) {
        const char *rest = strchr(at, '}');
        memmove(at, rest, strlen(rest) + 1);
    }
    return text;
}

/* But for those, each sample is also, byte for byte, what Sig writes. */
static Document load_sample(const char *name) {
    Path path = path_join(TEST_DATA, name);
    Report report = {0};
    Document document = document_load(path.text, &report);
    ck_assert_msg((document.track || document.game) && report.warning_count == 0, "%s", report.error.text);
    char *text = document.track ? document_track_text(document.track) : document_game_text(document.game);
    char *sample = without_wins(scratch_read(path.text));
    ck_assert_msg(strcmp(sample, text) == 0, "%s", text);
    free(sample);
    free(text);
    return document;
}

START_TEST(a_track) {
    Track *track = load_sample("v1/thorn-road.sigtrack").track;
    ck_assert_ptr_nonnull(track);
    const Course *course = &track->course;
    ck_assert(course->holes == 30 && course_obstacle_count(course) == 7);
    ck_assert(course->finish == FINISH_EXACT && course->collision == COLLISION_RESTART &&
              course->goal == GOAL_ARRIVE);
    const Obstacle *well = &course->obstacles[12];
    ck_assert(well->barrier && well->shelter && well->effect.kind == DO_HOLD);
    ck_assert(well->effect.until == 1U << 3 && well->effect.times == 1 && well->effect.tries == 3);
    ck_assert(well->effect.children[CHILD_THEN].kind == DO_AGAIN &&
              well->effect.children[CHILD_ELSE].kind == DO_MOVE &&
              well->effect.children[CHILD_ELSE].amount == -4);
    ck_assert_int_eq(track_look(track, 12), LOOK_WELL);
    ck_assert_str_eq(track_dressing(track, 12)->say, "Draw water.");
    track_free(track);
}
END_TEST

START_TEST(a_game_of_rows) {
    Record *game = load_sample("v1/rows.siggame").game;
    ck_assert(game->cursor == 5 && game->count == 7 && game->seed == UINT64_MAX);
    ck_assert(game->table.players[1].computer == LEVEL_CASUAL);
    ck_assert(rows_has(&game->position.board, SIDE_PEBBLES, rows_hole(1, 5)));
    ck_assert_str_eq(game->title, "Friday");
    record_free(game);
}
END_TEST

START_TEST(a_spiral_game) {
    Record *game = load_sample("v1/spiral.siggame").game;
    const Racer *racers = game->position.race.racers;
    ck_assert(racers[0].hole == 4 && racers[0].held && racers[1].hole == 6 && racers[2].hole == HOLE_OUT);
    ck_assert(game->table.players[0].token == TOKEN_SHELL && game->table.players[2].token == TOKEN_BEAD);
    record_free(game);
}
END_TEST

START_TEST(a_track_of_version_2) {
    Track *track = load_sample("v2/every-part.sigtrack").track;
    ck_assert_ptr_nonnull(track);
    const Course *course = &track->course;
    ck_assert(course->free_entry && course->rest && course->goal == GOAL_HUNT && course->hunter.from_end);
    ck_assert(course_hole_count(course) == 33 && course_steps(course, 4) == 8 && course->again == 1U << 3);
    const Effect *door = &course->obstacles[32].effect;
    ck_assert(strcmp(course_hole_name(course, 32).text, "5b") == 0);
    ck_assert(door->count == 2 && door->children[0].cost.of[ITEM_KEY] == 1 &&
              door->children[0].children->amount == 20);
    ck_assert_str_eq(door->children[0].say, "Unlock it");
    ck_assert(course->obstacles[9].hidden && course->obstacles[9].effect.children[4].amount == 33);
    track_free(track);
}
END_TEST

START_TEST(a_race_of_version_2) {
    Record *game = load_sample("v2/race.siggame").game;
    const Racer *racers = game->position.race.racers;
    ck_assert(racers[0].hole == 20 && racers[0].items[ITEM_KEY] == 0 && racers[1].items[ITEM_WATER] == 1);
    ck_assert(racers[2].hole == 2 && game->position.seat == 2 && game->count == 8);
    record_free(game);
}
END_TEST

START_TEST(a_track_of_version_3) {
    Track *track = load_sample("v3/every-invention.sigtrack").track;
    ck_assert_ptr_nonnull(track);
    const Course *course = &track->course;
    ck_assert(course->tricks && course->goal == GOAL_MOST && course->prize == ITEM_THING);
    ck_assert(course->extra_laps == 1 && course->rounds == 30 && course->needs.of[ITEM_THING] == 1);
    ck_assert(course->things[1].shield && course->things[1].use.kind == DO_DROP && course->decks[0].count == 3);
    ck_assert(course->rules[0].every == 3 && course->rules[0].effect.children[0].range.to == 14);
    ck_assert(course->obstacles[9].off && course->obstacles[9].effect.secret);
    ck_assert(course->hunter.catch.kind == DO_SKIP && track_look(track, SITE_HUNTER) == LOOK_CRAB);
    track_free(track);
}
END_TEST

START_TEST(a_race_of_version_3) {
    Record *game = load_sample("v3/race.siggame").game;
    const Race *race = &game->position.race;
    ck_assert(race->racers[0].hole == 6 && race->racers[0].trap_hole == 1 && race->round == 2);
    ck_assert(race->racers[0].items[ITEM_THING] == 6 && race->racers[1].items[ITEM_WATER] == 2);
    record_free(game);
}
END_TEST

START_TEST(settings) {
    const char *path = ".config/sig/settings.json";
    char *text = scratch_read(TEST_DATA "/v1/settings.json");
    scratch_write(path, text);
    Report report = {0};
    Settings loaded = settings_load(&report);
    ck_assert(!*report.error.text && report.warning_count == 0);
    ck_assert(loaded.language == LANGUAGE_FRENCH && loaded.interface_size == SIZE_LARGE &&
              loaded.speed == SPEED_FAST);
    ck_assert(loaded.volume == 3 && loaded.muted && !loaded.hole_numbers && loaded.window_width == 1024);
    ck_assert(loaded.rows.columns == 12 && loaded.tables[GAME_SPIRAL].seats == 3 &&
              loaded.track_shelf == SHELF_TRACKS);
    ck_assert_str_eq(loaded.tables[GAME_ROWS].players[1].name, "");

    Settings defaults = settings_default();
    ck_assert_int_eq(remove(path), 0);
    ck_assert(settings_save(&loaded, &defaults, &report));
    json_t *old = json_loads(text, 0, NULL);
    json_t *saved = json_load_file(path, 0, NULL);
    for (void *entry = json_object_iter(old); entry; entry = json_object_iter_next(old, entry)) {
        const char *key = json_object_iter_key(entry);
        ck_assert_msg(json_equal(json_object_iter_value(entry), json_object_get(saved, key)), "%s is lost",
                      key);
    }
    json_decref(saved);
    json_decref(old);
    free(text);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, a_track);
    tcase_add_test(tests, a_game_of_rows);
    tcase_add_test(tests, a_spiral_game);
    tcase_add_test(tests, a_track_of_version_2);
    tcase_add_test(tests, a_race_of_version_2);
    tcase_add_test(tests, a_track_of_version_3);
    tcase_add_test(tests, a_race_of_version_3);
    tcase_add_test(tests, settings);
}
