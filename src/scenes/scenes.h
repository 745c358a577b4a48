/* The way into each scene. Each returns a scene for the stage, and takes any record or track that is not const.
 */
#ifndef SIG_SCENES_SCENES_H
#define SIG_SCENES_SCENES_H

#include "scenes/play/plan.h"

extern const Entrances ENTRANCES;

Scene *menu_scene(App *app);
/* Opens on the game, track and table in the settings. */
Scene *new_game_scene(App *app);
Scene *people_scene(App *app);
Scene *games_scene(App *app);
Scene *settings_scene(App *app);
Scene *keys_scene(App *app);
Scene *learn_scene(App *app);
Scene *origins_scene(App *app);
/* The rules in force in `record`, or with NULL the usual rules of both games. */
Scene *rules_scene(App *app, const Record *record);

/* Plays on from the record's cursor, with its own first seat and seed. */
Scene *play_scene(App *app, Record *record, PlayPlan plan);
/* Plays the record's table and rules from the start, with a new first seat and seed. */
Scene *play_new_scene(App *app, Record *record, PlayPlan plan);

typedef enum { LESSON_ROWS, LESSON_SPIRAL, LESSON_LIVELY } Lesson;

Scene *lesson_scene(App *app, Lesson lesson);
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
/* A dialog that copies the track as text, or saves it as a file. */
Scene *share_scene(App *app, const Track *track);

/* Draws a track with its legend, or a game's board, to a PNG file; a size of 0 is a default. It needs no
 * window. False, with the cause in the report, on failure. */
bool picture_save(Fonts *fonts, const Document *document, const char *path, int width, int height,
                  Report *report);

#endif
