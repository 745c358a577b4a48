#include "words/legend_words.h"

#include <string.h>

#include "words/course_words.h"
#include "words/effect_words.h"
#include "words/language.h"
#include "words/track_words.h"

Phrase legend_byline(const Track *track) {
    int holes = track->course.holes;
    if (*track->author) {
        return phrase(ngettext("%1$d hole, made by %2$s", "%1$d holes, made by %2$s", holes), holes,
                      phrase_isolate(words_of_track(track->author)).text);
    }
    return phrase(ngettext("%d hole", "%d holes", holes), holes);
}

Phrase legend_how_to_play(const Track *track) {
    const Course *course = &track->course;
    Phrase words = phrase("%s", _("Throw four sticks in turn. The first and last holes are shared."));
    for (TrackRule rule = RULE_GOAL; rule < RULE_STEPS; rule++) {
        bool idle = (rule == RULE_HUNTER || rule == RULE_REST) && track_rule_is_traditional(course, rule);
        phrase_append(&words, " ", idle ? "" : words_track_rule(track, rule).text);
    }
    phrase_append(&words, " ", course->again ? words_track_rule(track, RULE_AGAIN).text : "");
    phrase_append(&words, " ",
                  course->goal == GOAL_SURVIVE
                      ? _("In the last hole, four light faces remove a rival who is there too.")
                      : "");
    phrase_append(
        &words, " ",
        course->goal == GOAL_HUNT
            ? _("Those who are home or out throw for the hunter, who puts out each piece that it reaches.")
            : "");
    phrase_append(&words, " ",
                  course_gives(course, ITEM_WATER) && track_rule_is_traditional(course, RULE_REST)
                      ? _("Each water buys one more step.")
                      : "");
    phrase_append(&words, " ",
                  course_gives(course, ITEM_CHARM)
                      ? _("A charm cancels one hit, one catch, or being sent back to the start or out.")
                      : "");
    return words;
}

static bool dressed_alike(const Dressing *a, const Dressing *b) {
    return strcmp(a->name, b->name) == 0 && strcmp(a->say, b->say) == 0 &&
           drawing_equal(&a->drawing, &b->drawing);
}

static bool alike(const Track *track, int hole, int other, LegendPart part) {
    const Obstacle *a = &track->course.obstacles[hole];
    const Obstacle *b = &track->course.obstacles[other];
    if (!a->present || !b->present || (part == LEGEND_OPEN && (a->hidden || b->hidden))) {
        return a->present && b->present && a->hidden && b->hidden;
    }
    return obstacle_equal(a, b) && track_look(track, hole) == track_look(track, other) &&
           dressed_alike(track_dressing(track, hole), track_dressing(track, other));
}

bool legend_has_entry(const Track *track, int hole, LegendPart part) {
    const Obstacle *obstacle = &track->course.obstacles[hole];
    bool first = obstacle->present && (part == LEGEND_OPEN || obstacle->hidden);
    for (int other = 1; first && other < hole; other++) {
        first = !alike(track, other, hole, part);
    }
    return first;
}

static Phrase holes_alike(const Track *track, int hole, LegendPart part) {
    Phrase holes = {""};
    for (int other = hole; other <= course_hole_count(&track->course); other++) {
        if (alike(track, hole, other, part)) {
            phrase_append(&holes, _(", "), course_hole_name(&track->course, other).text);
        }
    }
    return holes;
}

/* The rule says what each option does; the maker's words for them follow. */
static Phrase saying_of(const Track *track, int hole) {
    const Obstacle *obstacle = &track->course.obstacles[hole];
    const Dressing *dressing = track_dressing(track, hole);
    Phrase saying =
        *dressing->say ? phrase(_("“%s”"), phrase_isolate(words_of_track(dressing->say)).text) : (Phrase){""};
    for (int option = 0; obstacle->effect.kind == DO_CHOOSE && option < obstacle->effect.count; option++) {
        const char *label = obstacle->effect.children[option].say;
        phrase_append(
            &saying, " ",
            label ? phrase("(%d)\u00A0%s", option + 1, phrase_isolate(words_of_track(label)).text).text : "");
    }
    return saying;
}

LegendEntry legend_entry(const Track *track, int hole, LegendPart part) {
    bool veiled = part == LEGEND_OPEN && track->course.obstacles[hole].hidden;
    const char *name = veiled ? _("Something buried") : words_obstacle_name(track, hole);
    /* TRANSLATORS: in a legend, the numbers of one or more holes and the name of the obstacle in them. */
    Phrase heading = phrase(_("%1$s · %2$s"), holes_alike(track, hole, part).text, phrase_isolate(name).text);
    if (veiled) {
        return (LegendEntry){heading, phrase("%s", _("Land there to find out what it is.")), .veiled = true};
    }
    return (LegendEntry){heading, words_site(track, hole), saying_of(track, hole)};
}
