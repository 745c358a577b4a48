#include "rules/sticks.h"

#include "rules/random.h"

const Sticks PALM_STICKS = {ROWS_STICKS,
                            1 << ROWS_STICKS,
                            {{THROW_SITTA, 1, 6, .enters = true},
                             {THROW_HANES, 6, 0},
                             {THROW_UD, 15, 2},
                             {THROW_SIG, 20, 1, .enters = true, .again = true},
                             {THROW_ARBAA, 15, 4},
                             {THROW_TLATA, 6, 0},
                             {THROW_SITTA, 1, 6, .enters = true}}};

const Sticks SPLIT_STICKS = {SPIRAL_STICKS,
                             1 << SPIRAL_STICKS,
                             {{THROW_FOUR_LIGHT, 1, 4},
                              {THROW_ONE_DARK, 4, 3},
                              {THROW_TWO_DARK, 6, 0},
                              {THROW_THREE_DARK, 4, 1, .enters = true},
                              {THROW_FOUR_DARK, 1, 6}}};

double sticks_share(const Sticks *sticks, int faces) {
    return (double)sticks->throws[faces].ways / sticks->falls;
}

int sticks_fall(const Sticks *sticks, uint64_t bits) {
    return __builtin_popcountll(bits & (uint64_t)(sticks->falls - 1));
}

int sticks_nth(const Sticks *sticks, uint64_t seed, int n) {
    return sticks_fall(sticks, random_mix(random_mix(seed) ^ random_mix((uint64_t)n)));
}

static const Sticks *of(GameKind kind) {
    return kind == GAME_ROWS ? &PALM_STICKS : &SPLIT_STICKS;
}

int sticks_count(GameKind kind) {
    return of(kind)->count;
}

int sticks_steps(GameKind kind, int faces) {
    return of(kind)->throws[faces].steps;
}

bool sticks_enter(GameKind kind, int faces) {
    return of(kind)->throws[faces].enters;
}

int sticks_ways(GameKind kind, int faces) {
    return of(kind)->throws[faces].ways;
}

int sticks_falls(GameKind kind) {
    return of(kind)->falls;
}

double sticks_chance(GameKind kind, int faces) {
    return sticks_share(of(kind), faces);
}

int sticks_faces(GameKind kind, uint64_t bits) {
    return sticks_fall(of(kind), bits);
}

int sticks_throw(GameKind kind, uint64_t seed, int n) {
    return sticks_nth(of(kind), seed, n);
}
