#include "base/memory.h"
#include "formats/hole_text.h"
#include "formats/obstacle_file.h"
#include "formats/scenery_file.h"
#include "words/language.h"

/* The obstacle being read. */
typedef struct {
    const Course *course;
    int hole;
    Obstacle *obstacle;
    Dressing *dressing;
} Site;

unsigned faces_read(Fields *fields, const char *key) {
    unsigned faces = 0;
    const json_t *list = fields_list(fields, key);
    for (size_t i = 0; i < json_array_size(list) && fields_ok(fields); i++) {
        faces |= 1U << fields_int_in_list(fields, key, json_array_get(list, i), 0, SPIRAL_STICKS);
    }
    return faces;
}

/* Any hole of a road, or one of the main way from `low` to `high`. */
static int read_hole(Fields *fields, const Course *course, int low, int high) {
    const json_t *value = fields_get(fields, "hole");
    const char *text = keyword_skip_spaces(json_is_string(value) ? json_string_value(value) : "");
    uint64_t number;
    int hole;
    if (keyword_number(text, &number) || !hole_take(course, &text, &hole) || *text) {
        return fields_required_int(fields, "hole", low, high);
    }
    if (hole == NO_HOLE) {
        fields_refuse(fields,
                      phrase(_("No side road of this track has a hole %s."), fields_quote(value).text).text);
    }
    return hole == NO_HOLE ? low : hole;
}

static int read_amount(Fields *fields, const Site *site, EffectKind kind) {
    const EffectRow *row = effect_row(kind);
    if (kind == DO_GOTO) {
        int hole = read_hole(fields, site->course, 1, site->course->holes);
        if (hole == site->hole) {
            fields_refuse(fields, _("A “goto” must lead to another hole than its own."));
        }
        return hole;
    }
    int amount = row->usual ? fields_int(fields, row->amount_key, row->low, row->high, row->usual)
                            : fields_required_int(fields, row->amount_key, row->low, row->high);
    if (amount == 0) {
        fields_refuse(fields, phrase(_("“%s” cannot be 0."), row->amount_key).text);
    }
    return amount;
}

static EffectKind read_kind(Fields *fields) {
    const char *words[EFFECT_KIND_COUNT];
    for (int kind = 0; kind < EFFECT_KIND_COUNT; kind++) {
        words[kind] = effect_row((EffectKind)kind)->keyword;
    }
    if (fields->object) {
        fields_require(fields, "do");
    }
    EffectKind kind = fields_keyword(fields, "do", (Keywords){words, EFFECT_KIND_COUNT}, DO_NOTHING);
    fields_value_needs(fields, "do", effect_row(kind)->version);
    return kind;
}

static Who read_who(Fields *fields, EffectKind kind) {
    bool asked = kind != DO_NOTHING && fields_has_since(fields, "who", 2);
    Who who = asked ? (Who)fields_keyword(fields, "who", WHO_KEYWORDS, WHO_ME) : WHO_ME;
    if (!effect_may_befall(kind, who)) {
        fields_refuse(fields, phrase(_("“who” cannot be “%1$s” for “%2$s”."), WHO_KEYWORDS.words[who],
                                     effect_row(kind)->keyword)
                                  .text);
    }
    return who;
}

static Effect read_effect(Fields *fields, const Site *site) {
    Effect effect = {read_kind(fields)};
    const EffectRow *row = effect_row(effect.kind);
    if (row->has_item) {
        fields_require(fields, "item");
        effect.item = fields_keyword(fields, "item", ITEM_KEYWORDS, ITEM_WATER);
    }
    effect.amount = row->amount_key ? read_amount(fields, site, effect.kind) : 0;
    effect.who = read_who(fields, effect.kind);
    return effect;
}

/* `key` is the one that the effect stands under. */
static Effect read_simple_effect(Fields fields, const char *key, const Site *site) {
    Effect effect = read_effect(&fields, site);
    if (!effect_row(effect.kind)->simple) {
        fields_refuse(&fields, phrase(_("“%1$s” takes simple effects only, and “%2$s” is not one."), key,
                                      effect_row(effect.kind)->keyword)
                                   .text);
    }
    fields_close(&fields);
    return effect;
}

static Hold read_hold(Fields *fields, const Site *site) {
    fields_require(fields, "until");
    Hold hold = {faces_read(fields, "until")};
    if (!hold.until) {
        fields_refuse(fields, _("“until” must list at least one count of dark faces."));
    }
    hold.times = fields_int(fields, "times", 1, MAX_REPEATS, 1);
    hold.tries = fields_int(fields, "tries", 1, MAX_REPEATS, 0);
    hold.reward = read_simple_effect(fields_child(fields, "then"), "then", site);
    hold.penalty = read_simple_effect(fields_child(fields, "else"), "else", site);
    hold.relief = fields_has_since(fields, "relief", 2) && fields_bool(fields, "relief", false);
    if (hold.penalty.kind != DO_NOTHING && hold.tries == 0) {
        fields_refuse(fields, _("“else” needs “tries”, the number of failed throws that brings it about."));
    }
    return hold;
}

static void read_option(Fields *fields, const Site *site, int index) {
    ChoiceOption *option = &site->obstacle->offer.options[index];
    fields_text(fields, "label", MAX_NAME, site->dressing->labels[index]);
    Fields cost = fields_child(fields, "cost");
    for (int item = 0; item < ITEM_COUNT; item++) {
        option->cost[item] = fields_int(&cost, ITEM_KEYWORDS.words[item], 1, MAX_ITEMS, 0);
    }
    fields_close(&cost);
    option->effect = read_simple_effect(fields_child(fields, "effect"), "options", site);
    fields_close(fields);
}

static void read_offer(Fields *fields, const Site *site) {
    Offer *offer = &site->obstacle->offer;
    offer->by_table = fields_keyword(fields, "by", CHOOSER_KEYWORDS, false);
    fields_require(fields, "options");
    const json_t *options = fields_sized_list(fields, "options", MIN_OFFERED, MAX_OFFERED);
    offer->count = (int)json_array_size(options);
    for (int i = 0; i < offer->count; i++) {
        /* TRANSLATORS: a place in a file: "obstacle 3, option 2". */
        Phrase place = phrase(_("%1$s, option %2$d"), fields->place, i + 1);
        Fields option = fields_open(fields->reading, json_array_get(options, (size_t)i), place.text);
        read_option(&option, site, i);
    }
}

static void read_outcomes(Fields *fields, const Site *site) {
    fields_require(fields, "outcomes");
    const json_t *outcomes = fields_sized_list(fields, "outcomes", SPIRAL_THROWS, SPIRAL_THROWS);
    for (size_t faces = 0; faces < json_array_size(outcomes); faces++) {
        json_t *value = json_array_get(outcomes, faces);
        /* TRANSLATORS: a place in a file: "obstacle 3, outcome 2". */
        Phrase place = phrase(_("%1$s, outcome %2$d"), fields->place, (int)faces + 1);
        Fields outcome = fields_open(fields->reading, json_is_null(value) ? NULL : value, place.text);
        site->obstacle->outcomes[faces] = read_simple_effect(outcome, "outcomes", site);
    }
}

static void read_whole_effect(Fields fields, const Site *site) {
    site->obstacle->effect = read_effect(&fields, site);
    EffectKind kind = site->obstacle->effect.kind;
    if (kind == DO_HOLD) {
        site->obstacle->hold = read_hold(&fields, site);
    } else if (kind == DO_CHOOSE) {
        read_offer(&fields, site);
    } else if (kind == DO_THROW) {
        read_outcomes(&fields, site);
    }
    fields_close(&fields);
}

static Look read_look(Fields *fields) {
    const json_t *value = fields_get(fields, "look");
    int look = json_is_string(value) ? keyword_find(LOOK_KEYWORDS, json_string_value(value)) : -1;
    if (value && look < 0) {
        fields_warn(fields, phrase(_("The look %s is unknown, so one that suits the obstacle is used."),
                                   fields_quote(value).text)
                                .text);
    }
    return look < 0 ? LOOK_SUITED : (Look)look;
}

void obstacle_read(Fields *fields, Track *track) {
    Course *course = &track->course;
    int hole = read_hole(fields, course, 2, course->holes - 1);
    const Site site = {course, hole, &course->obstacles[hole], track_dress(track, hole)};
    if (site.obstacle->present) {
        fields_refuse(fields,
                      phrase(_("Hole %s already has an obstacle."), course_hole_name(course, hole).text).text);
    }
    site.obstacle->present = true;
    site.obstacle->barrier = fields_bool(fields, "barrier", false);
    site.obstacle->shelter = fields_bool(fields, "shelter", false);
    site.obstacle->once = fields_has_since(fields, "once", 2) && fields_bool(fields, "once", false);
    site.obstacle->hidden = fields_has_since(fields, "hidden", 2) && fields_bool(fields, "hidden", false);
    site.dressing->look = read_look(fields);
    fields_text(fields, "name", MAX_NAME, site.dressing->name);
    fields_text(fields, "say", MAX_SAY, site.dressing->say);
    fields_text(fields, "maker", MAX_NAME, site.dressing->maker);
    site.dressing->mark = fields_keyword(fields, "piece", TOKEN_KEYWORDS, -1) + 1;
    drawing_read(fields, &site.dressing->drawing);
    read_whole_effect(fields_child(fields, "effect"), &site);
}
