/* The settings that matter in the middle of a game, which the pause menu shows too. */
#ifndef SIG_PARTS_PLAY_SETTINGS_H
#define SIG_PARTS_PLAY_SETTINGS_H

#include "app/app.h"

enum { PLAY_SETTINGS_HEIGHT = 150 };

void settings_run_play(App *app, Ui *ui, Box box);

#endif
