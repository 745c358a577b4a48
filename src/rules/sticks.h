/* The throwing sticks. A throw is a count of faces: white ones in rows, dark ones in the spiral. */
#ifndef SIG_RULES_STICKS_H
#define SIG_RULES_STICKS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { GAME_ROWS, GAME_SPIRAL } GameKind;

enum { ROWS_STICKS = 6, SPIRAL_STICKS = 4, MAX_STICKS = 6, MAX_STEPS = 6 };
enum { FACES_SIG = 3, FACES_CAPTURE = 0 };

int sticks_count(GameKind kind);
int sticks_steps(GameKind kind, int faces);
/* Whether the throw may bring a waiting piece in. */
bool sticks_enter(GameKind kind, int faces);
/* How many of the sticks_falls(kind) equally likely falls show this many faces. */
int sticks_ways(GameKind kind, int faces);
int sticks_falls(GameKind kind);
double sticks_chance(GameKind kind, int faces);

/* The throw that a word of random bits stands for, one bit a stick. */
int sticks_faces(GameKind kind, uint64_t bits);
/* The n-th throw of a game, from 0. It depends on nothing else, so undo cannot fish for a better one. */
int sticks_throw(GameKind kind, uint64_t seed, int n);

#endif
