#include "rules/sticks.h"

#include "rules/random.h"

static const int STEPS[][MAX_STICKS + 1] = {
    [GAME_ROWS] = {6, 0, 2, 1, 4, 0, 6}, [GAME_SPIRAL] = {4, 3, 0, 1, 6}};
static const int WAYS[][MAX_STICKS + 1] = {
    [GAME_ROWS] = {1, 6, 15, 20, 15, 6, 1}, [GAME_SPIRAL] = {1, 4, 6, 4, 1}};

int sticks_count(GameKind kind) {
    return kind == GAME_ROWS ? ROWS_STICKS : SPIRAL_STICKS;
}

int sticks_steps(GameKind kind, int faces) {
    return STEPS[kind][faces];
}

bool sticks_enter(GameKind kind, int faces) {
    return faces == FACES_SIG || (kind == GAME_ROWS && STEPS[kind][faces] == MAX_STEPS);
}

int sticks_ways(GameKind kind, int faces) {
    return WAYS[kind][faces];
}

int sticks_falls(GameKind kind) {
    return 1 << sticks_count(kind);
}

double sticks_chance(GameKind kind, int faces) {
    return (double)sticks_ways(kind, faces) / sticks_falls(kind);
}

int sticks_faces(GameKind kind, uint64_t bits) {
    return __builtin_popcountll(bits & (uint64_t)(sticks_falls(kind) - 1));
}

int sticks_throw(GameKind kind, uint64_t seed, int n) {
    return sticks_faces(kind, random_mix(random_mix(seed) ^ random_mix((uint64_t)n)));
}
