/* Winning chances in the race, by playing it out many times. */
#ifndef SIG_AI_SPIRAL_PLAYOUTS_H
#define SIG_AI_SPIRAL_PLAYOUTS_H

#include "ai/analyst.h"

/* On the course as the policy knows it, and always with the same throws, so that two positions can be compared.
 */
Chances playouts_run(const Policy *policy, const Position *position, const atomic_bool *cancel);

#endif
