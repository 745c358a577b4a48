/* The throwing sticks. A throw is a count of faces: white ones in rows, dark ones in the spiral. */
#ifndef SIG_RULES_STICKS_H
#define SIG_RULES_STICKS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { GAME_ROWS, GAME_SPIRAL } GameKind;

enum { GAME_KIND_COUNT = GAME_SPIRAL + 1 };
enum { ROWS_STICKS = 6, SPIRAL_STICKS = 4, SPIRAL_THROWS = SPIRAL_STICKS + 1, MAX_STICKS = 8, MAX_STEPS = 12 };
enum { FACES_SIG = 3, FACES_CAPTURE = 0 };

typedef enum {
    THROW_SITTA,
    THROW_HANES,
    THROW_UD,
    THROW_SIG,
    THROW_ARBAA,
    THROW_TLATA,
    THROW_FOUR_LIGHT,
    THROW_ONE_DARK,
    THROW_TWO_DARK,
    THROW_THREE_DARK,
    THROW_FOUR_DARK,
    THROW_NO_WHITE /* a throw with no name of its own is this, plus its white faces */
} ThrowName;

typedef struct {
    ThrowName name;
    int ways; /* how many of the equally likely falls show it */
    int steps;
    bool enters; /* it may bring a waiting piece in */
    bool again;  /* it earns another throw */
    bool rests;  /* it earns one water */
} Throw;

/* Those of a game in play come from game_sticks, with its house rules. */
typedef struct {
    int count;
    int falls;
    Throw throws[MAX_STICKS + 1]; /* by count of faces */
    bool painted;                 /* on their round faces, with patterns */
} Sticks;

/* As the two accounts have them. */
extern const Sticks PALM_STICKS, SPLIT_STICKS;

double sticks_share(const Sticks *sticks, int faces);
/* The throw that a word of random bits stands for, one bit a stick. */
static inline int sticks_fall(const Sticks *sticks, uint64_t bits) {
    /* The bits set in each number to 15, one a digit: a plain x86-64 has no instruction to count them. */
    const uint64_t COUNTS = UINT64_C(0x4332322132212110);
    bits &= (uint64_t)sticks->falls - 1;
    return (int)((COUNTS >> 4 * (bits % 16) & 15) + (COUNTS >> 4 * (bits / 16) & 15));
}

/* The n-th throw of a game, from 0. It depends on nothing else, so undo cannot fish for a better one. */
int sticks_nth(const Sticks *sticks, uint64_t seed, int n);

#endif
