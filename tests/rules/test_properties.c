/* What must hold at every action of every game, over thousands of random ones. */
#include "base/memory.h"
#include "support/games.h"
#include "support/suite.h"

enum { GAMES = 2000, STRAY_ACTIONS = 3, LONGEST = 5000 };

/* Check logs each assertion that passes, which over millions of actions would be nearly all the time taken. */
#define HOLDS(claim) ((claim) ? (void)0 : ck_abort_msg("%s", #claim))

typedef struct {
    int count;
    Piece items[MAX_PIECES];
} Pieces;

static Pieces pieces_of(const Record *record) {
    Pieces pieces;
    pieces.count = game_pieces(&record->rules, &record->position, pieces.items);
    return pieces;
}

static Piece *find(Pieces *pieces, int camp, int hole) {
    int i = 0;
    while (i < pieces->count && (pieces->items[i].camp != camp || pieces->items[i].hole != hole)) {
        i++;
    }
    HOLDS(i < pieces->count);
    return &pieces->items[i];
}

static void take_off(Pieces *pieces, Piece *piece) {
    *piece = pieces->items[--pieces->count];
}

/* Moves the pieces of rows by what an event says and nothing else, as the window's animation does. */
static void follow_rows(Pieces *pieces, const Event *event) {
    if (event->kind == EVENT_KILLED) {
        take_off(pieces, find(pieces, event->other, event->to));
    } else if (event->kind == EVENT_ENTERED || event->kind == EVENT_MOVED || event->kind == EVENT_SHUFFLED) {
        *find(pieces, event->camp, event->from) =
            (Piece){event->camp, event->to, event->kind == EVENT_SHUFFLED};
    }
}

static void check_rows(const Record *record, Pieces *followed, const Events *events) {
    for (int i = 0; i < events->count; i++) {
        follow_rows(followed, &events->items[i]);
    }
    Pieces real = pieces_of(record);
    HOLDS(real.count == followed->count);
    for (int i = 0; i < real.count; i++) {
        HOLDS(find(followed, real.items[i].camp, real.items[i].hole)->waiting == real.items[i].waiting);
        for (int other = 0; other < i; other++) {
            HOLDS(real.items[other].hole != real.items[i].hole);
        }
    }
}

static void check_path(const Course *course, const Event *event) {
    for (int step = 0; step < event->count; step++) {
        int from = step ? event->path[step - 1] : event->from;
        int next[MAX_SUCCESSORS] = {NO_HOLE, NO_HOLE};
        course_successors(course, from, next);
        bool climbs = event->camp == CAMP_HUNTER && course->hunter.from_end;
        HOLDS(climbs ? event->path[step] == from - 1
                     : event->path[step] == next[0] || event->path[step] == next[1]);
    }
}

static void check_racer(const Course *course, const Racer *racer, const Racer *twin) {
    HOLDS(racer->hole == twin->hole && racer->held == twin->held && racer->misses == twin->misses);
    HOLDS(racer->hole <= course_hole_count(course) &&
          (racer->hole == HOLE_OUT || racer->hole >= course_start(course)));
    HOLDS(!racer->held || course_node(course, racer->hold)->kind == DO_HOLD);
    for (int item = 0; item < ITEM_COUNT; item++) {
        HOLDS(racer->items[item] == twin->items[item] && racer->items[item] >= 0 &&
              racer->items[item] <= MAX_ITEMS);
    }
}

static void check_race(const Record *record, Race *followed, const Events *events) {
    const Course *course = &record->rules.course;
    const Race *race = &record->position.race;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_MOVED) {
            HOLDS(event->from ==
                  (event->camp == CAMP_HUNTER ? followed->hunter : followed->racers[event->camp].hole));
            check_path(course, event);
        }
        race_follow(course, followed, event);
    }
    for (int seat = 0; seat < race->seats; seat++) {
        check_racer(course, &race->racers[seat], &followed->racers[seat]);
    }
    HOLDS(race->hunting == followed->hunting && race->hunter == followed->hunter);
    HOLDS(memcmp(&race->found, &followed->found, sizeof race->found) == 0);
    HOLDS(memcmp(&race->off, &followed->off, sizeof race->off) == 0);
    HOLDS((race_winner(course, race) != NO_SEAT) == (record->position.status == STATUS_WON));
}

static Action stray_action(const Pieces *pieces, Random *random) {
    int from = pieces->items[random_below(random, pieces->count)].hole;
    switch (random_below(random, 7)) {
    case 0: return action_throw(random_between(random, -1, MAX_STICKS + 1));
    case 1: return action_remove(random_between(random, -1, MAX_SEATS));
    case 2: return action_move((RowsMove){random_between(random, -1, ROWS * ROW_STRIDE), from});
    case 3: return action_pick(random_between(random, -1, MAX_OFFERED));
    case 4: return action_target(random_between(random, -1, MAX_SEATS));
    default:
        return action_move((RowsMove){from, from + ROW_STRIDE * random_between(random, -1, 1) +
                                                random_between(random, -6, 6)});
    }
}

static void check_actions(const Record *record, const Pieces *pieces, Random *random) {
    const Position *position = &record->position;
    Action legal[MAX_LEGAL];
    int count = game_legal(&record->rules, position, legal);
    HOLDS((count > 0) == (position->status == STATUS_CHOOSE));
    for (; position->status == STATUS_THROW && count <= game_sticks(&record->rules).count; count++) {
        legal[count] = action_throw(count);
    }
    for (int i = 0; i < count + STRAY_ACTIONS; i++) {
        Action action = i < count ? legal[i] : stray_action(pieces, random);
        int listed = 0;
        for (int other = 0; other < count; other++) {
            listed += action_equal(action, legal[other]);
        }
        Position after = *position;
        bool applied = game_apply(&record->rules, &after, action, NULL) == REFUSAL_NONE;
        HOLDS(listed == applied);
        HOLDS(applied != games_same_position(position, &after));
    }
}

/* A racer is given a reason why not if, and only if, no legal action names it. */
static void check_reasons(const Record *record) {
    Action legal[MAX_LEGAL];
    int count = game_legal(&record->rules, &record->position, legal);
    Pieces pieces = pieces_of(record);
    for (const Piece *piece = pieces.items; piece < pieces.items + pieces.count; piece++) {
        bool named = false;
        for (const Action *action = legal; action < legal + count; action++) {
            named |= action->kind != ACTION_PICK &&
                     piece->camp == (action->kind == ACTION_MOVE ? record->position.seat : action->rival);
        }
        HOLDS(named == (game_why_not(&record->rules, &record->position, *piece) == REFUSAL_NONE));
    }
}

static void check_game(Record *record, Random *random) {
    Pieces pieces = pieces_of(record);
    Race race = record->position.race;
    Events events = {0};
    HOLDS(pieces.count == (record->track ? record->rules.seats : SIDES * record->rules.rows.pieces));
    while (!game_is_over(&record->position) && record->count < LONGEST) {
        check_actions(record, &pieces, random);
        Action action = games_any_action(record, random);
        Position untold = record->position;
        game_apply(&record->rules, &untold, action, NULL);
        HOLDS(record_apply(record, action, &events) == REFUSAL_NONE);
        HOLDS(games_same_position(&untold, &record->position));
        HOLDS(events.count > 0 && events.count < MAX_EVENTS);
        for (const Event *event = events.items; event < events.items + events.count; event++) {
            bool walks = event->kind == EVENT_MOVED || event->kind == EVENT_ENTERED;
            HOLDS(!walks || (event->count >= 1 && event->path[event->count - 1] == event->to));
        }
        if (record->track) {
            check_race(record, &race, &events);
            check_reasons(record);
        } else {
            check_rows(record, &pieces, &events);
        }
    }
    check_actions(record, &pieces, random);
    if (record->position.status == STATUS_WON) {
        HOLDS(events.items[events.count - 1].kind == EVENT_WON);
        for (int camp = 0; camp < game_camps(&record->rules); camp++) {
            HOLDS((game_place(&record->rules, &record->position, camp) == 1) ==
                  (camp == record->position.winner));
        }
    }
}

START_TEST(random_games_keep_every_rule_and_end) {
    Random random = random_seeded(1);
    int ended = 0;
    for (int game = 0; game < GAMES; game++) {
        Record *record = games_random((GameKind)_i, &random);
        check_game(record, &random);
        ended += game_is_over(&record->position);
        record_free(record);
    }
    /* On some random tracks the players can hold each other back for ever. */
    ck_assert_int_ge(ended, _i == GAME_ROWS ? GAMES : GAMES * 95 / 100);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, random_games_keep_every_rule_and_end, GAME_ROWS, GAME_SPIRAL + 1);
}
