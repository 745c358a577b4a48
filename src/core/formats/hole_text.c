#include "formats/hole_text.h"

#include <stdlib.h>

#include "formats/keywords.h"

bool hole_take(const Course *course, const char **text, int *hole) {
    if (**text < '0' || **text > '9') {
        return false;
    }
    char *end;
    long number = strtol(*text, &end, 10);
    *hole = number >= 1 && number <= course->holes ? (int)number : NO_HOLE;
    int letter = (*end | ('a' - 'A')) - 'a';
    if (letter >= 0 && letter < MAX_ROAD_HOLES) {
        int road = course_road_from(course, *hole);
        bool exists = road != NO_ROAD && letter < course->roads[road].holes;
        *hole = exists ? course_road_hole(course, road, letter) : NO_HOLE;
        end++;
    }
    *text = keyword_skip_spaces(end);
    return true;
}

json_t *hole_json(const Course *course, int hole) {
    return hole > course->holes ? json_string(course_hole_name(course, hole).text) : json_integer(hole);
}
