/* The settings that matter in the middle of a game, which the pause menu shows too. */
#ifndef SIG_PARTS_PLAY_SETTINGS_H
#define SIG_PARTS_PLAY_SETTINGS_H

#include "app/app.h"

void play_settings_run(App *app, Ui *ui, Box *column);

/* Controls that see to it that a change is saved. */
void setting_toggle(App *app, Ui *ui, const char *id, Box *column, const char *label, bool *value);
int setting_choice(App *app, Ui *ui, const char *id, Box row, const char *const labels[], int count,
                   int chosen);

#endif
