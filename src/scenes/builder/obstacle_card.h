/* The card of the selected obstacle: its rule as a sentence, and every part of it to change. */
#ifndef SIG_SCENES_BUILDER_OBSTACLE_CARD_H
#define SIG_SCENES_BUILDER_OBSTACLE_CARD_H

#include "scenes/builder/editor.h"
#include "ui/scroll.h"
#include "view/sprites.h"

/* Start with the first field. */
typedef struct {
    Sprites *sprites; /* borrowed */
    Scroll scroll;
    float sentence_height;
    int hole;        /* the one last shown */
    bool looks_open; /* the looks are laid out to choose from */
    Part kinds_open; /* the reward or penalty whose kinds are; PART_EFFECT for neither */
} ObstacleCard;

/* The editor must have an obstacle selected. */
void obstacle_card_run(ObstacleCard *card, Ui *ui, Box box, Editor *editor);
/* The part of it that changes the effect. It cuts what it needs off *box. */
void obstacle_card_run_effect(ObstacleCard *card, Ui *ui, Box *box, Editor *editor);

/* A field for a name or saying in the track. Sig's own words show translated until they are changed. */
bool track_field(Ui *ui, const char *id, Box box, char *text, int limit, const char *hint);

#endif
