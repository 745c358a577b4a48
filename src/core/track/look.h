/* The pictures that an obstacle can wear. A look has no bearing on what the obstacle does. */
#ifndef SIG_TRACK_LOOK_H
#define SIG_TRACK_LOOK_H

typedef enum {
    LOOK_SUITED, /* none was chosen */
    LOOK_TWIGS,
    LOOK_THORNS,
    LOOK_ROCK,
    LOOK_WELL,
    LOOK_SCORPION,
    LOOK_QUICKSAND,
    LOOK_TENT,
    LOOK_WIND,
    LOOK_PALM,
    LOOK_SNAKE,
    LOOK_MIRAGE,
    LOOK_CAMEL,
    LOOK_BURROW,
    LOOK_FIRE,
    LOOK_KEY,
    LOOK_DOOR,
    LOOK_CHARM,
    LOOK_SPRING, /* of water */
    LOOK_TOLL,
    LOOK_SIGNPOST,
    LOOK_JAR,
    LOOK_SANDSTORM,
    LOOK_SNARE,   /* a trap for the leader */
    LOOK_CARPET,  /* a lift for the last */
    LOOK_SLING,   /* aims at a chosen victim */
    LOOK_MASK,    /* a dare */
    LOOK_OSTRICH, /* a throw that counts double */
    LOOK_BEETLE,  /* walks backward */
    LOOK_BRIDGE,
    LOOK_PIT,
    LOOK_SHAFT, /* a deep well */
    LOOK_CAKE,
    LOOK_TEAPOT,
    LOOK_DRUM,
    LOOK_STAR,
    LOOK_SHIP,
    LOOK_CHEST,
    LOOK_FLAG,
    LOOK_CANNON,
    LOOK_PARROT,
    LOOK_WHALE,
    LOOK_FISH,
    LOOK_CRAB,
    LOOK_VOLCANO,
    LOOK_TREE,
    LOOK_FIR,
    LOOK_FLOWERS,
    LOOK_SNOWMAN,
    LOOK_FORT,
    LOOK_COIN,
    LOOK_GEM,
    LOOK_BOOTS,
    LOOK_FROG,
    LOOK_SHIELD,
    LOOK_BANANA,
    LOOK_HEART,
    LOOK_SWORDS,
    LOOK_CARDS,
    LOOK_LEVER,
    LOOK_WAVE,
    LOOK_HOURGLASS,
    LOOK_PENNANT,
} Look;

enum { FIRST_OUTDOOR_LOOK = LOOK_SHIP, LOOK_COUNT = LOOK_PENNANT + 1 };

#endif
