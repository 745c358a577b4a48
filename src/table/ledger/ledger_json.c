/* The ledger as JSON. People are numbered from 1, in the order of their list. */
#include <limits.h>

#include "base/memory.h"
#include "formats/json_layout.h"
#include "formats/lists.h"
#include "formats/setup_file.h"
#include "ledger/ledger_file.h"
#include "match/match_file.h"

enum { MAX_CARRIED = INT_MAX / 4, LAST_DAY = 365 * 1000 };

static const Keywords LISTING_KEYWORDS = KEYWORDS("listed", "unlisted", "removed", "merged");
static const Keywords OUTCOME_KEYWORDS = KEYWORDS("game", "lost-together", "match");

static const struct {
    const char *key;
    size_t offset;
    int least;
} FIGURES[] = {{"place", offsetof(Share, place), 0},        {"points", offsetof(Share, points), 0},
               {"catches", offsetof(Share, catches), 0},    {"luck", offsetof(Share, luck), -MAX_FIGURE},
               {"stuck", offsetof(Share, stuck), 0},        {"hits", offsetof(Share, hits), 0},
               {"comeback", offsetof(Share, comeback), 0},  {"choices", offsetof(Share, choices), 0},
               {"accuracy", offsetof(Share, accuracy), 0},  {"weak", offsetof(Share, weak), 0},
               {"outchosen", offsetof(Share, outchosen), 0}};

void ledger_read_player(Fields *entry, Person *person) {
    fields_text(entry, "name", MAX_NAME, person->player.name);
    person->key = name_key(person->player.name);
    person->player.token = fields_keyword(entry, "piece", TOKEN_KEYWORDS, person->player.token);
    person->player.computer = fields_keyword(entry, "computer", LEVEL_KEYWORDS, LEVEL_PERSON);
    person->player.character = fields_keyword(entry, "character", CHARACTER_KEYWORDS, CHARACTER_NONE);
    person->seat = fields_int(entry, "seat", 1, MAX_SEATS, 1) - 1;
    person->carried = fields_int(entry, "carried", 0, MAX_CARRIED, 0);
}

void ledger_read_figures(Fields *entry, Share *share) {
    for (int i = 0; i < COUNT_OF(FIGURES); i++) {
        int value = fields_int(entry, FIGURES[i].key, FIGURES[i].least, MAX_CARRIED, 0);
        *(int16_t *)((char *)share + FIGURES[i].offset) = (int16_t)(value < MAX_FIGURE ? value : MAX_FIGURE);
    }
}

/* Room for a list's entries, which is left empty if it will be refused. */
static void *room_for(Fields *fields, const char *key, int limit, size_t size) {
    size_t count = json_array_size(fields_list(fields, key));
    return memory_new(count <= (size_t)limit ? count + 1 : 1, size);
}

static int read_index(Fields *entry, const char *key, const Ledger *ledger) {
    return fields_required_int(entry, key, 1, ledger->people.count) - 1;
}

static void read_person(Fields *entry, int index, void *context) {
    Ledger *ledger = context;
    Person *person = &ledger->people.persons[index];
    fields_require(entry, "id");
    person->player.id = fields_seed(entry, "id", 0);
    ledger_read_player(entry, person);
    person->listing = fields_keyword(entry, "listing", LISTING_KEYWORDS, LISTED);
    person->merged_into = person->listing == MERGED ? read_index(entry, "into", ledger) : 0;
}

typedef struct {
    const Ledger *ledger;
    Outcome *outcome;
} SharesOf;

static void read_share(Fields *entry, int index, void *context) {
    const SharesOf *of = context;
    Share *share = &of->outcome->shares[index];
    share->person = (int16_t)read_index(entry, "person", of->ledger);
    share->level = (int16_t)fields_keyword(entry, "computer", LEVEL_KEYWORDS, LEVEL_PERSON);
    ledger_read_figures(entry, share);
}

static void read_outcome(Fields *entry, int index, void *context) {
    Ledger *ledger = context;
    Outcome *outcome = &ledger->outcomes[index];
    outcome->kind = fields_keyword(entry, "kind", OUTCOME_KEYWORDS, OUTCOME_GAME);
    outcome->id = fields_seed(entry, "id", 0);
    outcome->occasion = setup_read_occasion(entry);
    outcome->evening = fields_int(entry, "evening", 0, MAX_CARRIED, 0);
    outcome->day = fields_int(entry, "day", 0, LAST_DAY, 0);
    outcome->assessed = fields_bool(entry, "assessed", false);
    outcome->count = list_read(entry, "players", MAX_SEATS, read_share, &(SharesOf){ledger, outcome});
}

static void read_file_name(Fields *entry, char file[TREK_FILE_SIZE]) {
    char text[NAME_SIZE] = "";
    fields_text(entry, "file", MAX_NAME, text);
    utf8_copy(file, TREK_FILE_SIZE, path_is_name(text) ? text : "");
}

static void read_riddle(Fields *entry, int index, void *context) {
    Ledger *ledger = context;
    Riddle *riddle = &ledger->riddles[index];
    riddle->person = read_index(entry, "person", ledger);
    riddle->day = fields_int(entry, "day", 0, LAST_DAY, 0);
    riddle->game = fields_seed(entry, "game", 0);
    riddle->cursor = fields_int(entry, "action", 1, MAX_ACTIONS, 1) - 1;
    read_file_name(entry, riddle->file);
    riddle->solved = fields_bool(entry, "solved", false);
}

static void read_trek(Fields *entry, int index, void *context) {
    Ledger *ledger = context;
    Trek *trek = &ledger->treks[index];
    trek->person = read_index(entry, "person", ledger);
    read_file_name(entry, trek->file);
    memcpy(trek->stage, setup_read_occasion(entry).stage, sizeof trek->stage);
    trek->games = fields_int(entry, "games", 0, MAX_FIGURE, 0);
    trek->won = fields_bool(entry, "won", false);
    trek->game = fields_seed(entry, "game", 0);
}

static void read_all(Fields *fields, Ledger *ledger) {
    ledger->evening = fields_int(fields, "evening", 1, MAX_CARRIED, 1);
    ledger->traveller = fields_seed(fields, "traveller", 0);
    ledger->awaiting = (unsigned)fields_int(fields, "awaiting", 0, (1 << OLD_FILE_COUNT) - 1, 0);
    ledger->people.persons = room_for(fields, "people", MAX_KNOWN, sizeof(Person));
    ledger->people.count = (int)json_array_size(fields_list(fields, "people"));
    ledger->people.count = list_read(fields, "people", MAX_KNOWN, read_person, ledger);
    ledger->outcomes = room_for(fields, "results", MAX_OUTCOMES, sizeof(Outcome));
    ledger->outcome_count = list_read(fields, "results", MAX_OUTCOMES, read_outcome, ledger);
    ledger->treks = room_for(fields, "journey", MAX_TREKS, sizeof(Trek));
    ledger->trek_count = list_read(fields, "journey", MAX_TREKS, read_trek, ledger);
    ledger->riddles = room_for(fields, "puzzles", MAX_RIDDLES, sizeof(Riddle));
    ledger->riddle_count = list_read(fields, "puzzles", MAX_RIDDLES, read_riddle, ledger);
    Fields match = fields_child(fields, "match");
    if (match.object) {
        ledger->match = match_read(&match);
        fields_close(&match);
    }
}

Ledger *ledger_read(json_t *root, const char *origin, Report *report) {
    Reading reading = {origin, report, false};
    Fields fields = fields_open(&reading, root, "");
    Ledger *ledger = ledger_new();
    fields_header(&fields, LEDGER_FORMAT);
    read_all(&fields, ledger);
    fields_close(&fields);
    if (reading.failed) {
        ledger_free(ledger);
        return NULL;
    }
    return ledger;
}

static void set_unless_first(json_t *entry, const char *key, Keywords keywords, int value) {
    if (value != 0) {
        layout_set_keyword(entry, key, keywords, value);
    }
}

static void write_person(json_t *entry, const Person *person) {
    json_object_set_new(entry, "id", setup_id_json(person->player.id));
    layout_set_text(entry, "name", person->player.name, MAX_NAME);
    layout_set_keyword(entry, "piece", TOKEN_KEYWORDS, person->player.token);
    set_unless_first(entry, "computer", LEVEL_KEYWORDS, person->player.computer);
    set_unless_first(entry, "character", CHARACTER_KEYWORDS, person->player.character);
    set_unless_first(entry, "listing", LISTING_KEYWORDS, person->listing);
    entry_set_figure(entry, "into", person->listing == MERGED ? person->merged_into + 1 : 0);
    entry_set_figure(entry, "seat", person->seat ? person->seat + 1 : 0);
    entry_set_figure(entry, "carried", person->carried < MAX_CARRIED ? person->carried : MAX_CARRIED);
}

static void write_outcome(json_t *entry, const Outcome *outcome) {
    set_unless_first(entry, "kind", OUTCOME_KEYWORDS, outcome->kind);
    entry_set_id(entry, "id", outcome->id);
    setup_set_occasion(entry, &outcome->occasion);
    entry_set_figure(entry, "evening", outcome->evening);
    entry_set_figure(entry, "day", outcome->day);
    if (outcome->assessed) {
        layout_set_bool(entry, "assessed", true);
    }
    json_t *players = list_add(entry, "players");
    for (const Share *share = outcome->shares; share < outcome->shares + outcome->count; share++) {
        json_t *player = list_add_entry(players);
        layout_set_int(player, "person", share->person + 1);
        set_unless_first(player, "computer", LEVEL_KEYWORDS, share->level);
        for (int i = 0; i < COUNT_OF(FIGURES); i++) {
            entry_set_figure(player, FIGURES[i].key,
                             *(const int16_t *)((const char *)share + FIGURES[i].offset));
        }
    }
}

static void write_trek(json_t *entry, const Trek *trek) {
    layout_set_int(entry, "person", trek->person + 1);
    layout_set_text(entry, "stage", trek->stage, STAGE_KEY_SIZE);
    entry_set_figure(entry, "games", trek->games);
    layout_set_bool(entry, "won", trek->won);
    entry_set_id(entry, "game", trek->game);
    layout_set_text(entry, "file", trek->file, TREK_FILE_SIZE);
}

static void write_riddle(json_t *entry, const Riddle *riddle) {
    layout_set_int(entry, "person", riddle->person + 1);
    layout_set_int(entry, "day", riddle->day);
    if (riddle->game) {
        entry_set_id(entry, "game", riddle->game);
        layout_set_int(entry, "action", riddle->cursor + 1);
        layout_set_text(entry, "file", riddle->file, TREK_FILE_SIZE);
    }
    layout_set_bool(entry, "solved", riddle->solved);
}

char *ledger_text(const Ledger *ledger) {
    json_t *object = layout_header(LEDGER_FORMAT);
    layout_set_int(object, "evening", ledger->evening);
    entry_set_id(object, "traveller", ledger->traveller);
    entry_set_figure(object, "awaiting", (int)ledger->awaiting);
    json_t *people = list_add(object, "people");
    json_t *outcomes = list_add(object, "results");
    json_t *treks = list_add(object, "journey");
    for (int i = 0; i < ledger->people.count; i++) {
        write_person(list_add_entry(people), &ledger->people.persons[i]);
    }
    for (int i = 0; i < ledger->outcome_count; i++) {
        write_outcome(list_add_entry(outcomes), &ledger->outcomes[i]);
    }
    for (int i = 0; i < ledger->trek_count; i++) {
        write_trek(list_add_entry(treks), &ledger->treks[i]);
    }
    json_t *riddles = list_add(object, "puzzles");
    for (int i = 0; i < ledger->riddle_count; i++) {
        write_riddle(list_add_entry(riddles), &ledger->riddles[i]);
    }
    if (ledger->match) {
        json_object_set_new(object, "match", match_json(ledger->match));
    }
    char *text = layout_text(object);
    json_decref(object);
    return text;
}
