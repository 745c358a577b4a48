#include "rules/rows_games.h"

static const Sticks SAHARA_STICKS = {8,
                                     1 << 8,
                                     {{THROW_NO_WHITE, 1, 8},
                                      {THROW_NO_WHITE + 1, 8, 1, .again = true},
                                      {THROW_NO_WHITE + 2, 28, 6},
                                      {THROW_NO_WHITE + 3, 56, 5},
                                      {THROW_NO_WHITE + 4, 70, 4, .again = true},
                                      {THROW_NO_WHITE + 5, 56, 5},
                                      {THROW_NO_WHITE + 6, 28, 6},
                                      {THROW_NO_WHITE + 7, 8, 1, .again = true},
                                      {THROW_NO_WHITE + 8, 1, 8}},
                                     .painted = true};

static const Sticks TAB_STICKS = {4,
                                  1 << 4,
                                  {{THROW_NO_WHITE, 1, 6, .again = true},
                                   {THROW_NO_WHITE + 1, 4, 1, .enters = true, .again = true},
                                   {THROW_NO_WHITE + 2, 6, 2},
                                   {THROW_NO_WHITE + 3, 4, 3},
                                   {THROW_NO_WHITE + 4, 1, 4, .again = true}}};

static const Sticks ISSIREN_STICKS = {6,
                                      1 << 6,
                                      {{THROW_NO_WHITE, 1, 6, .again = true},
                                       {THROW_NO_WHITE + 1, 6, 5},
                                       {THROW_NO_WHITE + 2, 15, 1, .enters = true, .again = true},
                                       {THROW_NO_WHITE + 3, 20, 3},
                                       {THROW_NO_WHITE + 4, 15, 2},
                                       {THROW_NO_WHITE + 5, 6, 5, .again = true},
                                       {THROW_NO_WHITE + 6, 1, 4, .again = true}}};

static const Sticks EL_OUED_STICKS = {6,
                                      1 << 6,
                                      {{THROW_NO_WHITE, 1, 6, .again = true},
                                       {THROW_NO_WHITE + 1, 6, 1, .enters = true, .again = true},
                                       {THROW_NO_WHITE + 2, 15, 2},
                                       {THROW_NO_WHITE + 3, 20, 3},
                                       {THROW_NO_WHITE + 4, 15, 4},
                                       {THROW_NO_WHITE + 5, 6, 1, .enters = true, .again = true},
                                       {THROW_NO_WHITE + 6, 1, 6, .again = true}}};

static const Sticks DJELFA_STICKS = {6,
                                     1 << 6,
                                     {{THROW_SITTA, 1, 6},
                                      {THROW_TLATA, 6, 3},
                                      {THROW_UD, 15, 2},
                                      {THROW_SIG, 20, 1, .enters = true, .again = true},
                                      {THROW_ARBAA, 15, 4},
                                      {THROW_TLATA, 6, 3},
                                      {THROW_SITTA, 1, 6}}};

const RowsGame ROWS_GAMES[ROWS_PRESETS] = {
    [ROWS_MZAB] = {&PALM_STICKS, 4, END_CIRCUIT, ENTRY_QUEUE, DEFAULT_COLUMNS, DEFAULT_COLUMNS, 8},
    [ROWS_SAHARA] = {&SAHARA_STICKS, 4, END_REFUGE, ENTRY_FREE, 14, 20, 10, .pooled = true,
                     .block = BLOCK_FRIENDS},
    [ROWS_TAB] = {&TAB_STICKS, 4, END_CIRCUIT, ENTRY_FORCED, 8, 12, 10, .pooled = true, .held = true,
                  .stacks = true},
    [ROWS_DELEB] = {&TAB_STICKS, 4, END_TOUR, ENTRY_FORCED, 8, 20, 9, .pooled = true, .block = BLOCK_ENEMIES},
    [ROWS_ISSIREN] = {&ISSIREN_STICKS, 4, END_TOUR, ENTRY_STEP, 9, 12, 9},
    [ROWS_EL_OUED] = {&EL_OUED_STICKS, 3, END_TOUR, ENTRY_STEP, 6, 6, 4},
    [ROWS_DJELFA] = {&DJELFA_STICKS, 3, END_TOUR, ENTRY_STEP, 12, 12, 10},
};

RowsRules rows_preset(RowsPreset preset, int columns) {
    return (RowsRules){columns, columns, ROWS_GAMES[preset].entry, ROWS_GAMES[preset].end, true, preset};
}

RowsRules rows_preset_mzab(int columns) {
    return rows_preset(ROWS_MZAB, columns);
}

RowsRules rows_preset_one_way(int columns) {
    return (RowsRules){columns, columns, ENTRY_STEP, END_STOP, false, ROWS_MZAB};
}

bool rows_same_rules(const RowsRules *a, const RowsRules *b) {
    return a->preset == b->preset && a->columns == b->columns && a->pieces == b->pieces &&
           a->entry == b->entry && a->end == b->end && a->extra_throw == b->extra_throw;
}

int rows_version(const RowsRules *rules) {
    return rules->preset == ROWS_MZAB ? 1 : 3;
}

bool rows_throws_again(const RowsRules *rules, int faces) {
    return rules->extra_throw && rows_game(rules)->sticks->throws[faces].again;
}

bool rows_value_enters(const RowsRules *rules, int steps) {
    const Sticks *sticks = rows_game(rules)->sticks;
    int faces = 0;
    while (faces < sticks->count && sticks->throws[faces].steps != steps) {
        faces++;
    }
    return sticks->throws[faces].steps == steps && sticks->throws[faces].enters;
}
