#include "words/course_words.h"

#include "words/effect_words.h"
#include "words/language.h"
#include "words/sentences.h"

bool course_has_hunter(const Course *course) {
    return course->goal == GOAL_HUNT || course_contains(course, DO_PROWL);
}

/* The last term, which is how the last hole is reached, is a rule by itself. */
static Phrase goal_words(const Track *track) {
    Term terms[MAX_TERMS];
    return words_terms(terms, site_terms(track, SITE_GOAL, terms) - 1);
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

static const char *blank_words(const Course *course) {
    if (course->tricks) {
        return _("A throw of no steps is a choice: take 2 water, move 3 steps, or pay 1 water to swap with the "
                 "piece just ahead. Each water buys one more step.");
    }
    return course->rest ? _("A throw of no steps earns water, and each water buys one more step.")
                        : _("A throw of no steps earns nothing.");
}

static Phrase steps_words(const Course *course) {
    return phrase(_("Throws of 0 to 4 dark faces are worth %s steps."),
                  words_step_list(course_sticks(course)).text);
}

static Phrase again_words(const Course *course) {
    return course->again ? phrase(_("Throwing %s earns another throw."), words_faces(course->again).text)
                         : phrase("%s", _("One throw a turn."));
}

Phrase words_own_throws(const Course *course) {
    Phrase words = course_has_usual_steps(course) ? (Phrase){""} : steps_words(course);
    phrase_append(&words, " ", course->again ? again_words(course).text : "");
    return words;
}

Phrase words_track_rule(const Track *track, TrackRule rule) {
    const Course *course = &track->course;
    switch (rule) {
    case RULE_GOAL: return goal_words(track);
    case RULE_HUNTER:
        return course_has_hunter(course) ? words_site(track, SITE_HUNTER)
                                         : phrase("%s", _("There is no hunter."));
    case RULE_COLLISION: return phrase("%s", collision_words(course->collision));
    case RULE_ENTRY:
        return phrase("%s", course->free_entry ? _("Pieces begin in hole 1.")
                                               : _("A piece needs three dark faces to enter."));
    case RULE_REST: return phrase("%s", blank_words(course));
    case RULE_FINISH: return marked_plain(sentence_of_finish(course->finish));
    case RULE_STEPS: return steps_words(course);
    case RULE_AGAIN: break;
    }
    return again_words(course);
}

bool track_rule_is_traditional(const Course *course, TrackRule rule) {
    switch (rule) {
    case RULE_GOAL:
        return course->goal == GOAL_SURVIVE && !course->extra_laps && !course->rounds &&
               cost_is_free(&course->needs);
    case RULE_HUNTER: return !course_has_hunter(course);
    case RULE_COLLISION: return course->collision == COLLISION_ELIMINATE;
    case RULE_ENTRY: return !course->free_entry;
    case RULE_REST: return !course->rest && !course->tricks;
    case RULE_FINISH: return course->finish == FINISH_REACH;
    case RULE_STEPS: return course_has_usual_steps(course);
    case RULE_AGAIN: break;
    }
    return !course->again;
}

Phrase words_track_rules(const Track *track) {
    Phrase words = {""};
    for (TrackRule rule = RULE_GOAL; rule <= RULE_AGAIN; rule++) {
        if (rule == RULE_GOAL || !track_rule_is_traditional(&track->course, rule)) {
            phrase_append(&words, " ", words_track_rule(track, rule).text);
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
