/* What a player can do: throw; choose a piece and a hole, a rival or an option; use a thing; draw a card;
 * resign; or agree to a draw. */
#ifndef SIG_RULES_ACTION_H
#define SIG_RULES_ACTION_H

#include <stdint.h>

#include "rules/obstacle.h"

enum { MAX_PATH_HOLES = MAX_WORTH + MAX_ITEMS };

/* What the game waits for. */
typedef enum {
    DUE_THROW,
    DUE_OUTCOME, /* a throw whose faces pick an outcome */
    DUE_HUNTER,  /* a throw for the hunter */
    DUE_WORTH,   /* a fresh throw that changes what my own is worth */
    DUE_DUEL,    /* my throw in a duel */
    DUE_REPLY,   /* and then my rival's, who is the one of `them` */
    DUE_MOVE,
    DUE_OPTION, /* one of those of a `choose` */
    DUE_TARGET, /* the piece that an effect befalls */
    DUE_RIVAL,  /* to remove from the last hole */
    DUE_TRICK,  /* what to make of a blank */
    DUE_CARD,   /* one of those left in a deck, by lot */
    DUE_NOTHING /* the game is over */
} Due;

typedef SMALL_ENUM{ACTION_THROW,  ACTION_MOVE,  ACTION_REMOVE, ACTION_PICK, ACTION_TARGET,
                   ACTION_RESIGN, ACTION_SPLIT, ACTION_DRAW,   ACTION_USE,  ACTION_CARD} ActionKind;

typedef struct {
    int from;
    int to;
} Move;

/* Fields that a kind does not use are 0. Seats and options count from 0. It fits two registers. */
typedef struct {
    ActionKind kind;
    int16_t faces;
    int16_t rival;  /* the seat to remove or to target */
    int16_t option; /* or a trick, a thing or a card */
    Move move;
} Action;

/* The holes that a move touches, its end included, and the water that it costs. */
typedef struct {
    int count;
    int holes[MAX_PATH_HOLES];
    int water;
} Route;

static inline bool due_is_throw(Due due) {
    return due < DUE_MOVE;
}

static inline Action action_throw(int faces) {
    return (Action){.kind = ACTION_THROW, .faces = (int16_t)faces};
}

static inline Action action_move(Move move) {
    return (Action){.kind = ACTION_MOVE, .move = move};
}

static inline Action action_remove(int rival) {
    return (Action){.kind = ACTION_REMOVE, .rival = (int16_t)rival};
}

static inline Action action_pick(int option) {
    return (Action){.kind = ACTION_PICK, .option = (int16_t)option};
}

static inline Action action_target(int rival) {
    return (Action){.kind = ACTION_TARGET, .rival = (int16_t)rival};
}

static inline Action action_resign(void) {
    return (Action){.kind = ACTION_RESIGN};
}

/* One piece leaves its stack. */
static inline Action action_split(Move move) {
    return (Action){.kind = ACTION_SPLIT, .move = move};
}

static inline Action action_draw(void) {
    return (Action){.kind = ACTION_DRAW};
}

static inline Action action_use(int thing) {
    return (Action){.kind = ACTION_USE, .option = (int16_t)thing};
}

static inline Action action_card(int card) {
    return (Action){.kind = ACTION_CARD, .option = (int16_t)card};
}

static inline bool action_equal(Action a, Action b) {
    return a.kind == b.kind && a.faces == b.faces && a.move.from == b.move.from && a.move.to == b.move.to &&
           a.rival == b.rival && a.option == b.option;
}

#endif
