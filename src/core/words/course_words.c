#include "words/course_words.h"

#include "words/effect_words.h"
#include "words/language.h"

static const char *goal_words(Goal goal) {
    switch (goal) {
    case GOAL_SURVIVE: return _("The last player left wins.");
    case GOAL_MOST:
    case GOAL_TOGETHER:
    case GOAL_ARRIVE: return _("The first piece in the last hole wins.");
    case GOAL_HUNT: break;
    }
    return _("The first piece home wins, and wakes a hunter to chase the rest.");
}

static const char *collision_words(Collision collision) {
    switch (collision) {
    case COLLISION_ELIMINATE: return _("A piece that is landed on is out.");
    case COLLISION_RESTART: return _("A piece that is landed on starts again.");
    case COLLISION_SWAP: return _("A piece that is landed on goes back to where the other came from.");
    case COLLISION_SHARE: break;
    }
    return _("Pieces share every hole safely.");
}

static Phrase list_steps(Sticks sticks) {
    const Throw *of = sticks.throws;
    /* TRANSLATORS: the steps for none to four dark faces. */
    return phrase(_("%1$d, %2$d, %3$d, %4$d and %5$d"), of[0].steps, of[1].steps, of[2].steps, of[3].steps,
                  of[4].steps);
}

static Phrase hunter_words(const Course *course) {
    int grace = course->hunter.grace;
    Phrase steps = list_steps(course_hunter_sticks(course));
    Phrase words =
        course->hunter.from_end
            ? phrase(_("The hunter walks up from the last hole, by %s steps for 0 to 4 dark faces."),
                     steps.text)
            : phrase(_("The hunter walks down from the start, by %s steps for 0 to 4 dark faces."), steps.text);
    if (grace > 0) {
        phrase_append(
            &words, " ",
            phrase(ngettext("Its waker waits %d turn.", "Its waker waits %d turns.", grace), grace).text);
    }
    return words;
}

Phrase words_track_rule(const Course *course, TrackRule rule) {
    switch (rule) {
    case RULE_GOAL: return phrase("%s", goal_words(course->goal));
    case RULE_HUNTER:
        return course->goal == GOAL_HUNT ? hunter_words(course) : phrase("%s", _("There is no hunter."));
    case RULE_COLLISION: return phrase("%s", collision_words(course->collision));
    case RULE_ENTRY:
        return phrase("%s", course->free_entry ? _("Pieces begin in hole 1.")
                                               : _("A piece needs three dark faces to enter."));
    case RULE_REST:
        return phrase("%s", course->rest
                                ? _("A throw of no steps earns water, and each water buys one more step.")
                                : _("A throw of no steps earns nothing."));
    case RULE_FINISH:
        return phrase("%s", course->finish == FINISH_EXACT
                                ? _("The last hole must be reached exactly.")
                                : _("A throw that would overrun the last hole ends in it."));
    case RULE_STEPS:
        return phrase(_("Throws of 0 to 4 dark faces are worth %s steps."),
                      list_steps(course_sticks(course)).text);
    case RULE_AGAIN: break;
    }
    return course->again ? phrase(_("Throwing %s earns another throw."), words_faces(course->again).text)
                         : phrase("%s", _("One throw a turn."));
}

bool track_rule_is_traditional(const Course *course, TrackRule rule) {
    switch (rule) {
    case RULE_GOAL: return course->goal == GOAL_SURVIVE;
    case RULE_HUNTER: return course->goal != GOAL_HUNT;
    case RULE_COLLISION: return course->collision == COLLISION_ELIMINATE;
    case RULE_ENTRY: return !course->free_entry;
    case RULE_REST: return !course->rest;
    case RULE_FINISH: return course->finish == FINISH_REACH;
    case RULE_STEPS: return course_has_usual_steps(course);
    case RULE_AGAIN: break;
    }
    return !course->again;
}

Phrase words_track_rules(const Course *course) {
    Phrase words = {""};
    for (TrackRule rule = RULE_GOAL; rule <= RULE_AGAIN; rule++) {
        if (rule == RULE_GOAL || !track_rule_is_traditional(course, rule)) {
            phrase_append(&words, " ", words_track_rule(course, rule).text);
        }
    }
    return words;
}

Phrase words_road(const Course *course, int road) {
    Road way = course->roads[road];
    if (way.holes == 0) {
        return phrase(_("A side road leads straight from hole %1$d to hole %2$d."), way.from, way.to);
    }
    /* TRANSLATORS: the count has the last number, so that a form may leave it out. */
    return phrase(ngettext("A side road of %3$d hole leads from hole %1$d to hole %2$d.",
                           "A side road of %3$d holes leads from hole %1$d to hole %2$d.", way.holes),
                  way.from, way.to, way.holes);
}
