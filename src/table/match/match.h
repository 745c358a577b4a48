/* A match of several rounds that a table has agreed on, with all that is needed to take it up again. Its points
 * are the ledger's. */
#ifndef SIG_MATCH_MATCH_H
#define SIG_MATCH_MATCH_H

#include "record/identity.h"
#include "storage/shelf.h"
#include "track/table_rules.h"

enum { MAX_MATCH_ROUNDS = 12, USUAL_MATCH_ROUNDS = 5, MAX_HEAD_STARTS = 3 * MAX_SEATS, MAX_DARE = 120 };

enum { POINTS_A_RIVAL = 2 };

typedef enum { MATCH_ROWS, MATCH_PICKED, MATCH_DRAWN, MATCH_GROWING } MatchKind;
typedef enum { BUILD_PASS, BUILD_PLACE, BUILD_REMOVE } BuildKind;

/* What one player does to a growing track before a race. */
typedef struct {
    BuildKind kind;
    int hole;
    Look look;
    bool hidden;
    uint8_t idea; /* the ready invention, counted from 1; 0 for the tray's obstacle of that look */
    char dare[4 * MAX_DARE + 1]; /* for a mask: its builder's own, or empty for the deck */
} Build;

/* The points with which someone joined late. */
typedef struct {
    PlayerId id;
    int points;
} HeadStart;

typedef struct {
    uint64_t id;
    uint64_t revision; /* differs after every change, in any window */
    uint64_t seed;     /* of its games, its deals and its draws */
    MatchKind kind;
    int rounds; /* as agreed */
    int round;  /* the present one, from 0 */
    bool cut_short;
    int lot; /* the seat that leads those who are level in the first round */
    Table table;
    RowsRules rows;
    TableRules rules;
    Track *track;                     /* owned; this round's, before anyone has built on it; NULL in rows */
    uint64_t game;                    /* this round's id, or 0 until it has begun */
    uint64_t raced[MAX_MATCH_ROUNDS]; /* by round, the key of its track's name */
    int build_count;
    Build builds[MAX_RACERS];
    int head_start_count;
    HeadStart head_starts[MAX_HEAD_STARTS];
    int points[MAX_SEATS]; /* by seat, before this round; filled in by ledger_match */
} Match;

/* For match_free. A growing track is given its first track, and any other race still needs one. */
Match *match_new(MatchKind kind, int rounds, const Table *table, TableRules rules, uint64_t seed);
/* Another with the same table and terms. */
Match *match_again(const Match *match, uint64_t seed);
Match *match_clone(const Match *match);
void match_free(Match *match);

GameKind match_game_kind(const Match *match);
/* False for NULL. */
bool match_is_under_way(const Match *match);
bool match_is_last_round(const Match *match);
/* The most points that this round can give for a place. */
int match_stake(const Match *match);
/* The seats, the best first; level ones take turns from round to round. */
void match_order(const Match *match, int seats[MAX_SEATS]);

/* Gives this round a track, under the rules in force. */
void match_take_track(Match *match, const Track *track);
/* Gives it one of the shipped tracks, none that it has raced, and most often a lively one. */
void match_draw_track(Match *match);
/* Between rounds. `was` gives, for each seat of the new table, its player's seat at the old one or NO_SEAT. */
void match_reseat(Match *match, const Table *table, const int was[MAX_SEATS]);
void match_give_head_start(Match *match, PlayerId id, int points);

Occasion match_occasion(const Match *match);
uint64_t match_game_seed(const Match *match);
/* This round's game with no actions, for record_free, and its file among the saved games. */
Record *match_new_game(const Match *match);
Slot match_slot(const Match *match);
/* Goes on from this round's finished game. */
void match_advance(Match *match, const Record *record);

#endif
