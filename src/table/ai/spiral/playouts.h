/* Winning chances in the race, by playing it out many times. */
#ifndef SIG_AI_SPIRAL_PLAYOUTS_H
#define SIG_AI_SPIRAL_PLAYOUTS_H

#include "ai/analyst.h"

/* On the course as the policy knows it, and always with the same throws, so that two positions can be compared.
 */
Chances playouts_run(const Policy *policy, const Position *position, const atomic_bool *cancel);

/* For a race together against the clock: sets the policy's `help` so that, at the start, its outlook agrees
 * with games that are played out. It takes about a tenth of a second. */
void playouts_measure_help(Policy *policy, int seats, const atomic_bool *cancel);

#endif
