#include "cli/computer.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "cli/output.h"
#include "formats/action_text.h"
#include "formats/rows_file.h"
#include "system/folders.h"
#include "words/rows_words.h"

static const Keywords TRUTH_KEYWORDS = KEYWORDS("false", "true");

Engine *computer_open(const Call *call) {
    Report report = {0};
    Path cache = folders_user(FOLDER_CACHE);
    Engine *engine =
        engine_open(folders_assets().text, call_has(call, "no-tables") ? NULL : cache.text, &report);
    if (report.trouble != TROUBLE_NONE) {
        output_error(phrase(_("warning: %s"), report.error.text).text);
    }
    return engine;
}

static bool refuse_house_rules(const Call *call, const char *preset) {
    static const char *const OPTIONS[] = {"entry", "end", "extra-throw"};
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (call_has(call, OPTIONS[i])) {
            call_refuse(call, words_no_house_rule(phrase("--%s", OPTIONS[i]).text, preset).text);
            return true;
        }
    }
    return false;
}

bool computer_read_rules(const Call *call, int default_columns, RowsRules *rules) {
    const char *names[ROWS_PRESETS + 1] = {[ROWS_PRESETS] = "one-way"};
    memcpy(names, ROWS_PRESET_KEYWORDS.words, ROWS_PRESETS * sizeof *names);
    int named = ROWS_MZAB;
    if (!call_keyword(call, call_text(call, "preset"), (Keywords){names, COUNT_OF(names)}, &named)) {
        return false;
    }
    bool relative = named != ROWS_MZAB && named != ROWS_PRESETS;
    int columns = relative ? ROWS_GAMES[named].columns : default_columns;
    if (!call_int(call, "columns", MIN_COLUMNS, MAX_COLUMNS, &columns) ||
        (relative && refuse_house_rules(call, names[named]))) {
        return false;
    }
    RowsRules preset =
        named == ROWS_PRESETS ? rows_preset_one_way(columns) : rows_preset((RowsPreset)named, columns);
    int entry = (int)preset.entry;
    int end = (int)preset.end;
    int extra_throw = preset.extra_throw;
    bool sound = call_int(call, "pieces", 1, columns, &preset.pieces) &&
                 call_keyword(call, call_text(call, "entry"), ENTRY_KEYWORDS, &entry) &&
                 call_keyword(call, call_text(call, "end"), END_KEYWORDS, &end) &&
                 call_keyword(call, call_text(call, "extra-throw"), TRUTH_KEYWORDS, &extra_throw);
    *rules = (RowsRules){columns, preset.pieces, (Entry)entry, (PathEnd)end, extra_throw, preset.preset};
    return sound;
}

json_t *computer_chance_json(double chance) {
    return json_real(round(chance * 1e6) / 1e6);
}

Phrase computer_choice_text(const Record *record, Action action) {
    return phrase("%s", action.kind == ACTION_THROW ? "throw" : action_write(&record->rules, action).text);
}

json_t *computer_moves_json(const Record *record, const Hint *hint) {
    json_t *moves = json_array();
    for (int i = 0; i < hint->count; i++) {
        RatedAction choice = hint->choices[i];
        json_array_append_new(
            moves, json_pack("{s:s, s:o, s:s}", "action", computer_choice_text(record, choice.action).text,
                             "win", computer_chance_json(choice.win), "words",
                             hint_words(&record->rules, &record->position, choice.action).text));
    }
    return moves;
}

void computer_print_moves(const Record *record, const Hint *hint) {
    for (int i = 0; i < hint->count; i++) {
        RatedAction choice = hint->choices[i];
        Phrase line =
            phrase("  %-10s %5.1f%%", computer_choice_text(record, choice.action).text, 100 * choice.win);
        phrase_append(&line, "  ", hint_words(&record->rules, &record->position, choice.action).text);
        output_line(line.text);
    }
}
