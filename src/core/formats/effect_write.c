#include "formats/effect_file.h"
#include "formats/hole_text.h"
#include "formats/json_layout.h"

static json_t *effect_json(const Course *course, const Effect *effect);

json_t *faces_json(unsigned faces) {
    json_t *list = json_array();
    for (int count = 0; count < SPIRAL_THROWS; count++) {
        if (faces >> count & 1U) {
            json_array_append_new(list, json_integer(count));
        }
    }
    return list;
}

void flag_write(json_t *object, const char *key, bool set) {
    if (set) {
        layout_set_bool(object, key, true);
    }
}

void cost_write(json_t *parent, const char *key, const Cost *cost) {
    if (cost_is_free(cost)) {
        return;
    }
    json_t *prices = json_object();
    for (int item = 0; item < ITEM_COUNT; item++) {
        if (cost->of[item] > 0) {
            layout_set_int(prices, ITEM_KEYWORDS.words[item], cost->of[item]);
        }
    }
    json_object_set_new(parent, key, prices);
}

void effect_write(json_t *parent, const char *key, const Course *course, const Effect *effect) {
    if (effect->kind != DO_NOTHING) {
        json_object_set_new(parent, key, effect_json(course, effect));
    }
}

static void set_whom(json_t *object, const char *key, const Effect *effect) {
    if (effect->who == WHO_RANGE) {
        json_object_set_new(object, key,
                            json_pack("{s:i, s:i}", "from", effect->range.from, "to", effect->range.to));
    } else if (effect->who != effect_row(effect->kind)->usual_who || effect->kind == DO_TAKE) {
        layout_set_keyword(object, key, WHO_KEYWORDS, effect->who);
    }
}

static void set_above(json_t *object, const char *key, int value, int usual) {
    if (value > usual) {
        layout_set_int(object, key, value);
    }
}

static void set_terms(json_t *object, const Course *course, const Effect *effect) {
    const EffectRow *row = effect_row(effect->kind);
    if (row->fields & FIELD_ITEM) {
        layout_set_keyword(object, "item", ITEM_KEYWORDS, effect->item);
    }
    if (row->fields & FIELD_AMOUNT) {
        json_object_set_new(object, row->amount_key,
                            effect->by_throw ? json_string(effect->by_throw > 0 ? "throw" : "-throw")
                                             : json_integer(effect->amount));
    }
    if (row->fields & FIELD_HOLE) {
        json_object_set_new(object, "hole", hole_json(course, effect->amount));
    }
    if (row->fields & (FIELD_WHO | FIELD_CONDITION)) {
        set_whom(object, row->fields & FIELD_WHO ? "who" : "is", effect);
    }
    if (row->fields & FIELD_STRUGGLE) {
        json_object_set_new(object, "until", faces_json(effect->until));
        set_above(object, "times", effect->times, 1);
    }
    if (effect->by_table) {
        layout_set_keyword(object, "by", CHOOSER_KEYWORDS, true);
    }
    flag_write(object, "secret", effect->secret);
    cost_write(object, row->fields & FIELD_COST ? "cost" : "has", &effect->cost);
    if (row->fields & FIELD_CONDITION) {
        set_above(object, "round", effect->amount, 0);
    }
    if (row->fields & FIELD_WORTH && effect->worth >= WORTH_INSTEAD) {
        layout_set_keyword(object, "throw", WORTH_KEYWORDS, effect->worth);
    } else if (row->fields & FIELD_WORTH) {
        layout_set_int(object, WORTH_KEYWORDS.words[effect->worth], effect->amount);
    }
    if (effect->switching != SWITCH_OTHER) {
        layout_set_keyword(object, "to", SWITCHING_KEYWORDS, effect->switching);
    }
}

static json_t *children_json(const Course *course, const Effect *effect) {
    int least = effect_child_range(effect->kind).low;
    json_t *list = json_array();
    for (int i = 0; i < effect->count || i < least; i++) {
        const Effect *child = effect_child(effect, i);
        if (effect->kind != DO_LIST || child->kind != DO_NOTHING) {
            json_array_append_new(list, effect_json(course, child));
        }
    }
    return list;
}

static void set_children(json_t *object, const Course *course, const Effect *effect) {
    Children children = effect_row(effect->kind)->children;
    if (children == CHILDREN_ONE) {
        effect_write(object, "effect", course, effect_child(effect, 0));
    } else if (children == CHILDREN_BRANCHES) {
        effect_write(object, "then", course, effect_child(effect, CHILD_THEN));
        set_above(object, "tries", effect->tries, 0);
        if (effect->kind != DO_HOLD || effect->tries > 0) {
            effect_write(object, "else", course, effect_child(effect, CHILD_ELSE));
        }
        flag_write(object, "relief", effect->relief && effect->who == WHO_ME);
    } else if (children != CHILDREN_NONE) {
        json_object_set_new(object, children == CHILDREN_OPTIONS ? "options" : "outcomes",
                            children_json(course, effect));
    }
}

static json_t *effect_json(const Course *course, const Effect *effect) {
    EffectKind kind = effect->kind;
    if (kind == DO_NOTHING || kind == DO_LIST || kind == DO_DECK) {
        return kind == DO_NOTHING ? json_null() : children_json(course, effect);
    }
    json_t *object = kind < DO_LIST ? json_pack("{s:s}", "do", effect_row(kind)->keyword) : json_object();
    if (effect->say) {
        layout_set_text(object, kind == DO_OPTION ? "label" : "say", effect->say,
                        kind == DO_OPTION ? MAX_NAME : MAX_SAY);
    }
    set_terms(object, course, effect);
    set_children(object, course, effect);
    return object;
}
