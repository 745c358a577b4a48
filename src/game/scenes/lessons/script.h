/* A lesson is a short real game whose every action is scripted. The learner, in seat 1, makes their own. The
 * script is written afresh for the rules in force, by playing it. */
#ifndef SIG_SCENES_LESSONS_SCRIPT_H
#define SIG_SCENES_LESSONS_SCRIPT_H

#include "record/record.h"
#include "words/language.h"

enum { LEARNER = 0, MOST_STEPS = 64 };

typedef struct {
    Record *record;                /* for record_free, with its cursor at the end */
    const char *words[MOST_STEPS]; /* untranslated, for each action */
    const char *note;              /* for the rivals' actions, until the learner next throws */
} Script;

Script script_for_rows(RowsRules rules);
/* Only what differs from the Mzab's game. */
Script script_for_relative(RowsPreset preset);
Script script_for_race(HouseRules rules);

/* The learner, and computers in the other seats. */
Table script_table(int seats);
/* Adds an action. With no words, the learner's keeps the last ones up and a rival's has the note. */
void script_add(Script *script, Action action, const char *words);

#endif
