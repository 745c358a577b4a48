#include "formats/setup_file.h"

#include <inttypes.h>

#include <limits.h>

#include "formats/json_layout.h"
#include "formats/lists.h"
#include "record/identity.h"
#include "words/language.h"

enum { UNCHOSEN = -1 };

Table setup_default_table(void) {
    Table table = {.seats = MIN_SEATS};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        table.sides[seat] = (Side)(seat % SIDES);
        table.players[seat].token = (Token)(seat % TOKEN_COUNT);
    }
    return table;
}

/* `holders` has, for each piece, the seat that chose it. */
static void read_piece(Fields *fields, int seat, int holders[TOKEN_COUNT]) {
    int token = fields_keyword(fields, "piece", TOKEN_KEYWORDS, UNCHOSEN);
    if (token != UNCHOSEN && holders[token] != UNCHOSEN) {
        fields_refuse(fields, phrase(_("Player %1$d already has the piece “%2$s”."), holders[token] + 1,
                                     TOKEN_KEYWORDS.words[token])
                                  .text);
    } else if (token != UNCHOSEN) {
        holders[token] = seat;
    }
}

/* A seat that chose no piece gets its default, or the next that is free. */
static void deal_pieces(Table *table, int holders[TOKEN_COUNT]) {
    bool served[MAX_RACERS] = {false};
    for (int token = 0; token < TOKEN_COUNT; token++) {
        if (holders[token] != UNCHOSEN) {
            table->players[holders[token]].token = (Token)token;
            served[holders[token]] = true;
        }
    }
    for (int seat = 0; seat < MAX_RACERS; seat++) {
        for (int token = seat; !served[seat]; token = (token + 1) % TOKEN_COUNT) {
            if (holders[token] == UNCHOSEN) {
                holders[token] = seat;
                table->players[seat].token = (Token)token;
                served[seat] = true;
            }
        }
    }
}

static void check_sides(Fields *fields, const Table *table) {
    int twigs = 0;
    for (int seat = 0; seat < table->seats; seat++) {
        twigs += table->sides[seat] == SIDE_TWIGS;
    }
    int pebbles = table->seats - twigs;
    if (pebbles < 1 || twigs < 1 || pebbles > MAX_SEATS_A_SIDE || twigs > MAX_SEATS_A_SIDE) {
        fields_refuse(
            fields, phrase(_("Each side takes from 1 to 6 players. The pebbles have %1$d and the twigs %2$d."),
                           pebbles, twigs)
                        .text);
    }
}

Table setup_read_table(Fields *fields, const char *key, GameKind kind) {
    Table table = setup_default_table();
    const json_t *list = fields_list(fields, key);
    int seats = (int)json_array_size(list);
    int most = game_most_seats(kind);
    if (list && (seats < MIN_SEATS || seats > most)) {
        fields_refuse(fields,
                      phrase(_("“%1$s” must list from 2 to %2$d players, not %3$d."), key, most, seats).text);
    }
    int holders[TOKEN_COUNT] = {UNCHOSEN, UNCHOSEN, UNCHOSEN, UNCHOSEN, UNCHOSEN, UNCHOSEN};
    for (int seat = 0; seat < seats && fields_ok(fields); seat++) {
        /* TRANSLATORS: a place in a file: the third in its list of players is "player 3". */
        Phrase place = phrase(_("player %d"), seat + 1);
        Fields entry = fields_open(fields->reading, json_array_get(list, (size_t)seat), place.text);
        Player *player = &table.players[seat];
        fields_text(&entry, "name", MAX_NAME, player->name);
        player->computer = fields_keyword(&entry, "computer", LEVEL_KEYWORDS, LEVEL_PERSON);
        player->character = fields_keyword(&entry, "character", CHARACTER_KEYWORDS, CHARACTER_NONE);
        player->id = fields_seed(&entry, "id", 0);
        fields_get(&entry, "wins"); /* Sig 1 counted them here, and the ledger does now */
        switch (kind) {
        case GAME_ROWS:
            table.sides[seat] = fields_keyword(&entry, "side", SIDE_KEYWORDS, table.sides[seat]);
            break;
        case GAME_SPIRAL: read_piece(&entry, seat, holders); break;
        }
        fields_close(&entry);
        table.seats = seat + 1;
    }
    deal_pieces(&table, holders);
    check_sides(fields, &table);
    return table;
}

/* One that an earlier seat has is left out, to be dealt again. */
static void set_piece(json_t *entry, const Table *table, int seat) {
    for (int other = 0; other < seat; other++) {
        if (table->players[other].token == table->players[seat].token) {
            return;
        }
    }
    layout_set_keyword(entry, "piece", TOKEN_KEYWORDS, table->players[seat].token);
}

json_t *setup_table_json(const Table *table, GameKind kind) {
    json_t *list = json_array();
    for (int seat = 0; seat < table->seats; seat++) {
        const Player *player = &table->players[seat];
        json_t *entry = json_object();
        layout_set_text(entry, "name", player->name, MAX_NAME);
        switch (kind) {
        case GAME_ROWS: layout_set_keyword(entry, "side", SIDE_KEYWORDS, table->sides[seat]); break;
        case GAME_SPIRAL: set_piece(entry, table, seat); break;
        }
        if (player->computer != LEVEL_PERSON) {
            layout_set_keyword(entry, "computer", LEVEL_KEYWORDS, player->computer);
        }
        if (player->computer != LEVEL_PERSON && player->character != CHARACTER_NONE) {
            layout_set_keyword(entry, "character", CHARACTER_KEYWORDS, player->character);
        }
        if (table_id(table, seat) != table_default_id(table, seat)) {
            json_object_set_new(entry, "id", setup_id_json(player->id));
        }

        json_array_append_new(list, entry);
    }
    return list;
}

static HouseRules read_house_rules(Fields *parent) {
    Fields fields = fields_child(parent, "house_rules");
    HouseRules rules = {.free_entry = fields_bool(&fields, "free_entry", false)};
    rules.rest = fields_bool(&fields, "rest", false);
    rules.tricks = fields_bool(&fields, "tricks", false);
    rules.collision = fields_keyword(&fields, "collision", COLLISION_KEYWORDS, COLLISION_ELIMINATE);
    rules.goal = fields_keyword(&fields, "goal", GOAL_KEYWORDS, GOAL_SURVIVE);
    rules.finish = fields_keyword(&fields, "finish", FINISH_KEYWORDS, FINISH_REACH);
    fields_close(&fields);
    return rules;
}

static void set_house_rules(json_t *parent, HouseRules rules) {
    json_t *object = json_object();
    layout_set_bool(object, "free_entry", rules.free_entry);
    layout_set_bool(object, "rest", rules.rest);
    layout_set_bool(object, "tricks", rules.tricks);
    layout_set_keyword(object, "collision", COLLISION_KEYWORDS, rules.collision);
    layout_set_keyword(object, "goal", GOAL_KEYWORDS, rules.goal);
    layout_set_keyword(object, "finish", FINISH_KEYWORDS, rules.finish);
    json_object_set_new(parent, "house_rules", object);
}

enum { RULES_HOUSE = PRESET_OWN, RULES_UNCHOSEN };
static const Keywords RULES_KEYWORDS = KEYWORDS("traditional", "lively", "house", "unchosen");

/* Earlier releases wrote only the house rules, with the traditional ones also for a table that had not chosen.
 */
TableRules setup_read_table_rules(Fields *parent) {
    HouseRules rules = read_house_rules(parent);
    HouseRules first_lively = {
        .free_entry = true, .rest = true, .collision = COLLISION_SWAP, .goal = GOAL_ARRIVE};
    int implied = house_rules_equal(rules, house_rules_of(PRESET_TRADITIONAL)) ? RULES_UNCHOSEN
                  : house_rules_equal(rules, first_lively)                     ? PRESET_LIVELY
                                                                               : RULES_HOUSE;
    int choice = fields_keyword(parent, "rules", RULES_KEYWORDS, implied);
    return choice < RULES_HOUSE    ? table_rules_of((Preset)choice)
           : choice == RULES_HOUSE ? (TableRules){true, rules}
                                   : (TableRules){false};
}

void setup_set_table_rules(json_t *parent, TableRules rules) {
    layout_set_keyword(parent, "rules", RULES_KEYWORDS,
                       rules.chosen ? (int)table_rules_preset(rules) : RULES_UNCHOSEN);
    set_house_rules(parent, rules.rules);
}

json_t *setup_id_json(uint64_t id) {
    return json_sprintf("%" PRIu64, id);
}

Occasion setup_read_occasion(Fields *fields) {
    char stage[NAME_SIZE] = "";
    fields_text(fields, "stage", MAX_NAME, stage);
    bool practice = fields_bool(fields, "practice", false);
    Occasion round = {OCCASION_MATCH, fields_seed(fields, "match", 0),
                      fields_int(fields, "round", 1, INT_MAX, 1) - 1};
    Occasion leg = occasion_of_stage(stage);
    leg.opening = fields_int(fields, "opening", 0, MAX_ACTIONS, 0);
    round.doubled = fields_bool(fields, "doubled", false);
    return practice                      ? (Occasion){OCCASION_PRACTICE}
           : *stage                      ? leg
           : fields_get(fields, "match") ? round
                                         : (Occasion){OCCASION_TABLE};
}

void setup_set_occasion(json_t *object, const Occasion *occasion) {
    switch (occasion->kind) {
    case OCCASION_TABLE: break;
    case OCCASION_PRACTICE: layout_set_bool(object, "practice", true); break;
    case OCCASION_JOURNEY:
        layout_set_text(object, "stage", occasion->stage, MAX_NAME);
        entry_set_figure(object, "opening", occasion->opening);
        break;
    case OCCASION_MATCH:
        json_object_set_new(object, "match", setup_id_json(occasion->match));
        layout_set_int(object, "round", occasion->round + 1);
        if (occasion->doubled) {
            layout_set_bool(object, "doubled", true);
        }
        break;
    }
}
