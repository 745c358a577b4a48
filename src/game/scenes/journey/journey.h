/* The journey's scene: a map over the row of its legs, beside a card on the one that is chosen. */
#ifndef SIG_SCENES_JOURNEY_JOURNEY_H
#define SIG_SCENES_JOURNEY_JOURNEY_H

#include "app/page.h"
#include "journey/progress.h"

typedef struct {
    Scene scene;
    Player traveller;
    Progress progress; /* theirs */
    int selected;
    bool again;      /* the chosen leg is to begin afresh, with no click */
    Record *opening; /* owned; a saved game to go straight on to, or NULL */
    Slot opening_slot;

    Job *painting; /* its result is the map's picture */
    float scale;   /* of that picture, in pixels to a degree */
    Point looking; /* at the middle of the map, in degrees */
    double looked_at;
} Journey;

void journey_run_map(Journey *journey, Ui *ui, Box area);
/* Cuts the row of legs off the bottom. */
void journey_run_legs(Journey *journey, Ui *ui, Box *area);
/* Reads the progress from the ledger. */
void journey_refresh(Journey *journey);
/* What it takes to go on from the chosen leg. */
Phrase journey_way_on(const Journey *journey);

Scene *traveller_scene(App *app);
Scene *form_scene(App *app);
Scene *postcard_scene(App *app, Place place);
/* A PlayHook, whose context is the Journey. */
Scene *journey_result_scene(App *app, const Record *record, void *context);

/* An animal's face in a round frame. */
void journey_draw_face(App *app, Ui *ui, Box box, Character character, Colour rim);
/* One that is not yet earned is only an outline. */
void journey_draw_star(App *app, Ui *ui, Box box, bool earned);
/* Content: a star, and what it is for. */
void journey_run_star(App *app, Ui *ui, Box *column, bool earned, const char *words);

#endif
