/* The way into each scene. Each returns a scene for the stage, and takes any record or track that is not const.
 */
#ifndef SIG_SCENES_SCENES_H
#define SIG_SCENES_SCENES_H

#include "app/app.h"

extern const Entrances ENTRANCES;

Scene *menu_scene(App *app);
/* Opens on the game, track and table in the settings. */
Scene *new_game_scene(App *app);
Scene *games_scene(App *app);
Scene *settings_scene(App *app);
Scene *keys_scene(App *app);
Scene *learn_scene(App *app);
Scene *origins_scene(App *app);
/* The rules in force in `record`, or with NULL the usual rules of both games. */
Scene *rules_scene(App *app, const Record *record);

typedef enum {
    OCCASION_GAME,
    OCCASION_TOGETHER, /* on a track that the table has just built, which the result offers to keep */
    OCCASION_TRIAL,    /* not saved; leaving returns to the scene underneath */
    OCCASION_LESSON
} Occasion;

/* Draws lots and plays a record that has no actions; its first seat and seed are set here. */
Scene *play_new_scene(App *app, Record *record, Occasion occasion);
/* With a slot of {0} the game is saved as a new one, at its next action. */
Scene *play_resume_scene(App *app, Record *record, Slot slot);
Scene *lesson_scene(App *app, GameKind kind);
Scene *review_scene(App *app, const Record *record);

/* With a NULL track it opens the draft that it was left on, or else a new one. A slot of {0} makes a copy. */
Scene *builder_scene(App *app, Track *track, Slot slot);
/* The table takes turns to place obstacles, starting from a bare track of this one's length, and then races. */
Scene *together_scene(App *app, const Track *track, const Table *table);

typedef enum {
    GALLERY_BROWSE,
    GALLERY_PICK /* choosing a track puts it in the settings and pops the gallery */
} GalleryUse;

Scene *gallery_scene(App *app, GalleryUse use);

/* Draws a track with its legend, or a game's board, to a PNG file; a size of 0 is a default. It needs no
 * window. False, with the cause in the report, on failure. */
bool picture_save(Fonts *fonts, const Document *document, const char *path, int width, int height,
                  Report *report);

#endif
