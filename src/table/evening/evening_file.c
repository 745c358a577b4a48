#include "evening/evening_file.h"

#include <inttypes.h>

#include "base/memory.h"
#include "formats/json_layout.h"
#include "formats/setup_file.h"
#include "formats/track_file.h"
#include "words/language.h"

/* Small enough that no sum of them overflows. */
enum { MAX_FIGURE = 1000000 };

static const Keywords SERIES_KEYWORDS = KEYWORDS("rows", "picked", "drawn", "growing");
static const Keywords BUILD_KEYWORDS = KEYWORDS("pass", "place", "remove");

typedef void EntryReader(Fields *entry, int index, void *value);

/* Returns how many entries the list has. */
static int read_list(Fields *fields, const char *key, int limit, EntryReader *read, void *value) {
    json_t *list = fields_list(fields, key);
    int count = (int)json_array_size(list);
    if (count > limit) {
        fields_refuse(fields, phrase(_("“%1$s” may list at most %2$d, not %3$d."), key, limit, count).text);
    }
    for (int i = 0; i < count && fields_ok(fields); i++) {
        Fields entry =
            fields_open(fields->reading, json_array_get(list, (size_t)i), phrase("%s %d", key, i + 1).text);
        read(&entry, i, value);
        fields_close(&entry);
    }
    return fields_ok(fields) ? count : 0;
}

static json_t *add_entry(json_t *list) {
    json_t *entry = json_object();
    json_array_append_new(list, entry);
    return entry;
}

static json_t *add_list(json_t *object, const char *key) {
    json_t *list = json_array();
    json_object_set_new(object, key, list);
    return list;
}

static void set_figure(json_t *object, const char *key, int value) {
    if (value != 0) {
        layout_set_int(object, key, value < MAX_FIGURE ? value : MAX_FIGURE);
    }
}

static void read_member(Fields *entry, int index, void *evening) {
    Member *member = &((Evening *)evening)->members[index];
    fields_text(entry, "name", MAX_NAME, member->player.name);
    member->player.token = fields_keyword(entry, "piece", TOKEN_KEYWORDS, TOKEN_PEBBLE);
    member->player.computer = fields_keyword(entry, "computer", LEVEL_KEYWORDS, LEVEL_PERSON);
    member->player.character = fields_keyword(entry, "character", CHARACTER_KEYWORDS, CHARACTER_NONE);
    member->seat = fields_int(entry, "seat", 1, MAX_SEATS, 1) - 1;
    member->carried = fields_int(entry, "carried", 0, MAX_FIGURE, 0);
}

static void write_member(json_t *entry, const Member *member) {
    layout_set_text(entry, "name", member->player.name, MAX_NAME);
    layout_set_keyword(entry, "piece", TOKEN_KEYWORDS, member->player.token);
    if (member->player.computer != LEVEL_PERSON) {
        layout_set_keyword(entry, "computer", LEVEL_KEYWORDS, member->player.computer);
    }
    if (member->player.character != CHARACTER_NONE) {
        layout_set_keyword(entry, "character", CHARACTER_KEYWORDS, member->player.character);
    }
    layout_set_int(entry, "seat", member->seat + 1);
    set_figure(entry, "carried", member->carried);
}

static void read_share(Fields *entry, int index, void *round) {
    Share *share = &((Round *)round)->shares[index];
    share->place = fields_int(entry, "place", 0, MAX_SEATS, 0);
    share->points = fields_int(entry, "points", 0, MAX_FIGURE, 0);
    share->catches = fields_int(entry, "catches", 0, MAX_FIGURE, 0);
    share->luck = fields_int(entry, "luck", -MAX_FIGURE, MAX_FIGURE, 0);
    share->stuck = fields_int(entry, "stuck", 0, MAX_FIGURE, 0);
    share->hits = fields_int(entry, "hits", 0, MAX_FIGURE, 0);
    share->comeback = fields_int(entry, "comeback", 0, 100, 0);
}

static void write_share(json_t *entry, const Share *share) {
    set_figure(entry, "place", share->place);
    set_figure(entry, "points", share->points);
    set_figure(entry, "catches", share->catches);
    set_figure(entry, "luck", share->luck);
    set_figure(entry, "stuck", share->stuck);
    set_figure(entry, "hits", share->hits);
    set_figure(entry, "comeback", share->comeback);
}

static void read_round(Fields *entry, int index, void *value) {
    Evening *evening = value;
    evening->rounds[index].game = fields_seed(entry, "seed", 0);
    read_list(entry, "results", evening->member_count, read_share, &evening->rounds[index]);
}

static void read_evening(Fields *fields, void *value) {
    Evening *evening = value;
    evening->member_count = read_list(fields, "members", MAX_MEMBERS, read_member, evening);
    evening->round_count = read_list(fields, "games", MAX_ROUNDS, read_round, evening);
}

static void write_evening(json_t *object, const void *value) {
    const Evening *evening = value;
    json_t *members = add_list(object, "members");
    json_t *games = add_list(object, "games");
    for (int member = 0; member < evening->member_count; member++) {
        write_member(add_entry(members), &evening->members[member]);
    }
    for (int round = 0; round < evening->round_count; round++) {
        json_t *game = add_entry(games);
        json_object_set_new(game, "seed", json_sprintf("%" PRIu64, evening->rounds[round].game));
        json_t *results = add_list(game, "results");
        for (int member = 0; member < evening->member_count; member++) {
            write_share(add_entry(results), &evening->rounds[round].shares[member]);
        }
    }
}

static void read_build(Fields *entry, int index, void *series) {
    Build *build = &((Series *)series)->builds[index];
    build->kind = fields_keyword(entry, "do", BUILD_KEYWORDS, BUILD_PASS);
    build->hole = fields_int(entry, "hole", 0, MAX_HOLES, 0);
    build->look = fields_keyword(entry, "look", LOOK_KEYWORDS, LOOK_TWIGS);
    build->hidden = fields_bool(entry, "hidden", false);
}

static void write_build(json_t *entry, const Build *build) {
    layout_set_keyword(entry, "do", BUILD_KEYWORDS, build->kind);
    set_figure(entry, "hole", build->hole);
    if (build->kind == BUILD_PLACE) {
        layout_set_keyword(entry, "look", LOOK_KEYWORDS, build->look);
        layout_set_bool(entry, "hidden", build->hidden);
    }
}

static void read_track(Fields *fields, Series *series) {
    fields_require(fields, "track");
    Fields child = fields_child(fields, "track");
    Track *track = track_read(&child);
    if (track) {
        track_copy(&series->track, track);
    }
    free(track);
}

static void read_series(Fields *fields, void *value) {
    Series *series = value;
    series->rounds = fields_int(fields, "rounds", 0, MAX_SERIES_ROUNDS, 0);
    series->kind = fields_keyword(fields, "kind", SERIES_KEYWORDS, SERIES_ROWS);
    series->seed = fields_seed(fields, "seed", 0);
    series->racing = fields_bool(fields, "playing", false);
    series->table = setup_read_table(fields, "players", series_game_kind(series));
    read_evening(fields, &series->evening);
    if (series->kind == SERIES_ROWS) {
        series->rows = setup_read_rows(fields);
        return;
    }
    read_track(fields, series);
    /* A match from before this key was Lively if its round is. */
    bool lively = course_preset(&series->track.course) == PRESET_LIVELY;
    series->house_rules = fields_get(fields, "house_rules")
                              ? setup_read_house_rules(fields)
                              : house_rules_of(lively ? PRESET_LIVELY : PRESET_TRADITIONAL);
    series->build_count = read_list(fields, "builds", series->table.seats, read_build, series);
}

static void write_series(json_t *object, const void *value) {
    const Series *series = value;
    layout_set_int(object, "rounds", series->rounds);
    layout_set_keyword(object, "kind", SERIES_KEYWORDS, series->kind);
    json_object_set_new(object, "seed", json_sprintf("%" PRIu64, series->seed));
    layout_set_bool(object, "playing", series->racing);
    json_object_set_new(object, "players", setup_table_json(&series->table, series_game_kind(series)));
    write_evening(object, &series->evening);
    if (series->kind == SERIES_ROWS) {
        setup_set_rows(object, &series->rows);
        return;
    }
    setup_set_house_rules(object, series->house_rules);
    json_object_set_new(object, "track", track_json(&series->track));
    json_t *builds = add_list(object, "builds");
    for (int turn = 0; turn < series->build_count; turn++) {
        write_build(add_entry(builds), &series->builds[turn]);
    }
}

const UserFile EVENING_FILE = {"evening.json", "sig-evening", sizeof(Evening), read_evening, write_evening};
const UserFile SERIES_FILE = {"match.json", "sig-match", sizeof(Series), read_series, write_series};
