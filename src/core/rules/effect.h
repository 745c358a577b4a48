/* An effect is a node of a tree, and the row of its kind says what fields and children it has.
 *
 * A node owns its children and its words. Assignment only borrows them: effect_clone makes a tree to keep. */
#ifndef SIG_RULES_EFFECT_H
#define SIG_RULES_EFFECT_H

#include <stddef.h>

#include "rules/sticks.h"

/* One byte, since a course has hundreds of nodes. */
#define SMALL_ENUM enum __attribute__((packed))

typedef SMALL_ENUM{DO_NOTHING, DO_HOLD, DO_SKIP, DO_MOVE, DO_GOTO, DO_SWAP, DO_AGAIN, DO_RESTART, DO_OUT,
                   DO_GIVE, DO_CHOOSE, DO_THROW, DO_IF, DO_WORTH, DO_DUEL, DO_TAKE, DO_DRAW, DO_SWITCH, DO_DROP,
                   DO_CHECKPOINT, DO_PROWL, DO_WIN,
                   /* These only hold others. They count as no effect and add no depth. */
                   DO_LIST, DO_OPTION, DO_DECK, DO_CARD} EffectKind;

typedef SMALL_ENUM{WHO_ME,  WHO_OTHERS, WHO_LEADER, WHO_LAST, WHO_CHOSEN,
                   WHO_ALL, WHO_AHEAD,  WHO_BEHIND, WHO_THEM, WHO_RANGE} Who;
/* A track's own things are ITEM_THING and the three after it. */
typedef SMALL_ENUM{ITEM_WATER, ITEM_KEY, ITEM_CHARM, ITEM_THING} Item;
/* The first three go by the effect's amount, and the others by a fresh throw. */
typedef SMALL_ENUM{WORTH_TO, WORTH_BY, WORTH_TIMES, WORTH_INSTEAD, WORTH_BETTER, WORTH_ADD} Worth;
typedef SMALL_ENUM{SWITCH_OTHER, SWITCH_ON, SWITCH_OFF} Switching;

enum { EFFECT_KIND_COUNT = DO_WIN + 1, NODE_KIND_COUNT = DO_CARD + 1 };
enum { WHO_COUNT = WHO_RANGE + 1, WORTH_COUNT = WORTH_ADD + 1 };
enum {
    MAX_THINGS = 4,
    ITEM_COUNT = ITEM_THING + MAX_THINGS,
    MAX_ITEMS = 3,
    MAX_AMOUNT = 99,
    MAX_RACE_ROUNDS = 99
};
enum { MAX_HOLES = 400, MAX_CARRY = MAX_HOLES - 1, MAX_REPEATS = 10, MAX_WORTH = 36, MAX_BONUS = 6 };
enum { MIN_OFFERED = 2, MAX_OFFERED = 4, MAX_DECKS = 3, MIN_CARDS = 2, MAX_CARDS = 30 };
/* For one obstacle, rule, card or use. */
enum { MAX_EFFECTS = 40, MAX_DEPTH = 4 };
enum { CHILD_THEN, CHILD_ELSE };

typedef struct {
    uint8_t of[ITEM_COUNT];
} Cost;

typedef struct {
    int16_t from;
    int16_t to;
} HoleRange;

/* Fields that a kind does not have are 0, and all zero is no effect. */
typedef struct Effect {
    EffectKind kind;
    int16_t amount; /* turns, holes, a hole, a count, a deck from 1, a round, or what a worth goes by */
    Who who;        /* of an `if`, whom I must be among: leader, last or a range, or WHO_ME for no such test */
    Item item;
    HoleRange range; /* for WHO_RANGE */
    int8_t by_throw; /* 1 or -1: it goes that way by what my throw is worth, and the amount is 0 */
    uint8_t until;   /* bit n is set if a throw of n dark faces is good */
    uint8_t times;
    uint8_t tries; /* 0 for no limit */
    bool relief;   /* a piece that is caught frees the others */
    bool by_table; /* the others say which option it was */
    bool secret;
    Worth worth;
    Switching switching;
    Cost cost; /* of an option; what an `if` asks me to hold */
    uint8_t count;
    struct Effect *children; /* an empty place among them is DO_NOTHING */
    char *say;               /* or NULL; an option's label, a card's words */
} Effect;

/* For trees that are written in the source, to be cloned: {DO_LIST, CHILDREN({DO_AGAIN}, {DO_MOVE, 2})}. */
#define CHILDREN(...)                                                                                          \
    .children = (Effect[]){__VA_ARGS__}, .count = sizeof((const Effect[]){__VA_ARGS__}) / sizeof(Effect)
#define SAYS(words)                                                                                            \
    .say = (char[]) {                                                                                          \
        words                                                                                                  \
    }

typedef enum {
    FIELD_AMOUNT = 1 << 0, /* from the row's low to its high, never 0 */
    FIELD_HOLE = 1 << 1,   /* the amount is a hole */
    FIELD_BY_THROW = 1 << 2,
    FIELD_WHO = 1 << 3,
    FIELD_ITEM = 1 << 4,
    FIELD_STRUGGLE = 1 << 5,  /* until, times, tries and relief */
    FIELD_CHOOSER = 1 << 6,   /* by_table and secret */
    FIELD_CONDITION = 1 << 7, /* cost, who, and the amount as a round or 0: at least one of them */
    FIELD_WORTH = 1 << 8,     /* worth, and the amount within worth_range */
    FIELD_SWITCHING = 1 << 9,
    FIELD_COST = 1 << 10
} EffectField;

typedef enum {
    CHILDREN_NONE,
    CHILDREN_ONE,
    CHILDREN_BRANCHES, /* CHILD_THEN and CHILD_ELSE */
    CHILDREN_OUTCOMES, /* by count of dark faces */
    CHILDREN_OPTIONS,  /* each a DO_OPTION */
    CHILDREN_CARDS,    /* each a DO_CARD */
    CHILDREN_LIST      /* done in order; none is a list or nothing */
} Children;

typedef struct {
    const char *keyword;
    int version;     /* of the first track format that had it */
    unsigned fields; /* EffectFields */
    Children children;
    const char *amount_key;
    int low;
    int high;
    int usual;     /* the amount when none is written, or 0 if one must be */
    Who usual_who; /* for a swap, WHO_ME stands for the leader if it is ahead */
    bool later;    /* its children do not happen now, but begin afresh in another turn */
} EffectRow;

typedef struct {
    int low;
    int high;
} IntRange;

const EffectRow *effect_row(EffectKind kind);
static inline bool effect_has(const Effect *effect, EffectField field) {
    return effect_row(effect->kind)->fields & field;
}
/* How many children a kind may have. */
IntRange effect_child_range(EffectKind kind);
IntRange worth_range(Worth worth);

/* Reading a tree. Its nodes are numbered from 0 at the root, each before its children. */

/* As with strchr, a node that is found may be changed if its tree may. */
static inline Effect *effect_as_found(const Effect *effect) {
    return (union {
               const Effect *given;
               Effect *found;
           }){effect}
        .found;
}

/* DO_NOTHING for a child that it does not have. */
const Effect *effect_child(const Effect *effect, int index);
int effect_node_count(const Effect *root);
/* NULL past the last. */
Effect *effect_at(const Effect *root, int node);
/* -1, and NULL, for one that is not in the tree; the root has no parent. */
int effect_index(const Effect *root, const Effect *effect);
Effect *effect_parent(const Effect *root, const Effect *effect);
/* Visits each node in order until the visitor returns true, and returns that node, or NULL. */
typedef bool EffectVisitor(Effect *effect, void *context);
Effect *effect_find(const Effect *root, EffectVisitor *visitor, void *context);
bool effect_contains(const Effect *root, EffectKind kind);
/* As the limits count them; for a deck, those of its largest card. */
int effect_total(const Effect *root);
int effect_depth(const Effect *root);
bool effect_fits(const Effect *root);
/* Words are compared too. */
bool effect_equal(const Effect *a, const Effect *b);
/* The first track format that can hold it in the obstacle of this hole: the node by itself, and the tree. */
int effect_own_version(const Effect *effect, int hole);
int effect_version(const Effect *root, int hole);

/* Changing a tree. An Effect that is passed by value is taken over. Pointers to the children of a changed node
 * are void afterwards. The limits are the caller's to check, with effect_fits. */

/* With the least that its fields may be, and empty children. A hole is still to be set. */
Effect effect_new(EffectKind kind);
/* With every child that its kind must have. */
Effect effect_clone(const Effect *effect);
/* Leaves DO_NOTHING. */
void effect_free(Effect *effect);
void effect_replace(Effect *effect, Effect with);
/* Among the children of a list, a choice or a deck. */
void effect_insert(Effect *parent, int index, Effect child);
/* "And also": makes a list of what is there, if need be. Returns where the new effect now is. */
Effect *effect_append(Effect *effect, Effect next);
/* Takes a node out of its list, choice or deck, or else leaves nothing in its place. A list of one becomes that
 * one. False, and no change, if a choice or a deck would have too few. */
bool effect_remove(Effect *root, Effect *effect);
/* Copies the text; NULL or "" for none. */
void effect_set_say(Effect *effect, const char *say);

static inline bool hold_is_good(const Effect *hold, int faces) {
    return hold->until >> faces & 1U;
}
/* How many of the sixteen falls are good. */
int hold_ways(const Effect *hold);
bool cost_is_free(const Cost *cost);

#endif
