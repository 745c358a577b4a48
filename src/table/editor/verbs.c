#include "editor/verbs.h"

#include "base/memory.h"
#include "geometry/point.h"
#include "words/sentences.h"

enum { USUAL_JUMP = 9, USUAL_TRIES = 3, USUAL_REACH = 3 };

/* Holes are found when a verb is written. */
static const Effect MODELS[VERB_COUNT] = {
    [VERB_LONGER] = {DO_WORTH, 2, .worth = WORTH_BY},
    [VERB_SHORTER] = {DO_WORTH, -1, .worth = WORTH_BY},
    [VERB_MULTIPLY] = {DO_WORTH, 2, .worth = WORTH_TIMES},
    [VERB_FIX] = {DO_WORTH, 1, .worth = WORTH_TO},
    [VERB_RETHROW] = {DO_WORTH, .worth = WORTH_BETTER},
    [VERB_FORWARD] = {DO_MOVE, 3},
    [VERB_BACK] = {DO_MOVE, -3},
    [VERB_JUMP] = {DO_GOTO},
    [VERB_SWAP] = {DO_SWAP},
    [VERB_RESTART] = {DO_RESTART},
    [VERB_MISS] = {DO_SKIP, 1},
    [VERB_AGAIN] = {DO_AGAIN},
    [VERB_STUCK] = {DO_HOLD, .until = 1U << 2, .times = 1},
    [VERB_OUT] = {DO_OUT},
    [VERB_WIN] = {DO_WIN},
    [VERB_GET] = {DO_GIVE, 1},
    [VERB_LOSE] = {DO_GIVE, -1},
    [VERB_TAKE] = {DO_TAKE, 1, WHO_CHOSEN},
    [VERB_GIVE] = {DO_TAKE, -1, WHO_CHOSEN},
    [VERB_CHANCE] = {DO_THROW},
    [VERB_CHOICE] = {DO_CHOOSE},
    [VERB_CARD] = {DO_DRAW, 1},
    [VERB_DUEL] = {DO_DUEL, .who = WHO_CHOSEN},
    [VERB_IF_HAS] = {DO_IF},
    [VERB_IF_IS] = {DO_IF, .who = WHO_LEADER},
    [VERB_IF_ROUND] = {DO_IF, 5},
    [VERB_SWITCH] = {DO_SWITCH},
    [VERB_TRAP] = {DO_DROP},
    [VERB_CHECKPOINT] = {DO_CHECKPOINT},
    [VERB_PROWL] = {DO_PROWL, 3},
};

static int way_of(const Effect *effect) {
    return effect->amount + effect->by_throw < 0 ? -1 : 1;
}

bool verb_says(Verb verb, const Effect *effect) {
    const Effect *model = &MODELS[verb];
    if (model->kind == DO_IF && effect->kind == DO_IF) {
        return verb == (!cost_is_free(&effect->cost) ? VERB_IF_HAS : effect->who ? VERB_IF_IS : VERB_IF_ROUND);
    }
    bool alike = model->worth == effect->worth || (model->worth > WORTH_TIMES && effect->worth > WORTH_TIMES);
    return model->kind == effect->kind && alike && way_of(model) == way_of(effect);
}

/* What lies round a node. */
typedef struct {
    const Effect *scope; /* the tree that the limits count: its card, or else its site's */
    const Effect *start; /* the hold or trap that it happens after, in another turn; or NULL */
    int depth;           /* of the effects that it is inside */
    bool unreached;      /* it follows the last miss of a hold that has no limit */
} Setting;

static Setting setting_of(const Course *course, EffectRef at) {
    const Effect *root = course_effect(course, at.site);
    Setting setting = {root};
    for (const Effect *child = course_node(course, at), *node; (node = effect_parent(root, child));
         child = node) {
        setting.unreached |=
            node->kind == DO_HOLD && node->tries == 0 && child == effect_child(node, CHILD_ELSE);
        setting.scope = node->kind == DO_CARD ? node : setting.scope;
        setting.start = !setting.start && effect_row(node->kind)->later ? node : setting.start;
        setting.depth += node->kind < DO_LIST;
    }
    return setting;
}

static const CourseRule *rule_of(const Course *course, int site) {
    return site_kind(site) == KIND_RULE ? &course->rules[site - SITE_RULE] : NULL;
}

static bool follows(const Course *course, int site, When when) {
    return rule_of(course, site) && rule_of(course, site)->when == when;
}

/* A card may be drawn by a rule that follows a throw. */
static bool has_throw_at_hand(const Course *course, int site) {
    bool drawn = false;
    for (int rule = SITE_RULE; site_kind(site) == KIND_DECK && rule < SITE_RULE + course->rule_count; rule++) {
        drawn |= follows(course, rule, WHEN_THROW) && effect_contains(course_effect(course, rule), DO_DRAW);
    }
    return drawn || follows(course, site, WHEN_THROW);
}

static bool is_a_catch(EffectKind kind) {
    return kind == DO_SKIP || kind == DO_MOVE || kind == DO_GOTO || kind == DO_RESTART || kind == DO_GIVE ||
           kind == DO_OUT;
}

bool verb_is_offered(const Course *course, Gap gap, Verb verb) {
    EffectKind kind = MODELS[verb].kind;
    Setting setting = setting_of(course, gap.at);
    const Effect *old = course_node(course, gap.at);
    int others = effect_total(setting.scope) - (gap.after ? 0 : effect_total(old));
    bool needs_room = effect_row(kind)->children != CHILDREN_NONE && kind != DO_HOLD;
    if (gap.at.site == SITE_HUNTER) {
        return !gap.after && is_a_catch(kind) && course->goal != GOAL_HUNT;
    }
    if (setting.unreached || others >= MAX_EFFECTS || setting.depth + needs_room >= MAX_DEPTH) {
        return false;
    }
    return kind == DO_WORTH    ? !setting.start && has_throw_at_hand(course, gap.at.site)
           : kind == DO_DRAW   ? site_kind(gap.at.site) != KIND_DECK
           : kind == DO_SWITCH ? course_obstacle_count(course) > 0
           : kind == DO_PROWL  ? course->goal != GOAL_HUNT
                               : true;
}

static bool finds_pieces(Effect *effect, void *unused) {
    (void)unused;
    return effect_has(effect, FIELD_WHO) && effect->who != WHO_THEM && (effect->who || effect->kind == DO_SWAP);
}

static bool has_found_pieces(const Course *course, EffectRef at) {
    const Effect *root = course_effect(course, at.site);
    Setting setting = setting_of(course, at);
    bool found = setting.start ? setting.start->kind == DO_DROP
                               : site_kind(at.site) == KIND_DECK || follows(course, at.site, WHEN_MEET) ||
                                     follows(course, at.site, WHEN_OVERTAKE);
    for (int node = setting.start ? effect_index(root, setting.start) + 1 : 0; node < at.node && !found;
         node++) {
        found = finds_pieces(effect_at(root, node), NULL);
    }
    return found;
}

bool gap_has_them(const Course *course, Gap gap) {
    const Effect *place = course_node(course, gap.at);
    return has_found_pieces(course, gap.at) || (gap.after && effect_find(place, finds_pieces, NULL));
}

/* A rule of the round is nobody's own. */
Who gap_usual_who(const Course *course, Gap gap) {
    return follows(course, gap.at.site, WHEN_ROUND) && setting_of(course, gap.at).depth == 0 ? WHO_ALL : WHO_ME;
}

static bool needs_rival(EffectKind kind) {
    return kind == DO_SWAP || kind == DO_DUEL || kind == DO_TAKE;
}

bool verb_befalls(Verb verb, Who who) {
    return who == WHO_ME ||
           (effect_has(&MODELS[verb], FIELD_WHO) && (who != WHO_ALL || !needs_rival(MODELS[verb].kind)));
}

void verb_aim(Course *course, EffectRef at, Who who) {
    const Effect *effect = course_node(course, at);
    who = effect->kind == DO_SWAP && who == WHO_LEADER ? WHO_ME : who;
    if (effect_has(effect, FIELD_WHO) && who_is_offered(course, at, who)) {
        who_write(course, at, who);
    }
}

/* A swap's own WHO_ME is the leader. */
bool who_is_offered(const Course *course, EffectRef at, Who who) {
    EffectKind kind = course_node(course, at)->kind;

    if (at.site == SITE_HUNTER) {
        return who == WHO_ME;
    }
    if (kind == DO_IF) {
        return who == WHO_LEADER || who == WHO_LAST || who == WHO_RANGE;
    }
    return who == WHO_THEM
               ? has_found_pieces(course, at)
               : !needs_rival(kind) || (who != WHO_ALL && who != (kind == DO_SWAP ? WHO_LEADER : WHO_ME));
}

/* The hole round which a new effect's holes are chosen. */
static int hole_near(const Course *course, int site) {
    return site <= course_hole_count(course) ? site : (course->holes + 1) / 2;
}

void who_write(Course *course, EffectRef at, Who who) {
    Effect *effect = effect_at(course_effect(course, at.site), at.node);
    int near = clamp_int(hole_near(course, at.site), 1, course->holes);
    if (who != effect->who) {
        effect->range = who != WHO_RANGE
                            ? (HoleRange){0}
                            : (HoleRange){(int16_t)clamp_int(near - USUAL_REACH, 1, near),
                                          (int16_t)clamp_int(near + USUAL_REACH, near, course->holes)};
    }
    effect->who = who;
    effect->relief &= who == WHO_ME;
}

/* Another obstacle than this one, if there is any. */
static int obstacle_to_switch(const Course *course, int site) {
    int count = course_hole_count(course);
    int hole = hole_near(course, site);
    do {
        hole = hole % count + 1;
    } while (!course->obstacles[hole].present);
    return hole;
}

/* The track's newest thing is most likely what is meant. */
static Item likely_item(const Course *course, Item otherwise) {
    return course->thing_count > 0 ? (Item)(course_item_count(course) - 1) : otherwise;
}

int deck_begin(Track *track) {
    int site = track_add_deck(track);
    Effect *deck = course_effect(&track->course, site);
    effect_replace(deck->children[0].children, effect_clone(&MODELS[VERB_FORWARD]));
    effect_replace(deck->children[1].children, effect_clone(&MODELS[VERB_BACK]));
    return site;
}

static Effect effect_of(const Course *course, int site, Verb verb) {
    Effect effect = effect_clone(&MODELS[verb]);
    if (verb == VERB_JUMP) {
        effect.amount = (int16_t)course_slide(course, hole_near(course, site), USUAL_JUMP);
    } else if (verb == VERB_SWITCH) {
        effect.amount = (int16_t)obstacle_to_switch(course, site);
    } else if (verb == VERB_IF_HAS) {
        effect.cost.of[likely_item(course, ITEM_KEY)] = 1;
    } else if (effect_has(&effect, FIELD_ITEM)) {
        effect.item = likely_item(course, ITEM_WATER);
    }
    return effect;
}

static void carry_over(Effect *effect, const Effect *old) {
    bool goods = effect_has(effect, FIELD_ITEM) && effect_has(old, FIELD_ITEM);
    if (goods || (effect->kind == DO_MOVE && old->kind == DO_MOVE)) {
        int way = way_of(effect);
        effect->by_throw = (int8_t)(way * abs(old->by_throw));
        effect->amount = (int16_t)(way * abs(old->amount));
        effect->item = old->item;
    }
    effect_set_say(effect, old->say);
}

/* An `if` takes over the branches of another, and puts any other effect under its condition. */
static void put_in_place(Effect *place, Effect effect, Setting setting) {
    Effect old = *place;
    bool wraps = effect_total(setting.scope) < MAX_EFFECTS && setting.depth + effect_depth(place) < MAX_DEPTH;
    if (effect.kind == DO_IF && old.kind == DO_IF) {
        place->children = effect.children;
        effect.children = old.children;
    } else if (effect.kind == DO_IF && wraps) {
        effect.children[CHILD_THEN] = old;
        *place = effect;
        return;
    }
    carry_over(&effect, &old);
    effect_replace(place, effect);
}

static void choose_whom(Course *course, EffectRef at, const Effect *old) {
    Effect *effect = effect_at(course_effect(course, at.site), at.node);
    bool for_all = gap_usual_who(course, (Gap){at}) == WHO_ALL;
    Who who = effect_has(old, FIELD_WHO) ? old->who : for_all ? WHO_ALL : effect->who;
    if (effect_has(effect, FIELD_WHO) && who_is_offered(course, at, who)) {
        effect->who = who;
        effect->range = who == WHO_RANGE ? old->range : effect->range;
    }
}

int verb_write(Track *track, Gap gap, Verb verb) {
    Course *course = &track->course;
    Effect *root = course_effect(course, gap.at.site);
    Effect *place = effect_at(root, gap.at.node);
    Effect old =
        gap.after ? (Effect){DO_NOTHING} : (Effect){place->kind, .who = place->who, .range = place->range};
    if (!gap.after && verb_says(verb, place)) {
        return gap.at.node;
    }
    if (verb == VERB_CARD && course->deck_count == 0) {
        deck_begin(track);
    }
    Effect effect = effect_of(course, gap.at.site, verb);
    if (gap.after) {
        place = effect_append(place, effect);
    } else {
        put_in_place(place, effect, setting_of(course, gap.at));
    }
    EffectRef at = {gap.at.site, (int16_t)effect_index(root, place)};
    choose_whom(course, at, &old);
    return at.node;
}

bool test_asks(const Effect *test, Verb verb) {
    return verb == VERB_IF_HAS  ? !cost_is_free(&test->cost)
           : verb == VERB_IF_IS ? test->who != WHO_ME
                                : test->amount;
}

void test_toggle(Course *course, EffectRef at, Verb verb) {
    Effect *test = effect_at(course_effect(course, at.site), at.node);
    Effect model = test_asks(test, verb) ? (Effect){DO_NOTHING} : effect_of(course, at.site, verb);
    if (verb == VERB_IF_HAS) {
        test->cost = model.cost;
    } else if (verb == VERB_IF_IS) {
        who_write(course, at, model.who);
    } else {
        test->amount = model.amount;
    }
    effect_free(&model);
}

void hold_toggle_throw(Effect *hold, int faces) {
    hold->until ^= (uint8_t)(1U << faces);
    hold->tries = hold->until || hold->tries ? hold->tries : USUAL_TRIES;
}

void hold_set_tries(Effect *hold, int tries) {
    hold->tries = (uint8_t)tries;
    if (tries == 0) {
        effect_free(&hold->children[CHILD_ELSE]);
    }
}

bool effect_can_reorder(const Effect *root, const Effect *effect, int way) {
    const Effect *list = effect_parent(root, effect);
    return list && (list->kind == DO_LIST || list->kind == DO_CHOOSE) &&
           effect != list->children + (way < 0 ? 0 : list->count - 1);
}

Effect *effect_reorder(Effect *effect, int way) {
    Effect other = effect[way];
    effect[way] = *effect;
    *effect = other;
    return effect + way;
}
