/* The ledger added up: the evening, the match, and each person's record. Nothing here is kept. */
#ifndef SIG_LEDGER_SCORE_H
#define SIG_LEDGER_SCORE_H

#include "ledger/ledger.h"

/* Past the limit, those who have been away longest are not shown. */
enum { MAX_STANDINGS = 3 * MAX_SEATS, RECENT_GAMES = MAX_MATCH_ROUNDS };

typedef struct {
    Player player; /* with its id and animal set */
    int person;    /* NOBODY for someone seated who has never played */
    int seat;      /* which numbers a guest */
    bool seated;
    int points;
    int rank;                          /* from 1; level players share the better one */
    const Share *recent[RECENT_GAMES]; /* the latest first; NULL where they did not play */
    int catches, luck, stuck, hits, comeback;
} Standing;

/* It borrows from the ledger, so make it in the pass that shows it. */
typedef struct {
    int games;
    const Outcome *latest;
    int count;
    Standing standings[MAX_STANDINGS]; /* the best first */
} Score;

/* Those at `table`, which may be NULL, are in it even with no points. */
Score score_of_evening(const Ledger *ledger, const Table *table);
/* Empty if there has been none. A round that is finished counts at once. */
Score score_of_match(const Ledger *ledger);
/* NULL if they are not in it. */
const Standing *score_find(const Score *score, PlayerId id);
Phrase standing_name(const Standing *standing);

/* The latest match with its players' present names and points, for match_free; NULL if there has been none. */
Match *ledger_match(const Ledger *ledger);

typedef struct {
    int games;
    int wins;
    int matches_won;
    int evening; /* points */
} Career;

/* For each of the ledger's people; the caller frees it. */
Career *score_careers(const Ledger *ledger);
/* "Won 5 of 12 games · 1 match won". */
Phrase career_words(const Career *career);

typedef struct {
    int ahead;
    int behind;
} Rivalry;

/* How this person has fared against each of the ledger's people; the caller frees it. */
Rivalry *score_rivalries(const Ledger *ledger, int person);

#endif
