/* Learning by temporal differences from games that the caller plays. */
#ifndef SIG_TOOLS_TRAIN_LEARNER_H
#define SIG_TOOLS_TRAIN_LEARNER_H

#include "ai/network/weights.h"
#include "rules/random.h"

enum { LONGEST_GAME = 2000, REMEMBERED = 1 << 15, THROWS_AN_EXPLORATION = 16 };

typedef struct {
    Features features;
    Side thrower;
    float target;
} Sample;

typedef struct {
    Sample sample;
    float glance;  /* the network's own judgement */
    bool explored; /* the move that followed was a random one */
} Step;

typedef struct Learner Learner;

struct Learner {
    NetworkKind kind;
    Network *networks[SIDES];           /* by thrower; two different ones only for the opponent model */
    int (*play_game)(Learner *learner); /* fills `game`, and returns its length */
    Random random;
    long throws;
    Step game[LONGEST_GAME];
    Sample samples[REMEMBERED]; /* the latest, drawn at random since those of one game are much alike */
};

/* For the caller to free(). */
Learner *learner_new(NetworkKind kind, Network *pebbles, Network *twigs, int (*play_game)(Learner *learner));
void learner_practise(Learner *learner, const char *name, long throws, float first_rate);

#endif
