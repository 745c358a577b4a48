/* What each throw is and does, as the play scene, the rules page and the tally show it. */
#ifndef SIG_PARTS_THROW_TABLE_H
#define SIG_PARTS_THROW_TABLE_H

#include "ui/widgets.h"
#include "view/sprites.h"

/* A line stands for one throw, or for both ways to throw a sitta. */
int throw_table_lines(GameKind kind);
int throw_table_faces(GameKind kind, int line);
int throw_table_line_of(GameKind kind, int faces);
/* In how many of the falls. */
int throw_table_ways(GameKind kind, int line);
/* "2 steps", "no move". */
Phrase throw_meaning(GameKind kind, int faces);
void throw_table_draw_faces(Ui *ui, Sprites *sprites, Box box, GameKind kind, int line);
/* The sticks and the name; cuts them off *box. */
void throw_table_draw_name(Ui *ui, Sprites *sprites, Box *box, GameKind kind, int line, Type type);
/* The sticks, the name, the meaning and the odds. */
void throw_table_draw_line(Ui *ui, Sprites *sprites, Box box, GameKind kind, int line, Colour ink);

#endif
