/* The one rule that decides a race's rules. */
#ifndef SIG_TRACK_TABLE_RULES_H
#define SIG_TRACK_TABLE_RULES_H

#include "rules/course.h"

/* What a table races by. Until it has chosen they are the traditional ones, and its first race asks. */
typedef struct {
    bool chosen;
    HouseRules rules;
} TableRules;

static inline TableRules table_rules_of(Preset preset) {
    return (TableRules){true, house_rules_of(preset)};
}

/* PRESET_OWN for house rules, and for a table that has not chosen. */
static inline Preset table_rules_preset(TableRules table) {
    Preset preset = table.chosen ? PRESET_TRADITIONAL : PRESET_OWN;
    while (preset != PRESET_OWN && !house_rules_equal(table.rules, house_rules_of(preset))) {
        preset++;
    }
    return preset;
}

static inline bool course_keeps_own_rules(const Course *course) {
    return course_preset(course) != PRESET_TRADITIONAL;
}

/* A track that was made with any rules but the traditional ones keeps them. The rest take the table's. */
static inline void table_rules_apply(TableRules table, Course *course) {
    if (!course_keeps_own_rules(course)) {
        course_set_house_rules(course, table.rules);
    }
}

#endif
