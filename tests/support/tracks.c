#include "support/tracks.h"

#include "base/memory.h"
#include "words/phrase.h"

typedef struct {
    Random *random;
    Track *track;
    int version; /* whose parts are used */
    int site;    /* that is being given an effect */
} Maker;

static bool one_in(const Maker *maker, int count) {
    return random_below(maker->random, count) == 0;
}

static int between(const Maker *maker, int low, int high) {
    return random_between(maker->random, low, high);
}

void tracks_random_text(Random *random, char *text, size_t size) {
    static const char *const TEXTS[] = {"Amina",     "أمينة",  "%s%n", "a \"b\" \\ ```",
                                        "\033[2J\n", "../a/b", " 🐪 "};
    utf8_copy(text, size, TEXTS[random_below(random, COUNT_OF(TEXTS))]);
}

static Effect any_effect(const Maker *maker, int depth);

static Item any_item(const Maker *maker) {
    return (Item)random_below(maker->random, course_item_count(&maker->track->course));
}

static Cost any_cost(const Maker *maker, int rarity) {
    Cost cost = {{0}};
    for (int item = 0; item < course_item_count(&maker->track->course); item++) {
        cost.of[item] = (uint8_t)(one_in(maker, rarity) ? between(maker, 1, 2) : 0);
    }
    return cost;
}

static void say_anything(const Maker *maker, Effect *effect) {
    char text[NAME_SIZE];
    tracks_random_text(maker->random, text, sizeof text);
    effect_set_say(effect, text);
}

static void set_whom(const Maker *maker, Effect *effect, Who who) {
    int holes = maker->track->course.holes;
    effect->who = who;
    if (who == WHO_RANGE) {
        effect->range.from = (int16_t)between(maker, 1, holes);
        effect->range.to = (int16_t)between(maker, effect->range.from, holes);
    }
}

static void vary_amount(const Maker *maker, Effect *effect) {
    const EffectRow *row = effect_row(effect->kind);
    int high = effect->kind == DO_DRAW                         ? maker->track->course.deck_count
               : effect->kind == DO_GIVE && maker->version < 3 ? MAX_ITEMS
               : one_in(maker, 8)                              ? row->high
                                                               : 6;
    int sign = row->low < 0 && one_in(maker, 3) ? -1 : 1;
    effect->amount = (int16_t)(sign * between(maker, 1, high));
    if (effect_has(effect, FIELD_BY_THROW) && maker->version == 3 && one_in(maker, 4)) {
        effect->by_throw = (int8_t)sign;
        effect->amount = 0;
    }
}

static void vary_inventions(const Maker *maker, Effect *effect) {
    if (effect_has(effect, FIELD_CONDITION)) {
        static const Who AMONG[] = {WHO_ME, WHO_LEADER, WHO_LAST, WHO_RANGE};
        set_whom(maker, effect, AMONG[random_below(maker->random, COUNT_OF(AMONG))]);
        effect->cost = any_cost(maker, 8);
        effect->amount = (int16_t)(one_in(maker, 3) ? between(maker, 2, 9) : 0);
    } else if (effect_has(effect, FIELD_WORTH)) {
        effect->worth = (Worth)random_below(maker->random, WORTH_COUNT);
        effect->amount =
            (int16_t)between(maker, worth_range(effect->worth).low, worth_range(effect->worth).high);
    } else if (effect_has(effect, FIELD_SWITCHING)) {
        effect->switching = (Switching)between(maker, SWITCH_OTHER, SWITCH_OFF);
    }
    effect->secret = effect_has(effect, FIELD_CHOOSER) && one_in(maker, 3);
    if (effect->kind != DO_NOTHING && one_in(maker, 8)) {
        say_anything(maker, effect);
    }
}

static void vary_terms(const Maker *maker, Effect *effect) {
    effect->item = effect_has(effect, FIELD_ITEM) ? any_item(maker) : ITEM_WATER;
    if (effect_has(effect, FIELD_AMOUNT)) {
        vary_amount(maker, effect);
    } else if (effect_has(effect, FIELD_HOLE)) {
        effect->amount = (int16_t)between(maker, 1, course_hole_count(&maker->track->course));
    }
    if (effect_has(effect, FIELD_WHO) && maker->version > 1 && one_in(maker, 2)) {
        set_whom(maker, effect, (Who)between(maker, WHO_OTHERS, maker->version < 3 ? WHO_CHOSEN : WHO_RANGE));
    }
    if (effect_has(effect, FIELD_STRUGGLE)) {
        effect->tries = (uint8_t)between(maker, 0, 3);
        effect->until = (uint8_t)between(maker, !effect->tries, 31);
        effect->times = (uint8_t)between(maker, 1, 3);
        effect->relief = maker->version > 1 && effect->who == WHO_ME && one_in(maker, 2);
    }
    effect->by_table = effect_has(effect, FIELD_CHOOSER) && one_in(maker, 4);
    if (maker->version == 3) {
        vary_inventions(maker, effect);
    }
}

static Effect any_list(const Maker *maker, int depth) {
    Effect list = any_effect(maker, depth);
    while (maker->version == 3 && one_in(maker, 3)) {
        Effect next = any_effect(maker, depth);
        if (next.kind != DO_NOTHING) {
            effect_append(&list, next);
        }
    }
    return list;
}

static void fill_children(const Maker *maker, Effect *effect, int depth) {
    while (effect->kind == DO_CHOOSE && effect->count < MAX_OFFERED && one_in(maker, 2)) {
        effect_insert(effect, 0, effect_new(DO_OPTION));
    }
    for (int i = 0; i < effect->count - (effect->kind == DO_HOLD && !effect->tries); i++) {
        Effect *child = &effect->children[i];
        if (child->kind == DO_OPTION) {
            child->cost = any_cost(maker, 5);
            say_anything(maker, child);
        }
        *(child->kind == DO_OPTION ? child->children : child) = any_list(maker, depth + 1);
    }
}

static bool may_have(const Maker *maker, EffectKind kind, int depth) {
    bool nests = effect_row(kind)->children != CHILDREN_NONE;
    bool ends = kind == DO_WIN || (kind == DO_OUT && maker->version == 3);
    return effect_row(kind)->version <= maker->version && (!ends || one_in(maker, 6)) &&
           (!nests || depth == 1 || (maker->version == 3 && depth < MAX_DEPTH && one_in(maker, depth))) &&
           (kind != DO_DRAW || (maker->track->course.deck_count > 0 && maker->site < SITE_DECK));
}

static Effect any_effect(const Maker *maker, int depth) {
    EffectKind kind;
    do {
        kind = (EffectKind)random_below(maker->random, EFFECT_KIND_COUNT);
    } while (!may_have(maker, kind, depth));
    Effect effect = effect_new(kind);
    vary_terms(maker, &effect);
    fill_children(maker, &effect, depth);
    return effect;
}

static void fill(Maker *maker, int site, Effect *root) {
    maker->site = site;
    do {
        effect_replace(root, any_list(maker, 1));
    } while (!effect_fits(root) || effect_version(root, site) > maker->version ||
             (site == SITE_HUNTER && !hunter_may_catch_with(root)));
}

static void dress(const Maker *maker, int site) {
    Dressing *dressing = track_dress(maker->track, site);
    dressing->look = (Look)between(maker, 0, LOOK_COUNT - 1);
    tracks_random_text(maker->random, site >= SITE_RULE || one_in(maker, 2) ? dressing->name : dressing->say,
                       NAME_SIZE);
}

static uint8_t any_every(const Maker *maker) {
    return (uint8_t)(one_in(maker, 5) ? between(maker, MIN_EVERY, 4) : 0);
}

static void add_obstacle(Maker *maker, int hole) {
    Obstacle *obstacle = &maker->track->course.obstacles[hole];
    obstacle->present = true;
    obstacle->barrier = one_in(maker, 5);
    obstacle->shelter = one_in(maker, 4);
    obstacle->once = maker->version > 1 && one_in(maker, 5);
    obstacle->hidden = maker->version > 1 && one_in(maker, 5);
    if (maker->version == 3) {
        obstacle->off = one_in(maker, 8);
        obstacle->safe = one_in(maker, 6);
        obstacle->when = one_in(maker, 4) ? (When)between(maker, WHEN_PASS, WHEN_TURN) : WHEN_LAND;
        obstacle->every = any_every(maker);
    }
    fill(maker, hole, &obstacle->effect);
    dress(maker, hole);
}

static void add_parts(Maker *maker, Course *course) {
    for (int i = between(maker, 0, MAX_THINGS); i > 0; i--) {
        dress(maker, track_add_thing(maker->track));
    }
    for (int i = between(maker, 0, MAX_DECKS); i > 0; i--) {
        int site = track_add_deck(maker->track);
        Effect *deck = course_effect(course, site);
        for (int more = between(maker, 0, 4); more > 0; more--) {
            effect_insert(deck, 0, effect_new(DO_CARD));
        }
        for (int card = 0; card < deck->count; card++) {
            say_anything(maker, &deck->children[card]);
            fill(maker, site, deck->children[card].children);
        }
    }
    for (int i = 0; i < course->thing_count; i++) {
        Thing *thing = &course->things[i];
        *thing = (Thing){(uint8_t)between(maker, 1, 9), one_in(maker, 2), (int8_t)between(maker, -2, MAX_BONUS),
                         one_in(maker, 3), one_in(maker, 3)};
        fill(maker, SITE_THING + i, &thing->use);
    }
    for (int i = between(maker, 0, MAX_RULES); i > 0; i--) {
        int site = track_add_rule(maker->track, (When)between(maker, WHEN_TURN, WHEN_OVERTAKE));
        CourseRule *rule = &course->rules[site - SITE_RULE];
        rule->every = any_every(maker);
        rule->on = (uint8_t)(rule->when == WHEN_THROW ? between(maker, 0, 31) : 0);
        fill(maker, site, &rule->effect);
    }
    fill(maker, SITE_HUNTER, &course->hunter.catch);
    dress(maker, SITE_HUNTER);
}

static void add_inventions(Maker *maker, Course *course) {
    add_parts(maker, course);
    course->finish = (Finish)random_below(maker->random, FINISH_COUNT);
    course->goal = (Goal)random_below(maker->random, GOAL_COUNT);
    course->prize = course->goal == GOAL_MOST ? any_item(maker) : ITEM_WATER;
    course->tricks = one_in(maker, 2);
    course->extra_laps = one_in(maker, 3) ? between(maker, 1, 2) : 0;
    course->needs = any_cost(maker, 30);
    course->rounds = one_in(maker, 4) ? 0 : between(maker, 2, 40);
}

static void add_roads(const Maker *maker, Course *course) {
    for (int tries = between(maker, 0, 4); tries > 0; tries--) {
        Road road = {between(maker, 1, course->holes - 2)};
        road.to = between(maker, road.from + 2, course->holes);
        road.holes = between(maker, 0, 6);
        if (course_road_from(course, road.from) == NO_ROAD &&
            course_hole_count(course) + road.holes <= MAX_HOLES) {
            course->roads[course->road_count++] = road;
        }
    }
}

static void add_later_rules(const Maker *maker, Course *course) {
    course->collision = (Collision)between(maker, 0, COLLISION_COUNT - 1);
    course->goal = (Goal)between(maker, 0, GOAL_HUNT);
    course->free_entry = one_in(maker, 2);
    course->rest = one_in(maker, 2);
    course->hunter.from_end = one_in(maker, 2);
    course->hunter.grace = between(maker, 0, MAX_GRACE);
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        if (one_in(maker, 6)) {
            course_set_steps(course, faces, between(maker, 0, MAX_STEPS));
            course_set_hunter_steps(course, faces, between(maker, 0, MAX_STEPS));
        }
        course->again |= one_in(maker, 6) && __builtin_popcount(course->again) < MAX_AGAIN ? 1U << faces : 0;
    }
    add_roads(maker, course);
}

Track *tracks_random(int version, Random *random) {
    Maker maker = {random, NULL, version};
    Track *track = track_new(between(&maker, MIN_HOLES, one_in(&maker, 30) ? MAX_HOLES : DEFAULT_HOLES));
    Course *course = &track->course;
    maker.track = track;
    course->finish = (Finish)between(&maker, 0, 1);
    course->collision = (Collision)between(&maker, 0, 1);
    course->goal = (Goal)between(&maker, 0, 1);
    if (version > 1) {
        add_later_rules(&maker, course);
    }
    if (version > 2) {
        add_inventions(&maker, course);
    }
    tracks_random_text(random, track->name, NAME_SIZE);
    tracks_random_text(random, track->author, NAME_SIZE);
    int sparseness = between(&maker, 1, 8);
    for (int hole = course_hole_count(course); hole > 1; hole--) {
        if (course_may_have_obstacle(course, hole) && one_in(&maker, sparseness)) {
            add_obstacle(&maker, hole);
        }
    }
    track_prune(track);
    return track;
}
