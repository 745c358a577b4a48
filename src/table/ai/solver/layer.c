#include "ai/solver/layer.h"

#include <math.h>

/* A settled value is never quite 0, which would have no sign to test. */
static const float LEAST_CHANCE = 1e-9F;

static int strips_for(int formations) {
    return (formations + STRIP - 1) / STRIP;
}

static int formation_count(const Layer *layer, int pieces) {
    return layer->solution->formations[pieces].count;
}

static Cells *strip_of(Cells *grid, const Layer *layer, int strip) {
    return grid + (size_t)strip * (size_t)layer->height;
}

/* The last strip may be short. */
static int strip_width(const Layer *layer, int strip) {
    int left = formation_count(layer, layer->theirs) - strip * STRIP;
    return left < STRIP ? left : STRIP;
}

double layer_bytes(const RowsRules *rules, int mine, int theirs) {
    return 2 * sizeof(float) * (formations_count(rules, mine) + STRIP) *
           (formations_count(rules, theirs) + STRIP);
}

bool layer_open(Layer *layer, const Solution *solution, int mine, int theirs, const atomic_bool *cancel) {
    const Formations *movers = &solution->formations[mine];
    const Formations *enemies = &solution->formations[theirs];
    *layer = (Layer){solution,
                     mine,
                     theirs,
                     STRIP * strips_for(movers->count),
                     strips_for(enemies->count),
                     .links = links_make(&solution->rules, movers, enemies, cancel)};
    size_t size = (size_t)layer->height * (size_t)layer->strips * sizeof(Cells);
    layer->throwing = allocate_aligned(size);
    layer->waiting = allocate_aligned(size);
    return layer->throwing && layer->waiting;
}

void layer_close(Layer *layer) {
    links_free(&layer->links);
    free_aligned(layer->throwing);
    free_aligned(layer->waiting);
    *layer = (Layer){0};
}

/* An enemy formation as the twigs, and what is left of it after each capture. */
typedef struct {
    RowsBits board;
    int without[ROWS * ROW_STRIDE]; /* by the victim's hole */
} Enemy;

static Enemy enemy_of(const Layer *layer, int number) {
    const Solution *solution = layer->solution;
    Enemy enemy = {0};
    formation_place(&solution->rules, solution->formations[layer->theirs].items[number], SIDE_TWIGS,
                    &enemy.board);
    for (int hole = 0; hole < ROWS * ROW_STRIDE && layer->theirs > 1; hole++) {
        if (bits_has(&enemy.board, SIDE_TWIGS, hole)) {
            RowsBits rest = enemy.board;
            board_lift(&rest, SIDE_TWIGS, hole);
            enemy.without[hole] = formations_find(&solution->formations[layer->theirs - 1],
                                                  formation_of(&solution->rules, &rest, SIDE_TWIGS));
        }
    }
    return enemy;
}

static float solved(const Layer *layer, int mine, int thrower, int theirs, int enemy) {
    size_t cell = (size_t)thrower * (size_t)formation_count(layer, theirs) + (size_t)enemy;
    return (float)layer->solution->layers[mine][theirs][cell] / SOLUTION_CERTAIN;
}

/* A hole that both sides fill, or -1. No move leads to a cell with two. */
static int shared_hole(const RowsBits *board) {
    for (int row = 0; row < ROWS; row++) {
        uint32_t shared = board->pieces[SIDE_PEBBLES][row] & board->pieces[SIDE_TWIGS][row];
        if (shared) {
            return rows_hole(row, __builtin_ctz(shared));
        }
    }
    return -1;
}

/* Returns whether the cell is a position. */
static bool begin_cell(const Layer *layer, int mover, Enemy *enemy, float *throwing, float *waiting) {
    const RowsRules *rules = &layer->solution->rules;
    formation_place(rules, layer->solution->formations[layer->mine].items[mover], SIDE_PEBBLES, &enemy->board);
    int victim = shared_hole(&enemy->board);
    if (victim < 0) {
        bool drawn = bits_outcome(rules, &enemy->board, SIDE_PEBBLES) == ROWS_DRAWN;
        *throwing = *waiting = drawn ? -0.5F : (float)layer->mine / (float)(layer->mine + layer->theirs);
    } else if (layer->theirs > 1) {
        int rest = enemy->without[victim];
        *throwing = -LEAST_CHANCE - solved(layer, layer->mine, mover, layer->theirs - 1, rest);
        *waiting = -LEAST_CHANCE - (1 - solved(layer, layer->theirs - 1, rest, layer->mine, mover));
    }
    return victim < 0;
}

int layer_begin(Layer *layer, int strip) {
    Cells *throwing = strip_of(layer->throwing, layer, strip);
    Cells *waiting = strip_of(layer->waiting, layer, strip);
    Enemy enemies[STRIP];
    int width = strip_width(layer, strip);
    int positions = 0;
    for (int lane = 0; lane < width; lane++) {
        enemies[lane] = enemy_of(layer, strip * STRIP + lane);
    }
    for (int mover = 0; mover < layer->height; mover++) {
        for (int lane = 0; lane < STRIP; lane++) {
            /* This stands for the last capture, and for the padding. */
            throwing[mover][lane] = waiting[mover][lane] = -1;
        }
        for (int lane = 0; lane < width && mover < formation_count(layer, layer->mine); lane++) {
            positions +=
                begin_cell(layer, mover, &enemies[lane], &throwing[mover][lane], &waiting[mover][lane]);
        }
    }
    return positions;
}

enum { PACKS = STRIP / PACK };

/* A pack's bits. Those of floats above 0 are in the same order as the floats. */
typedef int32_t PackBits __attribute__((vector_size(sizeof(Pack)), aligned(sizeof(float)), may_alias));

/* The sign of `cells` is ignored. */
static void keep_greater(PackBits greatest[PACKS], const void *cells) {
    for (int pack = 0; pack < PACKS; pack++) {
        PackBits size = ((const PackBits *)cells)[pack] & INT32_MAX;
        PackBits greater = size > greatest[pack];
        greatest[pack] = (size & greater) | (greatest[pack] & ~greater);
    }
}

static void set_unless_settled(float *cells, const Pack *values) {
    PackBits *bits = (PackBits *)cells;
    PackBits settled = *bits < 0;
    *bits = (*bits & settled) | ((PackBits)*values & ~settled);
}

static void gather(const Layer *layer, int strip, Cells *next, int link, Cells gathered) {
    int width = strip_width(layer, strip);
    for (int lane = 0; lane < STRIP; lane++) {
        gathered[lane] = lane < width ? next[links_follow(&layer->links, link, strip * STRIP + lane)][lane] : 0;
    }
}

static void add_best_move(const Layer *layer, int strip, Cells *next, const int *start, float chance,
                          Pack sums[PACKS]) {
    PackBits best[PACKS] = {0};
    for (int i = start[0]; i < start[1]; i++) {
        int link = layer->links.targets.items[i];
        Cells gathered;
        if (link < 0) {
            gather(layer, strip, next, link, gathered);
        }
        keep_greater(best, link < 0 ? gathered : next[link]);
    }
    for (int pack = 0; pack < PACKS; pack++) {
        sums[pack] += chance * (Pack)best[pack];
    }
}

VECTOR_FUNCTION(float, layer_improve, (Layer * layer, int strip), (layer, strip)) {
    Throws throws = board_throws();
    Cells *throwing = strip_of(layer->throwing, layer, strip);
    Cells *next[THROW_KINDS];
    for (int kind = 0; kind < THROW_KINDS; kind++) {
        bool again = bits_throws_again(&layer->solution->rules, throws.kinds[kind].faces);
        next[kind] = again ? throwing : strip_of(layer->waiting, layer, strip);
    }
    PackBits changes[PACKS] = {0};
    for (int mover = 0; mover < formation_count(layer, layer->mine); mover++) {
        const int *starts = &layer->links.starts.items[mover * THROW_KINDS];
        Pack sums[PACKS] = {0};
        for (int kind = 0; kind < THROW_KINDS; kind++) {
            add_best_move(layer, strip, next[kind], starts + kind, throws.kinds[kind].chance, sums);
        }
        for (int pack = 0; pack < PACKS; pack++) {
            float *cells = &throwing[mover][pack * PACK];
            Pack old = *(Pack *)cells;
            set_unless_settled(cells, &sums[pack]);
            sums[pack] = *(Pack *)cells - old;
        }
        keep_greater(changes, sums);
    }
    float greatest = 0;
    for (int lane = 0; lane < STRIP; lane++) {
        greatest = fmaxf(greatest, ((Pack)changes[lane / PACK])[lane % PACK]);
    }
    return greatest;
}

static void reflect_square(Cells *to, Cells *from) {
    for (int row = 0; row < STRIP; row++) {
        for (int lane = 0; lane < STRIP; lane += PACK) {
            Cells *at = from + lane;
            Pack chances = 1 - (Pack){at[0][row], at[1][row], at[2][row], at[3][row],
                                      at[4][row], at[5][row], at[6][row], at[7][row]};
            set_unless_settled(&to[row][lane], &chances);
        }
    }
}

VECTOR_FUNCTION(void, layer_reflect, (Layer * layer, const Layer *opposite, int strip),
                (layer, opposite, strip)) {
    Cells *waiting = strip_of(layer->waiting, layer, strip);
    for (int square = 0; square < opposite->strips; square++) {
        reflect_square(waiting + square * STRIP,
                       strip_of(opposite->throwing, opposite, square) + strip * STRIP);
    }
}

void layer_store(const Layer *layer, int strip, uint16_t *table) {
    Cells *throwing = strip_of(layer->throwing, layer, strip);
    int width = strip_width(layer, strip);
    for (int mover = 0; mover < formation_count(layer, layer->mine); mover++) {
        uint16_t *cells = table + (size_t)mover * (size_t)formation_count(layer, layer->theirs) + strip * STRIP;
        for (int lane = 0; lane < width; lane++) {
            cells[lane] = (uint16_t)lrintf(fabsf(throwing[mover][lane]) * SOLUTION_CERTAIN);
        }
    }
}
