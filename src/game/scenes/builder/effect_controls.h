/* The controls for what the selected obstacle does. They change it directly, and their caller commits. */
#ifndef SIG_SCENES_BUILDER_EFFECT_CONTROLS_H
#define SIG_SCENES_BUILDER_EFFECT_CONTROLS_H

#include "scenes/builder/controls.h"

enum { KINDS_OFFERED = DO_THROW + 1, WHOM_OFFERED = WHO_CHOSEN + 1 };

typedef struct {
    Editor *editor;
    Sprites *sprites;
    Id *open; /* the dropdown that is */
} EffectControls;

/* Only the term that is changed most, if the effect has one: its amount, or the throws that free a piece. */
void effect_controls_run_brief(const EffectControls *controls, Ui *ui, Box *column);
/* Its kind and all its terms. */
void effect_controls_run(const EffectControls *controls, Ui *ui, Box *column);

/* In effect_parts.c. Each runs the controls of one simple effect, from its amount or from its kind on. */
void part_run_amount(const EffectControls *controls, Ui *ui, Box *column, int part);
void part_run_terms(const EffectControls *controls, Ui *ui, Box *column, int part);
void part_run(const EffectControls *controls, Ui *ui, Box kind_box, Box *column, int part);
/* The tiles of every kind, or of the simple ones. */
void effect_kind_tiles(Tile tiles[KINDS_OFFERED], bool simple);
/* An item on a tile, with a count unless that is negative. */
bool item_tile(Ui *ui, Sprites *sprites, const char *id, Box box, Item item, int count, bool selected);

#endif
