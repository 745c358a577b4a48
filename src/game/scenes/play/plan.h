/* What the opener of the play scene asks of it. {0} is an ordinary game, saved as a new file. */
#ifndef SIG_SCENES_PLAY_PLAN_H
#define SIG_SCENES_PLAY_PLAN_H

#include "app/app.h"

/* Returns a scene to push over the game, or NULL for none. It may borrow the record. */
typedef Scene *PlayHook(App *app, const Record *record, void *context);

typedef struct {
    Slot slot;      /* its file among the saved games; a name alone makes a new file of that name */
    bool unsaved;   /* it has no file */
    bool lots;      /* lots are seen to be drawn, for the first seat that the record already has */
    bool titled;    /* a race opens with its title card, as it does with lots */
    bool visiting;  /* Back takes the place of Menu, and returns to the scene underneath */
    bool unaided;   /* no undo, hint or throwing for us */
    bool scripted;  /* only the record's undone actions may be made */
    bool coached;   /* danger is shown, and a script offers every choice and says why it wants its own */
    bool new_track; /* the result offers to keep it */

    EffectRef fires; /* for a trial: what is set off as the race opens */

    /* All of these may be NULL. */
    Phrase (*heading)(const Record *record, void *context);           /* "Round 2 of 5", over the players */
    Phrase (*teach)(const Record *record, int cursor, void *context); /* takes the place of the prompt */
    Phrase (*remark)(const Record *record, const Event *met, void *context);   /* on an obstacle's card */
    void (*score)(const Record *record, int points[MAX_SEATS], void *context); /* to show by each camp */
    PlayHook *after_action; /* when each action has been shown */
    PlayHook *result;       /* takes the place of the result dialog, each time that it would open */
    void (*go_on)(App *app, const Record *record); /* to the standings, in place of another game */
    Release *release;                              /* frees the context with the scene */
    void *context;
} PlayPlan;

#endif
