/* The players at a table, to edit: their names, pieces and whether each is a computer, and the people who could
 * join them. */
#ifndef SIG_PARTS_SEATING_H
#define SIG_PARTS_SEATING_H

#include "app/roster.h"

typedef struct {
    App *app;
    Table *table; /* borrowed */
    GameKind kind;
    Roster roster;
    int asking; /* the seat that a dialog is open for */
    bool answered;
    /* Each seat's place at the opening, or NO_SEAT for one added or emptied since. */
    int began_as[MAX_SEATS];
} Seating;

/* Call it again for another table, or when the list of people may have changed. It owns nothing. */
void seating_open(Seating *seating, App *app, Table *table, GameKind kind);
/* Brings the players to the table of another game, unless they would not all fit or would turn out a larger
 * one. */
void seating_move(const Seating *seating, Table *table, GameKind kind);
/* Content for a card. Returns whether the table has changed. */
bool seating_run(Seating *seating, Ui *ui, Box *column);
/* Why this table cannot play, or NULL if it can. */
const char *seating_problem(const Seating *seating);
/* The table as a game begins: those with new names join the list of people, and nobody has won yet. */
Table seating_sit_down(const Seating *seating);

const char *seating_level_name(Level level);

#endif
