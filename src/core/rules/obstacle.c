#include "rules/obstacle.h"

#include "base/memory.h"

enum { ANYONE = (1 << WHO_COUNT) - 1 };

static const EffectRow ROWS_OF_EFFECTS[] = {
    [DO_NOTHING] = {"", 1, .simple = true},
    [DO_HOLD] = {"hold", 1},
    [DO_SKIP] = {"skip", 1, ANYONE, "turns", 1, MAX_REPEATS, .simple = true},
    [DO_MOVE] = {"move", 1, ANYONE, "by", -MAX_CARRY, MAX_CARRY, .simple = true},
    [DO_GOTO] = {"goto", 1, ANYONE, "hole", 1, MAX_HOLES, .simple = true},
    [DO_SWAP] = {"swap", 1, 1U << WHO_CHOSEN, .simple = true},
    [DO_AGAIN] = {"again", 1, .simple = true},
    [DO_RESTART] = {"restart", 1, ANYONE, .simple = true},
    [DO_OUT] = {"out", 1, ANYONE, .simple = true},
    [DO_GIVE] = {"give", 2, ANYONE, "count", -MAX_ITEMS, MAX_ITEMS, .usual = 1, .has_item = true,
                 .simple = true},
    [DO_CHOOSE] = {"choose", 2},
    [DO_THROW] = {"throw", 2},
};
_Static_assert(COUNT_OF(ROWS_OF_EFFECTS) == EFFECT_KIND_COUNT, "every effect has a row");

const EffectRow *effect_row(EffectKind kind) {
    return &ROWS_OF_EFFECTS[kind];
}

bool effect_may_befall(EffectKind kind, Who who) {
    return who == WHO_ME || (effect_row(kind)->whom >> who & 1U);
}

bool effect_equal(Effect a, Effect b) {
    return a.kind == b.kind && a.amount == b.amount && a.who == b.who && a.item == b.item;
}

static int effect_count(const Obstacle *obstacle) {
    EffectKind kind = obstacle->effect.kind;
    return kind == DO_HOLD     ? 2
           : kind == DO_CHOOSE ? obstacle->offer.count
           : kind == DO_THROW  ? SPIRAL_THROWS
                               : 1;
}

Effect *obstacle_effect_at(Obstacle *obstacle, int index) {
    EffectKind kind = obstacle->effect.kind;
    if (kind == DO_HOLD) {
        return index == 0 ? &obstacle->hold.reward : &obstacle->hold.penalty;
    }
    if (kind == DO_CHOOSE) {
        return &obstacle->offer.options[index].effect;
    }
    return kind == DO_THROW ? &obstacle->outcomes[index] : &obstacle->effect;
}

int obstacle_effects(const Obstacle *obstacle, Effect effects[MAX_SIMPLE_EFFECTS]) {
    Obstacle copy = *obstacle;
    int count = effect_count(obstacle);
    for (int i = 0; i < count; i++) {
        effects[i] = *obstacle_effect_at(&copy, i);
    }
    return count;
}

static bool same_terms(const Obstacle *a, const Obstacle *b) {
    if (a->effect.kind == DO_HOLD) {
        return a->hold.until == b->hold.until && a->hold.times == b->hold.times &&
               a->hold.tries == b->hold.tries && a->hold.relief == b->hold.relief;
    }
    bool same = true;
    for (int i = 0; a->effect.kind == DO_CHOOSE && i < a->offer.count; i++) {
        const int *cost = a->offer.options[i].cost;
        same &= a->offer.by_table == b->offer.by_table &&
                memcmp(cost, b->offer.options[i].cost, ITEM_COUNT * sizeof *cost) == 0;
    }
    return same;
}

bool obstacle_equal(const Obstacle *a, const Obstacle *b) {
    Effect these[MAX_SIMPLE_EFFECTS] = {0};
    Effect those[MAX_SIMPLE_EFFECTS] = {0};
    int count = obstacle_effects(a, these);
    bool same = a->present == b->present && a->barrier == b->barrier && a->shelter == b->shelter &&
                a->once == b->once && a->hidden == b->hidden && a->effect.kind == b->effect.kind &&
                count == obstacle_effects(b, those) && same_terms(a, b);
    for (int i = 0; same && i < count; i++) {
        same = effect_equal(these[i], those[i]);
    }
    return same;
}

int obstacle_version(const Obstacle *obstacle) {
    bool later = obstacle->once || obstacle->hidden || effect_row(obstacle->effect.kind)->version > 1 ||
                 (obstacle->effect.kind == DO_HOLD && obstacle->hold.relief);
    Effect effects[MAX_SIMPLE_EFFECTS];
    int count = obstacle_effects(obstacle, effects);
    for (int i = 0; i < count; i++) {
        later |= effects[i].who != WHO_ME || effect_row(effects[i].kind)->version > 1;
    }
    return later ? 2 : 1;
}

bool hold_is_good(const Hold *hold, int faces) {
    return hold->until >> faces & 1U;
}

int hold_ways(const Hold *hold) {
    int ways = 0;
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        ways += hold_is_good(hold, faces) ? SPLIT_STICKS.throws[faces].ways : 0;
    }
    return ways;
}

bool option_is_free(const ChoiceOption *option) {
    return !option->cost[ITEM_WATER] && !option->cost[ITEM_KEY] && !option->cost[ITEM_CHARM];
}
