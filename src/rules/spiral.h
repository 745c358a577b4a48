/* The race down the spiral: what a throw does to the pieces. Whose turn it is belongs to game.h. */
#ifndef SIG_RULES_SPIRAL_H
#define SIG_RULES_SPIRAL_H

#include "rules/course.h"
#include "rules/event.h"

enum { MAX_RACERS = 6, NO_SEAT = -1 };

typedef struct {
    int16_t hole; /* or HOLE_OUTSIDE, or HOLE_OUT */
    bool held;
    int8_t good;    /* throws made in the hold */
    int8_t failed;  /* likewise */
    int16_t misses; /* turns still to miss */
} Racer;

typedef struct {
    int seats;
    Racer racers[MAX_RACERS];
} Race;

typedef enum { TURN_OVER, TURN_AGAIN, TURN_CHOOSES_RIVAL } TurnEnd;

/* `events` may be NULL in all of these. */
TurnEnd spiral_throw(const Course *course, Race *race, int seat, int faces, Events *events);
bool spiral_is_rival(const Course *course, const Race *race, int seat, int rival);
void spiral_remove(Race *race, int seat, int rival, Events *events);
/* The winning seat, or NO_SEAT while the race goes on. */
int spiral_winner(const Course *course, const Race *race);
/* The next seat to throw; the turns missed on the way are used up. */
int spiral_pass_sticks(Race *race, int seat, Events *events);

#endif
