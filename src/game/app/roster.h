/* The list of people as scenes use it. */
#ifndef SIG_APP_ROSTER_H
#define SIG_APP_ROSTER_H

#include "app/app.h"
#include "record/people.h"

/* Too large for the stack. */
typedef struct {
    People people;
    Scores scores;
} Roster;

void roster_load(App *app, Roster *roster);

/* Each makes the change of that name in record/people.h, and saves it. */
bool roster_welcome(App *app, const Table *table, bool has_pieces);
bool roster_rename(App *app, const char *name, const char *new_name);
bool roster_remove(App *app, const char *name);
void roster_count_game(App *app, const Record *record);

/* "Won 5 of 12 games". */
Phrase roster_record_words(const Roster *roster, int person);
/* "5–3 against Omar", or empty if they have never played each other. */
Phrase roster_score_words(const Roster *roster, int person, int rival);

#endif
