/* What can stand in a hole of a track, and the effects that it is put together from. */
#ifndef SIG_RULES_OBSTACLE_H
#define SIG_RULES_OBSTACLE_H

#include "rules/sticks.h"

typedef enum {
    DO_NOTHING,
    DO_HOLD,
    DO_SKIP,
    DO_MOVE,
    DO_GOTO,
    DO_SWAP,
    DO_AGAIN,
    DO_RESTART,
    DO_OUT,
    DO_GIVE,
    DO_CHOOSE,
    DO_THROW
} EffectKind;

typedef enum { WHO_ME, WHO_OTHERS, WHO_LEADER, WHO_LAST, WHO_CHOSEN } Who;
typedef enum { ITEM_WATER, ITEM_KEY, ITEM_CHARM } Item;

enum { EFFECT_KIND_COUNT = DO_THROW + 1, WHO_COUNT = WHO_CHOSEN + 1, ITEM_COUNT = ITEM_CHARM + 1 };
enum { MAX_HOLES = 400, MAX_CARRY = MAX_HOLES - 1, MAX_REPEATS = 10, MAX_ITEMS = 3 };
enum { MIN_OFFERED = 2, MAX_OFFERED = 3, MAX_SIMPLE_EFFECTS = SPIRAL_THROWS };

/* Fields that a kind does not use are 0. */
typedef struct {
    EffectKind kind;
    int amount; /* turns for skip, holes for move, the hole for goto, the count for give */
    Who who;
    Item item;
} Effect;

/* What the files and the builder need to know of a kind of effect. */
typedef struct {
    const char *keyword;
    int version;            /* of the first track format that had it */
    unsigned whom;          /* bit n is set if it may befall Who n; it may always befall the thrower */
    const char *amount_key; /* NULL if it has no amount */
    int low;                /* an amount is never 0, and that of a goto is any other hole of its course */
    int high;
    int usual; /* the amount when none is written, or 0 if one must be */
    bool has_item;
    bool simple; /* it may stand inside a hold, a choice or a throw */
} EffectRow;

typedef struct {
    unsigned until; /* bit n is set if a throw of n dark faces is good */
    int times;
    int tries; /* 0 for no limit */
    Effect reward;
    Effect penalty;
    bool relief; /* a piece that is caught frees the others */
} Hold;

typedef struct {
    int cost[ITEM_COUNT];
    Effect effect;
} ChoiceOption;

/* The options' labels are in the track's dressing. */
typedef struct {
    int count;
    bool by_table; /* the others say which it was */
    ChoiceOption options[MAX_OFFERED];
} Offer;

/* All zero is an empty hole. */
typedef struct {
    bool present;
    bool barrier;
    bool shelter;
    Effect effect;
    Hold hold;                      /* for DO_HOLD */
    Offer offer;                    /* for DO_CHOOSE */
    Effect outcomes[SPIRAL_THROWS]; /* for DO_THROW, by count of dark faces */
    bool once;
    bool hidden;
} Obstacle;

const EffectRow *effect_row(EffectKind kind);
bool effect_may_befall(EffectKind kind, Who who);
bool effect_equal(Effect a, Effect b);

/* Lists the simple effects that it can have, DO_NOTHING included: its own, or those of its hold (reward, then
 * penalty), options or outcomes. Returns how many. */
int obstacle_effects(const Obstacle *obstacle, Effect effects[MAX_SIMPLE_EFFECTS]);
/* The one with that index in the list, to change it. */
Effect *obstacle_effect_at(Obstacle *obstacle, int index);
/* Parts that its kind of effect does not use are not compared. */
bool obstacle_equal(const Obstacle *a, const Obstacle *b);
/* The first track format that can hold it. */
int obstacle_version(const Obstacle *obstacle);

bool hold_is_good(const Hold *hold, int faces);
/* How many of the sixteen falls are good. */
int hold_ways(const Hold *hold);
bool option_is_free(const ChoiceOption *option);

#endif
