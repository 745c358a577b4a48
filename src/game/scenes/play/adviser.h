/* The computer's part in a game, off the drawing thread: its moves, its hints, and the tables behind them. */
#ifndef SIG_SCENES_PLAY_ADVISER_H
#define SIG_SCENES_PLAY_ADVISER_H

#include "ai/hint.h"
#include "app/app.h"

/* Start with {0}. */
typedef struct {
    Job *tables;
    Job *choosing;
    Job *hinting;
} Adviser;

/* Drops any answer about the position that has just been left. */
void adviser_forget(Adviser *adviser);
void adviser_free(Adviser *adviser);

/* The choice of the computer whose turn it is. It starts to think at the first call; false until it is done. */
bool adviser_choice(Adviser *adviser, App *app, const Record *record, Action *action);
void adviser_ask(Adviser *adviser, App *app, const Record *record);
/* NULL until the hint that was asked for is ready. */
const Hint *adviser_hint(const Adviser *adviser);

#endif
