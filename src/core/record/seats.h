/* Changing who sits at a table, before a game. */
#ifndef SIG_RECORD_SEATS_H
#define SIG_RECORD_SEATS_H

#include "record/identity.h"

/* A bit for each guest's id. */
typedef uint32_t Guests;

int seats_of_side(const Table *table, Side side);

/* Gives the seat to a guest who is not at the table, nor among `departed`. */
void seats_vacate(Table *table, int seat, Guests departed);
/* A guest, with a free piece, on the smaller side. */
void seats_add(Table *table, Guests departed);
/* At the smallest table a guest takes their place. */
void seats_remove(Table *table, int seat, Guests departed);
/* Whoever had the piece gets this seat's in exchange. */
void seats_give_token(Table *table, int seat, Token token);
/* The next free piece; at a full table, the next one. */
void seats_change_token(Table *table, int seat);

/* The first guest's seat, or else a new one; NO_SEAT if there is neither. */
int seats_vacancy(const Table *table, int most_seats);
/* They bring their piece, unless someone with a name has it. `seat` may be the first that is not yet there. */
void seats_take(Table *table, int seat, const Player *person);
/* The same players at the table of another game, whose sides stay if its size does. */
void seats_follow(Table *table, const Table *other);

/* Whether the players of this game sit on two sides. */
bool seats_have_sides(GameKind kind);

#endif
