/* The players at a table, to edit: their names, pieces and whether each is a computer, and the people who could
 * join them. */
#ifndef SIG_PARTS_SEATING_H
#define SIG_PARTS_SEATING_H

#include "app/question.h"
#include "record/seats.h"
#include "ui/layout.h"

typedef struct {
    App *app;
    Table *table; /* borrowed */
    GameKind kind;
    Guests departed; /* whose ids no new guest may have */
    /* Each seat's place at the opening, or NO_SEAT once someone else has it. */
    int began_as[MAX_SEATS];

    /* A name reaches the table only when it is finished. */
    int typing; /* its seat, or NO_SEAT */
    char typed[NAME_SIZE];
    bool changed; /* since seating_run last said so */
    int asking;   /* the seat that a dialog is open for */
    Phrase labels[2];
    Pick picks[2];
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
/* Takes in a name that is still being typed. False if the table must first be asked about it. */
bool seating_finish_name(Seating *seating);
/* The table as a game begins: those with new names join the list of people. */
Table seating_sit_down(const Seating *seating);
const char *seating_level_name(Level level);

/* `was` is Seating's began_as. */
typedef void Reseated(void *context, const Table *table, const int was[MAX_SEATS]);

typedef struct {
    Table table;
    GameKind kind;
    const char *note; /* translated, or NULL */
    Guests departed;
    Reseated *done;
    void *context;
} Reseating;

/* The dialog in which people join and leave between games. New game remembers what comes of it. */
Scene *reseating_scene(App *app, Reseating reseating);

#endif
