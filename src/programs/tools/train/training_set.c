#include "tools/train/training_set.h"

#include "ai/rows/board.h"

long training_throws(NetworkKind kind) {
    static const long THROWS[NETWORK_FAMILY] = {[NETWORK_MZAB] = 30000000,
                                                [NETWORK_NARROW] = 12000000,
                                                [NETWORK_WIDE] = 18000000,
                                                [NETWORK_STOP] = 12000000};
    return kind < NETWORK_FAMILY ? THROWS[kind] : FAMILY_HANDS;
}

static bool one_in(Random *random, int times) {
    return random_below(random, times) == 0;
}

/* Narrow boards come up more often, since their games are shorter. */
static int some_width(NetworkKind kind, Random *random) {
    if (one_in(random, 3)) {
        return kind == NETWORK_NARROW ? MIN_COLUMNS : DEFAULT_COLUMNS;
    }
    return random_between(random, MIN_COLUMNS, one_in(random, 2) ? MAX_COLUMNS / 2 : MAX_COLUMNS);
}

/* Half are of the default width, and a third of the rest of the traditional one. */
static RowsRules family_rules(RowsPreset preset, Random *random) {
    const RowsGame *game = &ROWS_GAMES[preset];
    int columns = one_in(random, 2)   ? game->columns
                  : one_in(random, 3) ? game->traditional
                                      : some_width(NETWORK_FAMILY, random);
    RowsRules rules = rows_preset(preset, columns);
    rules.pieces = one_in(random, 16) ? random_between(random, 1, columns) : columns;
    return rules;
}

RowsRules training_rules(NetworkKind kind, Random *random) {
    if (kind >= NETWORK_FAMILY) {
        return family_rules((RowsPreset)(kind - NETWORK_STOP), random);
    }
    RowsRules rules;
    do {
        int columns = some_width(kind, random);
        rules = kind == NETWORK_STOP ? rows_preset_one_way(columns) : rows_preset_mzab(columns);
        if (one_in(random, 2)) {
            rules.entry = one_in(random, 2) ? ENTRY_QUEUE : ENTRY_STEP;
            rules.extra_throw = one_in(random, 2);
        }
    } while (weights_kind(&rules) != kind);
    if (one_in(random, 8)) {
        rules.pieces = random_between(random, 1, rules.columns);
    }
    return rules;
}

static void add_pieces(const RowsRules *rules, RowsBits *board, Side side, int places, Random *random) {
    for (int left = random_between(random, 1, rules->pieces); left > 0; left--) {
        int place = random_below(random, places);
        int hole = bits_hole_at(rules, side, place);
        bool may_be_free = rules->entry == ENTRY_STEP && places > rules->columns;
        if (!bits_has(board, SIDE_PEBBLES, hole) && !bits_has(board, SIDE_TWIGS, hole)) {
            board_put(board, side, hole, place < rules->columns && !(may_be_free && one_in(random, 2)));
        }
    }
}

RowsBits training_board(const RowsRules *rules, Random *random) {
    if (!one_in(random, 3)) {
        return bits_start(rules);
    }
    int places = one_in(random, 3) ? rules->columns : ROWS * rules->columns;
    RowsBits board;
    do {
        board = (RowsBits){0};
        add_pieces(rules, &board, SIDE_PEBBLES, places, random);
        add_pieces(rules, &board, SIDE_TWIGS, places, random);
    } while (bits_outcome(rules, &board, SIDE_PEBBLES) != ROWS_GOES_ON);
    return board;
}
