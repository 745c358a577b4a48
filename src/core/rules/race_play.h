/* The race down the spiral: what a throw or a choice does to the pieces. */
#ifndef SIG_RULES_RACE_PLAY_H
#define SIG_RULES_RACE_PLAY_H

#include "rules/race.h"

typedef enum {
    TURN_OVER,  /* the sticks are to be passed */
    TURN_READY, /* the seat is to throw for its own piece or the hunter, for the first time or again */
    TURN_WAITS, /* for whatever else is now due */
    TURN_FINAL  /* the race has ended: see its `ending` */
} TurnEnd;

/* The options of DUE_TRICK. */
typedef enum { TRICK_WATER, TRICK_STEPS, TRICK_SWAP } Trick;
enum { TRICK_COUNT = TRICK_SWAP + 1, TRICK_WATER_GAINED = 2, TRICK_WORTH = 3 };

/* Lists the choices that are due, or the cards that are left; and the things that may be used before the throw.
 */
int race_legal(const Course *course, const Race *race, int seat, Action legal[MAX_HOLES]);
int race_usable(const Course *course, const Race *race, int seat, Action usable[MAX_THINGS]);
/* For one of those, or a throw that is due. `events` may be NULL in all of these. */
TurnEnd race_act(const Course *course, Race *race, int seat, Action action, Events *events);
/* The same, but quicker: for a chosen move, and for the throw of a piece that races or does not. */
TurnEnd race_move(const Course *course, Race *race, int seat, int to, Events *events);
TurnEnd race_throw_racing(const Course *course, Race *race, int seat, int faces, Events *events);
TurnEnd race_throw_at_home(const Course *course, Race *race, int seat, int faces, Events *events);

/* For the seat's own piece, or the hunter. */
static inline TurnEnd race_throw(const Course *course, Race *race, int seat, int faces, Events *events) {
    return race_is_racing(course, race, seat) ? race_throw_racing(course, race, seat, faces, events)
                                              : race_throw_at_home(course, race, seat, faces, events);
}

TurnEnd race_pass_sticks_slowly(const Course *course, Race *race, int *seat, Events *events);

/* After TURN_OVER: uses up the turns that are missed, and begins the next seat's. Never TURN_OVER. */
static inline TurnEnd race_pass_sticks(const Course *course, Race *race, int *seat, Events *events) {
    int next = *seat;
    int round = race->round;
    do {
        next = race_in_turn(race, next, 1);
        round += next == race->first;
    } while (race->racers[next].hole == HOLE_OUT && !race->hunting);
    if (race->racers[next].misses > 0 || !race->timeless) {
        return race_pass_sticks_slowly(course, race, seat, events);
    }
    race->round = round;
    race->turn = (TurnState){PHASE_TO_THROW};
    *seat = next;
    return TURN_READY;
}

/* For a trial: sets off one effect of the course at once, as if the seat's throw had led to it. */
TurnEnd race_set_off(const Course *course, Race *race, int seat, EffectRef effect, Events *events);

#endif
