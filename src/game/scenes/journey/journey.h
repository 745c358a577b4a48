/* The journey's scene: a map of its legs, beside a card on the one that is chosen. */
#ifndef SIG_SCENES_JOURNEY_JOURNEY_H
#define SIG_SCENES_JOURNEY_JOURNEY_H

#include "app/page.h"
#include "journey/progress.h"

/* What becomes of the chosen leg with no click. */
typedef enum { ONSET_NONE, ONSET_RESUME, ONSET_AFRESH } Onset;

typedef struct {
    Scene scene;
    Progress progress;
    bool unfinished[LEG_COUNT]; /* its saved game is still being played */
    int selected;
    Onset onset;
    float walked; /* how far along the trail the traveller is drawn, in legs */
    double walked_at;
} Journey;

void journey_run_map(Journey *journey, Ui *ui, Box area);
/* Counts a game of the chosen leg, and saves the progress if it has changed. */
void journey_note(Journey *journey, const Record *record);
/* A PlayHook, whose context is the Journey. */
Scene *journey_result_scene(App *app, const Record *record, void *context);
/* An animal's face in a round frame. */
void journey_draw_face(App *app, Ui *ui, Box box, Character character, Colour rim);

#endif
