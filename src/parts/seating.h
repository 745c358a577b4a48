/* The list of players in New game: their names, pieces and whether each is a computer. */
#ifndef SIG_PARTS_SEATING_H
#define SIG_PARTS_SEATING_H

#include "app/app.h"
#include "ui/scroll.h"

/* Edits the table that the settings keep for their game. Start with {.app = ...}. */
typedef struct {
    App *app;
    Scroll scroll;
    int asking; /* the seat that a dialog is open for */
} Seating;

void seating_run(Seating *seating, Ui *ui, Box box);
/* Why this table cannot play, or NULL if it can. */
const char *seating_problem(const Table *table, GameKind kind);
/* The table as it sits down: nobody has won yet. */
Table seating_complete(const Table *table);

#endif
