/* Everything that is drawn. Each function adds its thing to a model; takes count from 1. */
#ifndef SIG_TOOLS_SPRITES_THINGS_H
#define SIG_TOOLS_SPRITES_THINGS_H

#include "tools/sprites/shapes.h"

enum { PIECE_TAKES = 6, STICK_TAKES = 3 };

typedef enum { STICK_GREEN, STICK_WHITE, STICK_EDGE, STICK_DARK, STICK_LIGHT } StickFace;

/* pieces.c. Take 0 of the pebble and of the twig is the spiral's piece. */
void piece_pebble(Model *model, int take);
void piece_twig(Model *model, int take);
void piece_shell(Model *model);
void piece_date(Model *model);
void piece_bead(Model *model);
void piece_sherd(Model *model);

/* sticks.c */
void stick_build(Model *model, StickFace face, int take);

/* plants.c */
void look_twigs(Model *model);
void look_thorns(Model *model);
void look_palm(Model *model);

/* animals.c */
void look_scorpion(Model *model);
void look_snake(Model *model);
void look_camel(Model *model);

/* camp.c */
void look_rock(Model *model);
void look_well(Model *model);
void look_tent(Model *model);
void look_fire(Model *model);

/* ground.c */
void look_quicksand(Model *model);
void look_burrow(Model *model);
void look_mirage(Model *model);
void look_wind(Model *model);
void dust_puff(Model *model);

/* icon.c */
void icon_build(Model *model);

#endif
