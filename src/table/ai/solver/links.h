/* Which formation each throw can turn into which. The enemy has no part in that, except that a piece of its
 * own, standing in a queue, holds up the shuffle. */
#ifndef SIG_AI_SOLVER_LINKS_H
#define SIG_AI_SOLVER_LINKS_H

#include "ai/rows/board.h"
#include "ai/solver/formations.h"
#include "system/cancel.h"
#include "system/simd.h"

typedef struct {
    int count;
    int capacity;
    int *items;
} Numbers;

/* The links of formation f and throw kind k run from starts[f * THROW_KINDS + k] to the next start. A throw
 * with no move links a formation to itself. A link below 0 depends on the enemy: see links_follow. */
typedef struct {
    Numbers starts;
    Numbers targets;
    Numbers held_up; /* for each link below 0, a formation for each raid */
    Numbers raids;   /* the different sets of pieces that the enemy can have on the mover's threshold */
    Numbers raid_of; /* by enemy formation */
} Links;

/* For links_free. They are incomplete if it was cancelled. */
Links links_make(const RowsRules *rules, const Formations *movers, const Formations *enemies,
                 const atomic_bool *cancel);
void links_free(Links *links);

/* The formation that a link below 0 leads to against this enemy formation. */
static inline int links_follow(const Links *links, int link, int enemy) {
    return links->held_up.items[~link + links->raid_of.items[enemy]];
}

#endif
