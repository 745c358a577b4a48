#include "scenes/picture/legend.h"

#include <string.h>

#include "ui/text.h"
#include "words/track_words.h"

enum { SPRITE_SIZE = 36, INDENT = SPRITE_SIZE + GAP };

#define TYPE_NAME ((Type){TEXT_SMALL + 1, .bold = true})
#define TYPE_RULE ((Type){.size = TEXT_SMALL})
#define TYPE_SAYING ((Type){TEXT_SMALL, .colour = INDIGO})

Phrase legend_byline(const Track *track) {
    int holes = track->course.holes;
    if (*track->author) {
        return phrase(ngettext("%1$d hole, made by %2$s", "%1$d holes, made by %2$s", holes), holes,
                      phrase_isolate(track->author).text);
    }
    return phrase(ngettext("%d hole", "%d holes", holes), holes);
}

Phrase legend_rules(const Course *course) {
    Phrase rules = phrase("%s", course->goal == GOAL_ARRIVE ? _("The first piece in the last hole wins.")
                                                            : _("The last player left wins."));
    phrase_append(&rules, " ",
                  course->collision == COLLISION_RESTART ? _("A piece that is landed on starts again.")
                                                         : _("A piece that is landed on is out."));
    phrase_append(&rules, " ", course->finish == FINISH_EXACT ? _("The last hole takes an exact throw.") : "");
    return rules;
}

static bool same_effect(Effect a, Effect b) {
    return a.kind == b.kind && a.amount == b.amount;
}

static bool same_hold(const Hold *a, const Hold *b) {
    return a->until == b->until && a->times == b->times && a->tries == b->tries &&
           same_effect(a->reward, b->reward) && same_effect(a->penalty, b->penalty);
}

static bool alike(const Track *track, int hole, int other) {
    const Obstacle *a = &track->course.obstacles[hole];
    const Obstacle *b = &track->course.obstacles[other];
    return a->present && b->present && a->barrier == b->barrier && a->shelter == b->shelter &&
           same_effect(a->effect, b->effect) && same_hold(&a->hold, &b->hold) &&
           track_look(track, hole) == track_look(track, other) &&
           strcmp(track->dressings[hole].name, track->dressings[other].name) == 0 &&
           strcmp(track->dressings[hole].say, track->dressings[other].say) == 0;
}

bool legend_has_entry(const Track *track, int hole) {
    int first = 2;
    while (track->course.obstacles[hole].present && !alike(track, first, hole)) {
        first++;
    }
    return track->course.obstacles[hole].present && first == hole;
}

static Phrase heading(const Track *track, int hole) {
    Phrase holes = {""};
    for (int other = hole; other < track->course.holes; other++) {
        phrase_append(&holes, _(", "), alike(track, hole, other) ? ID("%d", other) : "");
    }
    /* TRANSLATORS: in a legend, the numbers of one or more holes and the name of the obstacle in them. */
    return phrase(_("%1$s · %2$s"), holes.text, phrase_isolate(words_obstacle_name(track, hole)).text);
}

static Phrase saying(const Track *track, int hole) {
    const char *say = words_of_track(track->dressings[hole].say);
    return *say ? phrase(_("“%s”"), phrase_isolate(say).text) : (Phrase){""};
}

float legend_height(Ui *ui, float width, const Track *track, int hole) {
    if (!legend_has_entry(track, hole)) {
        return 0;
    }
    width -= INDENT;
    return GAP + text_height(ui, width, heading(track, hole).text, TYPE_NAME) +
           text_height(ui, width, words_obstacle(&track->course, hole).text, TYPE_RULE) +
           text_height(ui, width, saying(track, hole).text, TYPE_SAYING);
}

void legend_draw(Ui *ui, Sprites *sprites, Box box, const Track *track, int hole) {
    if (box.h <= 0 || !canvas_shows(&ui->canvas, ui_pixels(ui, box))) {
        return;
    }
    Box sprite = cut_start(&box, SPRITE_SIZE, GAP);
    sprite_place(sprites, &ui->canvas, sprite_of_look(track_look(track, hole)),
                 ui_pixels(ui, cut_top(&sprite, SPRITE_SIZE + 4, 0)));
    text_flow(ui, &box, heading(track, hole).text, TYPE_NAME, 0);
    text_flow(ui, &box, words_obstacle(&track->course, hole).text, TYPE_RULE, 0);
    text_flow(ui, &box, saying(track, hole).text, TYPE_SAYING, 0);
}
