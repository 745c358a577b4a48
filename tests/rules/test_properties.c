/* What must hold at every action of every game, over thousands of random ones. */
#include "base/memory.h"
#include "support/games.h"
#include "support/suite.h"
#include "support/tracks.h"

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
    for (int left = event->kind == EVENT_SHUFFLED ? 1 : event->pieces; left > 0; left--) {
        if (event->kind == EVENT_KILLED) {
            take_off(pieces, find(pieces, event->other, event->to));
        } else {
            *find(pieces, event->camp, event->from) =
                (Piece){event->camp, event->to, event->kind == EVENT_SHUFFLED};
        }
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
            HOLDS(real.items[other].hole != real.items[i].hole ||
                  (rows_game(&record->rules.rows)->stacks && real.items[other].camp == real.items[i].camp));
        }
    }
}

static void check_path(const Course *course, const Event *event) {
    for (int step = 0; step < event->count; step++) {
        int from = step ? event->path[step - 1] : event->from;
        int next[MAX_SUCCESSORS] = {NO_HOLE, NO_HOLE};
        course_successors(course, from, next);
        bool climbs = event->camp == CAMP_HUNTER && course->hunter.from_end;
        bool goes_on = event->path[step] == next[0] || event->path[step] == next[1];
        bool goes_back = event->path[step] == from - 1;
        HOLDS(climbs ? goes_back : goes_on || (goes_back && course->finish == FINISH_BOUNCE));
    }
}

static void check_racer(const Course *course, const Racer *racer, const Racer *twin) {
    HOLDS(racer->hole == twin->hole && racer->held == twin->held && racer->misses == twin->misses);
    HOLDS(racer->laps == twin->laps && racer->checkpoint == twin->checkpoint &&
          racer->trap_hole == twin->trap_hole);
    HOLDS(racer->hole <= course_hole_count(course) &&
          (racer->hole == HOLE_OUT || racer->hole >= course_start(course)));
    HOLDS(!racer->held || course_node(course, racer->hold)->kind == DO_HOLD);
    for (int item = 0; item < ITEM_COUNT; item++) {
        HOLDS(racer->items[item] == twin->items[item] &&
              racer->items[item] <= (item < course_item_count(course) ? course_most(course, (Item)item) : 0));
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
    HOLDS(race->hunting == followed->hunting && race->prowling == followed->prowling);
    HOLDS(!race_hunter_is_awake(race) || race->hunter == followed->hunter);
    HOLDS(!course->rounds || race->round <= course->rounds);
    HOLDS(memcmp(&race->found, &followed->found, sizeof race->found) == 0);
    HOLDS(memcmp(&race->off, &followed->off, sizeof race->off) == 0);
    HOLDS((race_winner(course, race) != NO_SEAT) == (record->position.status == STATUS_WON));
}

static Action stray_action(const Pieces *pieces, Random *random) {
    int from = pieces->items[random_below(random, pieces->count)].hole;
    switch (random_below(random, 9)) {
    case 5: return action_use(random_between(random, -1, MAX_THINGS));
    case 6: return action_card(random_between(random, -1, MAX_CARDS + 3));
    case 0: return action_throw(random_between(random, -1, MAX_STICKS + 1));
    case 1: return action_remove(random_between(random, -1, MAX_SEATS));
    case 2: return action_move((Move){random_between(random, -1, ROWS * ROW_STRIDE), from});
    case 3: return action_pick(random_between(random, -1, MAX_OFFERED));
    case 4: return action_target(random_between(random, -1, MAX_SEATS));
    default:
        return action_move(
            (Move){from, from + ROW_STRIDE * random_between(random, -1, 1) + random_between(random, -6, 6)});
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
    count += game_usable(&record->rules, position, legal + count);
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
            named |= action->kind != ACTION_PICK && action->kind != ACTION_CARD &&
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
        HOLDS(events.count > 0);
        if (events.count == MAX_EVENTS) {
            HOLDS(course_version(&record->rules.course) == 3);
            race = record->position.race;
            continue;
        }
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
            bool is_first = game_place(&record->rules, &record->position, camp) == 1;
            bool may_share = course_version(&record->rules.course) == 3 && camp > record->position.winner;
            HOLDS(may_share || is_first == (camp == record->position.winner));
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

START_TEST(so_do_games_of_inventions) {
    Random random = random_seeded(1);
    int lost = 0;
    int won = 0;
    for (int game = 0; game < GAMES; game++) {
        Record *record = games_invented(&random);
        check_game(record, &random);
        lost += record->position.status == STATUS_LOST;
        won += record->position.status == STATUS_WON;
        record_free(record);
    }
    ck_assert_int_gt(lost, 0);
    ck_assert_int_ge(lost + won, GAMES * 95 / 100);
}
END_TEST

/* No filter here: however endless a track is, each action ends, and one can always be made. */
START_TEST(any_track_at_all_goes_on) {
    Random random = random_seeded(2);
    for (int game = 0; game < GAMES / 4; game++) {
        Track *track = tracks_random(3, &random);
        Table table = {.seats = random_between(&random, MIN_SEATS, MAX_RACERS)};
        Record *record = record_new_spiral(track, &table, 0, random_next(&random));
        while (!game_is_over(&record->position) && record->count < LONGEST / 10) {
            HOLDS(record_apply(record, games_any_action(record, &random), NULL) == REFUSAL_NONE);
        }
        record_free(record);
        track_free(track);
    }
}
END_TEST

START_TEST(one_hole_is_as_far_from_home_as_the_table_of_all_says) {
    Random random = random_seeded(3);
    int shortened = 0;
    for (int i = 0; i < GAMES / 4; i++) {
        Track *track = tracks_random(3, &random);
        const Course *course = &track->course;
        int to_go[MAX_HOLES + 1];
        course_all_to_go(course, to_go);
        for (int hole = HOLE_OUTSIDE; hole <= course_hole_count(course); hole++) {
            ck_assert_int_eq(course_to_go(course, hole), to_go[hole]);
        }
        shortened += to_go[HOLE_OUTSIDE] < course->holes;
        track_free(track);
    }
    ck_assert_int_gt(shortened, 0);
}
END_TEST

/* Every hole and every rule has as many effects as it may, each for everyone, and the first leads to itself. */
START_TEST(the_heaviest_track_is_told_in_a_bounded_list) {
    Track *track = track_new(MAX_HOLES);
    Course *course = &track->course;
    Effect heavy = {DO_GOTO, 2, WHO_OTHERS};
    for (int i = 1; i < MAX_EFFECTS; i++) {
        effect_append(&heavy, (Effect){DO_GIVE, i % 2 ? 1 : -1, WHO_ALL});
    }
    course_set_house_rules(course, (HouseRules){.free_entry = true, .collision = COLLISION_SHARE});
    for (int hole = 2; hole < MAX_HOLES; hole++) {
        track_set_obstacle(track, hole, &(Obstacle){true, .when = WHEN_PASS, .effect = heavy});
    }
    for (int site; (site = track_add_rule(track, WHEN_THROW));) {
        *course_effect(course, site) = effect_clone(&heavy);
    }
    const Rules rules = {GAME_SPIRAL, MAX_RACERS, .course = *course};
    Position position = game_start(&rules);
    for (int turn = 0; turn < 100;) {
        Action legal[MAX_LEGAL];
        Events events;
        bool chooses = game_legal(&rules, &position, legal) > 0;
        HOLDS(game_apply(&rules, &position, chooses ? legal[0] : action_throw(4), &events) == REFUSAL_NONE);
        HOLDS(events.count == MAX_EVENTS);
        turn += !chooses;
    }
    effect_free(&heavy);
    track_free(track);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, so_do_games_of_inventions);
    tcase_add_test(tests, any_track_at_all_goes_on);
    tcase_add_test(tests, one_hole_is_as_far_from_home_as_the_table_of_all_says);
    tcase_add_test(tests, the_heaviest_track_is_told_in_a_bounded_list);
    tcase_add_loop_test(tests, random_games_keep_every_rule_and_end, GAME_ROWS, GAME_SPIRAL + 1);
}
