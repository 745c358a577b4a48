/* The one interface over both games. The only way to change a position is to apply an action. */
#ifndef SIG_RULES_GAME_H
#define SIG_RULES_GAME_H

#include "rules/race_play.h"
#include "rules/rows.h"

enum { MIN_SEATS = 2, MAX_SEATS = 12, MAX_SEATS_A_SIDE = 6, MAX_ACTIONS = 200000 };
enum { MAX_PIECES = SIDES * MAX_COLUMNS, MAX_LEGAL = MAX_HOLES };

/* Seats count from 0 here, and from 1 in files and on screen. */
typedef struct {
    GameKind kind;
    int seats;
    int first;
    Side sides[MAX_SEATS]; /* rows */
    RowsRules rows;
    Course course; /* spiral; its effects are borrowed from the track */
} Rules;

typedef enum { STATUS_THROW, STATUS_CHOOSE, STATUS_WON, STATUS_DRAWN, STATUS_LOST } Status;

typedef struct {
    Status status;
    int seat;   /* to act, or the last to have acted once the game is over */
    int winner; /* a camp, or NO_CAMP; game_place tells if others have won too */
    int faces;  /* of the last throw */
    int throws;
    int actions;
    int last_seat[SIDES]; /* rows: who last held the sticks on each side */
    RowsBoard board;
    Hand hand; /* rows */
    Race race;
} Position;

typedef struct {
    int camp;
    int hole;
    bool waiting; /* it has not entered */
    bool held;
    uint8_t misses;
    bool returning; /* rows: from its far row */
    bool safe;      /* rows: no enemy may land on it */
    int stack;      /* rows: on the last listed of several in one hole, how many they are */
} Piece;

/* A stretch of play with next to nothing to choose, which a table may hurry through. */
typedef enum {
    LULL_NONE,
    LULL_ENTERING, /* throwing for a start */
    LULL_POOL,     /* throwing on, to finish a pool */
    LULL_DUEL,
    LULL_ALONE, /* in the last hole, where no throw can change anything */
    LULL_CHASE  /* one piece against one */
} Lull;

Position game_start(const Rules *rules);
bool game_is_over(const Position *position);
int game_camps(const Rules *rules);
int game_camp_of(const Rules *rules, int seat);
int game_most_seats(GameKind kind);
/* Whether those who share the last hole throw to put each other out. */
bool game_has_duels(const Rules *rules);
/* "h2" in rows; "17" or "12c" in the spiral. */
HoleName game_hole_name(const Rules *rules, int hole);
/* As the account has them. Their number, names and odds hold under any rules. */
const Sticks *game_usual_sticks(GameKind kind);
/* Those that these rules throw, without house rules. */
const Sticks *game_plain_sticks(const Rules *rules);
/* The players' sticks, with the house rules; and those of a throw that is for this, which may be the hunter's.
 */
Sticks game_sticks(const Rules *rules);
Sticks game_sticks_for(const Rules *rules, Due due);
Due game_due(const Rules *rules, const Position *position);
/* The lull that the seat to act is in; and whether anyone is in this one. */
Lull game_lull(const Rules *rules, const Position *position);
bool game_has_lull(const Rules *rules, const Position *position, Lull lull);

/* Lists the actions to choose from: none unless the status is STATUS_CHOOSE. */
int game_legal(const Rules *rules, const Position *position, Action legal[MAX_LEGAL]);
/* Lists the things that may be used before the throw that is due. */
int game_usable(const Rules *rules, const Position *position, Action usable[MAX_THINGS]);
/* For DUE_CARD. Like a throw, it depends on the seed and on how many came before. */
Action game_next_card(const Rules *rules, const Position *position, uint64_t seed);
/* Whether the seat to act may give up for its side, which it may at a throw or a choice of rows. */
bool game_can_resign(const Rules *rules, const Position *position);
/* A refused action changes nothing. `events` may be NULL; otherwise it is emptied first. */
Refusal game_apply(const Rules *rules, Position *position, Action action, Events *events);
/* Why this piece cannot be chosen now, or REFUSAL_NONE if it can. */
Refusal game_why_not(const Rules *rules, const Position *position, Piece piece);
/* For a legal move. */
Route game_route(const Rules *rules, const Position *position, Move move);
/* Lists the pieces still in the game, each of a stack by itself, and the hunter once it is awake. */
int game_pieces(const Rules *rules, const Position *position, Piece pieces[MAX_PIECES]);
/* From 1, level camps sharing the better place; 0 unless the game has been won. */
int game_place(const Rules *rules, const Position *position, int camp);

#endif
