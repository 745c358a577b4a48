/* The way into each scene. Each returns a scene for the stage, and takes any record or track that is not const.
 */
#ifndef SIG_SCENES_SCENES_H
#define SIG_SCENES_SCENES_H

#include "print/tiling.h"
#include "scenes/play/plan.h"

extern const Entrances ENTRANCES;

/* Keeps the tracks that arrive and shows the last, or resumes a game. A bad file gets a notice. */
void arrival_open(App *app, const char *drop);
/* The same for one file, but a track opens in the builder. */
void arrival_edit(App *app, const char *path);

Scene *menu_scene(App *app);
/* Opens on the game, track and table in the settings. */
Scene *new_game_scene(App *app);
Scene *people_scene(App *app);
Scene *games_scene(App *app);
Scene *settings_scene(App *app);
Scene *keys_scene(App *app);
Scene *journey_scene(App *app);
/* The journey, going straight on to this game of one of its legs. */
Scene *journey_game_scene(App *app, Record *record, Slot slot);
Scene *learn_scene(App *app);
Scene *origins_scene(App *app);
/* The rules in force in `record`, or with NULL the usual rules of both games. */
Scene *rules_scene(App *app, const Record *record);

/* Plays on from the record's cursor, with its own first seat and seed. */
Scene *play_scene(App *app, Record *record, PlayPlan plan);
/* A game from a file, as what it is: a leg of the journey, the match's round, or an ordinary game. */
Scene *saved_game_scene(App *app, Record *record, Slot slot);
/* Plays the record's table and rules from the start, with a new first seat and seed. */
Scene *play_new_scene(App *app, Record *record, PlayPlan plan);
/* The card that opens a race, as a dialog. */
Scene *title_scene(App *app, const Track *track);

typedef enum { LESSON_ROWS, LESSON_SPIRAL, LESSON_LIVELY } Lesson;

Scene *lesson_scene(App *app, Lesson lesson);
Scene *review_scene(App *app, const Record *record);

/* With a NULL track it opens the draft that it was left on, or else a new one. A slot of {0} makes a copy. */
Scene *builder_scene(App *app, Track *track, Slot slot);
/* The table takes turns to place obstacles, starting from a bare track, and then races. */
Scene *together_scene(App *app, const Table *table);

typedef enum {
    GALLERY_BROWSE,
    GALLERY_PICK /* choosing a track puts it in the settings and pops the gallery */
} GalleryUse;

/* For one who picks by other rules than those in the settings, and needs to know whether a track was picked. */
typedef struct {
    TableRules rules;
    bool picked;
} Picking;

/* `picking` may be NULL. */
Scene *gallery_scene(App *app, GalleryUse use, Picking *picking);
Scene *gallery_scene_at(App *app, Shelf shelf, const Slot *slot);
/* Dialogs that copy a track as text or save it as a file; and that make a PDF or a picture of it. The first
 * leads to the second. */
Scene *share_scene(App *app, const Track *track);
Scene *print_scene(App *app, const Track *track);

typedef struct {
    int width; /* of a PNG; 0 for a default */
    int height;
    Paper paper; /* both of a PDF */
    bool coloured;
} PictureForm;

bool picture_is_pdf(const char *path);
/* Draws a track with its legend, or a game's board, to a PNG or a PDF as the path's ending says. It needs no
 * window, and is safe on any thread. False, with the cause in the report, on failure. */
bool picture_save(const Document *document, const char *path, PictureForm form, Report *report);

#endif
