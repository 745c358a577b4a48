#include "referee/outlook.h"

/* It borrows the effects. A hidden obstacle keeps only its heap of sand, since even its being a shelter or a
 * barrier would show in how a move ends. */
static void veil(Course *seen, const Course *course, const Race *race) {
    *seen = *course;
    for (int hole = course_hole_count(course); hole > 1; hole--) {
        if (race_is_hidden(course, race, hole)) {
            seen->obstacles[hole] = (Obstacle){.present = true, .hidden = true};
        }
    }
}

static Offer trick_offer(const Record *record, Offer offer) {
    const Position *position = &record->position;
    int room = MAX_ITEMS - position->race.racers[position->seat].items[ITEM_WATER];
    if (offer.action.option == TRICK_WATER) {
        offer.water = room < TRICK_WATER_GAINED ? room : TRICK_WATER_GAINED;
    } else if (offer.action.option == TRICK_SWAP) {
        offer.rival = race_trick_rival(&record->rules.course, &position->race, position->seat);
        offer.water = -1;
    }
    return offer;
}

Offer offer_of(const Record *record, Action choice) {
    Offer offer = {choice, NO_HOLE, NO_SEAT};
    if (choice.kind == ACTION_MOVE) {
        offer.hole = choice.move.to;
        offer.water = -game_route(&record->rules, &record->position, choice.move).water;
    } else if (choice.kind == ACTION_TARGET || choice.kind == ACTION_REMOVE) {
        offer.rival = choice.rival;
    } else if (record->position.race.due == DUE_TRICK) {
        offer = trick_offer(record, offer);
    }
    return offer;
}

static int list_steps(const Record *record, Offer offers[]) {
    const Position *position = &record->position;
    Course seen;
    Landing landings[MAX_HOLES];
    veil(&seen, &record->rules.course, &position->race);
    int count = race_landings(&seen, &position->race, position->seat, TRICK_WORTH, landings);
    offers[0] = offer_of(record, action_pick(TRICK_STEPS));
    for (int i = 0; i < count; i++) {
        offers[i] = (Offer){action_pick(TRICK_STEPS), landings[i].hole, NO_SEAT, -landings[i].water};
    }
    return count > 0 ? count : 1;
}

int offers_list(const Record *record, const Action choices[], int count, Offer offers[MAX_OFFERS]) {
    int listed = 0;
    for (int i = 0; i < count; i++) {
        if (record->position.race.due == DUE_TRICK && choices[i].option == TRICK_STEPS) {
            listed += list_steps(record, offers + listed);
        } else {
            offers[listed++] = offer_of(record, choices[i]);
        }
    }
    return listed;
}

static bool find_move(const Course *course, const Race *race, int seat, int hole, Action *move) {
    Action legal[MAX_LEGAL];
    for (int i = race->due == DUE_MOVE ? race_legal(course, race, seat, legal) : 0; i-- > 0;) {
        if (legal[i].move.to == hole) {
            *move = legal[i];
            return true;
        }
    }
    return false;
}

bool offer_sequel(const Record *record, Offer offer, Action *move) {
    const Position *position = &record->position;
    return offer.action.kind == ACTION_PICK &&
           find_move(&record->rules.course, &position->race, position->seat, offer.hole, move);
}

static Horizon horizon_at(const Course *course, const Event *event) {
    if (event->kind == EVENT_PICKED) {
        const Effect *root = course_effect(course, event->cause.site);
        return effect_parent(root, course_node(course, event->cause))->secret ? HORIZON_SECRET : HORIZON_END;
    }
    return event->kind == EVENT_FOUND ? HORIZON_BURIED : event->kind == EVENT_DREW ? HORIZON_DUE : HORIZON_END;
}

static bool is_bookkeeping(EventKind kind) {
    return kind == EVENT_TRICK || kind == EVENT_PICKED || kind == EVENT_SAID || kind == EVENT_TESTED ||
           kind == EVENT_RULE || kind == EVENT_USED_UP || kind == EVENT_BARRED;
}

static void keep_known(Outlook *outlook, const Course *course, const Events *events) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        Horizon horizon = outlook->count == MAX_FORESEEN ? HORIZON_FAR : horizon_at(course, event);
        if (horizon != HORIZON_END) {
            outlook->horizon = horizon;
            outlook->due = DUE_CARD;
            outlook->dare = outlook->wins = false;
            return;
        }
        race_follow(course, &outlook->after, event);
        if (!is_bookkeeping(event->kind)) {
            outlook->events[outlook->count++] = *event;
        }
    }
}

Outlook outlook_of(const Record *record, Offer offer) {
    int seat = record->position.seat;
    Race race = record->position.race;
    Outlook outlook = {.after = race};
    Course seen;
    Events events;
    Action move;
    events.count = 0;
    veil(&seen, &record->rules.course, &race);
    if (offer.action.kind == ACTION_MOVE && !find_move(&seen, &race, seat, offer.hole, &move)) {
        outlook.horizon = HORIZON_BURIED; /* only a hidden barrier stops a piece there */
        return outlook;
    }
    TurnEnd end = race_act(&seen, &race, seat, offer.action, &events);
    if (offer.action.kind == ACTION_PICK && find_move(&seen, &race, seat, offer.hole, &move)) {
        end = race_act(&seen, &race, seat, move, &events);
    }
    outlook.horizon = end == TURN_WAITS ? HORIZON_DUE : HORIZON_END;
    outlook.due = race.due;
    outlook.dare = race.due == DUE_OPTION && race_waiting(&seen, &race)->by_table;
    outlook.wins = race.ending == RACE_WON && race_place(&seen, &race, seat) == 1;
    keep_known(&outlook, &seen, &events);
    return outlook;
}

int outlook_leader(const Course *course, const Race *race) {
    int leader = NO_SEAT;
    for (int seat = 0; seat < race->seats; seat++) {
        if (race_place(course, race, seat) == 1) {
            if (leader != NO_SEAT) {
                return NO_SEAT;
            }
            leader = seat;
        }
    }
    for (int rival = 0; course->goal == GOAL_SURVIVE && rival < race->seats; rival++) {
        if (race_is_rival(course, race, leader, rival)) { /* a duel is anyone's */
            return NO_SEAT;
        }
    }
    return race->racers[leader].hole > 1 || race->racers[leader].laps > 0 ? leader : NO_SEAT;
}

static bool reaches_home(const Course *course, const Race *race, int seat, int steps) {
    Landing landings[MAX_HOLES];
    bool reaches = false;
    for (int i = steps > 0 ? race_landings(course, race, seat, steps, landings) : 0; i-- > 0;) {
        reaches |= landings[i].hole == course->holes;
    }
    return reaches;
}

/* As EVENT_WORTH will tell it. */
static int worth_of(const Course *course, const Racer *racer, int steps) {
    int worth = steps;
    for (int thing = 0; thing < course->thing_count; thing++) {
        worth += racer->items[ITEM_THING + thing] ? course->things[thing].steps : 0;
    }
    return steps == 0          ? (course->tricks ? TRICK_WORTH : 0)
           : worth < 1         ? 1
           : worth > MAX_WORTH ? MAX_WORTH
                               : worth;
}

int outlook_ways_home(const Course *course, const Race *race, int seat) {
    const Racer *racer = &race->racers[seat];
    if (!race_is_on_track(course, race, seat) || racer->held || race_laps_to_do(course, racer) > 0 ||
        !race_can_pay(racer, &course->needs) || course_to_go(course, racer->hole) > MAX_PATH_HOLES) {
        return 0;
    }
    Course seen;
    Sticks sticks = course_sticks(course);
    int ways = 0;
    veil(&seen, course, race);
    for (int faces = 0; faces <= sticks.count; faces++) {
        Throw throw = sticks.throws[faces];
        ways += reaches_home(&seen, race, seat, worth_of(course, racer, throw.steps)) ? throw.ways : 0;
    }
    return ways;
}
