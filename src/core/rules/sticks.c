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

int sticks_nth(const Sticks *sticks, uint64_t seed, int n) {
    return sticks_fall(sticks, random_mix(random_mix(seed) ^ random_mix((uint64_t)n)));
}
