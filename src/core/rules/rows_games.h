/* The seven games of the rows family, each a row of data, and the rules of one game in play. */
#ifndef SIG_RULES_ROWS_GAMES_H
#define SIG_RULES_ROWS_GAMES_H

#include "rules/sticks.h"

typedef enum {
    ROWS_MZAB,
    ROWS_SAHARA,
    ROWS_TAB,
    ROWS_DELEB,
    ROWS_ISSIREN,
    ROWS_EL_OUED,
    ROWS_DJELFA
} RowsPreset;
typedef enum { ENTRY_QUEUE, ENTRY_STEP, ENTRY_FORCED, ENTRY_FREE } Entry;
typedef enum { END_CIRCUIT, END_STOP, END_REFUGE, END_TOUR } PathEnd;
typedef enum { BLOCK_NONE, BLOCK_FRIENDS, BLOCK_ENEMIES } Block;

enum { ROWS_PRESETS = ROWS_DJELFA + 1, ROWS = 4, MIN_COLUMNS = 4, MAX_COLUMNS = 26, DEFAULT_COLUMNS = 8 };

/* docs/rules.md says what each of these means. */
typedef struct {
    const Sticks *sticks;
    int rows;
    PathEnd end;
    Entry entry;
    int columns;     /* by default */
    int traditional; /* the width that its account gives */
    int minutes;     /* of a usual game on the default width */
    Block block;
    bool pooled;
    bool held;
    bool stacks;
} RowsGame;

/* Only in the Mzab's game may `entry`, `end` and `extra_throw` differ from its row. */
typedef struct {
    int columns;
    int pieces;
    Entry entry;
    PathEnd end;
    bool extra_throw;
    RowsPreset preset;
} RowsRules;

extern const RowsGame ROWS_GAMES[ROWS_PRESETS];

static inline const RowsGame *rows_game(const RowsRules *rules) {
    return &ROWS_GAMES[rules->preset];
}

RowsRules rows_preset(RowsPreset preset, int columns);
RowsRules rows_preset_mzab(int columns);
RowsRules rows_preset_one_way(int columns);
bool rows_same_rules(const RowsRules *a, const RowsRules *b);
/* The oldest version of the game file that can hold these rules. */
int rows_version(const RowsRules *rules);
bool rows_throws_again(const RowsRules *rules, int faces);
/* Whether a value of so many steps may enter a waiting piece. */
bool rows_value_enters(const RowsRules *rules, int steps);

#endif
