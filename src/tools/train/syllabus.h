/* The games that each network practises on. */
#ifndef SIG_TOOLS_TRAIN_SYLLABUS_H
#define SIG_TOOLS_TRAIN_SYLLABUS_H

#include "ai/weights.h"
#include "rules/random.h"

enum { GUILE_THROWS = 12000000 };

/* How many throws of self-play the school's network gets. */
long syllabus_throws(School school);
RowsRules syllabus_rules(School school, Random *random);
/* Mostly the opening position; sometimes an uneven or a scattered one, which good play would seldom reach. */
RowsBoard syllabus_board(const RowsRules *rules, Random *random);

#endif
