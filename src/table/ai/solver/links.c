#include "ai/solver/links.h"

#include "base/memory.h"

static void append(Numbers *numbers, int number) {
    if (numbers->count == numbers->capacity) {
        numbers->capacity = 2 * numbers->capacity + 64;
        numbers->items = memory_resize(numbers->items, (size_t)numbers->capacity, sizeof number);
    }
    numbers->items[numbers->count++] = number;
}

static void list_raids(Links *links, const RowsRules *rules, const Formations *enemies) {
    for (int enemy = 0; enemy < enemies->count; enemy++) {
        int raid = (int)board_mirror(enemies->items[enemy].rows[ROWS - 1], rules->columns);
        int known = 0;
        while (known < links->raids.count && links->raids.items[known] != raid) {
            known++;
        }
        if (known == links->raids.count) {
            append(&links->raids, raid);
        }
        append(&links->raid_of, known);
    }
}

static int formation_after(const RowsRules *rules, const Formations *movers, RowsBits board, Move move) {
    bits_play(rules, &board, SIDE_PEBBLES, move);
    return formations_find(movers, formation_of(rules, &board, SIDE_PEBBLES));
}

static int link_for(Links *links, const RowsRules *rules, const Formations *movers, RowsBits board, Move move) {
    int unhindered = formation_after(rules, movers, board, move);
    uint32_t queue = board.waiting[SIDE_PEBBLES];
    bool shuffles = rules->entry == ENTRY_QUEUE && bits_is_waiting(&board, SIDE_PEBBLES, move.from) &&
                    (queue & (queue - 1));
    if (!shuffles) {
        return unhindered;
    }
    int first = links->held_up.count;
    bool varies = false;
    for (int raid = 0; raid < links->raids.count; raid++) {
        board.pieces[SIDE_TWIGS][0] = (uint32_t)links->raids.items[raid] & ~queue;
        int target = formation_after(rules, movers, board, move);
        append(&links->held_up, target);
        varies |= target != unhindered;
    }
    if (varies) {
        return ~first;
    }
    links->held_up.count = first;
    return unhindered;
}

Links links_make(const RowsRules *rules, const Formations *movers, const Formations *enemies,
                 const atomic_bool *cancel) {
    Links links = {0};
    Throws throws = board_throws();
    list_raids(&links, rules, enemies);
    for (int mover = 0; mover < movers->count && !is_cancelled(cancel); mover++) {
        RowsBits board = {0};
        formation_place(rules, movers->items[mover], SIDE_PEBBLES, &board);
        for (int kind = 0; kind < THROW_KINDS; kind++) {
            Move moves[MAX_MOVES];
            int count = bits_moves(rules, &board, SIDE_PEBBLES, throws.kinds[kind].faces, moves);
            append(&links.starts, links.targets.count);
            if (count == 0) {
                append(&links.targets, mover);
            }
            for (int i = 0; i < count; i++) {
                append(&links.targets, link_for(&links, rules, movers, board, moves[i]));
            }
        }
    }
    append(&links.starts, links.targets.count);
    return links;
}

void links_free(Links *links) {
    free(links->starts.items);
    free(links->targets.items);
    free(links->held_up.items);
    free(links->raids.items);
    free(links->raid_of.items);
    *links = (Links){0};
}
