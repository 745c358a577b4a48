#include "formats/rows_file.h"

#include "base/memory.h"
#include "formats/json_layout.h"
#include "formats/setup_file.h"
#include "words/rows_words.h"

const Keywords ROWS_PRESET_KEYWORDS =
    KEYWORDS("mzab", "sahara", "tab", "deleb", "issiren", "el-oued", "djelfa");

static void refuse_house_rules(Fields *fields, RowsPreset preset) {
    static const char *const KEYS[] = {"entry", "end", "extra_throw"};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        if (fields_get(fields, KEYS[i])) {
            fields_refuse(fields, words_no_house_rule(KEYS[i], ROWS_PRESET_KEYWORDS.words[preset]).text);
        }
    }
}

RowsRules setup_read_rows(Fields *fields) {
    RowsPreset preset = fields_keyword(fields, "preset", ROWS_PRESET_KEYWORDS, ROWS_MZAB);
    RowsRules rows = rows_preset(
        preset, fields_int(fields, "columns", MIN_COLUMNS, MAX_COLUMNS, ROWS_GAMES[preset].columns));
    rows.pieces = fields_int(fields, "pieces", 1, rows.columns, rows.pieces);
    if (preset != ROWS_MZAB) {
        refuse_house_rules(fields, preset);
        return rows;
    }
    rows.entry = fields_keyword(fields, "entry", ENTRY_KEYWORDS, rows.entry);
    rows.end = fields_keyword(fields, "end", END_KEYWORDS, rows.end);
    rows.extra_throw = fields_bool(fields, "extra_throw", rows.extra_throw);
    return rows;
}

void setup_set_rows(json_t *object, const RowsRules *rows) {
    if (rows->preset != ROWS_MZAB) {
        layout_set_keyword(object, "preset", ROWS_PRESET_KEYWORDS, rows->preset);
    }
    layout_set_int(object, "columns", rows->columns);
    layout_set_int(object, "pieces", rows->pieces);
    if (rows->preset == ROWS_MZAB) {
        layout_set_keyword(object, "entry", ENTRY_KEYWORDS, rows->entry);
        layout_set_keyword(object, "end", END_KEYWORDS, rows->end);
        layout_set_bool(object, "extra_throw", rows->extra_throw);
    }
}
