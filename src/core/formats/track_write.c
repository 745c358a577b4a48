#include "formats/json_layout.h"
#include "formats/scenery_file.h"
#include "formats/site_file.h"
#include "formats/track_file.h"

/* The usual steps are left out. */
static void set_steps(json_t *object, const Steps *steps) {
    const uint8_t *of = steps->of;
    if (!steps_are_usual(steps)) {
        json_object_set_new(object, "steps", json_pack("[iiiii]", of[0], of[1], of[2], of[3], of[4]));
    }
}

static void set_hunter(json_t *object, const Track *track) {
    const Hunter *hunter = &track->course.hunter;
    json_t *keys = json_object();
    hunter_site_write(keys, track);
    if (track->course.goal == GOAL_HUNT || hunter->from_end || hunter->grace > 0 ||
        !steps_are_usual(&hunter->steps) || json_object_size(keys) > 0) {
        layout_set_keyword(keys, "from", HUNTER_FROM_KEYWORDS, hunter->from_end);
        set_steps(keys, &hunter->steps);
        layout_set_int(keys, "grace", hunter->grace);
        json_object_set(object, "hunter", keys);
    }
    json_decref(keys);
}

static void set_later_rules(json_t *object, const Course *course) {
    layout_set_keyword(object, "entry", TRACK_ENTRY_KEYWORDS, course->free_entry);
    layout_set_bool(object, "rest", course->rest);
    set_steps(object, &course->steps);
    if (course->again) {
        json_object_set_new(object, "again", faces_json(course->again));
    }
    flag_write(object, "tricks", course->tricks);
}

static json_t *roads_json(const Course *course) {
    json_t *roads = json_array();
    for (const Road *road = course->roads; road < course->roads + course->road_count; road++) {
        json_array_append_new(
            roads, json_pack("{s:i, s:i, s:i}", "from", road->from, "to", road->to, "holes", road->holes));
    }
    return roads;
}

static void set_end(json_t *object, const Course *course) {
    if (course->goal == GOAL_MOST) {
        layout_set_keyword(object, "prize", ITEM_KEYWORDS, course->prize);
    }
    if (course->extra_laps > 0) {
        layout_set_int(object, "laps", course->extra_laps + 1);
    }
    cost_write(object, "needs", &course->needs);
    if (course->rounds > 0) {
        layout_set_int(object, "rounds", course->rounds);
    }
}

json_t *track_json(const Track *track) {
    const Course *course = &track->course;
    int version = track_version(track);
    json_t *object = layout_header(TRACK_FORMAT);
    layout_set_int(object, "version", version);
    layout_set_text(object, "name", track->name, MAX_NAME);
    layout_set_text(object, "author", track->author, MAX_NAME);
    layout_set_int(object, "holes", course->holes);
    layout_set_keyword(object, "finish", FINISH_KEYWORDS, course->finish);
    layout_set_keyword(object, "collision", COLLISION_KEYWORDS, course->collision);
    layout_set_keyword(object, "goal", GOAL_KEYWORDS, course->goal);
    if (version > 1) {
        set_later_rules(object, course);
        set_hunter(object, track);
        set_end(object, course);
    }
    if (course->road_count > 0) {
        json_object_set_new(object, "roads", roads_json(course));
    }
    sites_write(object, track);
    scenery_write(object, track);
    return object;
}
