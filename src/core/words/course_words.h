/* The rules of a whole track, each as a short sentence. */
#ifndef SIG_WORDS_COURSE_WORDS_H
#define SIG_WORDS_COURSE_WORDS_H

#include "track/track.h"
#include "words/phrase.h"

typedef enum {
    RULE_GOAL,
    RULE_HUNTER,
    RULE_COLLISION,
    RULE_ENTRY,
    RULE_REST,
    RULE_FINISH,
    RULE_STEPS,
    RULE_AGAIN
} TrackRule;

enum { TRACK_RULE_COUNT = RULE_AGAIN + 1 };

/* In a hunt, or prowling. */
bool course_has_hunter(const Course *course);
/* "The first piece in the last hole wins." */
Phrase words_track_rule(const Track *track, TrackRule rule);
/* Whether this rule is as the account has it, or is not in force. */
bool track_rule_is_traditional(const Course *course, TrackRule rule);
/* What its throws are worth and which earn another, as far as that is not traditional. */
Phrase words_own_throws(const Course *course);
/* The goal, and every other rule that is not traditional. */
Phrase words_track_rules(const Track *track);
/* "A side road of 3 holes leads from hole 12 to hole 20." */
Phrase words_road(const Course *course, int road);

#endif
