/* The card of the selected obstacle: its rule as a sentence, and every part of it to change. */
#ifndef SIG_SCENES_BUILDER_INSPECTOR_H
#define SIG_SCENES_BUILDER_INSPECTOR_H

#include "scenes/builder/workbench.h"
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
} Inspector;

/* The bench must have an obstacle selected. */
void inspector_run(Inspector *inspector, Ui *ui, Box box, Workbench *bench);
/* The part of it that changes the effect. It cuts what it needs off *box. */
void inspector_run_effect(Inspector *inspector, Ui *ui, Box *box, Workbench *bench);

/* A field for a name or saying in the track. Sig's own words show translated until they are changed. */
bool track_field(Ui *ui, const char *id, Box box, char *text, int limit, const char *hint);

#endif
