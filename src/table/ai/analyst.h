/* The computer's judgement of either game, behind one table of functions. Players, hints, reviews and matches
 * are built on this, and so never ask which game it is. */
#ifndef SIG_AI_ANALYST_H
#define SIG_AI_ANALYST_H

#include "ai/evaluator_ref.h"
#include "ai/hint.h"
#include "ai/manner.h"

typedef enum {
    EFFORT_GLANCE, /* microseconds */
    EFFORT_REVIEW, /* for every position of a game */
    EFFORT_HINT    /* for one */
} Effort;

typedef struct {
    double of[MAX_CAMPS]; /* by camp; a draw is shared */
    bool shared;          /* all win or lose together */
} Chances;

typedef struct Analyst Analyst;
typedef struct Policy Policy;

/* The game goes on in every position that these are given. */
typedef struct {
    void (*open)(Analyst *analyst, Engine *engine);
    void (*close)(Analyst *analyst);
    /* With the best choice made, if one is due. */
    Chances (*chances)(Analyst *analyst, const Position *position, Effort effort);
    /* These two need a choice to be due, or a thing to be usable. To use none is action_throw(0). */
    void (*rate)(Analyst *analyst, const Position *position, Level level, Random *random, Hint *hint);
    Action (*choose)(Analyst *analyst, const Position *position, Manner manner, Random *random);
    bool (*is_exact)(const Analyst *analyst, const Position *position);
    /* These need no analyst. */
    bool (*takes_skill)(const Rules *rules, const Position *position); /* the choice that is due */
    bool (*could_solve)(const Rules *rules, const Position *position);
    void (*prepare)(Engine *engine, const Rules *rules, const atomic_bool *cancel);
    Phrase (*remark)(const Rules *rules, const Position *position, Action action);
    Reason (*reason)(const Rules *rules, const Position *position, Action better, Action worse);
    /* How far along a camp is: its pieces, or the holes that it has come. */
    int (*standing)(const Rules *rules, const Position *position, int camp);
} AnalystTable;

/* For one thread. */
struct Analyst {
    const AnalystTable *table;
    const Rules *rules; /* borrowed */
    const atomic_bool *cancel;
    EvaluatorRef rows;
    Policy *race; /* made when first needed, and again whenever what the players know has changed */
    uint64_t knowledge;
};

extern const AnalystTable ROWS_ANALYST, FAMILY_ANALYST, RACE_ANALYST;

const AnalystTable *analyst_table(const Rules *rules);
/* For analyst_close. */
Analyst analyst_open(Engine *engine, const Rules *rules, const atomic_bool *cancel);
void analyst_close(Analyst *analyst);
/* The game may be over. */
Chances analyst_chances(Analyst *analyst, const Position *position, Effort effort);
/* How far a camp is behind the one that is furthest along. */
int analyst_deficit(const Rules *rules, const Position *position, int camp);

#endif
