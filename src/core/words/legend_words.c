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
        bool idle = rule == RULE_HUNTER ? course->goal != GOAL_HUNT
                                        : rule == RULE_REST && track_rule_is_traditional(course, rule);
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

static bool is_secret(Effect *effect, void *unused) {
    (void)unused;
    return effect->secret;
}

static bool has_part(const Track *track, int site) {
    const Course *course = &track->course;
    return site < SITE_RULE     ? course->obstacles[site].present
           : site < SITE_THING  ? site - SITE_RULE < course->rule_count
           : site < SITE_DECK   ? site - SITE_THING < course->thing_count
           : site < SITE_HUNTER ? site - SITE_DECK < course->deck_count
                                : course->goal != GOAL_HUNT && course_has_hunter(course);
}

static bool has_entry(const Track *track, int site, LegendPart part) {
    bool hidden = site < SITE_RULE && track->course.obstacles[site].hidden;
    bool first = has_part(track, site) && (part == LEGEND_OPEN || hidden ||
                                           effect_find(course_effect(&track->course, site), is_secret, NULL));
    for (int other = 1; first && site < SITE_RULE && other < site; other++) {
        first = !alike(track, other, site, part);
    }
    return first;
}

int legend_next(const Track *track, int site, LegendPart part) {
    while (site != MAX_HOLES) {
        site = site == 0 ? SITE_RULE : site + 1 == SITE_COUNT ? 1 : site + 1;
        if (has_entry(track, site, part)) {
            return site;
        }
    }
    return 0;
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

Phrase legend_line(int depth, const char *text) {
    Phrase line = {""};
    for (int i = 1; i < depth; i++) {
        phrase_append(&line, "", "\u00A0\u00A0\u00A0");
    }
    return phrase("%s%s%s", line.text, depth > 0 ? "–\u00A0" : "", text);
}

/* The first lines of an outline go in an entry, and any others to whoever asks for them. */
typedef struct {
    LegendEntry *entry;
    OutlineLine *rest;
    void *context;
} Filling;

static void fill(void *context, int depth, const char *text) {
    enum { LONGEST_RULE = 900 };
    Filling *filling = context;
    LegendEntry *entry = filling->entry;
    entry->unfinished |= *entry->rule.text && strlen(entry->rule.text) + strlen(text) > LONGEST_RULE;
    if (!entry->unfinished) {
        phrase_append(&entry->rule, "\n", legend_line(depth, text).text);
    } else if (filling->rest) {
        filling->rest(filling->context, depth, text);
    }
}

void legend_rest(const Track *track, int site, LegendPart part, OutlineLine *line, void *context) {
    words_outline(track, site, part == LEGEND_SECRET, fill,
                  &(Filling){&(LegendEntry){.veiled = false}, line, context});
}

static bool needs_lines(Effect *effect, void *root) {
    return effect->say || effect->secret || (effect != root && effect->count > 0 && effect->kind < DO_LIST);
}

/* A deck's cards have sheets of their own. */
static bool is_outlined(const Track *track, int site, LegendPart part) {
    Effect *root = course_effect(&track->course, site);
    return root->kind == DO_DECK ? part == LEGEND_SECRET : effect_find(root, needs_lines, root) != NULL;
}

static Phrase heading_of(const Track *track, int site, LegendPart part, bool veiled) {
    Phrase name = phrase_isolate(veiled ? _("Something buried") : words_site_name(track, site).text);
    /* TRANSLATORS: in a legend, the numbers of one or more holes and the name of the obstacle in them. */
    return site < SITE_RULE ? phrase(_("%1$s · %2$s"), holes_alike(track, site, part).text, name.text) : name;
}

LegendEntry legend_entry(const Track *track, int site, LegendPart part) {
    bool veiled = part == LEGEND_OPEN && site < SITE_RULE && track->course.obstacles[site].hidden;
    const char *say = track_dressing(track, site)->say;
    LegendEntry entry = {heading_of(track, site, part, veiled), .veiled = veiled};
    if (veiled) {
        entry.rule = phrase("%s", _("Land there to find out what it is."));
        return entry;
    }
    if (is_outlined(track, site, part)) {
        words_outline(track, site, part == LEGEND_SECRET, fill, &(Filling){&entry});
    } else {
        entry.rule = words_site(track, site);
    }
    entry.saying = *say ? phrase(_("“%s”"), phrase_isolate(words_of_track(say)).text) : (Phrase){""};
    return entry;
}
