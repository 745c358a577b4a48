/* Who is in a seat. A name is only shown: seats and results hold an id. */
#ifndef SIG_RECORD_IDENTITY_H
#define SIG_RECORD_IDENTITY_H

#include "record/record.h"

/* Guests have the ids from 1 to MAX_GUESTS, the animals those up to FIRST_PERSON, and people the rest. */
enum { MAX_GUESTS = 2 * MAX_SEATS, FIRST_PERSON = 1024 };

static inline bool id_is_guest(PlayerId id) {
    return id <= MAX_GUESTS;
}

static inline bool id_is_person(PlayerId id) {
    return id >= FIRST_PERSON;
}

/* The same for names that differ only in letter case, spaces or the way that an accent is encoded, and 0 for a
 * blank one. It is also the id of the first person to bear the name, which is how files without ids find them.
 */
PlayerId name_key(const char *name);
/* Without the spaces round it. */
Phrase name_trimmed(const char *name);
/* Whether it is blank, or what the first release wrote for a seat that had no name. */
bool name_is_default(const char *name, int seat);

/* The seat's own id; and the one that it has if none is given, from its name, its animal or its place. */
PlayerId table_id(const Table *table, int seat);
PlayerId table_default_id(const Table *table, int seat);
/* NO_SEAT if they are not there. */
int table_seat_of(const Table *table, PlayerId id);

#endif
