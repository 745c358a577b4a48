/* The legs of the journey across the desert, which players know as its stages. Each is one game. */
#ifndef SIG_JOURNEY_LEGS_H
#define SIG_JOURNEY_LEGS_H

#include "formats/report.h"
#include "record/record.h"

enum { LEG_COUNT = 12, NO_LEG = -1, MAX_COMPANY = 3, TRAVELLER = 0 /* the person's seat */ };

typedef struct {
    Character character;
    Level level;
    bool ally; /* in rows, it plays on the traveller's side */
} Animal;

typedef struct {
    const char *key;             /* names it in files */
    const char *title;           /* for words_of_track */
    const char *idea;            /* what is new in it, for gettext */
    Animal company[MAX_COMPANY]; /* the host first */
    RowsRules rows;              /* with no columns it is a race, on the track of its key in the assets */
} Leg;

const Leg *leg_at(int index);
int leg_find(const char *key);
GameKind leg_game(const Leg *leg);
int leg_company(const Leg *leg);
/* A new game of it, for record_free; NULL if its track cannot be read. The traveller throws first. */
Record *leg_record(const Leg *leg, uint64_t seed, Report *report);

#endif
