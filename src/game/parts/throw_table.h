/* What each throw is and does, as the play scene, the rules page and the tally show it. */
#ifndef SIG_PARTS_THROW_TABLE_H
#define SIG_PARTS_THROW_TABLE_H

#include "ui/widgets.h"
#include "view/sprites.h"

enum { NO_LINE = -1 };

/* A line stands for one throw, or for two that are worth the same, as a sitta's are. The shortest move comes
 * first. */
typedef struct {
    GameKind kind;
    Sticks sticks;
    bool duel;       /* FACES_CAPTURE removes a rival from the last hole */
    bool names_only; /* an obstacle says what each throw does */
    bool tricks;     /* a blank is one */
    bool steps_only; /* nothing enters, rests or throws again, as in a duel between two players */
    int lines;
    int faces[MAX_STICKS + 1]; /* by line */
} ThrowTable;

/* By the rules in force, for a throw that is due. */
ThrowTable throw_table_in_play(const Rules *rules, Due due);
int throw_table_line_of(const ThrowTable *table, int faces);
/* In how many of the falls. */
int throw_table_ways(const ThrowTable *table, int line);

/* Its name, or its steps if it has none of its own. */
Phrase throw_short_name(Throw throw);
/* "2 steps", "no move". */
Phrase throw_meaning(const ThrowTable *table, int faces);
void throw_table_draw_faces(Ui *ui, Sprites *sprites, Box box, const ThrowTable *table, int line);
/* The sticks, the name, the meaning and the odds. */
void throw_table_draw_line(Ui *ui, Sprites *sprites, Box box, const ThrowTable *table, int line);

#endif
