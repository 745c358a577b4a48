#include "formats/json_layout.h"
#include "formats/obstacle_file.h"
#include "formats/scenery_file.h"
#include "formats/track_file.h"

/* The usual steps are left out. */
static void set_steps(json_t *object, const Steps *steps) {
    const uint8_t *of = steps->of;
    if (!steps_are_usual(steps)) {
        json_object_set_new(object, "steps", json_pack("[iiiii]", of[0], of[1], of[2], of[3], of[4]));
    }
}

static void set_hunter(json_t *object, const Course *course) {
    const Hunter *hunter = &course->hunter;
    if (course->goal == GOAL_HUNT || hunter->from_end || hunter->grace > 0 ||
        !steps_are_usual(&hunter->steps)) {
        json_t *keys = json_object();
        layout_set_keyword(keys, "from", HUNTER_FROM_KEYWORDS, hunter->from_end);
        set_steps(keys, &hunter->steps);
        layout_set_int(keys, "grace", hunter->grace);
        json_object_set_new(object, "hunter", keys);
    }
}

static void set_later_rules(json_t *object, const Course *course) {
    layout_set_keyword(object, "entry", TRACK_ENTRY_KEYWORDS, course->free_entry);
    layout_set_bool(object, "rest", course->rest);
    set_steps(object, &course->steps);
    if (course->again) {
        json_object_set_new(object, "again", faces_json(course->again));
    }
    set_hunter(object, course);
}

static json_t *roads_json(const Course *course) {
    json_t *roads = json_array();
    for (const Road *road = course->roads; road < course->roads + course->road_count; road++) {
        json_array_append_new(
            roads, json_pack("{s:i, s:i, s:i}", "from", road->from, "to", road->to, "holes", road->holes));
    }
    return roads;
}

static json_t *obstacles_json(const Track *track) {
    json_t *obstacles = json_array();
    int last = course_hole_count(&track->course);
    for (int hole = 2; hole <= last; hole++) {
        if (hole != track->course.holes && track->course.obstacles[hole].present) {
            json_array_append_new(obstacles, obstacle_json(track, hole));
        }
    }
    return obstacles;
}

json_t *track_json(const Track *track) {
    const Course *course = &track->course;
    int version = course_version(course);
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
    }
    if (course->road_count > 0) {
        json_object_set_new(object, "roads", roads_json(course));
    }
    json_object_set_new(object, "obstacles", obstacles_json(track));
    scenery_write(object, track);
    return object;
}
