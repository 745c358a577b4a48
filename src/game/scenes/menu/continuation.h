/* The menu's Continue. The saver finds its game, and reads it again when it is chosen, since another copy of
 * Sig may have played on. */
#ifndef SIG_SCENES_MENU_CONTINUATION_H
#define SIG_SCENES_MENU_CONTINUATION_H

#include "app/app.h"

/* Start with the first field. */
typedef struct {
    Scene *menu;
    Slot slot;
    Phrase about; /* empty if there is no game to continue */
} Continuation;

void continuation_search(Continuation *continuation);
void continuation_choose(Continuation *continuation);

#endif
