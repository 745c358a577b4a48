/* What is dealt to the builders of a growing track, and what each thing is worth. */
#ifndef SIG_MATCH_HAND_H
#define SIG_MATCH_HAND_H

#include "match/match.h"

/* Nearly everyone passes the first holes, so a trap before FIRST_RICH_HOLE scores as a boon does. Tuned with
 * bench/growing.c. */
enum { HAND_SIZE = 3, TRAP_POINTS = 2, BOON_POINTS = 1, FIRST_RICH_HOLE = 10 };

/* The present builder's trap, wild card and boon, in no hole yet. Taking a turn back deals the same again. The
 * hidden hand is another, which the table has not seen. `track` is growing_track's. */
void hand_deal(const Match *match, const Track *track, bool hidden, Build hand[HAND_SIZE]);
/* Puts it in its hole, which is free. False if the track has no room for what it brings. */
bool hand_place(Track *track, const Build *build);
bool hand_is_dare(const Build *build);
/* Translated. */
const char *hand_name(const Build *build);

/* The points for a catch: more for a trap, which rivals will steer round, than for a boon. */
int hand_worth(const Build *build);
int hand_worth_in(const Track *track, int hole);

#endif
