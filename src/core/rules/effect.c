/* The rows of the effects, and the reading of their trees. */
#include "rules/effect.h"

#include "base/memory.h"

static const EffectRow ROWS_OF_EFFECTS[] = {
    [DO_NOTHING] = {"", 1},
    [DO_HOLD] = {"hold", 1, FIELD_STRUGGLE | FIELD_WHO, CHILDREN_BRANCHES, .later = true},
    [DO_SKIP] = {"skip", 1, FIELD_AMOUNT | FIELD_WHO, .amount_key = "turns", 1, MAX_REPEATS},
    [DO_MOVE] = {"move", 1, FIELD_AMOUNT | FIELD_BY_THROW | FIELD_WHO, .amount_key = "by", -MAX_CARRY,
                 MAX_CARRY},
    [DO_GOTO] = {"goto", 1, FIELD_HOLE | FIELD_WHO},
    [DO_SWAP] = {"swap", 1, FIELD_WHO},
    [DO_AGAIN] = {"again", 1},
    [DO_RESTART] = {"restart", 1, FIELD_WHO},
    [DO_OUT] = {"out", 1, FIELD_WHO},
    [DO_GIVE] = {"give", 2, FIELD_ITEM | FIELD_AMOUNT | FIELD_WHO, .amount_key = "count", -MAX_AMOUNT,
                 MAX_AMOUNT, 1},
    [DO_CHOOSE] = {"choose", 2, FIELD_CHOOSER, CHILDREN_OPTIONS},
    [DO_THROW] = {"throw", 2, 0, CHILDREN_OUTCOMES},
    [DO_IF] = {"if", 3, FIELD_CONDITION, CHILDREN_BRANCHES},
    [DO_WORTH] = {"worth", 3, FIELD_WORTH},
    [DO_DUEL] = {"duel", 3, FIELD_WHO, CHILDREN_BRANCHES, .usual_who = WHO_CHOSEN},
    [DO_TAKE] = {"take", 3, FIELD_ITEM | FIELD_AMOUNT | FIELD_WHO, .amount_key = "count", -MAX_AMOUNT,
                 MAX_AMOUNT, 1, WHO_CHOSEN},
    [DO_DRAW] = {"draw", 3, FIELD_AMOUNT, .amount_key = "deck", 1, MAX_DECKS, 1},
    [DO_SWITCH] = {"switch", 3, FIELD_HOLE | FIELD_SWITCHING},
    [DO_DROP] = {"drop", 3, 0, CHILDREN_ONE, .later = true},
    [DO_CHECKPOINT] = {"checkpoint", 3},
    [DO_PROWL] = {"prowl", 3, FIELD_AMOUNT | FIELD_BY_THROW, .amount_key = "by", 1, MAX_STEPS},
    [DO_WIN] = {"win", 3},
    [DO_LIST] = {"", 3, 0, CHILDREN_LIST},
    [DO_OPTION] = {"", 2, FIELD_COST, CHILDREN_ONE},
    [DO_DECK] = {"", 3, 0, CHILDREN_CARDS},
    [DO_CARD] = {"", 3, 0, CHILDREN_ONE},
};
_Static_assert(COUNT_OF(ROWS_OF_EFFECTS) == NODE_KIND_COUNT, "every kind has a row");

const EffectRow *effect_row(EffectKind kind) {
    return &ROWS_OF_EFFECTS[kind];
}

IntRange effect_child_range(EffectKind kind) {
    static const IntRange RANGES[] = {[CHILDREN_ONE] = {1, 1},
                                      [CHILDREN_BRANCHES] = {2, 2},
                                      [CHILDREN_OUTCOMES] = {SPIRAL_THROWS, SPIRAL_THROWS},
                                      [CHILDREN_OPTIONS] = {MIN_OFFERED, MAX_OFFERED},
                                      [CHILDREN_CARDS] = {MIN_CARDS, MAX_CARDS},
                                      [CHILDREN_LIST] = {0, MAX_EFFECTS}};
    return RANGES[effect_row(kind)->children];
}

IntRange worth_range(Worth worth) {
    static const IntRange RANGES[WORTH_COUNT] = {{0, MAX_STEPS}, {-MAX_BONUS, MAX_BONUS}, {2, 3}};
    return RANGES[worth];
}

const Effect *effect_child(const Effect *effect, int index) {
    static const Effect NOTHING;
    return index < effect->count ? &effect->children[index] : &NOTHING;
}

Effect *effect_find(const Effect *root, EffectVisitor *visitor, void *context) {
    Effect *found = visitor(effect_as_found(root), context) ? effect_as_found(root) : NULL;
    for (int i = 0; i < root->count && !found; i++) {
        found = effect_find(&root->children[i], visitor, context);
    }
    return found;
}

typedef struct {
    const Effect *wanted;
    int passed;
} Search;

static bool is_wanted(Effect *effect, void *context) {
    Search *search = context;
    search->passed += effect != search->wanted;
    return effect == search->wanted;
}

int effect_node_count(const Effect *root) {
    Search search = {0};
    effect_find(root, is_wanted, &search);
    return search.passed;
}

int effect_index(const Effect *root, const Effect *effect) {
    Search search = {effect};
    return effect_find(root, is_wanted, &search) ? search.passed : -1;
}

static bool counts_down(Effect *effect, void *left) {
    (void)effect;
    return (*(int *)left)-- == 0;
}

Effect *effect_at(const Effect *root, int node) {
    return effect_find(root, counts_down, &node);
}

static bool is_parent(Effect *effect, void *child) {
    for (int i = 0; i < effect->count; i++) {
        if (&effect->children[i] == child) {
            return true;
        }
    }
    return false;
}

Effect *effect_parent(const Effect *root, const Effect *effect) {
    return effect == root ? NULL : effect_find(root, is_parent, effect_as_found(effect));
}

static bool is_of_kind(Effect *effect, void *kind) {
    return effect->kind == *(EffectKind *)kind;
}

bool effect_contains(const Effect *root, EffectKind kind) {
    return effect_find(root, is_of_kind, &kind);
}

static bool counts(const Effect *effect) {
    return effect->kind != DO_NOTHING && effect->kind < DO_LIST;
}

int effect_total(const Effect *root) {
    int total = 0;
    for (int i = 0; i < root->count; i++) {
        int part = effect_total(&root->children[i]);
        total = root->kind != DO_DECK ? total + part : part > total ? part : total;
    }
    return total + counts(root);
}

int effect_depth(const Effect *root) {
    int deepest = 0;
    for (int i = 0; i < root->count; i++) {
        int depth = effect_depth(&root->children[i]);
        deepest = depth > deepest ? depth : deepest;
    }
    return deepest + counts(root);
}

bool effect_fits(const Effect *root) {
    return effect_total(root) <= MAX_EFFECTS && effect_depth(root) <= MAX_DEPTH;
}

static bool same_fields(const Effect *a, const Effect *b) {
    return a->kind == b->kind && a->amount == b->amount && a->who == b->who && a->item == b->item &&
           a->range.from == b->range.from && a->range.to == b->range.to && a->by_throw == b->by_throw &&
           a->until == b->until && a->times == b->times && a->tries == b->tries && a->relief == b->relief &&
           a->by_table == b->by_table && a->secret == b->secret && a->worth == b->worth &&
           a->switching == b->switching && memcmp(&a->cost, &b->cost, sizeof a->cost) == 0 &&
           strcmp(a->say ? a->say : "", b->say ? b->say : "") == 0;
}

bool effect_equal(const Effect *a, const Effect *b) {
    bool same = same_fields(a, b);
    for (int i = 0; same && (i < a->count || i < b->count); i++) {
        same = effect_equal(effect_child(a, i), effect_child(b, i));
    }
    return same;
}

static bool is_dear(const Cost *cost) {
    bool dear = false;
    for (int item = 0; item < ITEM_COUNT; item++) {
        dear |= cost->of[item] > (item < ITEM_THING ? MAX_ITEMS : 0);
    }
    return dear;
}

/* Before version 3, what had children held only effects that had none. */
static bool nests(const Effect *effect) {
    bool deep = false;
    for (int i = 0; i < effect->count; i++) {
        EffectKind kind = effect->children[i].kind;
        deep |= kind != DO_OPTION && effect_row(kind)->children != CHILDREN_NONE;
    }
    return deep;
}

static bool is_of_version_3(const Effect *effect, int hole) {
    EffectKind kind = effect->kind;
    return effect->who > WHO_CHOSEN || effect->item >= ITEM_THING || effect->by_throw || effect->secret ||
           (effect->say && kind != DO_OPTION) || is_dear(&effect->cost) || nests(effect) ||
           (kind == DO_HOLD && (effect->who != WHO_ME || !effect->until)) ||
           (kind == DO_SWAP && effect->who != WHO_ME && effect->who != WHO_CHOSEN) ||
           (kind == DO_GOTO && effect->amount == hole) ||
           (kind == DO_GIVE && abs(effect->amount) > MAX_ITEMS) ||
           (kind == DO_CHOOSE && effect->count == MAX_OFFERED);
}

int effect_own_version(const Effect *effect, int hole) {
    int version = effect_row(effect->kind)->version;
    return version == 3 || is_of_version_3(effect, hole) ? 3
           : effect->who != WHO_ME || effect->relief     ? 2
                                                         : version;
}

int effect_version(const Effect *root, int hole) {
    int version = effect_own_version(root, hole);
    for (int i = 0; i < root->count; i++) {
        int part = effect_version(&root->children[i], hole);
        version = part > version ? part : version;
    }
    return version;
}

int hold_ways(const Effect *hold) {
    int ways = 0;
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        ways += hold_is_good(hold, faces) ? SPLIT_STICKS.throws[faces].ways : 0;
    }
    return ways;
}

bool cost_is_free(const Cost *cost) {
    return memcmp(cost, &(Cost){{0}}, sizeof *cost) == 0;
}
