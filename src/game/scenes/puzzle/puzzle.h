/* The ways into the scene that asks for the best choice. */
#ifndef SIG_SCENES_PUZZLE_PUZZLE_H
#define SIG_SCENES_PUZZLE_PUZZLE_H

#include "app/app.h"

/* Today's puzzle, and then as many more as are wanted. */
Scene *puzzle_scene(App *app);
/* Asks again for the choice that was made at the record's cursor. */
Scene *retry_scene(App *app, const Record *record);

#endif
