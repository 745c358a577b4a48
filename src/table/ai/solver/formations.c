#include "ai/solver/formations.h"

#include "ai/rows/board.h"
#include "base/memory.h"

static double choose(int from, int count) {
    double ways = count <= from;
    for (int i = 0; i < count && ways > 0; i++) {
        ways = ways * (from - i) / (i + 1);
    }
    return ways;
}

/* Only a capture opens a gap in a queue. */
static bool queue_is_packed(const RowsRules *rules, int pieces) {
    return rules->entry == ENTRY_QUEUE && pieces == rules->pieces;
}

static int first_waiting_place(const RowsRules *rules) {
    return rules->columns - rules->pieces;
}

static int first_free_place(const RowsRules *rules) {
    return rules->entry == ENTRY_QUEUE ? rules->columns : first_waiting_place(rules);
}

double formations_count(const RowsRules *rules, int pieces) {
    double count = 0;
    for (int waiting = 0; waiting <= pieces; waiting++) {
        int holes =
            ROWS * rules->columns - first_free_place(rules) - (rules->entry == ENTRY_STEP ? waiting : 0);
        double queues = queue_is_packed(rules, pieces) ? 1 : choose(rules->pieces, waiting);
        count += queues * choose(holes, pieces - waiting);
    }
    return count;
}

/* Lists every way to add `left` pieces to the board, from this place on. */
static void list_from(const RowsRules *rules, bool packed, RowsBits board, int place, int left,
                      Formations *list) {
    bool queue_goes_on = packed && place < rules->columns && board.waiting[SIDE_PEBBLES];
    if (left == 0 && !queue_goes_on) {
        list->items[list->count++] = formation_of(rules, &board, SIDE_PEBBLES);
    }
    if (left == 0 || place == ROWS * rules->columns) {
        return;
    }
    for (int waiting = 0; waiting <= 1; waiting++) {
        if (waiting ? place < rules->columns : place >= first_free_place(rules)) {
            RowsBits more = board;
            board_put(&more, SIDE_PEBBLES, bits_hole_at(rules, SIDE_PEBBLES, place), waiting);
            list_from(rules, packed, more, place + 1, left - 1, list);
        }
    }
    if (!queue_goes_on) {
        list_from(rules, packed, board, place + 1, left, list);
    }
}

/* By the first hole of the path that only one of them fills. */
static int compare(const void *first, const void *second) {
    const Formation *a = first;
    const Formation *b = second;
    for (int row = 0; row < ROWS; row++) {
        uint32_t differing = a->rows[row] ^ b->rows[row];
        if (differing) {
            int column = row % 2 == 0 ? __builtin_ctz(differing) : ROW_STRIDE - 1 - __builtin_clz(differing);
            return a->rows[row] >> column & 1U ? 1 : -1;
        }
    }
    return (a->waiting > b->waiting) - (a->waiting < b->waiting);
}

Formations formations_list(const RowsRules *rules, int pieces) {
    Formations list = {.items = memory_new((size_t)formations_count(rules, pieces), sizeof(Formation))};
    list_from(rules, queue_is_packed(rules, pieces), (RowsBits){0}, first_waiting_place(rules), pieces, &list);
    qsort(list.items, (size_t)list.count, sizeof(Formation), compare);
    return list;
}

void formations_free(Formations *formations) {
    free(formations->items);
    *formations = (Formations){0};
}

int formations_find(const Formations *formations, Formation formation) {
    const Formation *found =
        bsearch(&formation, formations->items, (size_t)formations->count, sizeof formation, compare);
    return found ? (int)(found - formations->items) : NO_FORMATION;
}

static Formation turned(Formation formation, int columns) {
    Formation other = {.waiting = board_mirror(formation.waiting, columns)};
    for (int row = 0; row < ROWS; row++) {
        other.rows[row] = board_mirror(formation.rows[ROWS - 1 - row], columns);
    }
    return other;
}

Formation formation_of(const RowsRules *rules, const RowsBits *board, Side side) {
    Formation formation = {.waiting = board->waiting[side]};
    memcpy(formation.rows, board->pieces[side], sizeof formation.rows);
    return side == SIDE_PEBBLES ? formation : turned(formation, rules->columns);
}

void formation_place(const RowsRules *rules, Formation formation, Side side, RowsBits *board) {
    formation = side == SIDE_PEBBLES ? formation : turned(formation, rules->columns);
    memcpy(board->pieces[side], formation.rows, sizeof formation.rows);
    board->waiting[side] = formation.waiting;
}
