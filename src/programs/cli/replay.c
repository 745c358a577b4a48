#include <stdio.h>

#include "cli/board_text.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/output.h"
#include "formats/action_text.h"
#include "formats/hole_text.h"
#include "words/language.h"

static json_t *hand_json(const Position *position) {
    json_t *hand = json_array();
    for (int steps = 1; steps <= MAX_VALUE && !game_is_over(position); steps++) {
        for (int i = 0; i < position->hand.of[steps]; i++) {
            json_array_append_new(hand, json_integer(steps));
        }
    }
    return hand;
}

static json_t *rows_json(const Record *record) {
    json_t *sides[SIDES] = {json_array(), json_array()};
    json_t *waiting = json_array();
    json_t *returning = json_array();
    Piece pieces[MAX_PIECES];
    int count = game_pieces(&record->rules, &record->position, pieces);
    for (int i = 0; i < count; i++) {
        json_t *hole = json_string(game_hole_name(&record->rules, pieces[i].hole).text);
        if (pieces[i].waiting || pieces[i].returning) {
            json_array_append(pieces[i].waiting ? waiting : returning, hole);
        }
        json_array_append_new(sides[pieces[i].camp], hole);
    }
    return json_pack("{s:{s:o, s:o}, s:o, s:o, s:o}", "pieces", "pebbles", sides[SIDE_PEBBLES], "twigs",
                     sides[SIDE_TWIGS], "hand", hand_json(&record->position), "waiting", waiting, "returning",
                     returning);
}

static json_t *actions_json(const Rules *rules, const Action actions[], int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(list, json_string(action_write(rules, actions[i]).text));
    }
    return list;
}

static void append(json_t *object, const char *key, json_t *value) {
    json_array_append_new(json_object_get(object, key), value);
}

static json_t *items_json(const Course *course, const Racer *racer) {
    json_t *items = json_object();
    for (int item = 0; item < course_item_count(course); item++) {
        json_object_set_new(items, ITEM_KEYWORDS.words[item], json_integer(racer->items[item]));
    }
    return items;
}

static json_t *spiral_json(const Record *record) {
    const Course *course = &record->rules.course;
    const Race *race = &record->position.race;
    Action usable[MAX_THINGS];
    int count = game_usable(&record->rules, &record->position, usable);
    json_t *object =
        json_pack("{s:[], s:[], s:o, s:[], s:i, s:[], s:o, s:[], s:[]}", "pieces", "items", "hunter",
                  race_hunter_is_awake(race) ? json_integer(race->hunter) : json_null(), "places", "round",
                  race->round, "laps", "usable", actions_json(&record->rules, usable, count), "off", "traps");
    for (int seat = 0; seat < race->seats; seat++) {
        const Racer *racer = &race->racers[seat];
        append(object, "pieces", racer->hole == HOLE_OUT ? json_null() : hole_json(course, racer->hole));
        append(object, "items", items_json(course, racer));
        append(object, "laps", json_integer(racer->laps));
        append(object, "traps", racer->trap_hole ? hole_json(course, racer->trap_hole) : json_null());
        if (record->position.status == STATUS_WON) {
            append(object, "places", json_integer(game_place(&record->rules, &record->position, seat)));
        }
    }
    for (int hole = 2; hole <= course_hole_count(course); hole++) {
        if (hole_set_has(&race->off, hole)) {
            append(object, "off", hole_json(course, hole));
        }
    }
    return object;
}

static json_t *board_json(const Record *record) {
    switch (record->rules.kind) {
    case GAME_ROWS: return rows_json(record);
    case GAME_SPIRAL: break;
    }
    return spiral_json(record);
}

static json_t *position_json(const Record *record) {
    const Position *position = &record->position;
    Action actions[MAX_LEGAL];
    json_t *legal = actions_json(&record->rules, actions, game_legal(&record->rules, position, actions));
    json_t *winners = json_array();
    for (int seat = 0; seat < record->rules.seats; seat++) {
        if (record_has_won(record, seat)) {
            json_array_append_new(winners, json_integer(seat + 1));
        }
    }
    json_t *player = game_is_over(position) ? json_null() : json_integer(position->seat + 1);
    json_t *object = json_pack("{s:s, s:o, s:o, s:o}", "status", STATUS_KEYWORDS.words[position->status],
                               "player", player, "legal", legal, "winners", winners);
    json_object_update_new(object, board_json(record));
    return object;
}

/* Tells the actions from `first` up to the cursor, one a line. */
static void print_story(Record *record, int first) {
    int cursor = record->cursor;
    Cast cast = record_cast(record);
    record_seek(record, first);
    while (record->cursor < cursor) {
        Events events;
        record_apply(record, record->actions[record->cursor], &events);
        Phrase line = {""};
        for (int i = 0; i < events.count; i++) {
            phrase_append(&line, " ", words_event(&cast, &events.items[i]).text);
        }
        printf("%d. ", record->cursor);
        output_line(line.text);
    }
}

static void print_what_is_due(const Record *record) {
    Phrase called = record_name(record, record->position.seat);
    const char *name = called.text;
    if (record->position.status == STATUS_THROW) {
        output_line(phrase(_("%s is to throw."), name).text);
    } else if (record->position.status == STATUS_CHOOSE) {
        Action actions[MAX_LEGAL];
        Phrase list = {""};
        int count = game_legal(&record->rules, &record->position, actions);
        for (int i = 0; i < count; i++) {
            phrase_append(&list, ", ", action_write(&record->rules, actions[i]).text);
        }
        output_line(phrase(_("%1$s is to choose from: %2$s."), name, list.text).text);
    }
}

static ExitStatus replay(const Call *call) {
    Record *record = input_game(call->operands[0]);
    if (!record) {
        return EXIT_BAD_FILE;
    }
    if (call->json) {
        output_json(position_json(record));
    } else {
        if (*record->title) {
            output_line(record->title);
        }
        board_text_print(record);
        output_line("");
        print_story(record, call_has(call, "log") ? 0 : record->cursor - 1);
        print_what_is_due(record);
    }
    record_free(record);
    return EXIT_DONE;
}

const Command REPLAY_COMMAND = {
    .name = "replay",
    .operands = {"GAME"},
    .summary = N_("Check a saved game and show how it stands."),
    .options = {{"log", NULL, N_("Tell every action, not only the last.")}},
    .run = replay,
};
