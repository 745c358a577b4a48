/* Where the games are played, and what the accounts say of each place. */
#ifndef SIG_JOURNEY_PLACES_H
#define SIG_JOURNEY_PLACES_H

#include "geometry/point.h"

typedef enum {
    PLACE_MAURITANIA,
    PLACE_MZAB,
    PLACE_DJELFA,
    PLACE_EL_OUED,
    PLACE_TUNISIA,
    PLACE_JORDAN,
    PLACE_SOMALIA,
    PLACE_ILLIZI,
    PLACE_TIDIKELT,
    PLACE_WESTERN_SAHARA
} Place;

enum { PLACE_COUNT = PLACE_WESTERN_SAHARA + 1 };

/* Its words are for gettext. */
typedef struct {
    const char *name;
    Point at; /* degrees east and north */
    const char *news;
    const char *source;
} Postcard;

const Postcard *place_postcard(Place place);

#endif
