#include "ai/highlights.h"

#include "ai/analyst.h"
#include "base/memory.h"

enum { MOMENT_KINDS = MOMENT_THROW_STREAK + 1, CLOSE_STEPS = 4, LEAST_CARRY = 2 };

typedef struct {
    const Record *record;
    Position position; /* after the action being read */
    int cursor;
    int site;             /* of the obstacle, rule, thing or deck that is acting */
    int stuck[MAX_SEATS]; /* throws in the present hold */
    int turn_seat;
    int turn_throws;
    int turn_captures;
    Moment best[MOMENT_KINDS];
} Reader;

/* Of two that are as good, the later is kept: more hung on it. */
static void note(Reader *reader, Moment moment) {
    moment.cursor = reader->cursor;
    if (moment.weight >= reader->best[moment.kind].weight) {
        reader->best[moment.kind] = moment;
    }
}

/* A piece has gained so many steps, or lost them. */
static void note_ground(Reader *reader, MomentKind kind, int seat, int other, int steps) {
    float share = (float)abs(steps) / (float)reader->record->rules.course.holes;
    if (abs(steps) >= LEAST_CARRY) {
        note(reader, (Moment){kind, 0, seat, other, reader->site, abs(steps), 1 + 12 * share});
    }
}

static int steps_gained(const Reader *reader, int from, int to) {
    const Course *course = &reader->record->rules.course;
    return course_to_go(course, from) - course_to_go(course, to);
}

static void read_travel(Reader *reader, const Event *event) {
    EventKind kind = event->kind;
    if (kind == EVENT_CARRIED || kind == EVENT_RESTARTED) {
        int steps = steps_gained(reader, event->from, event->to);
        note_ground(reader, steps > 0 ? MOMENT_LEAP : MOMENT_FALL, event->camp, NO_SEAT, steps);
    } else if (kind == EVENT_SWAPPED && steps_gained(reader, event->from, event->to) > 0) {
        note_ground(reader, MOMENT_SWAP, event->camp, event->other,
                    steps_gained(reader, event->from, event->to));
    } else if (kind == EVENT_BUMPED || kind == EVENT_DISPLACED) {
        note_ground(reader, MOMENT_SENT_BACK, event->camp, event->other,
                    steps_gained(reader, event->to, event->from));
    }
}

static void read_hold(Reader *reader, const Event *event) {
    EventKind kind = event->kind;
    if (kind == EVENT_HELD) {
        reader->stuck[event->camp] = 0;
    } else if (kind == EVENT_STUCK || kind == EVENT_STRUGGLED || kind == EVENT_FREED ||
               kind == EVENT_RELEASED) {
        int throws = ++reader->stuck[event->camp];
        note(reader,
             (Moment){MOMENT_STUCK, 0, event->camp, NO_SEAT, reader->site, throws, 0.6F * (float)(throws - 2)});
    }
}

static void read_race_event(Reader *reader, const Event *event) {
    EventKind kind = event->kind;
    reader->site = event->cause.site ? event->cause.site : reader->site;
    read_hold(reader, event);
    read_travel(reader, event);
    if (kind == EVENT_KILLED) {
        note(reader, (Moment){event->camp == CAMP_HUNTER ? MOMENT_CAUGHT : MOMENT_KNOCK_OUT, 0, event->seat,
                              event->other, event->to, .weight = 6});
    } else if (kind == EVENT_OUT) {
        note(reader, (Moment){MOMENT_TRAPPED, 0, event->camp, NO_SEAT, reader->site, .weight = 6});
    } else if (kind == EVENT_FOUND || (kind == EVENT_CHARMED && event->item == ITEM_CHARM)) {
        note(reader, (Moment){kind == EVENT_FOUND ? MOMENT_FOUND : MOMENT_CHARM, 0, event->camp, NO_SEAT,
                              event->to, .weight = 3.5F});
    }
}

static void read_race_position(Reader *reader) {
    const Rules *rules = &reader->record->rules;
    const Course *course = &rules->course;
    int winner = reader->record->position.winner;
    if (winner == NO_CAMP || (course->goal != GOAL_ARRIVE && course->goal != GOAL_HUNT)) {
        return;
    }
    int behind = analyst_deficit(rules, &reader->position, winner);
    note(reader, (Moment){MOMENT_COMEBACK, 0, winner, NO_SEAT, 0, behind,
                          behind > CLOSE_STEPS ? 20 * (float)behind / (float)course->holes : 0});
    for (int seat = 0; seat < rules->seats && game_is_over(&reader->position) && course->goal == GOAL_ARRIVE;
         seat++) {
        const Racer *racer = &reader->position.race.racers[seat];
        int hole = racer->hole;
        bool could_finish = seat != winner && hole != HOLE_OUT && race_laps_to_do(course, racer) == 0 &&
                            race_can_pay(racer, &course->needs);
        int steps = could_finish ? course_to_go(course, hole) : 0;
        if (steps > 0 && steps <= CLOSE_STEPS) {
            note(reader, (Moment){MOMENT_CLOSE_FINISH, 0, winner, seat, hole, steps, (float)(7 - steps)});
        }
    }
}

static void read_rows_event(Reader *reader, const Event *event) {
    if (event->kind == EVENT_THREW) {
        bool same_turn = event->seat == reader->turn_seat;
        reader->turn_seat = event->seat;
        reader->turn_captures = same_turn ? reader->turn_captures : 0;
        reader->turn_throws = same_turn ? reader->turn_throws + 1 : 1;
        note(reader, (Moment){MOMENT_THROW_STREAK, 0, event->seat, .amount = reader->turn_throws,
                              .weight = (float)(reader->turn_throws - 2)});
    } else if (event->kind == EVENT_KILLED) {
        int captures = ++reader->turn_captures;
        note(reader,
             (Moment){MOMENT_SPREE, 0, event->seat, .amount = captures, .weight = 3 * (float)(captures - 1)});
        bool takes_lead = analyst_deficit(&reader->record->rules, &reader->position, event->other) == 1;
        if (takes_lead && event->camp == reader->record->position.winner) {
            note(reader, (Moment){MOMENT_TURNING, 0, event->seat, NO_SEAT, event->to, .weight = 4});
        }
    }
}

static void read_rows_position(Reader *reader) {
    const Record *record = reader->record;
    for (int seat = record->rules.seats - 1; seat >= 0; seat--) {
        if (record_has_won(record, seat)) {
            int behind = analyst_deficit(&record->rules, &reader->position, record->position.winner);
            note(reader, (Moment){MOMENT_RALLY, 0, seat, .amount = behind, .weight = 4 * (float)(behind - 1)});
        }
    }
}

static void read_action(Reader *reader, const Events *events) {
    static const struct {
        void (*event)(Reader *reader, const Event *event);
        void (*position)(Reader *reader);
    } READERS[] = {[GAME_ROWS] = {read_rows_event, read_rows_position},
                   [GAME_SPIRAL] = {read_race_event, read_race_position}};
    _Static_assert(COUNT_OF(READERS) == GAME_KIND_COUNT, "every game has its moments");
    GameKind kind = reader->record->rules.kind;
    for (int i = 0; i < events->count; i++) {
        READERS[kind].event(reader, &events->items[i]);
    }
    READERS[kind].position(reader);
}

static int by_weight(const void *a, const void *b) {
    const Moment *one = a;
    const Moment *other = b;
    return one->weight != other->weight ? (one->weight < other->weight ? 1 : -1)
                                        : (int)one->kind - (int)other->kind;
}

static int by_cursor(const void *a, const void *b) {
    const Moment *one = a;
    const Moment *other = b;
    return one->cursor != other->cursor ? one->cursor - other->cursor : (int)other->kind - (int)one->kind;
}

Highlights highlights_of(const Record *record) {
    Reader reader = {record, record_position_at(record, 0), .turn_seat = NO_SEAT};
    while (reader.cursor < record->cursor) {
        Events events;
        game_apply(&record->rules, &reader.position, record->actions[reader.cursor++], &events);
        read_action(&reader, &events);
    }
    qsort(reader.best, MOMENT_KINDS, sizeof(Moment), by_weight);
    Highlights highlights = {0};
    for (; highlights.count < MAX_HIGHLIGHTS && reader.best[highlights.count].weight > 0; highlights.count++) {
        highlights.moments[highlights.count] = reader.best[highlights.count];
    }
    qsort(highlights.moments, (size_t)highlights.count, sizeof(Moment), by_cursor);
    return highlights;
}
