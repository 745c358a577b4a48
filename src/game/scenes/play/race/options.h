/* The parts of a card that wait for an answer: options to choose from, and what each throw would bring. */
#ifndef SIG_SCENES_PLAY_RACE_OPTIONS_H
#define SIG_SCENES_PLAY_RACE_OPTIONS_H

#include "scenes/play/play.h"

/* Those of the choice that is due, each with how it ends. Returns the one that was picked, or NO_CHOICE: the
 * caller makes it once the card has been run. */
int race_run_options(const Play *play, Ui *ui, Box *column);
/* The open option that the pointer or the focus is on, if there is one. */
bool race_pointed_option(const Play *play, const Ui *ui, Action *option);
/* A table for an effect of kind DO_THROW. Once the sticks have fallen for it, their line is lit. */
void race_draw_outcomes(const Play *play, Ui *ui, Box *column, const Effect *throw);

/* The same beside a hole that is pointed at, in place of its tip. False if its obstacle has no such table. */
bool race_explain_outcomes(const Play *play, Ui *ui, int hole);

#endif
