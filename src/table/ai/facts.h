/* What a game's record says of each player, for awards. A usual game takes a few milliseconds. */
#ifndef SIG_AI_FACTS_H
#define SIG_AI_FACTS_H

#include "ai/engine.h"
#include "record/record.h"

/* In rows, `deficit` and `lowest_chance` are those of the seat's whole side. */
typedef struct {
    double luck; /* the winning chance that its throws brought it, above average throws; may be below 0 */
    int throws;
    int stuck;            /* throws spent in a hold, and turns missed */
    int hits;             /* pieces that it captured, knocked out or sent back by landing on them */
    int deficit;          /* the most that it was ever behind the leader: in holes, or in rows in pieces */
    double lowest_chance; /* of winning, at any moment; for a winner it measures the comeback in either game */
} SeatFacts;

/* Up to the record's cursor. Safe on any thread. */
void facts_of(Engine *engine, const Record *record, SeatFacts facts[MAX_SEATS]);

#endif
