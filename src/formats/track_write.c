#include "formats/json_layout.h"
#include "formats/track_file.h"

/* Returns the effect's object, which `parent` owns, or NULL if it does nothing. */
static json_t *set_effect(json_t *parent, const char *key, Effect effect) {
    static const char *const AMOUNT_KEYS[EFFECT_KIND_COUNT] = {
        [DO_SKIP] = "turns", [DO_MOVE] = "by", [DO_GOTO] = "hole"};
    if (effect.kind == DO_NOTHING) {
        return NULL;
    }
    json_t *object = json_object();
    layout_set_keyword(object, "do", EFFECT_KEYWORDS, effect.kind);
    if (AMOUNT_KEYS[effect.kind]) {
        layout_set_int(object, AMOUNT_KEYS[effect.kind], effect.amount);
    }
    json_object_set_new(parent, key, object);
    return object;
}

static void set_hold(json_t *effect, const Hold *hold) {
    json_t *until = json_array();
    for (int faces = 0; faces <= SPIRAL_STICKS; faces++) {
        if (hold_is_good(hold, faces)) {
            json_array_append_new(until, json_integer(faces));
        }
    }
    json_object_set_new(effect, "until", until);
    if (hold->times > 1) {
        layout_set_int(effect, "times", hold->times);
    }
    set_effect(effect, "then", hold->reward);
    if (hold->tries > 0) {
        layout_set_int(effect, "tries", hold->tries);
        set_effect(effect, "else", hold->penalty);
    }
}

static json_t *obstacle_json(const Obstacle *obstacle, const Dressing *dressing, int hole) {
    json_t *object = json_object();
    layout_set_int(object, "hole", hole);
    if (*dressing->name) {
        layout_set_text(object, "name", dressing->name, MAX_NAME);
    }
    if (dressing->look != LOOK_SUITED) {
        layout_set_keyword(object, "look", LOOK_KEYWORDS, dressing->look);
    }
    if (obstacle->barrier) {
        layout_set_bool(object, "barrier", true);
    }
    if (obstacle->shelter) {
        layout_set_bool(object, "shelter", true);
    }
    if (*dressing->say) {
        layout_set_text(object, "say", dressing->say, MAX_SAY);
    }
    json_t *effect = set_effect(object, "effect", obstacle->effect);
    if (obstacle->effect.kind == DO_HOLD) {
        set_hold(effect, &obstacle->hold);
    }
    return object;
}

json_t *track_json(const Track *track) {
    const Course *course = &track->course;
    json_t *object = layout_header(TRACK_FORMAT);
    layout_set_text(object, "name", track->name, MAX_NAME);
    layout_set_text(object, "author", track->author, MAX_NAME);
    layout_set_int(object, "holes", course->holes);
    layout_set_keyword(object, "finish", FINISH_KEYWORDS, course->finish);
    layout_set_keyword(object, "collision", COLLISION_KEYWORDS, course->collision);
    layout_set_keyword(object, "goal", GOAL_KEYWORDS, course->goal);
    json_t *obstacles = json_array();
    for (int hole = 2; hole < course->holes; hole++) {
        if (course->obstacles[hole].present) {
            json_array_append_new(obstacles,
                                  obstacle_json(&course->obstacles[hole], &track->dressings[hole], hole));
        }
    }
    json_object_set_new(object, "obstacles", obstacles);
    return object;
}
