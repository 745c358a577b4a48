/* The people who play here, and the results of their games. A seat is a person's if it bears their name. */
#ifndef SIG_RECORD_PEOPLE_H
#define SIG_RECORD_PEOPLE_H

#include "record/record.h"

/* Past the limit, the oldest result makes way. */
enum { MAX_PEOPLE = 100, MAX_OUTCOMES = 5000, NOBODY = -1 };

typedef struct {
    char name[NAME_SIZE];
    char former_name[NAME_SIZE]; /* which their unfinished games may still bear */
    Token token;
} Person;

/* How one game ended for those of its players who are in the list. */
typedef struct {
    uint64_t seed; /* tells the game from every other */
    int count;
    uint8_t people[MAX_SEATS];
    uint8_t places[MAX_SEATS]; /* from 1, partners sharing one; 0 after a draw */
} Outcome;

typedef struct {
    bool begun; /* it has been saved, even if it is empty */
    int count;
    Person persons[MAX_PEOPLE];
    int outcome_count;
    Outcome outcomes[MAX_OUTCOMES]; /* oldest first */
} People;

/* These return whether they changed anything. */

/* Adds the named people at a table. With `has_pieces` they chose their pieces, and keep them. */
bool people_welcome(People *people, const Table *table, bool has_pieces);
/* Refuses a name that is blank or somebody else's. */
bool people_rename(People *people, const char *name, const char *new_name);
bool people_remove(People *people, const char *name);
/* Its result takes the place of any that it had before. A game that is no longer over has none. */
bool people_count_game(People *people, const Record *record);

/* Names are the same if they differ only in the spaces round them or the case of ASCII letters. */
bool person_name_is(const char *name, const char *other);
Phrase person_name_trimmed(const char *name);
bool person_name_is_blank(const char *name);
/* The index of a person, or NOBODY. */
int people_find(const People *people, const char *name);
int people_find_player(const People *people, const Player *player);

/* What the results add up to, by person. */
typedef struct {
    int games[MAX_PEOPLE];
    int wins[MAX_PEOPLE];
    uint16_t ahead[MAX_PEOPLE][MAX_PEOPLE]; /* how often the first finished ahead of the second */
} Scores;

void people_add_up(const People *people, Scores *scores);

#endif
