/* What sets effects off: the obstacle in a hole, a rule of the whole track, and a thing to carry. */
#ifndef SIG_RULES_OBSTACLE_H
#define SIG_RULES_OBSTACLE_H

#include "rules/effect.h"

/* An obstacle has one of the first three, and a rule any from WHEN_TURN on. */
typedef SMALL_ENUM{WHEN_LAND, WHEN_PASS, WHEN_TURN, WHEN_ROUND, WHEN_THROW, WHEN_MEET, WHEN_OVERTAKE} When;

enum { WHEN_COUNT = WHEN_OVERTAKE + 1, MAX_RULES = 6, MIN_EVERY = 2, MAX_EVERY = 10 };

/* All zero is an empty hole. */
typedef struct {
    bool present;
    bool barrier;
    bool shelter;
    bool once; /* being set off switches it off */
    bool hidden;
    bool off;  /* at the start */
    bool safe; /* no other player's effect finds a piece here */
    When when;
    uint8_t every; /* it is there only in the rounds that are a multiple of this; 0 for all */
    Effect effect;
} Obstacle;

typedef struct {
    When when;
    uint8_t every;
    uint8_t on; /* for WHEN_THROW, bit n is set if it follows a throw of n dark faces; 0 for any */
    Effect effect;
} CourseRule;

typedef struct {
    uint8_t most; /* from 1 */
    uint8_t start;
    int8_t steps; /* more for each throw that is worth any, while I hold one */
    bool fades;   /* one is lost at each throw */
    bool shield;
    Effect use; /* DO_NOTHING if it cannot be used */
} Thing;

/* But for their uses. */
static inline bool things_alike(const Thing *a, const Thing *b) {
    return a->most == b->most && a->start == b->start && a->steps == b->steps && a->fades == b->fades &&
           a->shield == b->shield;
}

/* With an effect of its own, for effect_free. */
Obstacle obstacle_clone(const Obstacle *obstacle);
bool obstacle_equal(const Obstacle *a, const Obstacle *b);
/* The first track format that can hold it in this hole. */
int obstacle_version(const Obstacle *obstacle, int hole);

#endif
