#include "support/games.h"

#include "base/memory.h"
#include "formats/setup_file.h"
#include "rules/solo.h"
#include "support/tracks.h"

static bool one_in(Random *random, int count) {
    return random_below(random, count) == 0;
}

/* Slow tracks are playable too, but would make the tests slow. */
static bool is_brisk(const Course *course) {
    const Rules rules = {GAME_SPIRAL, 3, .course = *course};
    Random random = random_seeded(1);
    Position position = game_start(&rules);
    while (!game_is_over(&position) && position.actions < 600) {
        Action legal[MAX_LEGAL];
        int count = game_legal(&rules, &position, legal);
        game_apply(&rules, &position,
                   count ? legal[random_below(&random, count)]
                         : action_throw(sticks_fall(&SPLIT_STICKS, random_next(&random))),
                   NULL);
    }
    SoloOdds odds = {0};
    if (course_version(course) == 1) {
        solo_odds(course, &odds);
    }
    return game_is_over(&position) && odds.flaw == FLAW_NONE && odds.mean_turns < 300;
}

static Track *random_brisk_track(int version, Random *random) {
    for (;;) {
        Track *track = tracks_random(version, random);
        if (is_brisk(&track->course)) {
            return track;
        }
        track_free(track);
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
        tracks_random_text(random, player->name, NAME_SIZE);
        player->computer = (Level)random_below(random, LEVEL_COUNT);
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

static Record *random_game(GameKind kind, bool invented, Random *random) {
    Table table = random_table(kind, random);
    int first = random_below(random, table.seats);
    uint64_t seed = random_next(random);
    if (kind == GAME_SPIRAL) {
        Track *track = random_brisk_track(invented ? 3 : random_between(random, 1, 2), random);
        Record *record = record_new_spiral(track, &table, first, seed);
        track_free(track);
        return record;
    }
    RowsRules rows = {
        .columns = random_between(random, MIN_COLUMNS, one_in(random, 10) ? MAX_COLUMNS : DEFAULT_COLUMNS)};
    rows.pieces = random_between(random, 1, rows.columns);
    rows.entry = (Entry)random_below(random, 2);
    rows.end = (PathEnd)random_below(random, 2);
    rows.extra_throw = one_in(random, 2);
    if (one_in(random, 2)) {
        int pieces = rows.pieces;
        rows = rows_preset((RowsPreset)random_between(random, ROWS_SAHARA, ROWS_DJELFA), rows.columns);
        rows.pieces = pieces;
    }
    return record_new_rows(&rows, &table, first, seed);
}

Record *games_random(GameKind kind, Random *random) {
    return random_game(kind, false, random);
}

Record *games_invented(Random *random) {
    return random_game(GAME_SPIRAL, true, random);
}

Action games_any_action(const Record *record, Random *random) {
    Action legal[MAX_LEGAL];
    int count = game_usable(&record->rules, &record->position, legal);
    count = count > 0 && one_in(random, 2) ? count : game_legal(&record->rules, &record->position, legal);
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
                x.misses == y.misses && memcmp(x.items, y.items, sizeof x.items) == 0 && x.order == y.order &&
                x.fell_in == y.fell_in && x.laps == y.laps && x.checkpoint == y.checkpoint &&
                x.trap_hole == y.trap_hole;
    }
    const Race *x = &a->race;
    const Race *y = &b->race;
    return same && x->due == y->due && x->round == y->round && x->turn.again == y->turn.again &&
           x->turn.opened == y->turn.opened &&
           memcmp(&x->turn.waiting, &y->turn.waiting, sizeof(EffectRef)) == 0 && x->hunting == y->hunting &&
           x->prowling == y->prowling && x->hunter == y->hunter &&
           memcmp(x->drawn, y->drawn, sizeof x->drawn) == 0 &&
           memcmp(&x->found, &y->found, sizeof x->found) == 0 && memcmp(&x->off, &y->off, sizeof x->off) == 0;
}

static bool same_track(const Track *a, const Track *b) {
    bool same = strcmp(a->name, b->name) == 0 && strcmp(a->author, b->author) == 0 &&
                course_equal(&a->course, &b->course);
    for (int site = 1; site < SITE_COUNT; site++) {
        const Dressing *x = track_dressing(a, site);
        const Dressing *y = track_dressing(b, site);
        same &= x->look == y->look && strcmp(x->name, y->name) == 0 && strcmp(x->say, y->say) == 0;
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
                a->sides[seat] == b->sides[seat];
    }
    return same;
}

bool games_same(const Record *a, const Record *b) {
    bool same = a->rules.kind == b->rules.kind && a->rules.first == b->rules.first && a->seed == b->seed &&
                a->count == b->count && a->cursor == b->cursor && strcmp(a->title, b->title) == 0 &&
                a->occasion.kind == b->occasion.kind && same_table(&a->table, &b->table) &&
                games_same_position(&a->position, &b->position) &&
                (a->track ? same_track(a->track, b->track) : same_rows(a->rules.rows, b->rules.rows));
    for (int i = 0; same && i < a->count; i++) {
        same = action_equal(a->actions[i], b->actions[i]);
    }
    return same;
}
