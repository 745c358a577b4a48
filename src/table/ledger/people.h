/* Everyone whom the ledger knows. Nobody is ever taken out, so results can hold an index, and an id never comes
 * to mean someone else. */
#ifndef SIG_LEDGER_PEOPLE_H
#define SIG_LEDGER_PEOPLE_H

#include "record/identity.h"

enum { MAX_PEOPLE = 100, MAX_KNOWN = 4000, NOBODY = -1 };

typedef enum {
    LISTED,
    UNLISTED, /* a guest, an animal, or a name from a friend's game or past the end of the list */
    REMOVED,
    MERGED
} Listing;

typedef struct {
    Player player;
    PlayerId key; /* of the name */
    Listing listing;
    int merged_into;
    int seat;    /* where they last sat, which numbers a guest */
    int carried; /* points this evening from no game that the ledger has */
} Person;

typedef struct {
    int count;
    Person *persons; /* owned */
} People;

People people_clone(const People *people);
/* The index of whoever has this id, or has taken in its owner; and of the listed person of this name. */
int people_find(const People *people, PlayerId id);
int people_find_name(const People *people, const char *name);
int people_listed(const People *people);
/* Whom a typed name means: the listed person who bears it, or else a new one. */
PlayerId people_id_for(const People *people, const char *name);

/* Finds the player, whose id must be set, or adds them unlisted. NOBODY once MAX_KNOWN are known. */
int people_know(People *people, const Player *player);
/* Lists someone with a name, if there is room. */
void people_list(People *people, int person);
/* Refuses a name that is blank or somebody else's. */
bool people_rename(People *people, int person, const char *name);

/* Gives the people at a table their present names and ids. */
void people_name_table(const People *people, Table *table);

#endif
