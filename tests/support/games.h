/* Games to test with. Each record is for record_free. */
#ifndef SIG_TESTS_GAMES_H
#define SIG_TESTS_GAMES_H

#include "record/record.h"
#include "rules/random.h"

/* Two people at the default rows. */
Record *games_rows(uint64_t seed);
/* A game yet to start, under random options, with a random table and, in the spiral, a playable track. */
Record *games_random(GameKind kind, Random *random);
/* The same in the spiral, on a track that may use every invention. */
Record *games_invented(Random *random);
/* The throw that is due, or any of the choices and the things that may be used. */
Action games_any_action(const Record *record, Random *random);
/* Plays so many actions more, or up to the end of the game. */
void games_play(Record *record, int actions, Random *random);
bool games_same_position(const Position *a, const Position *b);
bool games_same(const Record *a, const Record *b);

#endif
