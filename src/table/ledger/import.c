/* Taking in people.json, evening.json, match.json and journey.json, in which an earlier release kept what the
 * ledger now does. There a game was known by its seed and a person by their name, which become their ids. */
#include "base/memory.h"
#include "formats/lists.h"
#include "ledger/ledger_file.h"
#include "match/match_file.h"
#include "record/seats.h"
#include "storage/settings_file.h"
#include "storage/user_file.h"
#include "words/language.h"

enum { OLD_RESULTS = 5000, OLD_MEMBERS = 24, OLD_ROUNDS = 100, OLD_GAMES = 1000000 };

const Keywords OLD_FILE_NAMES = KEYWORDS("people.json", "evening.json", "match.json", "journey.json");

typedef struct {
    Ledger *ledger;
    int count;
    int persons[MAX_PEOPLE]; /* the ledger's, in the file's order */
    Person members[OLD_MEMBERS];
    const Match *match; /* whose rounds are being read; NULL for the evening's */
    Outcome *outcome;
} Import;

static void read_person(Fields *entry, int index, void *context) {
    Import *import = context;
    People *people = &import->ledger->people;
    Person person = {.player.token = (Token)(index % TOKEN_COUNT)};
    ledger_read_player(entry, &person);
    fields_get(entry, "formerly");
    if (!person.key) {
        fields_refuse(entry, _("Each person needs a name that nobody else has."));
    }
    person.player.id = person.key;
    import->persons[index] = people_know(people, &person.player);
    people_list(people, import->persons[index]);
}

/* Unfinished games may still bear it. */
static void read_former_name(Fields *entry, int index, void *context) {
    Import *import = context;
    People *people = &import->ledger->people;
    Person former = {0};
    ledger_read_player(entry, &former);
    former.player.name[0] = '\0';
    fields_text(entry, "formerly", MAX_NAME, former.player.name);
    former.player.id = name_key(former.player.name);
    int alias = former.player.id ? people_know(people, &former.player) : NOBODY;
    int person = import->persons[index];
    if (alias != NOBODY && person != NOBODY && alias != person && people->persons[alias].listing == UNLISTED) {
        ledger_merge(import->ledger, alias, person);
    }
}

static Share *enter_share(Outcome *outcome, int person, bool *is_new) {
    const Share *share = outcome_share(outcome, person);
    *is_new = !share;
    if (person == NOBODY || (!share && outcome->count == MAX_SEATS)) {
        return NULL;
    }
    int index = share ? (int)(share - outcome->shares) : outcome->count++;
    outcome->shares[index].person = (int16_t)person;
    return &outcome->shares[index];
}

static void read_result(Fields *entry, int index, void *context) {
    Import *import = context;
    (void)index;
    fields_require(entry, "seed");
    Outcome *outcome = ledger_enter(import->ledger, OUTCOME_GAME, fields_seed(entry, "seed", 0));
    const json_t *players = fields_sized_list(entry, "people", 0, MAX_SEATS);
    const json_t *places = fields_list(entry, "places");
    if (json_array_size(places) != json_array_size(players)) {
        fields_refuse(entry, _("“places” must give one place for each of “people”."));
    }
    for (size_t i = 0; i < json_array_size(players) && fields_ok(entry); i++) {
        bool is_new;
        int person = fields_int_in_list(entry, "people", json_array_get(players, i), 1, import->count) - 1;
        Share *share = enter_share(outcome, import->persons[person], &is_new);
        if (share) {
            share->place =
                (int16_t)fields_int_in_list(entry, "places", json_array_get(places, i), 0, MAX_SEATS);
        }
    }
}

static void read_people(Fields *fields, Import *import) {
    import->count = list_read(fields, "people", MAX_PEOPLE, read_person, import);
    list_read(fields, "people", MAX_PEOPLE, read_former_name, import);
    list_read(fields, "results", OLD_RESULTS, read_result, import);
}

static bool is_taken(const Import *import, int count, PlayerId id) {
    for (int member = 0; member < count; member++) {
        if (import->members[member].player.id == id) {
            return true;
        }
    }
    return false;
}

/* Guests went by their pieces, so several may have last sat in one seat. */
static void read_member(Fields *entry, int index, void *context) {
    Import *import = context;
    Person *member = &import->members[index];
    ledger_read_player(entry, member);
    Table table = {.seats = member->seat + 1};
    table.players[member->seat] = member->player;
    PlayerId id = table_default_id(&table, member->seat);
    while (id_is_guest(id) && is_taken(import, index, id)) {
        id = id % MAX_GUESTS + 1;
    }
    member->player.id = id;
    int person = import->persons[index] = people_know(&import->ledger->people, &member->player);
    if (person != NOBODY) {
        import->ledger->people.persons[person].seat = member->seat;
        import->ledger->people.persons[person].carried += import->match ? 0 : member->carried;
    }
}

static void read_share(Fields *entry, int index, void *context) {
    Import *import = context;
    Share found = {(int16_t)import->persons[index], .level = (int16_t)import->members[index].player.computer};
    bool is_new;
    ledger_read_figures(entry, &found);
    Share *share = found.place ? enter_share(import->outcome, found.person, &is_new) : NULL;
    if (share) {
        *share = found;
    }
}

/* Those files put everyone first after a draw. */
static void mark_draw(Outcome *outcome) {
    bool drawn = true;
    for (int i = 0; i < outcome->count; i++) {
        drawn &= outcome->shares[i].place <= 1 && outcome->shares[i].points == outcome->shares[0].points;
    }
    for (int i = 0; drawn && i < outcome->count; i++) {
        outcome->shares[i].place = 0;
    }
}

static void read_round(Fields *entry, int index, void *context) {
    Import *import = context;
    import->outcome = ledger_enter(import->ledger, OUTCOME_GAME, fields_seed(entry, "seed", 0));
    if (import->match) {
        import->outcome->occasion = (Occasion){OCCASION_MATCH, import->match->id, index};
    } else {
        import->outcome->evening = 1;
    }
    list_read(entry, "results", import->count, read_share, import);
    mark_draw(import->outcome);
}

static int read_score(Fields *fields, Import *import, int most_rounds) {
    import->count = list_read(fields, "members", OLD_MEMBERS, read_member, import);
    return list_read(fields, "games", most_rounds, read_round, import);
}

static void read_evening(Fields *fields, Import *import) {
    read_score(fields, import, OLD_ROUNDS);
}

static void seat_members(Match *match, const Import *import) {
    for (const Person *member = import->members; member < import->members + import->count; member++) {
        Player *seated = &match->table.players[member->seat];
        if (id_is_guest(member->player.id) && member->seat < match->table.seats &&
            id_is_guest(table_default_id(&match->table, member->seat)) &&
            (!seated->id || seated->token == member->player.token)) {
            seated->id = member->player.id;
        }
        match_give_head_start(match, member->player.id,
                              member->carried < MAX_FIGURE ? member->carried : MAX_FIGURE);
    }
}

static void read_match(Fields *fields, Import *import) {
    Ledger *ledger = import->ledger;
    Match *match = match_read(fields);
    import->match = match;
    match->id = match->seed;
    match->round = read_score(fields, import, MAX_MATCH_ROUNDS);
    match->game = fields_bool(fields, "playing", false) ? match_game_seed(match) : 0;
    if (match->track &&
        !fields_get(fields, "house_rules")) { /* before that key, the round's were the match's */
        match->rules = table_rules_of(match->track->course.free_entry && match->track->course.rest &&
                                              match->track->course.goal == GOAL_ARRIVE
                                          ? PRESET_LIVELY
                                          : PRESET_TRADITIONAL);
    }
    if (match->track && match->kind == MATCH_GROWING) {
        match->rules.rules = course_house_rules(&match->track->course);
    }
    seat_members(match, import);
    if (match->rounds == 0 || match_is_under_way(ledger->match) || !fields_ok(fields)) {
        match_free(match);
        return;
    }
    match_free(ledger->match);
    ledger->match = match;
    ledger_crown(ledger);
}

static Record *load_stage(const char *key, Slot *slot) {
    snprintf(slot->name, sizeof slot->name, "journey-%.*s.siggame", STAGE_KEY_SIZE, key);
    return shelf_load(SHELF_GAMES, slot, &(Report){0}).game;
}

/* There was one journey for everyone. It goes to whoever played a stage of it last. */
static int find_traveller(Ledger *ledger) {
    Player traveller = {.id = 1};
    Slot *slots = NULL;
    int count = shelf_list(SHELF_GAMES, &slots);
    for (int i = 0; i < count && !id_is_person(traveller.id); i++) {
        bool is_stage = strncmp(slots[i].name, "journey-", strlen("journey-")) == 0;
        Record *game = is_stage ? shelf_load(SHELF_GAMES, &slots[i], &(Report){0}).game : NULL;
        int person = game ? people_find(&ledger->people, table_id(&game->table, 0)) : NOBODY;
        if (person != NOBODY && ledger->people.persons[person].listing == LISTED) {
            traveller = ledger->people.persons[person].player;
        }
        record_free(game);
    }
    free(slots);
    ledger->traveller = ledger->traveller ? ledger->traveller : traveller.id;
    return people_know(&ledger->people, &traveller);
}

/* Returns whether it had been passed. */
static bool take_stage(Ledger *ledger, int person, const char *key, Fields *stage) {
    enum { OLD_GAMES_TO_PASS = 3 };
    Slot slot = {0};
    Record *game = load_stage(key, &slot);
    int games = fields_int(stage, "games", 0, OLD_GAMES, 0);
    bool won = fields_bool(stage, "won", false);
    bool passed = won || games >= OLD_GAMES_TO_PASS;
    uint64_t last = fields_seed(stage, "seed", 0);
    Trek *trek = game || games > 0 || won ? ledger_enter_trek(ledger, person, key) : NULL;
    if (trek && game && !trek->game) {
        trek->game = game->id;
        utf8_copy(trek->file, sizeof trek->file, slot.name);
    }
    if (trek && game && game_is_over(&game->position)) {
        const Outcome *counted = ledger_outcome(ledger, OUTCOME_GAME, game->id);
        bool theirs = !counted || outcome_share(counted, person); /* another's game stays in their record */
        if (theirs) {
            ledger_recognise(ledger, game);
            ledger_enter(ledger, OUTCOME_GAME, game->id)->occasion = game->occasion;
            ledger_count(ledger, outcome_of(game), &game->table);
        }
        games -= theirs && games > 0 && game->id == last;
    }
    if (trek) {
        trek->games = games < MAX_FIGURE ? games : MAX_FIGURE;
        trek->won = won;
    }
    record_free(game);
    return passed;
}

static void read_journey(Fields *fields, Import *import) {
    static const char *const KEYS[] = {"dune", "den",  "oasis", "thorns", "crossroads", "caravan",
                                       "fort", "duel", "salt",  "sands",  "night",      "master"};
    int traveller = find_traveller(import->ledger);
    Fields stages = fields_child(fields, "stages");
    int open = 0;
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        Fields stage = fields_child(&stages, KEYS[i]);
        open = take_stage(import->ledger, traveller, KEYS[i], &stage) ? i + 2 : open;
        fields_close(&stage);
    }
    /* A trek keeps a stage open, wherever it now comes. */
    for (int i = 0; i < open && i < COUNT_OF(KEYS); i++) {
        ledger_enter_trek(import->ledger, traveller, KEYS[i]);
    }
    fields_close(&stages);
}

void ledger_import_json(Ledger *ledger, OldFile file, json_t *root, const char *origin, Report *report) {
    static const struct {
        const char *format;
        void (*read)(Fields *fields, Import *import);
    } FILES[OLD_FILE_COUNT] = {{"sig-people", read_people},
                               {"sig-evening", read_evening},
                               {"sig-match", read_match},
                               {"sig-journey", read_journey}};
    Reading reading = {origin, report, false};
    Fields fields = fields_open(&reading, root, "");
    Import import = {ledger_clone(ledger)};
    fields_header(&fields, FILES[file].format);
    FILES[file].read(&fields, &import);
    fields_close(&fields);
    if (!reading.failed) {
        Ledger before = *ledger;
        *ledger = *import.ledger;
        *import.ledger = before;
    }
    ledger_free(import.ledger);
}

typedef struct {
    Ledger *ledger;
    OldFile file;
} Taking;

static void take_file(json_t *root, const char *origin, void *context, Report *report) {
    const Taking *taking = context;
    ledger_import_json(taking->ledger, taking->file, root, origin, report);
}

/* The first release had no list of people, only the names at its last tables. */
static void take_settings(json_t *root, const char *origin, void *ledger, Report *report) {
    Settings settings = settings_default();
    if (!json_object_get(root, "rules")) { /* which only later releases write */
        settings_read(root, origin, &settings, report);
    }
    change_apply(&(Change){CHANGE_WELCOME, .table = settings.tables[GAME_SPIRAL], .has_pieces = true}, ledger);
    change_apply(&(Change){CHANGE_WELCOME, .table = settings.tables[GAME_ROWS]}, ledger);
}

/* A first stage that was never finished left a game, and no journey.json. */
static bool take_what_stands_in(Ledger *ledger, OldFile file) {
    int before = people_listed(&ledger->people) + ledger->trek_count;
    Slot slot = {0};
    Record *first = file == OLD_JOURNEY ? load_stage("dune", &slot) : NULL;
    if (first) {
        Report none_given = {0};
        Reading reading = {"", &none_given, false};
        Fields none = fields_open(&reading, NULL, "");
        take_stage(ledger, find_traveller(ledger), "dune", &none);
    } else if (file == OLD_PEOPLE) {
        user_file_peek(&(UserFile){FOLDER_CONFIG, SETTINGS_FILE, take_settings, .context = ledger},
                       &(Report){0});
    }
    record_free(first);
    return people_listed(&ledger->people) + ledger->trek_count > before;
}

bool ledger_import(Ledger *ledger, Report *report) {
    bool imported = false;
    for (int old = 0; old < OLD_FILE_COUNT; old++) {
        Taking taking = {ledger, (OldFile)old};
        UserFile file = {FOLDER_DATA, OLD_FILE_NAMES.words[old], take_file, .context = &taking};
        Report found = {0};
        if (!(ledger->awaiting & 1U << old)) {
            continue;
        }
        user_file_peek(&file, &found);
        if (found.trouble == TROUBLE_NONE || found.trouble == TROUBLE_CONTENT) {
            imported |= user_file_stamp(&file) || take_what_stands_in(ledger, taking.file);
            ledger->awaiting &= ~(1U << old);
        }
        report->trouble = found.trouble == TROUBLE_NONE ? report->trouble : found.trouble;
        phrase_append(&report->error, "\n", found.error.text);
        phrase_append(&report->warnings, "\n", found.warnings.text);
    }
    return imported;
}
