/* What must hold at every action of every game, over thousands of random ones. */
#include "rules/memory.h"
#include "support/games.h"
#include "support/suite.h"

enum { GAMES = 2000, STRAY_ACTIONS = 3 };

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

static void put(Piece *piece, int hole, bool waiting) {
    *piece = (Piece){piece->camp, hole, waiting, false, waiting ? 0 : piece->misses};
}

/* Moves the pieces by what an event says and nothing else, as the window's animation does. */
static void follow(Pieces *pieces, const Event *event) {
    switch (event->kind) {
    case EVENT_ENTERED:
    case EVENT_MOVED:
        HOLDS(event->count >= 1 && event->path[event->count - 1] == event->to);
        put(find(pieces, event->camp, event->from), event->to, false);
        break;
    case EVENT_CARRIED: put(find(pieces, event->camp, event->from), event->to, false); break;
    case EVENT_SHUFFLED: put(find(pieces, event->camp, event->from), event->to, true); break;
    case EVENT_SWAPPED:
        put(find(pieces, event->camp, event->from), event->to, false);
        put(find(pieces, event->other, event->to), event->from, false);
        break;
    case EVENT_KILLED: take_off(pieces, find(pieces, event->other, event->to)); break;
    case EVENT_OUT: take_off(pieces, find(pieces, event->camp, event->from)); break;
    case EVENT_BUMPED: put(find(pieces, event->other, event->to), HOLE_OUTSIDE, true); break;
    case EVENT_RESTARTED: put(find(pieces, event->camp, event->from), HOLE_OUTSIDE, true); break;
    case EVENT_HELD:
    case EVENT_FREED:
    case EVENT_RELEASED: find(pieces, event->camp, event->to)->held = event->kind == EVENT_HELD; break;
    case EVENT_DELAYED:
    case EVENT_MISSED: find(pieces, event->camp, event->to)->misses = event->count; break;
    default: break;
    }
}

static void check_pieces(const Record *record, Pieces *followed) {
    Pieces real = pieces_of(record);
    HOLDS(real.count == followed->count);
    for (int i = 0; i < real.count; i++) {
        Piece piece = real.items[i];
        const Piece *twin = find(followed, piece.camp, piece.hole);
        HOLDS(twin->waiting == piece.waiting && twin->held == piece.held && twin->misses == piece.misses);
        bool shared = record->track && course_is_shared(&record->rules.course, piece.hole);
        for (int other = 0; other < i; other++) {
            HOLDS(shared || real.items[other].hole != piece.hole);
        }
    }
}

static Action stray_action(const Pieces *pieces, Random *random) {
    int from = pieces->items[random_below(random, pieces->count)].hole;
    switch (random_below(random, 5)) {
    case 0: return action_throw(random_between(random, -1, MAX_STICKS + 1));
    case 1: return action_remove(random_between(random, -1, MAX_SEATS));
    case 2: return action_move((RowsMove){random_between(random, -1, ROWS * ROW_STRIDE), from});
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
    for (; position->status == STATUS_THROW && count <= sticks_count(record->rules.kind); count++) {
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

static void check_game(Record *record, Random *random) {
    Pieces pieces = pieces_of(record);
    Events events = {0};
    HOLDS(pieces.count == (record->track ? record->rules.seats : SIDES * record->rules.rows.pieces));
    while (!game_is_over(&record->position)) {
        check_actions(record, &pieces, random);
        Action action = games_any_action(record, random);
        Position untold = record->position;
        game_apply(&record->rules, &untold, action, NULL);
        HOLDS(record_apply(record, action, &events) == REFUSAL_NONE);
        HOLDS(games_same_position(&untold, &record->position));
        HOLDS(events.count > 0 && events.count < MAX_EVENTS);
        for (int i = 0; i < events.count; i++) {
            follow(&pieces, &events.items[i]);
        }
        check_pieces(record, &pieces);
    }
    check_actions(record, &pieces, random);
    /* Pieces that restart can send each other back from a barrier for ever; only the limit ends that game. */
    HOLDS(record->count < MAX_ACTIONS || record->rules.course.collision == COLLISION_RESTART);
    HOLDS(events.items[events.count - 1].kind ==
          (record->position.status == STATUS_WON ? EVENT_WON : EVENT_DRAWN));
}

START_TEST(random_games_keep_every_rule_and_end) {
    Random random = random_seeded(1);
    for (int game = 0; game < GAMES; game++) {
        Record *record = games_random((GameKind)_i, &random);
        check_game(record, &random);
        record_free(record);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, random_games_keep_every_rule_and_end, GAME_ROWS, GAME_SPIRAL + 1);
}
