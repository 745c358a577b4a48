/* What the commands that use the computer share. */
#ifndef SIG_CLI_COMPUTER_H
#define SIG_CLI_COMPUTER_H

#include <jansson.h>

#include "ai/hint.h"
#include "cli/command.h"
#include "words/language.h"

// clang-format off
#define NO_TABLES_OPTION {"no-tables", NULL, N_("Use no solved values, and so no cache.")}

#define ROWS_RULES_OPTIONS                                                                \
    {"columns", "N", N_("The width of the board, from 4 to 26.")},                        \
    {"pieces", "N", N_("How many pieces each side has; by default, one a column.")},      \
    {"preset", "P", N_("mzab, the default, or one-way; for a match also sahara, tab, deleb, issiren, el-oued or djelfa.")},       \
    {"entry", "E", N_("How pieces enter: queue or step.")},                               \
    {"end", "E", N_("What the end of the path does: circuit or stop.")},                  \
    {"extra-throw", "B", N_("Whether a sīg earns another throw: true or false.")}
// clang-format on

/* Heeds NO_TABLES_OPTION, and warns of faulty weights. For engine_close. */
Engine *computer_open(const Call *call);
/* Reads ROWS_RULES_OPTIONS. For a bad one it says why, and returns false. */
bool computer_read_rules(const Call *call, int default_columns, RowsRules *rules);
/* Without the digits that are only rounding. */
json_t *computer_chance_json(double chance);
/* As in a file, but "throw" for using nothing. */
Phrase computer_choice_text(const Record *record, Action action);
/* Each choice at the record's cursor, with its chance and a few words. */
json_t *computer_moves_json(const Record *record, const Hint *hint);
void computer_print_moves(const Record *record, const Hint *hint);

#endif
