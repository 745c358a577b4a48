/* The menu's Continue. The saver finds its game and the match, and reads the game again when it is chosen,
 * since another copy of Sig may have played on. */
#ifndef SIG_SCENES_MENU_CONTINUATION_H
#define SIG_SCENES_MENU_CONTINUATION_H

#include "app/app.h"

/* Start with {.app = ...}. */
typedef struct {
    App *app;
    Errand *search;
    bool chosen;
    Slot slot;
    Phrase about; /* empty if there is no game to continue */
    Phrase match; /* its round, or empty if none is under way */
} Continuation;

void continuation_search(Continuation *continuation);
/* Call it in every pass. */
void continuation_follow(Continuation *continuation, Ui *ui);
void continuation_choose(Continuation *continuation);
void continuation_free(Continuation *continuation);

#endif
