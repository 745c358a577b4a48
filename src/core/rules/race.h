/* How a race down the spiral stands, and what can be read from that. It is changed by race_play.h. */
#ifndef SIG_RULES_RACE_H
#define SIG_RULES_RACE_H

#include "rules/course.h"
#include "rules/event.h"

/* Keeps a rare case out of the function that plays the usual one, which then has less to save and restore. */
#define SELDOM __attribute__((noinline))

typedef struct {
    int16_t hole; /* or HOLE_OUTSIDE, or HOLE_OUT */
    bool held;
    uint8_t good;   /* throws made in the hold */
    uint8_t failed; /* likewise */
    uint8_t misses; /* turns still to miss */
    uint8_t items[ITEM_COUNT];
    uint8_t order;      /* when it reached the last hole or went out, by the race's clock */
    int16_t fell_in;    /* the hole where it went out */
    uint16_t laps;      /* the times that it has gone round again */
    int16_t checkpoint; /* 0 for none */
    int16_t trap_hole;  /* 0 for none */
    EffectRef hold;     /* while it is held */
    EffectRef trap;     /* the `drop` that left it */
} Racer;

/* One bit a hole, and one bit a seat. */
typedef struct {
    uint32_t bits[MAX_HOLES / 32 + 1];
} HoleSet;
typedef uint8_t SeatSet;

/* Where a thrown move can end, and the way there that costs least water. */
typedef struct {
    int16_t hole;
    uint8_t water;
    uint8_t length; /* the steps forward */
    uint8_t back;   /* and those back from the last hole, after a bounce */
    uint64_t forks; /* from the top bit down, one for each step: set if it turns into a road */
} Landing;

/* The parts of a turn, in their order. */
typedef SMALL_ENUM{PHASE_TO_THROW, /* to throw */
                   PHASE_ROUND_RULES, PHASE_TURN_RULES,     PHASE_THROW_RULES, PHASE_PASSING,
                   PHASE_MEET_RULES,  PHASE_OVERTAKE_RULES, PHASE_TRAPS,       PHASE_CLOSING} TurnPhase;

/* Where a turn has got to. It is all zero as one begins. */
typedef struct {
    TurnPhase phase;
    uint8_t next;   /* the rule, step or trap of that phase that comes next */
    bool opened;    /* it is too late to use a thing */
    bool again;     /* another throw has been earned */
    bool disturbed; /* my piece has been carried, swapped, restarted or held, or has gone round again */
    uint8_t faces;  /* of my latest throw for my own piece */
    uint8_t worth;  /* likewise */
    uint8_t duel;   /* my plain steps, while my rival throws */
    SeatSet them;
    SeatSet met;
    SeatSet overtaken;
    int16_t from;      /* where the thrown move began */
    EffectRef waiting; /* the effect that asked for what is due */
    EffectRef drawer;  /* the `draw` whose card that is in */
    Landing way;
} TurnState;

typedef SMALL_ENUM{RACE_ON, RACE_WON, RACE_LOST} Ending;

/* Flat, and with no pointer into its course. */
typedef struct {
    int seats;
    Racer racers[MAX_RACERS];
    Due due; /* never DUE_HUNTER: see race_due */
    int round;
    uint8_t first;     /* the seat that started */
    bool round_owed;   /* this round's rules have not happened yet */
    bool quiet;        /* the course is known to have nothing but obstacles to land on, which saves time */
    bool heeds_rounds; /* as course_heeds_rounds, likewise */
    bool open;         /* it is known to have no barrier and no road, likewise */
    bool timeless;     /* it is quiet, heeds no rounds and is not played together, likewise */
    Ending ending;
    SeatSet champion; /* who did `win`, or was left last */
    uint8_t clock;
    bool hunting;   /* the hunter has woken in a hunt */
    bool prowling;  /* it is awake under another goal */
    int16_t hunter; /* its hole, while it is awake */
    TurnState turn;
    uint32_t drawn[MAX_DECKS]; /* one bit a card */
    int draws;                 /* the cards that have been drawn by lot */
    HoleSet found;             /* the hidden obstacles that have been uncovered */
    HoleSet off;               /* those that are switched off or used up */
} Race;

static inline bool hole_set_has(const HoleSet *set, int hole) {
    return set->bits[(unsigned)hole / 32] >> ((unsigned)hole % 32) & 1U;
}

static inline void hole_set_add(HoleSet *set, int hole) {
    set->bits[(unsigned)hole / 32] |= 1U << ((unsigned)hole % 32);
}

static inline void hole_set_remove(HoleSet *set, int hole) {
    set->bits[(unsigned)hole / 32] &= ~(1U << ((unsigned)hole % 32));
}

static inline bool race_is_round_of(const Race *race, int every) {
    return every == 0 || race->round % every == 0;
}

/* Whether the hole has an obstacle that is on, and there in this round. */
static inline bool race_has_obstacle(const Course *course, const Race *race, int hole) {
    const Obstacle *obstacle = &course->obstacles[hole];
    return obstacle->present && !hole_set_has(&race->off, hole) && race_is_round_of(race, obstacle->every);
}

/* In any hole but the last. */
static inline bool race_is_on_track(const Course *course, const Race *race, int seat) {
    return race->racers[seat].hole > HOLE_OUTSIDE && race->racers[seat].hole != course->holes;
}

/* Neither out nor home. */
static inline bool race_is_racing(const Course *course, const Race *race, int seat) {
    return race->racers[seat].hole != HOLE_OUT && race->racers[seat].hole != course->holes;
}

static inline bool race_has_shelter(const Course *course, const Race *race, int hole) {
    return course->obstacles[hole].shelter && race_has_obstacle(course, race, hole);
}

static inline bool race_has_barrier(const Course *course, const Race *race, int hole) {
    return course->obstacles[hole].barrier && race_has_obstacle(course, race, hole);
}

static inline bool race_has_no_fork(const Course *course, int hole, int steps) {
    bool none = true;
    for (const Road *road = course->roads; road < course->roads + course->road_count; road++) {
        none &= (unsigned)(road->from - hole) >= (unsigned)steps;
    }
    return none;
}

/* True of most moves: so many steps from the hole surely meet no barrier, no fork and not the last hole.
 * Looking equally far whatever the throw spares the processor a wrong guess at where the loop ends, which is
 * the dearest part of a simulated move. */
static inline bool race_way_is_clear(const Course *course, const Race *race, int hole, int steps) {
    enum { SIGHT = 6 };
    bool clear = hole + steps < course->holes;
    if (race->open || !clear) {
        return clear;
    }
    if (steps > SIGHT || hole + SIGHT > MAX_HOLES) {
        return false;
    }
#pragma GCC unroll 6
    for (int ahead = 1; ahead < SIGHT; ahead++) {
        clear &= !course->obstacles[hole + ahead].barrier | (ahead >= steps);
    }
    return clear && race_has_no_fork(course, hole, steps);
}

static inline bool race_hunter_is_awake(const Race *race) {
    return race->hunting || race->prowling;
}

/* Whether the seat could remove this one from the last hole. */
static inline bool race_is_rival(const Course *course, const Race *race, int seat, int rival) {
    return rival >= 0 && rival < race->seats && rival != seat && race->racers[rival].hole == course->holes;
}

/* The n-th seat in turn, counting this one as 0. */
static inline int race_in_turn(const Race *race, int seat, int n) {
    return seat + n < race->seats ? seat + n : seat + n - race->seats;
}

/* How many seats come before it in a round. */
static inline int race_place_in_round(const Race *race, int seat) {
    return seat - race->first + (seat < race->first ? race->seats : 0);
}

/* What the seat that has the sticks must do. */
static inline Due race_due(const Course *course, const Race *race, int seat) {
    return race->hunting && race->due == DUE_THROW && !race_is_racing(course, race, seat) ? DUE_HUNTER
                                                                                          : race->due;
}

/* The effect that asked for the throw or the choice that is due, or DO_NOTHING. */
static inline const Effect *race_waiting(const Course *course, const Race *race) {
    return course_node(course, race->turn.waiting);
}

/* Seat 0 starts, unless `first` is then changed. */
Race race_start(const Course *course, int seats);
/* The first seat of those placed first, or NO_SEAT unless the race has been won. A piece alone wins by reaching
 * the last hole. */
int race_winner(const Course *course, const Race *race);
/* All of them. */
SeatSet race_winners(const Course *course, const Race *race);
/* From 1, as if the race ended now. Level players share the better place, and all who are first have won. */
int race_place(const Course *course, const Race *race, int seat);
int race_laps_to_do(const Course *course, const Racer *racer);

/* Whether the hole has an obstacle that still shows as a mound of sand. */
bool race_is_hidden(const Course *course, const Race *race, int hole);
/* The course as the players know it, for course_free: each obstacle that is still hidden is there, but does
 * nothing, and nor do the options of a secret choice. */
void race_known_course(const Course *course, const Race *race, Course *known);

bool race_can_pay(const Racer *racer, const Cost *cost);
/* The pieces that an effect's `who` finds now; for WHO_CHOSEN, those to choose from. */
SeatSet race_whom(const Course *course, const Race *race, int seat, const Effect *effect);
/* The first of those seats, in turn, that is not this one; or NO_SEAT. */
int race_first_rival(const Race *race, int seat, SeatSet seats);
/* The piece that the third trick would swap with, water apart; or NO_SEAT. */
int race_trick_rival(const Course *course, const Race *race, int seat);

/* Lists where the seat's piece, free and on the track, can go with so many steps and its water. */
int race_landings(const Course *course, const Race *race, int seat, int steps, Landing landings[MAX_HOLES]);
/* One of them, by its hole; and the holes of its way. */
Landing race_landing(const Course *course, const Race *race, int seat, int steps, int to);
Route landing_route(const Course *course, int from, const Landing *landing);
Route race_route(const Course *course, const Race *race, int seat, int steps, int to);

/* Does to a copy of the race what one event says, so that it can be shown in the middle of an action. It keeps
 * the pieces, their holds, missed turns, items, laps, checkpoints and traps, the obstacles found and off, the
 * hunter, and the round where that matters. */
void race_follow(const Course *course, Race *race, const Event *event);

#endif
