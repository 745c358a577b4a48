#include "rules/race.h"

/* A lap outweighs any number of steps. */
enum { LAP = 2 * MAX_HOLES };

Race race_start(const Course *course, int seats) {
    Race race = {.seats = seats,
                 .round = 1,
                 .quiet = !course->rule_count && !course->thing_count && !course->deck_count,
                 .open = !course->road_count};
    race.heeds_rounds = course_heeds_rounds(course);
    for (int seat = 0; seat < seats; seat++) {
        race.racers[seat].hole = (int16_t)course_start(course);
        for (int thing = 0; thing < course->thing_count; thing++) {
            race.racers[seat].items[ITEM_THING + thing] = course->things[thing].start;
        }
    }
    for (int hole = course_hole_count(course); hole > 1; hole--) {
        const Obstacle *obstacle = &course->obstacles[hole];
        if (obstacle->present) {
            race.quiet &= obstacle->when == WHEN_LAND &&
                          !(obstacle->effect.count && effect_contains(&obstacle->effect, DO_DROP));
            race.open &= !obstacle->barrier;
            race.off.bits[hole / 32] |= (uint32_t)obstacle->off << hole % 32;
        }
    }
    race.timeless = race.quiet && !race.heeds_rounds && course->goal != GOAL_TOGETHER;
    return race;
}

int race_laps_to_do(const Course *course, const Racer *racer) {
    return racer->laps < course->extra_laps ? course->extra_laps - racer->laps : 0;
}

static int distance(const Course *course, const Racer *racer) {
    return LAP * race_laps_to_do(course, racer) +
           course_to_go(course, racer->hole == HOLE_OUT ? racer->fell_in : racer->hole);
}

/* Lower is better. */
static int standing(const Course *course, const Race *race, int seat) {
    enum { RUNNING = 100, OUT = RUNNING + (MAX_LAPS + 1) * LAP, PRIZE = 2 * OUT };
    const Racer *racer = &race->racers[seat];
    if (course->goal == GOAL_TOGETHER || race->champion >> seat & 1U) {
        return 0;
    }
    int lacking = course->goal == GOAL_MOST ? MAX_AMOUNT - racer->items[course->prize] : 0;
    int usual = racer->hole == course->holes               ? racer->order
                : racer->hole != HOLE_OUT || race->hunting ? RUNNING + distance(course, racer)
                                                           : OUT - racer->order;
    return 1 + PRIZE * lacking + usual;
}

int race_place(const Course *course, const Race *race, int seat) {
    int own = standing(course, race, seat);
    int place = 1;
    for (int other = 0; other < race->seats; other++) {
        place += standing(course, race, other) < own;
    }
    return place;
}

SeatSet race_winners(const Course *course, const Race *race) {
    SeatSet winners = 0;
    int best = INT32_MAX;
    for (int seat = 0; seat < race->seats && race->ending == RACE_WON; seat++) {
        int own = standing(course, race, seat);
        winners = (SeatSet)((own < best ? 0 : winners) | (own <= best) << seat);
        best = own < best ? own : best;
    }
    return winners;
}

int race_winner(const Course *course, const Race *race) {
    SeatSet winners = race_winners(course, race);
    return winners ? __builtin_ctz(winners) : NO_SEAT;
}

bool race_is_hidden(const Course *course, const Race *race, int hole) {
    return course->obstacles[hole].hidden && !hole_set_has(&race->found, hole);
}

/* An empty list does nothing, and the nodes keep their numbers. */
static bool blank_out(Effect *effect, void *unused) {
    (void)unused;
    effect_set_say(effect, NULL);
    *effect = (Effect){DO_LIST, .count = effect->count, .children = effect->children};
    return false;
}

typedef struct {
    const Course *course;
    const Race *race;
} Onlooker;

static bool is_within(const Onlooker *onlooker, const Effect *option, EffectRef ref) {
    return ref.site && effect_index(option, course_node(onlooker->course, ref)) >= 0;
}

/* An option that is still at work has been seen. */
static bool is_at_work(const Onlooker *onlooker, const Effect *option) {
    const Race *race = onlooker->race;
    bool works =
        is_within(onlooker, option, race->turn.waiting) || is_within(onlooker, option, race->turn.drawer);
    for (const Racer *racer = race->racers; racer < race->racers + race->seats; racer++) {
        works |= is_within(onlooker, option, racer->hold) || is_within(onlooker, option, racer->trap);
    }
    return works;
}

static bool veil_secrets(Effect *effect, void *onlooker) {
    for (int i = 0; effect->secret && i < effect->count; i++) {
        if (!is_at_work(onlooker, &effect->children[i])) {
            effect_find(effect->children[i].children, blank_out, NULL);
        }
    }
    return false;
}

void race_known_course(const Course *course, const Race *race, Course *known) {
    course_copy(known, course);
    for (int hole = course_hole_count(course); hole > 1; hole--) {
        if (race_is_hidden(course, race, hole)) {
            effect_free(&known->obstacles[hole].effect);
            known->obstacles[hole] = (Obstacle){.present = true, .hidden = true};
        }
    }
    course_find(known, veil_secrets, &(Onlooker){known, race});
}

bool race_can_pay(const Racer *racer, const Cost *cost) {
    bool can = true;
    for (int item = 0; item < ITEM_COUNT; item++) {
        can &= racer->items[item] >= cost->of[item];
    }
    return can;
}

/* Of the pieces on the track whose distance, times the sign, is above `above`: those where it is least. */
static SeatSet least_beyond(const Course *course, const Race *race, int sign, int above) {
    SeatSet kept = 0;
    int least = INT32_MAX;
    for (int seat = 0; seat < race->seats; seat++) {
        int own = race_is_on_track(course, race, seat) ? sign * distance(course, &race->racers[seat]) : above;
        if (own > above && own <= least) {
            kept = (SeatSet)((own < least ? 0 : kept) | 1U << seat);
            least = own;
        }
    }
    return kept;
}

static SeatSet in_holes(const Race *race, int from, int to) {
    SeatSet seats = 0;
    for (int seat = 0; seat < race->seats; seat++) {
        seats |= (race->racers[seat].hole >= from && race->racers[seat].hole <= to) << seat;
    }
    return seats;
}

static SeatSet named(const Course *course, const Race *race, int seat, const Effect *effect) {
    switch (effect->who) {
    case WHO_ME: return (SeatSet)(1U << seat);
    case WHO_OTHERS:
    case WHO_CHOSEN: return (SeatSet) ~(1U << seat);
    case WHO_LEADER: return least_beyond(course, race, 1, INT32_MIN);
    case WHO_LAST: return least_beyond(course, race, -1, INT32_MIN);
    case WHO_AHEAD: return least_beyond(course, race, -1, -distance(course, &race->racers[seat]));
    case WHO_BEHIND: return least_beyond(course, race, 1, distance(course, &race->racers[seat]));
    case WHO_THEM: return race->turn.them;
    case WHO_RANGE: return in_holes(race, effect->range.from, effect->range.to);
    case WHO_ALL: break;
    }
    return UINT8_MAX;
}

SeatSet race_whom(const Course *course, const Race *race, int seat, const Effect *effect) {
    SeatSet within_reach = 0;
    for (int other = 0; other < race->seats; other++) {
        int hole = race->racers[other].hole;
        within_reach |=
            (race_is_on_track(course, race, other) &&
             (other == seat || !course->obstacles[hole].safe || !race_has_obstacle(course, race, hole)))
            << other;
    }
    return named(course, race, seat, effect) & within_reach;
}

int race_first_rival(const Race *race, int seat, SeatSet seats) {
    for (int n = 1; n < race->seats; n++) {
        int rival = race_in_turn(race, seat, n);
        if (rival >= 0 && seats >> rival & 1U) {
            return rival;
        }
    }
    return NO_SEAT;
}

int race_trick_rival(const Course *course, const Race *race, int seat) {
    int rival = race_first_rival(race, seat, race_whom(course, race, seat, &(Effect){.who = WHO_AHEAD}));
    const Racer *mine = &race->racers[seat];
    if (rival == NO_SEAT || race_laps_to_do(course, &race->racers[rival]) != race_laps_to_do(course, mine)) {
        return NO_SEAT;
    }
    if (course->road_count == 0) {
        int hole = mine->hole + 1;
        while (hole <= race->racers[rival].hole && !race_has_barrier(course, race, hole)) {
            hole++;
        }
        return hole > race->racers[rival].hole ? rival : NO_SEAT;
    }
    int to_go[MAX_HOLES + 1];
    course_all_to_go(course, to_go);
    for (int hole = course_hole_count(course); hole > 1; hole--) {
        if (race_has_barrier(course, race, hole) && to_go[hole] < to_go[mine->hole] &&
            to_go[hole] >= to_go[race->racers[rival].hole]) {
            return NO_SEAT;
        }
    }
    return rival;
}
