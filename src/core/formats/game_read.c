#include "base/memory.h"
#include "formats/action_text.h"
#include "formats/game_file.h"
#include "formats/setup_file.h"
#include "formats/track_file.h"
#include "rules/solo.h"
#include "system/machine.h"
#include "words/language.h"
#include "words/track_words.h"

/* A game of a later version always loads, whatever its track's odds. */
static Track *read_track(Fields *rules, bool *unplayable) {
    bool must_be_playable = rules->reading->version == 1;
    fields_require(rules, "track");
    Fields fields = fields_child(rules, "track");
    /* TRANSLATORS: a place in a game's file. */
    utf8_copy(fields.place, sizeof fields.place, _("track"));
    Track *track = track_read(&fields);
    if (track && course_version(&track->course) == 1) {
        SoloOdds odds;
        solo_odds(&track->course, &odds);
        *unplayable = odds.flaw != FLAW_NONE;
        if (*unplayable && must_be_playable) {
            fields_refuse(&fields, words_flaw(&odds).text);
        }
    }
    return track;
}

/* The game before its first action, or NULL. */
static Record *read_start(Fields *fields) {
    fields_require(fields, "rules");
    Fields rules = fields_child(fields, "rules");
    fields_require(&rules, "game");
    GameKind kind = fields_keyword(&rules, "game", GAME_KEYWORDS, GAME_ROWS);
    RowsRules rows = {0};
    Track *track = NULL;
    bool unplayable = false;
    switch (kind) {
    case GAME_ROWS:
        rows = setup_read_rows(&rules);
        fields_value_needs(&rules, "preset", rows_version(&rows));
        break;
    case GAME_SPIRAL: track = read_track(&rules, &unplayable); break;
    }
    fields_close(&rules);

    fields_require(fields, "players");
    Table table = setup_read_table(fields, "players", kind);
    int first = fields_int(fields, "first", 1, table.seats, 1) - 1;
    uint64_t seed = fields_seed(fields, "seed", machine_seed());
    Record *record = NULL;
    if (fields_ok(fields)) {
        record =
            track ? record_new_spiral(track, &table, first, seed) : record_new_rows(&rows, &table, first, seed);
        record->unplayable = unplayable;
    }
    track_free(track);
    return record;
}

static void refuse_action(Reading *reading, const char *place, const json_t *value, const Rules *rules,
                          Refusal refusal) {
    Fields fields = fields_open(reading, NULL, place);
    Phrase quote = fields_quote(value);
    /* TRANSLATORS: leave the three examples in English, as files have them. */
    Phrase cause =
        phrase(_("%s is not an action. Actions look like “throw 3”, “move h1-h2” or “remove 2”."), quote.text);
    if (refusal != REFUSAL_NONE) {
        /* TRANSLATORS: an action as its file has it, and a whole sentence that gives the reason. */
        cause = phrase(_("%1$s is not allowed. %2$s"), quote.text, words_refused_action(rules, refusal).text);
    }
    fields_refuse(&fields, cause.text);
}

static void play_list(Fields *fields, const json_t *list, bool undone, Record *record) {
    for (size_t i = 0; i < json_array_size(list) && fields_ok(fields); i++) {
        const json_t *value = json_array_get(list, i);
        Action action;
        bool parsed = json_is_string(value) && action_read(&record->rules, json_string_value(value), &action);
        Refusal refusal = parsed ? record_apply(record, action, NULL) : REFUSAL_NONE;
        if (!parsed || refusal != REFUSAL_NONE) {
            /* TRANSLATORS: a place in a file: the third in its list of actions is "action 3". */
            Phrase place =
                undone ? phrase(_("undone action %d"), (int)i + 1) : phrase(_("action %d"), (int)i + 1);
            refuse_action(fields->reading, place.text, value, &record->rules, refusal);
        }
    }
}

Record *game_read(Fields *fields) {
    fields_header_up_to(fields, GAME_FORMAT, GAME_VERSION);
    const json_t *actions = fields_list(fields, "actions");
    const json_t *undone = fields_list(fields, "undone");
    int count = (int)(json_array_size(actions) + json_array_size(undone));
    if (count > MAX_ACTIONS) {
        fields_refuse(fields,
                      phrase(_("A game has 200,000 actions at most, and this one has %d."), count).text);
    }
    Record *record = read_start(fields);
    if (!record) {
        return NULL;
    }
    fields_text(fields, "title", MAX_NAME, record->title);
    record->id = fields_seed(fields, "id", record->seed);
    record->occasion = setup_read_occasion(fields);
    /* Before the actions, since a misspelt key may be why one of them is illegal. */
    fields_close(fields);
    play_list(fields, actions, false, record);
    play_list(fields, undone, true, record);
    if (!fields_ok(fields)) {
        record_free(record);
        return NULL;
    }
    record_seek(record, (int)json_array_size(actions));
    return record;
}
