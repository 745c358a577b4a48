/* A small seeded generator (SplitMix64). It gives the same numbers on every machine. */
#ifndef SIG_RULES_RANDOM_H
#define SIG_RULES_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* Scrambles a number: close inputs give unrelated outputs. */
uint64_t random_mix(uint64_t value);

Random random_seeded(uint64_t seed);
uint64_t random_next(Random *random);
/* From 0 to bound - 1. */
int random_below(Random *random, int bound);
/* From low to high, both included. */
int random_between(Random *random, int low, int high);
/* From 0 up to, but not including, 1. */
float random_unit(Random *random);

#endif
