/* The ways into the scene that asks for the best choice, and explains it. */
#ifndef SIG_SCENES_PUZZLE_PUZZLE_H
#define SIG_SCENES_PUZZLE_PUZZLE_H

#include "app/app.h"

/* Words are for gettext. Only the title is needed, and a game or a seed. */
typedef struct {
    const char *title;
    const char *question;
    const char *moral; /* what the answer teaches */
    Record *game;      /* owned; a choice is due at its cursor, and any action after that is the one played */
    uint64_t seed;
    bool told;     /* the answer is not asked for */
    bool coached;  /* danger is shown while it is */
    Riddle riddle; /* for the traveller's ledger, if it has a day */
    const char *next_label;
    Scene *(*next)(App *app, int number); /* takes the scene's place; with NULL it goes back */
    int number;
} Problem;

Scene *problem_scene(App *app, Problem problem);

/* The puzzle of a day, counted from 1970, and then as many more as are wanted. */
Scene *puzzle_scene(App *app, int day);
/* These two are about the choice that was made at the record's cursor: to try it again, or to be told why. */
Scene *retry_scene(App *app, const Record *record);
Scene *why_scene(App *app, const Record *record);
/* Reads the game in which the blunder was made, and sets it. */
void puzzle_open_blunder(Scene *from, const Riddle *riddle);

#endif
