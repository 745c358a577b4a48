/* What building alone and building together have in common: the screen's layout, the mound with its tray and
 * cards, and the saving of every edit. */
#ifndef SIG_SCENES_BUILDER_WORKSHOP_H
#define SIG_SCENES_BUILDER_WORKSHOP_H

#include "scenes/app.h"
#include "scenes/builder/inspector.h"
#include "scenes/builder/odds_card.h"

enum { SLIDER_LINE = 22 };

typedef struct {
    Box toolbar;
    Box tray;
    Box mound;
    Box length;
    Box guide;
    Box card;
} WorkshopLayout;

typedef struct {
    App *app;
    Workbench bench;
    Gauge gauge;
    Mound mound;
    Inspector inspector;
    Scroll odds_scroll;
    Slot slot;
    bool is_draft;       /* the builder reopens on it */
    bool unsaved;        /* there are edits that are not on the shelf */
    bool save_failed;    /* so it is not tried again until the next edit */
    int wanted_holes;    /* a length too short for the obstacles, while it is being asked about; or 0 */
    bool always_squeeze; /* the answer last time */
} Workshop;

/* The track is copied. With a slot of {0} the first edit makes a new file. */
void workshop_open(Workshop *shop, App *app, const Track *track, Slot slot, int players);
void workshop_close(Workshop *shop);
/* Writes the track to its slot now. A failure gets a notice. */
bool workshop_save(Workshop *shop);
/* For Scene.secure. */
const char *workshop_secure(Workshop *shop);
/* Pops the scene; it asks first if the edits cannot be saved. */
void workshop_leave(Workshop *shop);

/* A pass begins with this, which lays out the screen and draws the sand, and ends with workshop_end. */
WorkshopLayout workshop_begin(Workshop *shop, Ui *ui, bool with_length);
/* The tray and the mound. Unless `open`, they are only to look at. */
void workshop_run_ground(Workshop *shop, Ui *ui, const WorkshopLayout *layout, bool open);
void workshop_run_length(Workshop *shop, Ui *ui, Box box);
/* The card of the selected obstacle. Returns false if there is none, so that the box is free for another. */
bool workshop_run_inspector(Workshop *shop, Ui *ui, Box box);
/* Cuts Undo and Redo off the end of the row. */
void workshop_run_history(Workshop *shop, Ui *ui, Box *row);
/* One sentence on what to do now; `idle` is the one for when nothing else needs saying. */
void workshop_draw_guide(const Workshop *shop, Ui *ui, Box box, const char *idle);
void workshop_end(Workshop *shop, Ui *ui);

#endif
