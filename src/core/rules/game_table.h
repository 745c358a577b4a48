/* What each game gives to game.c, which does all that they have in common. */
#ifndef SIG_RULES_GAME_TABLE_H
#define SIG_RULES_GAME_TABLE_H

#include "rules/game.h"

typedef struct {
    int most_seats;
    bool resigns; /* it has two camps, and either may give up */
    void (*start)(const Rules *rules, Position *position);
    int (*camps)(const Rules *rules);
    int (*camp_of)(const Rules *rules, int seat);
    const Sticks *(*plain_sticks)(const Rules *rules);
    Sticks (*sticks)(const Rules *rules);
    bool (*has_duels)(const Rules *rules);
    HoleName (*hole_name)(const Rules *rules, int hole);
    int (*list_pieces)(const Rules *rules, const Position *position, Piece pieces[MAX_PIECES]);
    /* Until the game is over. */
    Due (*due)(const Rules *rules, const Position *position);
    Lull (*lull_of)(const Rules *rules, const Position *position);
    bool (*has_lull)(const Rules *rules, const Position *position, Lull lull);
    /* For a choice that is not among the legal ones. */
    Refusal (*why_illegal)(const Rules *rules, const Position *position, Action action);
    /* The throw is in the position. */
    void (*apply_throw)(const Rules *rules, Position *position, Events *events);
    /* While a choice is due. */
    int (*list_legal)(const Rules *rules, const Position *position, Action legal[MAX_LEGAL]);
    Route (*route)(const Rules *rules, const Position *position, Move move);
    Refusal (*why_not)(const Rules *rules, const Position *position, Piece piece);
    void (*apply_choice)(const Rules *rules, Position *position, Action action, Events *events);
    /* Once the game is won. */
    int (*place_of)(const Rules *rules, const Position *position, int camp);
} GameTable;

/* A game's file has a function of each of these names, so that one that is left out fails to compile. */
#define GAME_TABLE(most_seats, resigns)                                                                        \
    {                                                                                                          \
        most_seats, resigns, start, camps, camp_of, plain_sticks, sticks, has_duels, hole_name, list_pieces,   \
            due, lull_of, has_lull, why_illegal, apply_throw, list_legal, route, why_not, apply_choice,        \
            place_of                                                                                           \
    }

extern const GameTable ROWS_TABLE, RACE_TABLE;

/* NO_CAMP for a draw. */
void game_end(Position *position, int winner, Events *events);

#endif
