/* Where obstacles' badges and names go, so that none lies on another or on a picture. All in pixels. */
#ifndef SIG_VIEW_SPIRAL_LABEL_PLACES_H
#define SIG_VIEW_SPIRAL_LABEL_PLACES_H

#include "view/shape.h"

#define NUMBER_ANGLE (0.78F * PI) /* of the tag that gives a covered hole's number */

typedef enum { FILLING_NONE, FILLING_SPRITE, FILLING_DRAWING } Filling;

enum { NAME_FORMS = 2 }; /* on one line, and on two */

/* What lies in a hole, and the sizes of its labels, which are {0} for those that it has not. */
typedef struct {
    Filling filling;
    Point badge;
    Point names[NAME_FORMS];
} LabelWish;

/* Measured from the middle of the hole. A name for which there is no room is left empty. */
typedef struct {
    Box badge;
    Box name;
    int form;
} LabelPlace;

/* Both lists are by hole. */
void label_places_find(const BoardShape *shape, const LabelWish wishes[], LabelPlace places[]);

#endif
