/* The part of a spiral track that the rules read. Its names and looks are in track.h.
 *
 * A hole is one number. Those of the main way are 1 to `holes`, and those of the side roads follow, road by
 * road, up to course_hole_count.
 *
 * A course owns its effects. Assignment only borrows them, so whatever may outlast the original, as a job does,
 * takes a course_copy. */
#ifndef SIG_RULES_COURSE_H
#define SIG_RULES_COURSE_H

#include <string.h>

#include "rules/obstacle.h"

typedef enum { FINISH_REACH, FINISH_EXACT, FINISH_BOUNCE } Finish;
typedef enum { COLLISION_ELIMINATE, COLLISION_RESTART, COLLISION_SWAP, COLLISION_SHARE } Collision;
typedef enum { GOAL_SURVIVE, GOAL_ARRIVE, GOAL_HUNT, GOAL_MOST, GOAL_TOGETHER } Goal;
/* A course that is neither of the two has rules of its own. */
typedef enum { PRESET_TRADITIONAL, PRESET_LIVELY, PRESET_OWN } Preset;

enum {
    COLLISION_COUNT = COLLISION_SHARE + 1,
    GOAL_COUNT = GOAL_TOGETHER + 1,
    FINISH_COUNT = FINISH_BOUNCE + 1
};
enum { MIN_HOLES = 5, DEFAULT_HOLES = 40, MAX_ROADS = MAX_HOLES - 1, MAX_ROAD_HOLES = 26, NO_ROAD = -1 };
enum { MAX_AGAIN = 3, MAX_GRACE = 5, MAX_SUCCESSORS = 2, MAX_LAPS = 9 };
enum { NO_HOLE = -2, HOLE_OUT = -1, HOLE_OUTSIDE = 0 };

/* A site has a tree of effects, and in a track a dressing. It is a hole, or one of these plus an index. */
enum {
    SITE_RULE = MAX_HOLES + 1,
    SITE_THING = SITE_RULE + MAX_RULES, /* its use */
    SITE_DECK = SITE_THING + MAX_THINGS,
    SITE_HUNTER = SITE_DECK + MAX_DECKS, /* its catch */
    SITE_COUNT
};

/* One node of a course, and the same in any copy of it. All zero is none. */
typedef struct {
    int16_t site;
    int16_t node; /* as effect_at counts */
} EffectRef;

/* It leaves the main way at `from` and joins it again at `to`, which is further on. No two leave one hole. */
typedef struct {
    int from;
    int to;
    int holes;
} Road;

/* By count of dark faces. All 0 stands for the usual ones, so read them through the sticks. */
typedef struct {
    uint8_t of[SPIRAL_THROWS];
} Steps;

typedef struct {
    bool from_end; /* it wakes in the last hole and walks up */
    Steps steps;
    int grace;    /* turns that its waker misses */
    Effect catch; /* outside a hunt; DO_NOTHING puts the piece out */
} Hunter;

/* The rules that a table may lay over any track. All zero is the tradition. */
typedef struct {
    bool free_entry;
    bool rest;
    Collision collision;
    Goal goal;
    Finish finish;
    bool tricks;
} HouseRules;

/* All zero but for `holes` is the traditional game on a bare track. */
typedef struct {
    int holes;
    Finish finish;
    Collision collision;
    Goal goal;
    Obstacle obstacles[MAX_HOLES + 1]; /* by hole */
    bool free_entry;                   /* pieces begin in hole 1 */
    bool rest;                         /* a throw of no steps earns water */
    Steps steps;
    unsigned again; /* bit n is set if a throw of n dark faces earns another */
    Hunter hunter;
    int road_count;
    Road roads[MAX_ROADS];
    bool tricks;    /* a blank is a choice */
    int extra_laps; /* after the first */
    Cost needs;     /* to finish */
    int rounds;     /* 0 for no limit */
    Item prize;     /* for GOAL_MOST */
    int thing_count;
    Thing things[MAX_THINGS];
    int deck_count;
    Effect decks[MAX_DECKS]; /* each a DO_DECK */
    int rule_count;
    CourseRule rules[MAX_RULES];
} Course;

typedef struct {
    char text[8];
} HoleName;

/* Its effects. */

/* `to` holds nothing yet, and is for course_free. */
void course_copy(Course *to, const Course *from);
void course_free(Course *course);
/* The same, and frees the block that begins with it. */
void course_release(void *block);
/* The root of a site's tree: DO_NOTHING where there is none. It may be changed if the course may. */
Effect *course_effect(const Course *course, int site);
/* Never NULL: DO_NOTHING for a node that is not there. */
const Effect *course_node(const Course *course, EffectRef ref);
/* As effect_find, over every site. */
Effect *course_find(const Course *course, EffectVisitor *visitor, void *context);
bool course_contains(const Course *course, EffectKind kind);
/* Water, key, charm and its own things; and how many of one a player can carry. */
static inline int course_item_count(const Course *course) {
    return ITEM_THING + course->thing_count;
}
static inline int course_most(const Course *course, Item item) {
    return item < ITEM_THING ? MAX_ITEMS : course->things[item - ITEM_THING].most;
}

/* The holes and the ways between them. */

/* Those of the main way and of all roads. */
int course_hole_count(const Course *course);
/* "12", or "12c" on a road. */
HoleName course_hole_name(const Course *course, int hole);
/* The road that leaves this hole, or that this hole lies on; otherwise NO_ROAD. */
int course_road_from(const Course *course, int hole);
int course_road_of(const Course *course, int hole);
/* A road's n-th hole, from 0. */
int course_road_hole(const Course *course, int road, int n);
/* The holes one step on: along the way that the hole is on, and then into a road. Returns how many. */
int course_successors(const Course *course, int hole, int next[MAX_SUCCESSORS]);
/* The fewest steps to the last hole, obstacles ignored: for one hole, or for outside and every hole. */
int course_to_go(const Course *course, int hole);
void course_all_to_go(const Course *course, int to_go[MAX_HOLES + 1]);
/* So many holes on or back, keeping to the way that the hole is on and stopping at either end. */
int course_slide(const Course *course, int hole, int by);
/* Where one node leaves a piece that it befalls in `hole`, as far as the course alone can tell: a hole,
 * HOLE_OUTSIDE or HOLE_OUT. */
int course_carry(const Course *course, int hole, const Effect *effect);
/* Where pieces begin: outside, or in hole 1. */
int course_start(const Course *course);
bool course_may_have_obstacle(const Course *course, int hole);
int course_obstacle_count(const Course *course);

/* The rules of the whole track. */

static inline bool steps_are_usual(const Steps *steps) {
    return memcmp(steps, &(Steps){{0}}, sizeof *steps) == 0;
}

static inline int course_steps(const Course *course, int faces) {
    return steps_are_usual(&course->steps) ? SPLIT_STICKS.throws[faces].steps : course->steps.of[faces];
}

/* What a hit does, since those who play together put nobody out. */
static inline Collision course_collision(const Course *course) {
    return course->goal == GOAL_TOGETHER && course->collision == COLLISION_ELIMINATE ? COLLISION_SHARE
                                                                                     : course->collision;
}

bool hunter_may_catch_with(const Effect *effect);
bool course_has_usual_steps(const Course *course);
Sticks course_sticks(const Course *course);
Sticks course_hunter_sticks(const Course *course);
/* These refuse, with false, to leave every throw worth nothing. */
bool course_set_steps(Course *course, int faces, int steps);
bool course_set_hunter_steps(Course *course, int faces, int steps);
/* Not for PRESET_OWN. */
HouseRules house_rules_of(Preset preset);
bool house_rules_equal(HouseRules a, HouseRules b);
HouseRules course_house_rules(const Course *course);
/* It also shelters the barriers, as below, so a saved game must not go through it. */
void course_set_house_rules(Course *course, HouseRules rules);
/* Whether the hole has a barrier at which a piece that is hit is sent back. Everyone stops there, so each
 * arrival undoes the one before, and the race jams. */
bool course_has_open_barrier(const Course *course, int hole);
/* Makes each such barrier a shelter. */
void course_shelter_barriers(Course *course);
/* With a shelter, if it would be an open one. */
void course_set_barrier(Course *course, int hole, bool barrier);
Preset course_preset(const Course *course);
/* PRESET_OWN changes nothing. */
void course_apply_preset(Course *course, Preset preset);
/* Whether a player can ever come by this. */
bool course_gives(const Course *course, Item item);
/* Whether anything on it depends on the round. */
bool course_heeds_rounds(const Course *course);
/* The first track format that can hold it. */
int course_version(const Course *course);
bool course_equal(const Course *a, const Course *b);

#endif
