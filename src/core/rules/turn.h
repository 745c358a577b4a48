/* One action of a race being settled. It is shared by spiral.c, turn.c, effects.c and hunter.c alone. */
#ifndef SIG_RULES_TURN_H
#define SIG_RULES_TURN_H

#include "rules/race.h"

typedef struct {
    const Course *course;
    Race *race;
    int seat;
    Events *events;
    bool won; /* whatever was still to be settled is dropped */
} Turn;

/* An event that concerns the piece of a camp, or the thrower's. */
#define TELL_OF(turn, whose, ...)                                                                              \
    EVENTS_ADD((turn)->events, .seat = (turn)->seat, .camp = (whose), .kind = __VA_ARGS__)
#define TELL(turn, ...) TELL_OF(turn, (turn)->seat, __VA_ARGS__)

static inline Racer *turn_racer(const Turn *turn) {
    return &turn->race->racers[turn->seat];
}

void turn_free(Racer *racer);
/* Sets a piece down, rid of its hold. It hits nobody. */
void turn_put(Turn *turn, int seat, int hole);
void turn_restart(Turn *turn, int seat);
void turn_put_out(Turn *turn, int seat);
/* Spends a charm against a camp, or NO_CAMP, if the seat has one. */
bool turn_charm_saves(Turn *turn, int seat, int against);
/* Returns how many were really gained or lost. */
int turn_add_items(Racer *racer, Item item, int count);
void turn_pay(Turn *turn, Item item, int count);
/* The thrower's piece, which has come from there, hits the others in its hole. */
void turn_hit_others(Turn *turn, int from);

/* Sets off the obstacle that the thrower's piece stands on. */
void effects_set_off(Turn *turn, Effect effect);
void effects_pick(Turn *turn, int option);
/* The effect befalls the seat that was chosen for it. */
void effects_befall(Turn *turn, Effect effect, int seat);

void hunter_wake(Turn *turn, int waker);
void hunter_walk(Turn *turn, int faces);

#endif
