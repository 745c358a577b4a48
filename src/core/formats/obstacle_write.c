#include "formats/hole_text.h"
#include "formats/json_layout.h"
#include "formats/obstacle_file.h"
#include "formats/scenery_file.h"

json_t *faces_json(unsigned faces) {
    json_t *list = json_array();
    for (int count = 0; count < SPIRAL_THROWS; count++) {
        if (faces >> count & 1U) {
            json_array_append_new(list, json_integer(count));
        }
    }
    return list;
}

static void set_flag(json_t *object, const char *key, bool set) {
    if (set) {
        layout_set_bool(object, key, true);
    }
}

static json_t *effect_json(const Course *course, Effect effect) {
    const EffectRow *row = effect_row(effect.kind);
    if (effect.kind == DO_NOTHING) {
        return json_null();
    }
    json_t *object = json_pack("{s:s}", "do", row->keyword);
    if (row->has_item) {
        layout_set_keyword(object, "item", ITEM_KEYWORDS, effect.item);
    }
    if (row->amount_key) {
        json_object_set_new(object, row->amount_key,
                            effect.kind == DO_GOTO ? hole_json(course, effect.amount)
                                                   : json_integer(effect.amount));
    }
    if (effect.who != WHO_ME) {
        layout_set_keyword(object, "who", WHO_KEYWORDS, effect.who);
    }
    return object;
}

static void set_effect(json_t *parent, const char *key, const Course *course, Effect effect) {
    if (effect.kind != DO_NOTHING) {
        json_object_set_new(parent, key, effect_json(course, effect));
    }
}

static void set_hold(json_t *effect, const Course *course, const Hold *hold) {
    json_object_set_new(effect, "until", faces_json(hold->until));
    if (hold->times > 1) {
        layout_set_int(effect, "times", hold->times);
    }
    set_effect(effect, "then", course, hold->reward);
    if (hold->tries > 0) {
        layout_set_int(effect, "tries", hold->tries);
        set_effect(effect, "else", course, hold->penalty);
    }
    set_flag(effect, "relief", hold->relief);
}

static json_t *option_json(const Course *course, const ChoiceOption *option, const char *label) {
    json_t *object = json_object();
    if (*label) {
        layout_set_text(object, "label", label, MAX_NAME);
    }
    if (!option_is_free(option)) {
        json_t *cost = json_object();
        for (int item = 0; item < ITEM_COUNT; item++) {
            if (option->cost[item] > 0) {
                layout_set_int(cost, ITEM_KEYWORDS.words[item], option->cost[item]);
            }
        }
        json_object_set_new(object, "cost", cost);
    }
    set_effect(object, "effect", course, option->effect);
    return object;
}

static void set_offer(json_t *effect, const Track *track, int hole) {
    const Offer *offer = &track->course.obstacles[hole].offer;
    if (offer->by_table) {
        layout_set_keyword(effect, "by", CHOOSER_KEYWORDS, true);
    }
    json_t *options = json_array();
    for (int i = 0; i < offer->count; i++) {
        json_array_append_new(
            options, option_json(&track->course, &offer->options[i], track_dressing(track, hole)->labels[i]));
    }
    json_object_set_new(effect, "options", options);
}

static void set_outcomes(json_t *effect, const Course *course, const Obstacle *obstacle) {
    json_t *outcomes = json_array();
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        json_array_append_new(outcomes, effect_json(course, obstacle->outcomes[faces]));
    }
    json_object_set_new(effect, "outcomes", outcomes);
}

static void set_whole_effect(json_t *object, const Track *track, int hole) {
    const Obstacle *obstacle = &track->course.obstacles[hole];
    set_effect(object, "effect", &track->course, obstacle->effect);
    json_t *effect = json_object_get(object, "effect");
    if (obstacle->effect.kind == DO_HOLD) {
        set_hold(effect, &track->course, &obstacle->hold);
    } else if (obstacle->effect.kind == DO_CHOOSE) {
        set_offer(effect, track, hole);
    } else if (obstacle->effect.kind == DO_THROW) {
        set_outcomes(effect, &track->course, obstacle);
    }
}

json_t *obstacle_json(const Track *track, int hole) {
    const Obstacle *obstacle = &track->course.obstacles[hole];
    const Dressing *dressing = track_dressing(track, hole);
    json_t *object = json_pack("{s:o}", "hole", hole_json(&track->course, hole));
    if (*dressing->name) {
        layout_set_text(object, "name", dressing->name, MAX_NAME);
    }
    if (dressing->look != LOOK_SUITED) {
        layout_set_keyword(object, "look", LOOK_KEYWORDS, dressing->look);
    }
    set_flag(object, "barrier", obstacle->barrier);
    set_flag(object, "shelter", obstacle->shelter);
    set_flag(object, "once", obstacle->once);
    set_flag(object, "hidden", obstacle->hidden);
    if (*dressing->say) {
        layout_set_text(object, "say", dressing->say, MAX_SAY);
    }
    set_whole_effect(object, track, hole);
    if (*dressing->maker) {
        layout_set_text(object, "maker", dressing->maker, MAX_NAME);
    }
    if (dressing->mark > 0) {
        layout_set_keyword(object, "piece", TOKEN_KEYWORDS, dressing->mark - 1);
    }
    drawing_write(object, &dressing->drawing);
    return object;
}
