#include "formats/hole_text.h"
#include "formats/json_layout.h"
#include "formats/scenery_file.h"
#include "formats/site_file.h"

static void set_words(json_t *object, const char *key, const char *text, int limit) {
    if (*text) {
        layout_set_text(object, key, text, limit);
    }
}

static void set_unusual(json_t *object, const char *key, int value, int usual) {
    if (value != usual) {
        layout_set_int(object, key, value);
    }
}

static void set_name_and_look(json_t *object, const Dressing *dressing) {
    set_words(object, "name", dressing->name, MAX_NAME);
    if (dressing->look != LOOK_SUITED) {
        layout_set_keyword(object, "look", LOOK_KEYWORDS, dressing->look);
    }
}

static json_t *obstacle_json(const Track *track, int hole) {
    const Obstacle *obstacle = &track->course.obstacles[hole];
    const Dressing *dressing = track_dressing(track, hole);
    json_t *object = json_pack("{s:o}", "hole", hole_json(&track->course, hole));
    set_name_and_look(object, dressing);
    flag_write(object, "barrier", obstacle->barrier);
    flag_write(object, "shelter", obstacle->shelter);
    flag_write(object, "once", obstacle->once);
    flag_write(object, "hidden", obstacle->hidden);
    flag_write(object, "off", obstacle->off);
    flag_write(object, "safe", obstacle->safe);
    if (obstacle->when != WHEN_LAND) {
        layout_set_keyword(object, "when", WHEN_KEYWORDS, obstacle->when);
    }
    set_unusual(object, "every", obstacle->every, 0);
    set_words(object, "say", dressing->say, MAX_SAY);
    effect_write(object, "effect", &track->course, &obstacle->effect);
    set_words(object, "maker", dressing->maker, MAX_NAME);
    if (dressing->mark > 0) {
        layout_set_keyword(object, "piece", TOKEN_KEYWORDS, dressing->mark - 1);
    }
    drawing_write(object, &dressing->drawing);
    return object;
}

static json_t *thing_json(const Track *track, int index) {
    const Thing *thing = &track->course.things[index];
    const Dressing *dressing = track_dressing(track, SITE_THING + index);
    json_t *object = json_object();
    set_name_and_look(object, dressing);
    set_unusual(object, "most", thing->most, MAX_AMOUNT);
    set_unusual(object, "start", thing->start < thing->most ? thing->start : thing->most, 0);
    set_unusual(object, "steps", thing->steps, 0);
    flag_write(object, "fades", thing->fades);
    flag_write(object, "shield", thing->shield);
    effect_write(object, "use", &track->course, &thing->use);
    drawing_write(object, &dressing->drawing);
    return object;
}

static json_t *deck_json(const Track *track, int index) {
    json_t *object = json_object();
    set_words(object, "name", track_dressing(track, SITE_DECK + index)->name, MAX_NAME);
    effect_write(object, "cards", &track->course, &track->course.decks[index]);
    return object;
}

static json_t *rule_json(const Track *track, int index) {
    const CourseRule *rule = &track->course.rules[index];
    json_t *object = json_object();
    set_words(object, "name", track_dressing(track, SITE_RULE + index)->name, MAX_NAME);
    layout_set_keyword(object, "when", WHEN_KEYWORDS, rule->when);
    set_unusual(object, "every", rule->every, 0);
    if (rule->when == WHEN_THROW && rule->on) {
        json_object_set_new(object, "on", faces_json(rule->on));
    }
    effect_write(object, "effect", &track->course, &rule->effect);
    return object;
}

static void set_list(json_t *object, const char *key, int count, json_t *(*write)(const Track *, int),
                     const Track *track) {
    json_t *list = count > 0 ? json_array() : NULL;
    for (int i = 0; i < count; i++) {
        json_array_append_new(list, write(track, i));
    }
    if (list) {
        json_object_set_new(object, key, list);
    }
}

void sites_write(json_t *track_object, const Track *track) {
    const Course *course = &track->course;
    set_list(track_object, "things", course->thing_count, thing_json, track);
    set_list(track_object, "decks", course->deck_count, deck_json, track);
    set_list(track_object, "rules", course->rule_count, rule_json, track);
    json_t *obstacles = json_array();
    for (int hole = 2, last = course_hole_count(course); hole <= last; hole++) {
        if (hole != course->holes && course->obstacles[hole].present) {
            json_array_append_new(obstacles, obstacle_json(track, hole));
        }
    }
    json_object_set_new(track_object, "obstacles", obstacles);
}

void hunter_site_write(json_t *hunter_object, const Track *track) {
    const Dressing *dressing = track_dressing(track, SITE_HUNTER);
    set_name_and_look(hunter_object, dressing);
    effect_write(hunter_object, "catch", &track->course, &track->course.hunter.catch);
    drawing_write(hunter_object, &dressing->drawing);
}
