/* What building alone and building together have in common: the screen's layout, the track with its tray and
 * cards, and the keeping of every edit. */
#ifndef SIG_SCENES_BUILDER_SCREEN_H
#define SIG_SCENES_BUILDER_SCREEN_H

#include "app/question.h"
#include "editor/draft_store.h"
#include "scenes/builder/odds_card.h"
#include "scenes/builder/tray_panel.h"

enum { SLIDER_LINE = 22 };

typedef struct {
    Box toolbar;
    Box tray;
    Box view;
    Box length;
    Box guide;
    Box card;
} ScreenLayout;

/* The card of whatever is selected. */
typedef struct {
    int hole; /* the one last shown */
    Scroll scroll;
} ObstacleCard;

typedef struct {
    int wanted;          /* a length too short for the obstacles, while it is being asked about; or 0 */
    bool always_squeeze; /* the answer last time */
    int grown_from;      /* the length before the run of edits that has just added to it, or 0 */
    int grown_step;      /* the draft's step that ended that run */
} Length;

typedef struct {
    App *app;
    Editor editor;
    DraftStore store;
    DraftStore beyond_fork; /* of the track on the other side of the draft's fork */

    LiveOdds odds;
    TrackView view;
    TrayPanel tray;
    ObstacleCard card;
    Length length;
    Scroll scroll; /* of the card that shows when nothing is selected */
    bool house_rules_open;
    bool wants_odds; /* their strip was clicked under the card of a selection */

    bool reopens; /* the builder comes back to this track until it is saved */

} BuilderScreen;

/* The track is copied. With a slot of {0} the first edit makes a new file. */
void screen_open(BuilderScreen *screen, App *app, const DraftFiles *files, int players);
void screen_close(BuilderScreen *screen);
/* For Scene.secure. */
const char *screen_secure(BuilderScreen *screen);
/* Calls `then` once the saver has caught up with the edits, so that screen_secure need not wait. */
void screen_catch_up(BuilderScreen *screen, Confirmed *then, void *data);
/* After screen_secure and one more edit: the track before that edit keeps its file, and from here on is another
 * track, which Undo leads back to. */
void screen_fork(BuilderScreen *screen);
/* Pops the scene; it asks first if the edits cannot be kept. */
void screen_leave(BuilderScreen *screen);
/* Plays the track with the players that the odds are for: from the start, or from just before a hole. */
void screen_try(BuilderScreen *screen, int hole);
/* The same, from the moment at which one effect is set off. */
void screen_try_effect(BuilderScreen *screen, EffectRef effect);

/* A pass begins with this, which lays out the screen and draws the sand, and ends with screen_end. */
ScreenLayout screen_begin(BuilderScreen *screen, Ui *ui, bool with_length);
/* The tray and the track. Unless `open`, they are only to look at. */
void screen_run_ground(BuilderScreen *screen, Ui *ui, const ScreenLayout *layout, bool open);

/* The card of what is selected. Returns false if there is none, so that the box is free for another. */
bool screen_run_selection(BuilderScreen *screen, Ui *ui, Box box);
/* Cuts Undo and Redo off the end of the row. */
void screen_run_history(BuilderScreen *screen, Ui *ui, Box *row);
void screen_end(BuilderScreen *screen, Ui *ui);

/* In guide.c: one sentence on what to do now, with `idle` for when nothing else needs saying. That may come
 * with a button, "builder.offer"; returns whether it was clicked. */
bool guide_run(BuilderScreen *screen, Ui *ui, Box box, const char *idle, const char *offer);

/* In length.c. */
void length_run(BuilderScreen *screen, Ui *ui, Box box);
/* Whether the track has just been lengthened, with obstacles that could be spread over it. */
bool length_can_spread(const BuilderScreen *screen);
void length_spread(BuilderScreen *screen);

#endif
