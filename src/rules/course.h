/* The part of a spiral track that the rules read. Its names and looks are in track.h. */
#ifndef SIG_RULES_COURSE_H
#define SIG_RULES_COURSE_H

#include "rules/sticks.h"

typedef enum { FINISH_REACH, FINISH_EXACT } Finish;
typedef enum { COLLISION_ELIMINATE, COLLISION_RESTART } Collision;
typedef enum { GOAL_SURVIVE, GOAL_ARRIVE } Goal;
typedef enum {
    DO_NOTHING,
    DO_HOLD,
    DO_SKIP,
    DO_MOVE,
    DO_GOTO,
    DO_SWAP,
    DO_AGAIN,
    DO_RESTART,
    DO_OUT
} EffectKind;

enum { EFFECT_KIND_COUNT = DO_OUT + 1 };
enum { MIN_HOLES = 5, MAX_HOLES = 400, DEFAULT_HOLES = 40, MAX_REPEATS = 10, MAX_CARRY = MAX_HOLES - 1 };
enum { HOLE_OUT = -1, HOLE_OUTSIDE = 0 };

typedef struct {
    EffectKind kind;
    int amount; /* turns for skip, holes for move, the hole for goto */
} Effect;

typedef struct {
    unsigned until; /* bit n is set if a throw of n dark faces is good */
    int times;
    int tries; /* 0 for no limit */
    Effect reward;
    Effect penalty;
} Hold;

/* All zero is an empty hole. */
typedef struct {
    bool present;
    bool barrier;
    bool shelter;
    Effect effect;
    Hold hold; /* when effect.kind is DO_HOLD */
} Obstacle;

typedef struct {
    int holes;
    Finish finish;
    Collision collision;
    Goal goal;
    Obstacle obstacles[MAX_HOLES + 1]; /* by hole */
} Course;

/* Where a free piece's throw ends, barriers heeded; `from` itself if the throw is lost. */
int course_landing(const Course *course, int from, int faces);
/* Where an effect in `hole` leaves a lone piece: a hole, HOLE_OUTSIDE or HOLE_OUT. */
int course_carry(const Course *course, int hole, Effect effect);
bool course_is_shared(const Course *course, int hole);
bool course_may_have_obstacle(const Course *course, int hole);
int course_obstacle_count(const Course *course);

bool hold_is_good(const Hold *hold, int faces);
/* How many of the sixteen falls are good. */
int hold_ways(const Hold *hold);

#endif
