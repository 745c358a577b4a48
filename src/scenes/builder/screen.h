/* What building alone and building together have in common: the screen's layout, the mound with its tray and
 * cards, and the saving of every edit. */
#ifndef SIG_SCENES_BUILDER_SCREEN_H
#define SIG_SCENES_BUILDER_SCREEN_H

#include "app/app.h"
#include "scenes/builder/obstacle_card.h"
#include "scenes/builder/odds_card.h"

enum { SLIDER_LINE = 22 };

typedef struct {
    Box toolbar;
    Box tray;
    Box view;
    Box length;
    Box guide;
    Box card;
} ScreenLayout;

typedef struct {
    App *app;
    Editor editor;
    LiveOdds odds;
    TrackView view;
    ObstacleCard card;
    Scroll odds_scroll;
    Slot slot;
    bool is_draft;       /* the builder reopens on it */
    bool unsaved;        /* there are edits that are not on the shelf */
    bool save_failed;    /* so it is not tried again until the next edit */
    int wanted_holes;    /* a length too short for the obstacles, while it is being asked about; or 0 */
    bool always_squeeze; /* the answer last time */
} BuilderScreen;

/* The track is copied. With a slot of {0} the first edit makes a new file. */
void screen_open(BuilderScreen *screen, App *app, const Track *track, Slot slot, int players);
void screen_close(BuilderScreen *screen);
/* Writes the track to its slot now. A failure gets a notice. */
bool screen_save(BuilderScreen *screen);
/* For Scene.secure. */
const char *screen_secure(BuilderScreen *screen);
/* Pops the scene; it asks first if the edits cannot be saved. */
void screen_leave(BuilderScreen *screen);

/* A pass begins with this, which lays out the screen and draws the sand, and ends with screen_end. */
ScreenLayout screen_begin(BuilderScreen *screen, Ui *ui, bool with_length);
/* The tray and the mound. Unless `open`, they are only to look at. */
void screen_run_ground(BuilderScreen *screen, Ui *ui, const ScreenLayout *layout, bool open);
void screen_run_length(BuilderScreen *screen, Ui *ui, Box box);
/* The card of the selected obstacle. Returns false if there is none, so that the box is free for another. */
bool screen_run_obstacle_card(BuilderScreen *screen, Ui *ui, Box box);
/* Cuts Undo and Redo off the end of the row. */
void screen_run_history(BuilderScreen *screen, Ui *ui, Box *row);
/* One sentence on what to do now; `idle` is the one for when nothing else needs saying. */
void screen_draw_guide(const BuilderScreen *screen, Ui *ui, Box box, const char *idle);
void screen_end(BuilderScreen *screen, Ui *ui);

#endif
