/* A lesson is a short real game whose every action is scripted. The learner, in seat 1, makes their own. */
#ifndef SIG_SCENES_LESSONS_SCRIPT_H
#define SIG_SCENES_LESSONS_SCRIPT_H

#include "record/record.h"
#include "rules/memory.h"
#include "words/language.h"

typedef struct {
    Action action;
    const char *words; /* untranslated; NULL leaves the last ones up */
} Step;

typedef struct {
    int seats;
    Record *(*begin)(const Table *table); /* the game before its first action */
    const Step *steps;
    int count;
} Script;

extern const Script ROWS_SCRIPT, ONE_WAY_SCRIPT, SPIRAL_SCRIPT, LIVELY_SCRIPT;

#define AT(column, row) (((row)-1) * ROW_STRIDE + (column) - 'a')
#define THROW(count)                                                                                           \
    { ACTION_THROW, .faces = (count) }
#define MOVE(from, to)                                                                                         \
    {                                                                                                          \
        ACTION_MOVE, .move = {(from), (to) }                                                                   \
    }

#endif
