/* The legs of the journey across the Sahara, which players know as its stages. Each is one game, whose rules
 * and set position are those of the game file of its key in the assets. */
#ifndef SIG_JOURNEY_LEGS_H
#define SIG_JOURNEY_LEGS_H

#include "formats/report.h"
#include "journey/novelties.h"
#include "journey/places.h"
#include "record/record.h"

enum { LEG_COUNT = 18, NO_LEG = -1, MAX_COMPANY = 3, TRAVELLER = 0 /* the person's seat */ };

typedef struct {
    Character character;
    Level level;
    bool ally; /* in rows, it plays on the traveller's side */
} Animal;

typedef struct {
    const char *key;    /* names it in files */
    const char *title;  /* for words_of_track */
    const char *advice; /* for gettext; may be NULL */
    Place place;
    Novelties brings;            /* what no leg before it has, and a game's own sticks */
    Animal company[MAX_COMPANY]; /* the host first */
    bool all_luck;               /* so it has no star for good play */
} Leg;

const Leg *leg_at(int index);
int leg_find(const char *key);
int leg_company(const Leg *leg);
/* A new game of it, for record_free; NULL if its file cannot be read. The traveller throws next. */
Record *leg_record(const Leg *leg, uint64_t seed, Report *report);

#endif
