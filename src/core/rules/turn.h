/* One action of a race being settled. It is shared by race_play.c and the files that it calls on alone. */
#ifndef SIG_RULES_TURN_H
#define SIG_RULES_TURN_H

#include "rules/race_play.h"

typedef struct {
    const Course *course;
    Race *race;
    int seat;
    Events *events;
    int site;           /* of the effect at work, or 0 */
    const Effect *node; /* that effect */
} Turn;

/* An event that concerns the piece of a camp, or the thrower's. */
#define TELL_OF(turn, whose, ...)                                                                              \
    EVENTS_ADD((turn)->events, .seat = (turn)->seat, .camp = (whose), .cause = turn_cause(turn),               \
               .kind = __VA_ARGS__)
#define TELL(turn, ...) TELL_OF(turn, (turn)->seat, __VA_ARGS__)

static inline Racer *turn_racer(const Turn *turn) {
    return &turn->race->racers[turn->seat];
}

static inline bool turn_is_on_track(const Turn *turn) {
    return race_is_on_track(turn->course, turn->race, turn->seat);
}

/* Nothing is waited for, the race has not ended, and my piece is neither out nor home. */
static inline bool turn_goes_on(const Turn *turn) {
    return turn->race->due == DUE_THROW && race_is_racing(turn->course, turn->race, turn->seat);
}

static inline void turn_enter(Turn *turn, TurnPhase phase) {
    turn->race->turn.phase = phase;
    turn->race->turn.next = 0;
}

/* turn.c: what can become of a piece. */

EffectRef turn_cause(const Turn *turn);
void turn_end_race(Turn *turn, Ending ending);
void turn_come_to_last_hole(Turn *turn, int seat);
int turn_restart_hole(const Turn *turn, int seat);
void turn_restart(Turn *turn, int seat);
void turn_put_out(Turn *turn, int seat);
void turn_swap(Turn *turn, int other);
/* These spend something against a camp, or NO_CAMP, if the seat has it: a shield; a charm, or else a shield. */
bool turn_shield_saves(Turn *turn, int seat, int against);
bool turn_charm_saves(Turn *turn, int seat, int against);
/* Returns how many were really gained or lost. */
int turn_add_items(Turn *turn, int seat, Item item, int count);
void turn_pay(Turn *turn, Item item, int count);
SeatSet turn_hit_all_there(Turn *turn, int from, int hole);

static inline void turn_free(Racer *racer) {
    racer->held = false;
    racer->good = 0;
    racer->failed = 0;
    racer->hold = (EffectRef){0};
}

/* Sets a piece down, rid of its hold. It hits nobody. */
static inline void turn_put(Turn *turn, int seat, int hole) {
    Racer *racer = &turn->race->racers[seat];
    turn_free(racer);
    racer->hole = (int16_t)hole;
    turn->race->turn.disturbed |= seat == turn->seat;
    if (hole == turn->course->holes) {
        turn_come_to_last_hole(turn, seat);
    }
}

/* The thrower's piece, which has come from there, hits the others in its hole. Returns who stood there, unless
 * the hole is one that is always shared. */
static inline SeatSet turn_hit_others(Turn *turn, int from) {
    int hole = turn_racer(turn)->hole;
    int here = 0; /* counted first, without a branch, since a piece is nearly always alone */
#pragma GCC unroll 6
    for (int seat = 0; seat < MAX_RACERS; seat++) {
        here += turn->race->racers[seat].hole == hole;
    }
    return here > 1 ? turn_hit_all_there(turn, from, hole) : 0;
}

/* interpreter.c: the walk of a tree, which can stop for an action and go on after it. */

/* Begins the effect of a site, or one within it. */
void effects_begin(Turn *turn, int site, const Effect *effect, SeatSet them);
int effects_options(const Effect *choice, const Racer *racer, Action legal[MAX_OFFERED]);
int effects_cards(const Course *course, const Race *race, int deck, Action legal[MAX_CARDS]);
/* Gives the waiting effect what was due, and goes on from there. */
void effects_answer(Turn *turn, Due due, Action action);

/* effects.c: the effects that need no answer. */

/* What one does to a piece; with `may_resist`, a charm or a shield may cancel it. */
void effects_befall(Turn *turn, const Effect *effect, int seat, bool may_resist);
/* One that befalls no piece. */
void effects_do(Turn *turn, const Effect *effect);
void effects_set_worth(Turn *turn, int worth);
void effects_fizzle(Turn *turn, Refusal why);

/* phases.c: the order of a turn and of a thrown move. */

/* Goes through the phases until something is due, or the throw is settled. */
TurnEnd phases_finish(Turn *turn);
int phases_tricks(const Course *course, const Race *race, int seat, Action legal[TRICK_COUNT]);
void phases_trick(Turn *turn, Trick trick);
/* The obstacle of a hole or a rule of the track. */
void phases_set_off(Turn *turn, int site, SeatSet them);

/* hunter.c */

void hunter_wake(Turn *turn, int waker);
void hunter_throw(Turn *turn, int faces);
void hunter_prowl(Turn *turn, int steps);

#endif
