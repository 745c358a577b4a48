#include "support/games.h"

#include "formats/setup_file.h"
#include "rules/lone.h"
#include "rules/memory.h"

static bool one_in(Random *random, int count) {
    return random_below(random, count) == 0;
}

static void random_text(Random *random, char *text, size_t size) {
    static const char *const TEXTS[] = {"Amina",     "أمينة",  "%s%n", "a \"b\" \\ ```",
                                        "\033[2J\n", "../a/b", " 🐪 "};
    utf8_copy(text, size, TEXTS[random_below(random, COUNT_OF(TEXTS))]);
}

static Effect random_effect(Random *random, int hole, int holes, EffectKind least) {
    Effect effect = {one_in(random, 4) ? DO_NOTHING : (EffectKind)random_between(random, (int)least, DO_OUT),
                     0};
    if (effect.kind == DO_SKIP) {
        effect.amount = random_between(random, 1, MAX_REPEATS);
    } else if (effect.kind == DO_MOVE) {
        effect.amount =
            random_between(random, 1, one_in(random, 8) ? MAX_CARRY : 6) * (one_in(random, 2) ? 1 : -1);
    } else if (effect.kind == DO_GOTO) {
        effect.amount = (hole + random_below(random, holes - 1)) % holes + 1;
    }
    return effect;
}

static Obstacle random_obstacle(Random *random, int hole, int holes) {
    Obstacle obstacle = {.present = true};
    obstacle.barrier = one_in(random, 5);
    obstacle.shelter = one_in(random, 4);
    obstacle.effect = random_effect(random, hole, holes, DO_HOLD);
    if (obstacle.effect.kind == DO_HOLD) {
        Hold *hold = &obstacle.hold;
        hold->until = (unsigned)random_between(random, 1, 31);
        hold->times = random_between(random, 1, 3);
        hold->tries = random_below(random, 4);
        hold->reward = random_effect(random, hole, holes, DO_SKIP);
        hold->penalty = hold->tries ? random_effect(random, hole, holes, DO_SKIP) : (Effect){0};
    }
    return obstacle;
}

static Track *random_track(Random *random) {
    Track *track = track_new(random_between(random, MIN_HOLES, one_in(random, 30) ? MAX_HOLES : DEFAULT_HOLES));
    Course *course = &track->course;
    course->finish = (Finish)random_below(random, 2);
    course->collision = (Collision)random_below(random, 2);
    course->goal = (Goal)random_below(random, 2);
    random_text(random, track->name, NAME_SIZE);
    random_text(random, track->author, NAME_SIZE);
    int sparseness = random_between(random, 1, 8);
    for (int hole = 2; hole < course->holes; hole++) {
        if (one_in(random, sparseness)) {
            course->obstacles[hole] = random_obstacle(random, hole, course->holes);
            track->dressings[hole].look = (Look)random_below(random, LOOK_COUNT);
            random_text(random, one_in(random, 2) ? track->dressings[hole].name : track->dressings[hole].say,
                        NAME_SIZE);
        }
    }
    return track;
}

/* Slow tracks are playable too, but would make the tests slow. */
static Track *random_brisk_track(Random *random) {
    for (;;) {
        Track *track = random_track(random);
        LoneOdds odds;
        lone_odds(&track->course, &odds);
        if (odds.flaw == FLAW_NONE && odds.mean_turns < 300) {
            return track;
        }
        free(track);
    }
}

static Table random_table(GameKind kind, Random *random) {
    Table table = setup_default_table();
    int left[SIDES];
    left[SIDE_PEBBLES] = random_between(random, 1, MAX_SEATS_A_SIDE);
    left[SIDE_TWIGS] = random_between(random, 1, MAX_SEATS_A_SIDE);
    table.seats = kind == GAME_ROWS ? left[0] + left[1] : random_between(random, MIN_SEATS, MAX_RACERS);
    int first_token = random_below(random, TOKEN_COUNT);
    for (int seat = 0; seat < table.seats; seat++) {
        Player *player = &table.players[seat];
        random_text(random, player->name, NAME_SIZE);
        player->computer = (Level)random_below(random, LEVEL_COUNT);
        player->wins = random_below(random, 3);
        if (kind == GAME_ROWS) {
            table.sides[seat] = random_below(random, left[0] + left[1]) < left[0] ? SIDE_PEBBLES : SIDE_TWIGS;
            left[table.sides[seat]]--;
        } else {
            player->token = (Token)((first_token + seat) % TOKEN_COUNT);
        }
    }
    return table;
}

Record *games_rows(uint64_t seed) {
    RowsRules rows = rows_preset_mzab(DEFAULT_COLUMNS);
    Table table = setup_default_table();
    utf8_copy(table.players[0].name, NAME_SIZE, "Amina");
    utf8_copy(table.players[1].name, NAME_SIZE, "Brahim");
    return record_new_rows(&rows, &table, 0, seed);
}

Record *games_random(GameKind kind, Random *random) {
    Table table = random_table(kind, random);
    int first = random_below(random, table.seats);
    uint64_t seed = random_next(random);
    if (kind == GAME_SPIRAL) {
        Track *track = random_brisk_track(random);
        Record *record = record_new_spiral(track, &table, first, seed);
        free(track);
        return record;
    }
    RowsRules rows = {
        .columns = random_between(random, MIN_COLUMNS, one_in(random, 10) ? MAX_COLUMNS : DEFAULT_COLUMNS)};
    rows.pieces = random_between(random, 1, rows.columns);
    rows.entry = (Entry)random_below(random, 2);
    rows.end = (PathEnd)random_below(random, 2);
    rows.extra_throw = one_in(random, 2);
    return record_new_rows(&rows, &table, first, seed);
}

Action games_any_action(const Record *record, Random *random) {
    Action legal[MAX_LEGAL];
    int count = game_legal(&record->rules, &record->position, legal);
    return count > 0 ? legal[random_below(random, count)] : record_next_throw(record);
}

void games_play(Record *record, int actions, Random *random) {
    for (int i = 0; i < actions && !game_is_over(&record->position); i++) {
        record_apply(record, games_any_action(record, random), NULL);
    }
}

bool games_same_position(const Position *a, const Position *b) {
    bool same = a->status == b->status && a->seat == b->seat && a->winner == b->winner &&
                a->faces == b->faces && a->throws == b->throws && a->actions == b->actions &&
                memcmp(a->last_seat, b->last_seat, sizeof a->last_seat) == 0 &&
                memcmp(&a->board, &b->board, sizeof a->board) == 0;
    for (int seat = 0; seat < MAX_RACERS; seat++) {
        Racer x = a->race.racers[seat];
        Racer y = b->race.racers[seat];
        same &= x.hole == y.hole && x.held == y.held && x.good == y.good && x.failed == y.failed &&
                x.misses == y.misses;
    }
    return same;
}

static bool same_obstacle(const Obstacle *a, const Obstacle *b) {
    return a->present == b->present && a->barrier == b->barrier && a->shelter == b->shelter &&
           memcmp(&a->effect, &b->effect, sizeof a->effect) == 0 &&
           memcmp(&a->hold, &b->hold, sizeof a->hold) == 0;
}

static bool same_track(const Track *a, const Track *b) {
    bool same = strcmp(a->name, b->name) == 0 && strcmp(a->author, b->author) == 0 &&
                a->course.holes == b->course.holes && a->course.finish == b->course.finish &&
                a->course.collision == b->course.collision && a->course.goal == b->course.goal;
    for (int hole = 1; hole <= a->course.holes; hole++) {
        const Dressing *x = &a->dressings[hole];
        const Dressing *y = &b->dressings[hole];
        same &= same_obstacle(&a->course.obstacles[hole], &b->course.obstacles[hole]) && x->look == y->look &&
                strcmp(x->name, y->name) == 0 && strcmp(x->say, y->say) == 0;
    }
    return same;
}

static bool same_rows(RowsRules a, RowsRules b) {
    return a.columns == b.columns && a.pieces == b.pieces && a.entry == b.entry && a.end == b.end &&
           a.extra_throw == b.extra_throw;
}

static bool same_table(const Table *a, const Table *b) {
    bool same = a->seats == b->seats;
    for (int seat = 0; seat < a->seats; seat++) {
        const Player *x = &a->players[seat];
        const Player *y = &b->players[seat];
        same &= strcmp(x->name, y->name) == 0 && x->computer == y->computer && x->token == y->token &&
                x->wins == y->wins && a->sides[seat] == b->sides[seat];
    }
    return same;
}

bool games_same(const Record *a, const Record *b) {
    bool same = a->rules.kind == b->rules.kind && a->rules.first == b->rules.first && a->seed == b->seed &&
                a->count == b->count && a->cursor == b->cursor && strcmp(a->title, b->title) == 0 &&
                same_table(&a->table, &b->table) && games_same_position(&a->position, &b->position) &&
                (a->track ? same_track(a->track, b->track) : same_rows(a->rules.rows, b->rules.rows));
    for (int i = 0; same && i < a->count; i++) {
        same = action_equal(a->actions[i], b->actions[i]);
    }
    return same;
}
