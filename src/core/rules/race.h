/* How a race down the spiral stands, and what can be read from that. It is changed by spiral.h. */
#ifndef SIG_RULES_RACE_H
#define SIG_RULES_RACE_H

#include "rules/course.h"
#include "rules/event.h"

typedef struct {
    int16_t hole; /* or HOLE_OUTSIDE, or HOLE_OUT */
    bool held;
    uint8_t good;   /* throws made in the hold */
    uint8_t failed; /* likewise */
    int16_t misses; /* turns still to miss */
    uint8_t items[ITEM_COUNT];
    uint8_t order;   /* when it reached the last hole or went out, by the race's clock */
    int16_t fell_in; /* the hole where it went out */
} Racer;

/* One bit a hole. */
typedef struct {
    uint32_t bits[MAX_HOLES / 32 + 1];
} HoleSet;

typedef struct {
    int seats;
    Racer racers[MAX_RACERS];
    Due due;        /* never DUE_HUNTER: see race_due */
    Effect pending; /* the one that waits for its target */
    bool again;     /* this turn has earned another throw */
    uint8_t clock;
    bool hunting;
    int16_t hunter; /* its hole, once hunting */
    HoleSet sprung; /* the hidden and the once-only obstacles that have been landed on */
} Race;

/* Where a thrown move can end, and the least water that gets there. */
typedef struct {
    int hole;
    int water;
} Landing;

static inline bool hole_set_has(const HoleSet *set, int hole) {
    return set->bits[hole / 32] >> (hole % 32) & 1U;
}

static inline void hole_set_add(HoleSet *set, int hole) {
    set->bits[hole / 32] |= 1U << (hole % 32);
}

/* Whether the hole has an obstacle that is not used up. */
static inline bool race_has_obstacle(const Course *course, const Race *race, int hole) {
    const Obstacle *obstacle = &course->obstacles[hole];
    return obstacle->present && !(obstacle->once && hole_set_has(&race->sprung, hole));
}

/* In any hole but the last. */
static inline bool race_is_on_track(const Course *course, const Race *race, int seat) {
    return race->racers[seat].hole > HOLE_OUTSIDE && race->racers[seat].hole != course->holes;
}

static inline bool race_has_shelter(const Course *course, const Race *race, int hole) {
    return course->obstacles[hole].shelter && race_has_obstacle(course, race, hole);
}

/* Whether the seat could remove this one from the last hole. */
static inline bool spiral_is_rival(const Course *course, const Race *race, int seat, int rival) {
    return rival >= 0 && rival < race->seats && rival != seat && race->racers[rival].hole == course->holes;
}

/* The n-th seat in turn, counting this one as 0. */
static inline int race_in_turn(const Race *race, int seat, int n) {
    return seat + n < race->seats ? seat + n : seat + n - race->seats;
}

/* What the seat that has the sticks must do. */
static inline Due race_due(const Course *course, const Race *race, int seat) {
    int hole = race->racers[seat].hole;
    return race->hunting && (hole == HOLE_OUT || hole == course->holes) ? DUE_HUNTER : race->due;
}

Race race_start(const Course *course, int seats);
/* The winning seat, or NO_SEAT while the race goes on. A piece alone wins by reaching the last hole. */
int race_winner(const Course *course, const Race *race);
/* From 1, as if the race ended now. Level players share the better place. */
int race_place(const Course *course, const Race *race, int seat);

/* Whether the hole has an obstacle that still shows as a mound of sand. */
bool race_is_hidden(const Course *course, const Race *race, int hole);
/* The course as the players know it: each obstacle that is still hidden is there, but does nothing. */
void race_known_course(const Course *course, const Race *race, Course *known);

bool race_can_pay(const Racer *racer, const ChoiceOption *option);
/* Lists the seats that an effect befalls, in turn; for WHO_CHOSEN, those to choose from. */
int race_whom(const Course *course, const Race *race, int seat, Who who, int seats[MAX_RACERS]);

/* Lists where the seat's piece, free and on the track, can go with so many steps and its water. */
int race_landings(const Course *course, const Race *race, int seat, int steps, Landing landings[MAX_HOLES]);
/* The way to one of them. */
Route race_route(const Course *course, const Race *race, int seat, int steps, int to);

/* Does to a copy of the race what one event says, so that it can be shown in the middle of an action. It keeps
 * the pieces, their holds, missed turns and items, the obstacles sprung and the hunter. */
void race_follow(const Course *course, Race *race, const Event *event);

#endif
