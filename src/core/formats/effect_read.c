#include "base/memory.h"
#include "formats/effect_file.h"
#include "formats/hole_text.h"
#include "words/language.h"

/* One obstacle, rule, card or use being read. */
typedef struct {
    const Course *course;
    int site;
    int total; /* effects so far */
    int depth;
} Tree;

static Effect read_child(Fields *fields, const char *key, json_t *value, const char *place, Tree *tree);

uint8_t faces_read(Fields *fields, const char *key) {
    unsigned faces = 0;
    const json_t *list = fields_list(fields, key);
    for (size_t i = 0; i < json_array_size(list) && fields_ok(fields); i++) {
        faces |= 1U << fields_int_in_list(fields, key, json_array_get(list, i), 0, SPIRAL_STICKS);
    }
    return (uint8_t)faces;
}

int hole_read(Fields *fields, const Course *course, int low, int high) {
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

static void needs_version_3(Fields *fields, const char *key, bool needs) {
    fields_value_needs(fields, key, needs ? 3 : 1);
}

static bool check_item(Fields *fields, const Course *course, int item) {
    if (item >= course_item_count(course)) {
        fields_refuse(fields, phrase(_("“things” does not list a “%s”."), ITEM_KEYWORDS.words[item]).text);
    }
    return fields_ok(fields);
}

Item item_read(Fields *fields, const char *key, const Course *course) {
    fields_require(fields, key);
    Item item = (Item)fields_keyword(fields, key, ITEM_KEYWORDS, ITEM_WATER);
    needs_version_3(fields, key, item >= ITEM_THING);
    return check_item(fields, course, item) ? item : ITEM_WATER;
}

Cost cost_read(Fields *fields, const char *key, const Course *course) {
    Fields prices = fields_child(fields, key);
    Cost cost = {{0}};
    for (int item = 0; item < (fields->reading->version < 3 ? ITEM_THING : ITEM_COUNT); item++) {
        int price = fields_int(&prices, ITEM_KEYWORDS.words[item], 1, MAX_AMOUNT, 0);
        needs_version_3(&prices, ITEM_KEYWORDS.words[item], price > MAX_ITEMS);
        cost.of[item] = (uint8_t)(price > 0 && check_item(&prices, course, item) ? price : 0);
    }
    fields_close(&prices);
    return cost;
}

void effect_read_say(Fields *fields, const char *key, int limit, Effect *effect) {
    char say[SAY_SIZE];
    say[0] = '\0';
    fields_text(fields, key, limit, say);
    effect_set_say(effect, say);
}

static EffectKind read_kind(Fields *fields) {
    const char *words[EFFECT_KIND_COUNT];
    for (int kind = 0; kind < EFFECT_KIND_COUNT; kind++) {
        words[kind] = effect_row((EffectKind)kind)->keyword;
    }
    fields_require(fields, "do");
    EffectKind kind =
        (EffectKind)fields_keyword(fields, "do", (Keywords){words, EFFECT_KIND_COUNT}, DO_NOTHING);
    fields_value_needs(fields, "do", effect_row(kind)->version);
    return kind;
}

static void read_amount(Fields *fields, const Tree *tree, Effect *effect) {
    const EffectRow *row = effect_row(effect->kind);
    const json_t *value = fields_get(fields, row->amount_key);
    const char *text = json_is_string(value) && row->fields & FIELD_BY_THROW ? json_string_value(value) : "";
    effect->by_throw = (int8_t)(keyword_is(text, "throw") - (row->low < 0 && keyword_is(text, "-throw")));
    if (!effect->by_throw) {
        effect->amount =
            (int16_t)(row->usual ? fields_int(fields, row->amount_key, row->low, row->high, row->usual)
                                 : fields_required_int(fields, row->amount_key, row->low, row->high));
    }
    if (!effect->by_throw && effect->amount == 0) {
        fields_refuse(fields, phrase(_("“%s” cannot be 0."), row->amount_key).text);
    }
    needs_version_3(fields, row->amount_key,
                    effect->by_throw || (effect->kind == DO_GIVE && abs(effect->amount) > MAX_ITEMS));
    if (effect->kind == DO_DRAW && tree->site >= SITE_DECK) {
        fields_refuse(fields, _("A card cannot “draw” another."));
    } else if (effect->kind == DO_DRAW && effect->amount > tree->course->deck_count) {
        fields_refuse(fields, phrase(_("“decks” does not list a deck %d."), effect->amount).text);
    }
}

static void read_target(Fields *fields, const Tree *tree, Effect *effect) {
    const Course *course = tree->course;
    effect->amount = (int16_t)hole_read(fields, course, 1, course->holes);
    needs_version_3(fields, "hole", effect->amount == tree->site);
    if (effect->kind == DO_SWITCH && !course->obstacles[effect->amount].present) {
        fields_refuse(fields, phrase(_("Hole %s has no obstacle to switch."),
                                     course_hole_name(course, effect->amount).text)
                                  .text);
    }
}

/* A keyword among `allowed`, or a range of holes. */
static void read_whom(Fields *fields, const char *key, Keywords allowed, const Course *course, Effect *effect) {
    if (!json_is_object(fields_get(fields, key))) {
        effect->who = (Who)fields_keyword(fields, key, allowed, effect->who);
        return;
    }
    Fields range = fields_child(fields, key);
    effect->who = WHO_RANGE;
    effect->range.from = (int16_t)fields_required_int(&range, "from", 1, course->holes);
    effect->range.to = (int16_t)fields_required_int(&range, "to", effect->range.from, course->holes);
    fields_close(&range);
}

static void read_who(Fields *fields, const Course *course, Effect *effect) {
    EffectKind kind = effect->kind;
    effect->who = effect_row(kind)->usual_who;
    if (kind == DO_TAKE) {
        fields_require(fields, "who");
    }
    if (fields_has_since(fields, "who", 2)) {
        read_whom(fields, "who", WHO_KEYWORDS, course, effect);
    }
    if (effect->who != WHO_ME && !effect_has(effect, FIELD_WHO)) {
        fields_refuse(fields, phrase(_("“who” cannot be %1$s for “%2$s”."),
                                     fields_quote(fields_get(fields, "who")).text, effect_row(kind)->keyword)
                                  .text);
    }
    needs_version_3(fields, "who", effect_own_version(&(Effect){kind, 1, effect->who, .until = 1}, 0) == 3);
}

static void read_struggle(Fields *fields, Effect *hold) {
    fields_require(fields, "until");
    hold->until = faces_read(fields, "until");
    hold->times = (uint8_t)fields_int(fields, "times", 1, MAX_REPEATS, 1);
    hold->tries = (uint8_t)fields_int(fields, "tries", 1, MAX_REPEATS, 0);
    hold->relief = fields_has_since(fields, "relief", 2) && fields_bool(fields, "relief", false);
    if (!hold->until && !hold->tries) {
        fields_refuse(fields, _("“until” must list at least one count of dark faces."));
    } else if (hold->relief && hold->who != WHO_ME) {
        fields_refuse(fields, _("A “hold” with a “who” cannot have “relief”."));
    } else if (!hold->tries && fields_get(fields, "else")) {
        fields_refuse(fields, _("“else” needs “tries”, the number of failed throws that brings it about."));
    }
    needs_version_3(fields, "until", !hold->until);
}

static void read_condition(Fields *fields, const Course *course, Effect *effect) {
    effect->cost = cost_read(fields, "has", course);
    read_whom(fields, "is", (Keywords)KEYWORDS("", "", "leader", "last"), course, effect);
    effect->amount = (int16_t)fields_int(fields, "round", 2, MAX_RACE_ROUNDS, 0);
}

static void read_worth(Fields *fields, Effect *effect) {
    int given = 0;
    for (int worth = WORTH_TO; worth < WORTH_INSTEAD; worth++) {
        IntRange range = worth_range((Worth)worth);
        if (fields_get(fields, WORTH_KEYWORDS.words[worth])) {
            given++;
            effect->worth = (Worth)worth;
            effect->amount =
                (int16_t)fields_required_int(fields, WORTH_KEYWORDS.words[worth], range.low, range.high);
        }
    }
    if (fields_get(fields, "throw")) {
        given++;
        Keywords throws = {WORTH_KEYWORDS.words + WORTH_INSTEAD, WORTH_COUNT - WORTH_INSTEAD};
        effect->worth = (Worth)(WORTH_INSTEAD + fields_keyword(fields, "throw", throws, 0));
    }
    if (given != 1) {
        fields_refuse(fields, _("“worth” takes exactly one of “to”, “by”, “times” and “throw”."));
    }
}

static void read_terms(Fields *fields, const Tree *tree, Effect *effect) {
    unsigned has = effect_row(effect->kind)->fields;
    if (has & FIELD_ITEM) {
        effect->item = item_read(fields, "item", tree->course);
    }
    if (has & FIELD_AMOUNT) {
        read_amount(fields, tree, effect);
    }
    if (has & FIELD_HOLE) {
        read_target(fields, tree, effect);
    }
    read_who(fields, tree->course, effect);
    if (has & FIELD_STRUGGLE) {
        read_struggle(fields, effect);
    }
    if (has & FIELD_CHOOSER) {
        effect->by_table = fields_keyword(fields, "by", CHOOSER_KEYWORDS, false);
        effect->secret = fields_has_since(fields, "secret", 3) && fields_bool(fields, "secret", false);
    }
    if (has & FIELD_CONDITION) {
        read_condition(fields, tree->course, effect);
    }
    if (has & FIELD_WORTH) {
        read_worth(fields, effect);
    }
    if (has & FIELD_SWITCHING) {
        effect->switching = (Switching)fields_keyword(fields, "to", SWITCHING_KEYWORDS, SWITCH_OTHER);
    }
    if (fields_has_since(fields, "say", 3)) {
        effect_read_say(fields, "say", MAX_SAY, effect);
    }
}

static void add_child(Effect *parent, Effect child) {
    effect_insert(parent, parent->count, child);
}

static void read_branch(Fields *fields, const char *key, Tree *tree, Effect *parent) {
    /* TRANSLATORS: a place in a file, and a key there: "obstacle 3, “then”". */
    Phrase place = phrase(_("%1$s, “%2$s”"), fields->place, key);
    add_child(parent, read_child(fields, key, fields_get(fields, key), place.text, tree));
}

static void read_options(Fields *fields, Tree *tree, Effect *choice) {
    fields_require(fields, "options");
    const json_t *options = fields_sized_list(fields, "options", MIN_OFFERED,
                                              fields->reading->version < 3 ? MAX_OFFERED - 1 : MAX_OFFERED);
    for (size_t i = 0; i < json_array_size(options); i++) {
        /* TRANSLATORS: a place in a file: "obstacle 3, option 2". */
        Phrase place = phrase(_("%1$s, option %2$d"), fields->place, (int)i + 1);
        Fields keys = fields_open(fields->reading, json_array_get(options, i), place.text);
        Effect option = {DO_OPTION};
        effect_read_say(&keys, "label", MAX_NAME, &option);
        option.cost = cost_read(&keys, "cost", tree->course);
        add_child(&option, read_child(&keys, "effect", fields_get(&keys, "effect"), keys.place, tree));
        fields_close(&keys);
        add_child(choice, option);
    }
}

static void read_outcomes(Fields *fields, Tree *tree, Effect *effect) {
    fields_require(fields, "outcomes");
    const json_t *outcomes = fields_sized_list(fields, "outcomes", SPIRAL_THROWS, SPIRAL_THROWS);
    for (size_t faces = 0; faces < json_array_size(outcomes); faces++) {
        /* TRANSLATORS: a place in a file: "obstacle 3, outcome 2". */
        Phrase place = phrase(_("%1$s, outcome %2$d"), fields->place, (int)faces + 1);
        add_child(effect, read_child(fields, "outcomes", json_array_get(outcomes, faces), place.text, tree));
    }
}

static void read_children(Fields *fields, Tree *tree, Effect *effect) {
    Children children = effect_row(effect->kind)->children;
    if (children == CHILDREN_ONE) {
        read_branch(fields, "effect", tree, effect);
    } else if (children == CHILDREN_BRANCHES) {
        read_branch(fields, "then", tree, effect);
        read_branch(fields, "else", tree, effect);
    } else if (children == CHILDREN_OPTIONS) {
        read_options(fields, tree, effect);
    } else if (children == CHILDREN_OUTCOMES) {
        read_outcomes(fields, tree, effect);
    }
}

/* `key` is the one that it stands under. After a refusal it has no kind, and so nothing deeper is read. */
static Effect read_node(Reading *reading, const char *key, json_t *value, const char *place, Tree *tree) {
    Fields fields = fields_open(reading, value, place);
    if (++tree->total > MAX_EFFECTS) {
        fields_refuse(&fields, _("One obstacle, rule, card or “use” has 40 effects at most."));
    } else if (tree->depth == MAX_DEPTH) {
        fields_refuse(&fields, _("Effects stand inside one another 4 deep at most."));
    }
    Effect effect = {read_kind(&fields)};
    if (reading->version < 3 && tree->depth > 0 && effect_row(effect.kind)->children != CHILDREN_NONE) {
        fields_refuse(&fields, phrase(_("“%1$s” cannot have “%2$s” in it unless “version” is 3."), key,
                                      effect_row(effect.kind)->keyword)
                                   .text);
    }
    read_terms(&fields, tree, &effect);
    tree->depth++;
    read_children(&fields, tree, &effect);
    tree->depth--;
    fields_close(&fields);
    return effect;
}

static Effect read_child(Fields *fields, const char *key, json_t *value, const char *place, Tree *tree) {
    if (!value || json_is_null(value) || !fields_ok(fields)) {
        return (Effect){DO_NOTHING};
    }
    if (!json_is_array(value) && !json_is_object(value)) {
        fields_child(fields, key);
        return (Effect){DO_NOTHING};
    }
    if (json_is_object(value)) {
        return read_node(fields->reading, key, value, place, tree);
    }
    if (fields->reading->version < 3) {
        fields_refuse(fields, phrase(_("“%s” cannot have a list of effects unless “version” is 3."), key).text);
    }
    Effect list = {DO_LIST};
    for (size_t i = 0; i < json_array_size(value) && fields_ok(fields); i++) {
        /* TRANSLATORS: a place in a file: "obstacle 3, effect 2". */
        Phrase inner = phrase(_("%1$s, effect %2$d"), place, (int)i + 1);
        add_child(&list, read_node(fields->reading, key, json_array_get(value, i), inner.text, tree));
    }
    if (list.count == 0) {
        list.kind = DO_NOTHING;
    }
    return list;
}

Effect effect_read(Fields *fields, const char *key, const Course *course, int site) {
    return read_child(fields, key, fields_get(fields, key), fields->place, &(Tree){course, site});
}
