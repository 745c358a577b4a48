/* The players and the rules as JSON, which games, matches and settings hold. */
#ifndef SIG_FORMATS_SETUP_FILE_H
#define SIG_FORMATS_SETUP_FILE_H

#include "formats/fields.h"
#include "record/record.h"
#include "track/table_rules.h"

/* Two people without names. Every seat, taken or not, has its default side and piece. */
Table setup_default_table(void);
/* Reads the list of players under `key`. Names may be empty. */
Table setup_read_table(Fields *fields, const char *key, GameKind kind);
/* For the caller to json_decref. */
json_t *setup_table_json(const Table *table, GameKind kind);

RowsRules setup_read_rows(Fields *fields);
void setup_set_rows(json_t *object, const RowsRules *rows);

/* Under "rules", and "house_rules" if they are no preset. */
TableRules setup_read_table_rules(Fields *parent);
void setup_set_table_rules(json_t *parent, TableRules rules);

/* What a game belongs to, under "match" and "round", "stage" or "practice". */
Occasion setup_read_occasion(Fields *fields);
void setup_set_occasion(json_t *object, const Occasion *occasion);
json_t *setup_id_json(uint64_t id);

#endif
