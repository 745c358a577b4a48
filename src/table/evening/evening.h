/* The score that a table keeps over several games: who has sat at it, and how each game went for them. */
#ifndef SIG_EVENING_EVENING_H
#define SIG_EVENING_EVENING_H

#include "ai/facts.h"

/* Past these the oldest game is folded into the totals, and whoever has been away longest is forgotten. */
enum { MAX_MEMBERS = 2 * MAX_SEATS, MAX_ROUNDS = 100, NO_MEMBER = -1 };
enum { POINTS_A_RIVAL = 2 };

typedef struct {
    Player player;
    int seat;    /* where they last sat, which numbers a guest */
    int carried; /* points from no game that is listed */
} Member;

/* One member's part in one game. All 0 if they had none. */
typedef struct {
    int place;
    int points;  /* for the place */
    int catches; /* points from their obstacles, on a growing track */
    int luck;    /* in hundredths of a win */
    int stuck;
    int hits;
    int comeback; /* for a winner, how far behind they once were, in hundredths of a win */
} Share;

typedef struct {
    uint64_t game; /* its seed */
    Share shares[MAX_MEMBERS];
} Round;

/* All zero is a fresh start. */
typedef struct {
    int member_count;
    Member members[MAX_MEMBERS];
    int round_count;
    Round rounds[MAX_ROUNDS];
} Evening;

typedef struct {
    int member;
    int points;
    int rank; /* from 1; level members share the better one */
} Ranking;

/* The member in each seat, or NO_MEMBER. People go by their names, and guests by their pieces or seats. */
void evening_find(const Evening *evening, const Table *table, int members[MAX_SEATS]);
/* The same, taking in those who are new. */
void evening_admit(Evening *evening, const Table *table, int members[MAX_SEATS]);
/* Whether either of those put this member in one of so many seats. */
bool member_is_seated(const int members[], int seats, int member);
/* Returns whether anyone had that name. It refuses one that another member has. */
bool evening_rename(Evening *evening, const char *name, const char *new_name);
Phrase member_name(const Member *member);

/* Counts a finished game, in place of any earlier result of that same game. `facts` may be NULL. */
Round *evening_count(Evening *evening, const Record *record, const SeatFacts facts[]);
/* Returns whether the game with this seed had been counted. */
bool evening_forget(Evening *evening, uint64_t game);
/* NULL if it has not been counted. */
const Round *evening_round_of(const Evening *evening, uint64_t game);

int share_points(const Share *share);
int evening_points(const Evening *evening, int member);
/* Every member, the best first. */
void evening_standings(const Evening *evening, Ranking standings[MAX_MEMBERS]);

#endif
