/* The podium: three mounds in the sand, on which the best take their places. */
#ifndef SIG_SCENES_EVENING_MOUNDS_H
#define SIG_SCENES_EVENING_MOUNDS_H

#include "parts/scoreboard.h"
#include "view/sand.h"

/* When the winner has landed, and when all is at rest again. */
#define MOUNDS_WON_AT 3.0F
#define MOUNDS_STILL_AT 5.6F

/* The sand for a podium in this area. */
SandPlan mounds_plan(const Ui *ui, Box area, Hour hour);
/* As it is so many seconds after it began. `title` shows once the winner has landed. */
void mounds_draw(App *app, Ui *ui, Box area, const Score *score, const char *title, float seconds);

#endif
