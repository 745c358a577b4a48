#include "match/match_file.h"

#include "base/memory.h"
#include "editor/ideas.h"
#include "formats/json_layout.h"
#include "formats/lists.h"
#include "formats/setup_file.h"
#include "formats/track_file.h"

enum { MAX_HEAD_START = 1000000 };

static const Keywords MATCH_KEYWORDS = KEYWORDS("rows", "picked", "drawn", "growing");
static const Keywords BUILD_KEYWORDS = KEYWORDS("pass", "place", "remove");

static void read_build(Fields *entry, int index, void *match) {
    Build *build = &((Match *)match)->builds[index];
    build->kind = fields_keyword(entry, "do", BUILD_KEYWORDS, BUILD_PASS);
    build->hole = fields_int(entry, "hole", 0, MAX_HOLES, 0);
    build->look = fields_keyword(entry, "look", LOOK_KEYWORDS, LOOK_TWIGS);
    build->hidden = fields_bool(entry, "hidden", false);
    char key[NAME_SIZE] = "";
    fields_text(entry, "invention", MAX_NAME, key);
    int idea = idea_find(key);
    build->idea = idea != NO_IDEA && idea_at(idea)->reach == REACH_HOLE ? idea + 1 : 0;
    fields_text(entry, "dare", MAX_DARE, build->dare);
}

static void write_build(json_t *entry, const Build *build) {
    layout_set_keyword(entry, "do", BUILD_KEYWORDS, build->kind);
    entry_set_figure(entry, "hole", build->hole);
    if (build->kind == BUILD_PLACE) {
        layout_set_keyword(entry, "look", LOOK_KEYWORDS, build->look);
        layout_set_bool(entry, "hidden", build->hidden);
    }
    if (build->idea) {
        layout_set_text(entry, "invention", idea_at(build->idea - 1)->key, MAX_NAME);
    }
    if (*build->dare) {
        layout_set_text(entry, "dare", build->dare, MAX_DARE);
    }
}

static void read_head_start(Fields *entry, int index, void *match) {
    ((Match *)match)->head_starts[index] =
        (HeadStart){fields_seed(entry, "id", 0), fields_int(entry, "points", 0, MAX_HEAD_START, 0)};
}

static void read_raced(Fields *entry, int index, void *match) {
    ((Match *)match)->raced[index] = fields_seed(entry, "track", 0);
}

Match *match_read(Fields *fields) {
    Match *match = memory_new(1, sizeof *match);
    match->id = fields_seed(fields, "id", 0);
    match->revision = fields_seed(fields, "revision", 0);
    match->seed = fields_seed(fields, "seed", 0);
    match->kind = fields_keyword(fields, "kind", MATCH_KEYWORDS, MATCH_ROWS);
    match->rounds = fields_int(fields, "rounds", 0, MAX_MATCH_ROUNDS, 0);
    match->round = fields_int(fields, "played", 0, MAX_MATCH_ROUNDS, 0);
    match->cut_short = fields_bool(fields, "cut_short", false);
    match->lot = fields_int(fields, "lot", 0, MAX_SEATS, 0);
    match->game = fields_seed(fields, "game", 0);
    match->table = setup_read_table(fields, "players", match_game_kind(match));
    match->head_start_count = list_read(fields, "head_starts", MAX_HEAD_STARTS, read_head_start, match);
    if (match->kind == MATCH_ROWS) {
        match->rows = setup_read_rows(fields);
        return match;
    }
    fields_require(fields, "track");
    Fields track = fields_child(fields, "track");
    match->track = track_read(&track);
    match->rules = (TableRules){true, setup_read_table_rules(fields).rules};
    list_read(fields, "raced", MAX_MATCH_ROUNDS, read_raced, match);
    match->build_count = list_read(fields, "builds", match->table.seats, read_build, match);
    return match;
}

json_t *match_json(const Match *match) {
    json_t *object = json_object();
    entry_set_id(object, "id", match->id);
    entry_set_id(object, "revision", match->revision);
    entry_set_id(object, "seed", match->seed);
    layout_set_keyword(object, "kind", MATCH_KEYWORDS, match->kind);
    layout_set_int(object, "rounds", match->rounds);
    layout_set_int(object, "played", match->round);
    layout_set_bool(object, "cut_short", match->cut_short);
    entry_set_figure(object, "lot", match->lot);
    entry_set_id(object, "game", match->game);
    json_object_set_new(object, "players", setup_table_json(&match->table, match_game_kind(match)));
    json_t *starts = list_add(object, "head_starts");
    for (int i = 0; i < match->head_start_count; i++) {
        json_t *entry = list_add_entry(starts);
        entry_set_id(entry, "id", match->head_starts[i].id);
        entry_set_figure(entry, "points", match->head_starts[i].points);
    }
    if (match->kind == MATCH_ROWS) {
        setup_set_rows(object, &match->rows);
        return object;
    }
    setup_set_table_rules(object, match->rules);
    json_object_set_new(object, "track", track_json(match->track));
    json_t *raced = list_add(object, "raced");
    for (int round = 0; match->kind == MATCH_DRAWN && round < match->round; round++) {
        entry_set_id(list_add_entry(raced), "track", match->raced[round]);
    }
    json_t *builds = list_add(object, "builds");
    for (int turn = 0; turn < match->build_count; turn++) {
        write_build(list_add_entry(builds), &match->builds[turn]);
    }
    return object;
}
