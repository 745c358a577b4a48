#include "rules/spiral.h"

typedef struct {
    const Course *course;
    Race *race;
    int seat;
    Events *events;
} Turn;

#define TELL(turn, ...)                                                                                        \
    EVENTS_ADD((turn)->events, .seat = (turn)->seat, .camp = (turn)->seat, .kind = __VA_ARGS__)

static Racer *own(const Turn *turn) {
    return &turn->race->racers[turn->seat];
}

int spiral_winner(const Course *course, const Race *race) {
    int left = 0;
    int last = NO_SEAT;
    for (int seat = 0; seat < race->seats; seat++) {
        int hole = race->racers[seat].hole;
        if (course->goal == GOAL_ARRIVE && hole == course->holes) {
            return seat;
        }
        left += hole != HOLE_OUT;
        last = hole != HOLE_OUT ? seat : last;
    }
    return left == 1 ? last : NO_SEAT;
}

/* Sets the piece down, knocking out whoever is there. Returns whether the race goes on. */
static bool come_down(const Turn *turn, int hole) {
    own(turn)->hole = (int16_t)hole;
    if (course_is_shared(turn->course, hole)) {
        return true;
    }
    bool restart = turn->course->collision == COLLISION_RESTART;
    for (int other = 0; other < turn->race->seats; other++) {
        if (other != turn->seat && turn->race->racers[other].hole == hole) {
            turn->race->racers[other] = (Racer){.hole = restart ? HOLE_OUTSIDE : HOLE_OUT};
            TELL(turn, restart ? EVENT_BUMPED : EVENT_KILLED, .other = other, .to = hole);
            return spiral_winner(turn->course, turn->race) == NO_SEAT;
        }
    }
    return true;
}

static void swap_with_leader(const Turn *turn) {
    Race *race = turn->race;
    int16_t from = own(turn)->hole;
    int16_t furthest = from;
    int leader = NO_SEAT;
    for (int i = 1; i < race->seats; i++) {
        int other = (turn->seat + i) % race->seats;
        if (race->racers[other].hole > furthest && race->racers[other].hole < turn->course->holes) {
            furthest = race->racers[other].hole;
            leader = other;
        }
    }
    if (leader != NO_SEAT) {
        race->racers[leader] = (Racer){.hole = from, .misses = race->racers[leader].misses};
        own(turn)->hole = furthest;
        TELL(turn, EVENT_SWAPPED, .other = leader, .from = from, .to = furthest);
    }
}

static TurnEnd suffer(const Turn *turn, Effect effect) {
    Racer *racer = own(turn);
    int hole = racer->hole;
    int to = course_carry(turn->course, hole, effect);
    switch (effect.kind) {
    case DO_NOTHING: break;
    case DO_HOLD:
        racer->held = true;
        TELL(turn, EVENT_HELD, .to = hole);
        break;
    case DO_SKIP:
        racer->misses = (int16_t)effect.amount;
        TELL(turn, EVENT_DELAYED, .to = hole, .count = effect.amount);
        break;
    case DO_MOVE:
    case DO_GOTO:
        TELL(turn, EVENT_CARRIED, .from = hole, .to = to);
        come_down(turn, to);
        break;
    case DO_SWAP: swap_with_leader(turn); break;
    case DO_AGAIN: TELL(turn, EVENT_AGAIN); return TURN_AGAIN;
    case DO_RESTART:
    case DO_OUT:
        racer->hole = (int16_t)to;
        TELL(turn, to == HOLE_OUT ? EVENT_OUT : EVENT_RESTARTED, .from = hole, .to = to);
        break;
    }
    return TURN_OVER;
}

static TurnEnd struggle(const Turn *turn, int faces) {
    Racer *racer = own(turn);
    int hole = racer->hole;
    const Hold *hold = &turn->course->obstacles[hole].hold;
    bool good = hold_is_good(hold, faces);
    if (good && ++racer->good < hold->times) {
        TELL(turn, EVENT_STRUGGLED, .to = hole, .count = hold->times - racer->good);
        return TURN_OVER;
    }
    if (!good && (hold->tries == 0 || ++racer->failed < hold->tries)) {
        TELL(turn, EVENT_STUCK, .to = hole, .count = hold->tries - racer->failed);
        return TURN_OVER;
    }
    *racer = (Racer){.hole = racer->hole};
    TELL(turn, good ? EVENT_FREED : EVENT_RELEASED, .to = hole);
    return suffer(turn, good ? hold->reward : hold->penalty);
}

bool spiral_is_rival(const Course *course, const Race *race, int seat, int rival) {
    return rival >= 0 && rival < race->seats && rival != seat && race->racers[rival].hole == course->holes;
}

static TurnEnd duel(const Turn *turn, int faces) {
    bool rivals = false;
    for (int other = 0; other < turn->race->seats; other++) {
        rivals |= spiral_is_rival(turn->course, turn->race, turn->seat, other);
    }
    if (rivals && faces == FACES_CAPTURE) {
        return TURN_CHOOSES_RIVAL;
    }
    TELL(turn, EVENT_PASSED, .why = rivals ? REFUSAL_NEEDS_CAPTURE : REFUSAL_NO_RIVAL);
    return TURN_OVER;
}

static void tell_move(const Turn *turn, int from, int to, int faces) {
    int steps = to - from;
    TELL(turn, from == HOLE_OUTSIDE ? EVENT_ENTERED : EVENT_MOVED, .from = from, .to = to, .count = steps,
         .path = {from + 1, from + 2, from + 3, from + 4, from + 5, from + 6});
    if (turn->course->obstacles[to].barrier && steps < sticks_steps(GAME_SPIRAL, faces)) {
        TELL(turn, EVENT_BARRED, .to = to);
    }
}

static TurnEnd advance(const Turn *turn, int faces) {
    int from = own(turn)->hole;
    int to = course_landing(turn->course, from, faces);
    if (to == from) {
        Refusal lost = sticks_steps(GAME_SPIRAL, faces) ? REFUSAL_OVERRUN : REFUSAL_NO_STEPS;
        TELL(turn, EVENT_PASSED, .why = from == HOLE_OUTSIDE ? REFUSAL_NEEDS_ENTRY : lost);
        return TURN_OVER;
    }
    tell_move(turn, from, to, faces);
    const Obstacle *obstacle = &turn->course->obstacles[to];
    if (!come_down(turn, to) || !obstacle->present) {
        return TURN_OVER;
    }
    TELL(turn, EVENT_MET, .to = to);
    return suffer(turn, obstacle->effect);
}

TurnEnd spiral_throw(const Course *course, Race *race, int seat, int faces, Events *events) {
    const Turn turn = {course, race, seat, events};
    if (own(&turn)->held) {
        return struggle(&turn, faces);
    }
    return own(&turn)->hole == course->holes ? duel(&turn, faces) : advance(&turn, faces);
}

void spiral_remove(Race *race, int seat, int rival, Events *events) {
    EVENTS_ADD(events, EVENT_KILLED, .seat = seat, .camp = seat, .other = rival,
               .to = race->racers[rival].hole);
    race->racers[rival].hole = HOLE_OUT;
}

int spiral_pass_sticks(Race *race, int seat, Events *events) {
    for (;;) {
        seat = seat + 1 < race->seats ? seat + 1 : 0;
        Racer *racer = &race->racers[seat];
        if (racer->hole == HOLE_OUT) {
            continue;
        }
        if (racer->misses == 0) {
            return seat;
        }
        racer->misses--;
        EVENTS_ADD(events, EVENT_MISSED, .seat = seat, .camp = seat, .to = racer->hole, .count = racer->misses);
    }
}
