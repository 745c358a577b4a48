/* The sticks in the air and on the sand. How they fall is cosmetic: the faces are decided beforehand. */
#ifndef SIG_VIEW_TOSS_H
#define SIG_VIEW_TOSS_H

#include "rules/random.h"
#include "view/sprites.h"

/* How a stick lies: its place in the ring, from -1 to 1 each way. */
typedef struct {
    Point at;
    float angle;
    bool counts; /* it shows the face that a throw counts */
    bool on_edge;
} Lie;

typedef struct {
    Lie from;
    Lie to;
    int spins; /* half turns in the air */
    int rolls;
    float lands; /* the share of the toss after which it is at rest */
} Flight;

/* How a game's sticks look. */
typedef struct {
    int count;
    Sprite counted; /* the first shapes of the face that a throw counts, and of the other */
    Sprite other;
    bool edges; /* its account tells of a stick that stands on its edge */
} StickSet;

typedef struct {
    StickSet set;
    Flight flights[MAX_STICKS];
    Random random;
} Toss;

StickSet toss_stick_set(GameKind kind, const Sticks *sticks);
/* The sticks lying side by side, ready: a game's usual ones, or those of these rules. */
Toss toss_ready(GameKind kind, uint64_t seed);
Toss toss_ready_for(const Rules *rules, uint64_t seed);
/* Picks the sticks up from where they lie. With `suspense` one falls long after the others: the one that
 * decides. */
void toss_throw(Toss *toss, int faces, bool suspense);
bool toss_has_edge(const Toss *toss);
/* `progress` runs from 0 to 1, when all are at rest. `ring` is in pixels. */
void toss_draw(const Toss *toss, Sprites *sprites, Canvas *canvas, Box ring, float progress);
/* A throw as a small, tidy picture of sticks in a box of pixels. */
void toss_draw_throw(Sprites *sprites, Canvas *canvas, Box box, StickSet set, int faces);
/* The same with a game's usual sticks. */
void toss_draw_faces(Sprites *sprites, Canvas *canvas, Box box, GameKind kind, int faces);

#endif
