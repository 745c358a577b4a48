/* A hole of a track as files write it: the number 12, or the text "12c" on a side road. */
#ifndef SIG_FORMATS_HOLE_TEXT_H
#define SIG_FORMATS_HOLE_TEXT_H

#include <jansson.h>

#include "rules/course.h"

/* Reads the name at *text, in either letter case, and steps past it. False if there is no name there; `hole`
 * gets NO_HOLE if the course has no hole of that name. */
bool hole_take(const Course *course, const char **text, int *hole);
/* For the caller to json_decref. */
json_t *hole_json(const Course *course, int hole);

#endif
