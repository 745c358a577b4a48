/* The settings that matter in the middle of a game, which the pause menu shows too. */
#ifndef SIG_SCENES_SETTINGS_H
#define SIG_SCENES_SETTINGS_H

#include "scenes/app.h"

enum { PLAY_SETTINGS_HEIGHT = 150 };

void settings_run_play(App *app, Ui *ui, Box box);

#endif
