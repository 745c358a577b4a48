/* What the records say of an evening or a match, beyond its score. An award goes only to one who stands out
 * alone. */
#ifndef SIG_LEDGER_AWARDS_H
#define SIG_LEDGER_AWARDS_H

#include "ledger/score.h"

typedef enum { AWARD_TRAPPER, AWARD_COMEBACK, AWARD_LUCKIEST, AWARD_STUCK, AWARD_HITTER } AwardKind;

enum { AWARD_COUNT = AWARD_HITTER + 1 };

typedef struct {
    AwardKind kind;
    int amount;
    const Standing *winner;
} Award;

/* Returns how many there are. */
int awards_of(const Score *score, Award awards[AWARD_COUNT]);
const char *award_title(AwardKind kind);
Phrase award_reason(Award award);

#endif
