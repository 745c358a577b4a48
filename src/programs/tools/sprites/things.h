/* Everything that is drawn. Each function adds its thing to a model; takes count from 1. */
#ifndef SIG_TOOLS_SPRITES_THINGS_H
#define SIG_TOOLS_SPRITES_THINGS_H

#include "tools/sprites/shapes.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

enum { PIECE_TAKES = 6, STICK_TAKES = 3 };

typedef enum { STICK_GREEN, STICK_WHITE, STICK_EDGE, STICK_DARK, STICK_LIGHT, STICK_PAINTED } StickFace;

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
void look_spring(Model *model);
void look_pit(Model *model);
void look_sandstorm(Model *model);
void hidden_mound(Model *model);
void dust_puff(Model *model);

/* creatures.c */
void hunter_hyena(Model *model);
void hunter_ogress(Model *model);
void look_ostrich(Model *model);
void look_beetle(Model *model);

/* faces.c */
void face_fennec(Model *model);
void face_jerboa(Model *model);
void face_hedgehog(Model *model);
void face_tortoise(Model *model);
void face_gazelle(Model *model);
void face_camel(Model *model);
void face_owl(Model *model);
void face_jackal(Model *model);

/* treasures.c */
void item_water(Model *model);
void item_key(Model *model);
void item_charm(Model *model);
void look_key(Model *model);
void look_charm(Model *model);
void look_star(Model *model);
void look_mask(Model *model);
void look_carpet(Model *model);

/* pottery.c */
void look_jar(Model *model);
void look_teapot(Model *model);
void look_drum(Model *model);
void look_cake(Model *model);
void look_shaft(Model *model);

/* carpentry.c */
void look_door(Model *model);
void look_toll(Model *model);
void look_signpost(Model *model);
void look_bridge(Model *model);
void look_sling(Model *model);
void look_snare(Model *model);

/* seaside.c */
void look_ship(Model *model);
void look_chest(Model *model);
void look_flag(Model *model);
void look_cannon(Model *model);
void look_parrot(Model *model);
void look_whale(Model *model);
void look_fish(Model *model);
void look_crab(Model *model);

/* landmarks.c */
void look_volcano(Model *model);
void look_tree(Model *model);
void look_fir(Model *model);
void look_flowers(Model *model);
void look_snowman(Model *model);
void look_fort(Model *model);

/* playthings.c */
void look_coin(Model *model);
void look_gem(Model *model);
void look_boots(Model *model);
void look_frog(Model *model);
void look_shield(Model *model);
void look_banana(Model *model);
void look_heart(Model *model);
void look_swords(Model *model);
void look_cards(Model *model);
void look_lever(Model *model);
void look_wave(Model *model);
void look_hourglass(Model *model);
void look_pennant(Model *model);

/* icon.c */
void icon_build(Model *model);

#endif
