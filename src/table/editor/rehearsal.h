/* Races that begin in the middle, for trying a track out. */
#ifndef SIG_EDITOR_REHEARSAL_H
#define SIG_EDITOR_REHEARSAL_H

#include "rules/game.h"

/* Every piece stands where the likeliest throw that moves it will land it on the hole. */
Position rehearsal_before(const Rules *rules, int hole);

/* How many players show an effect best. */
int rehearsal_seats(const Course *course, EffectRef effect);
/* For race_fire: the first seat is where the effect happens, with others ahead and behind, and all have
 * whatever it asks for or takes away. */
Position rehearsal_of(const Rules *rules, EffectRef effect);

#endif
