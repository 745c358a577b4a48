/* The journey's scene: a map of its legs, beside a card on the one that is chosen. */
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
    float walked; /* how far along the trail the traveller is drawn, in legs */
    double walked_at;
} Journey;

void journey_run_map(Journey *journey, Ui *ui, Box area);
/* Reads the progress from the ledger. */
void journey_refresh(Journey *journey);
Scene *traveller_scene(App *app);
/* A PlayHook, whose context is the Journey. */
Scene *journey_result_scene(App *app, const Record *record, void *context);
/* An animal's face in a round frame. */
void journey_draw_face(App *app, Ui *ui, Box box, Character character, Colour rim);

#endif
