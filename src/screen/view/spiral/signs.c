#include "view/spiral/signs.h"

#include "ui/widgets.h"
#include "view/board.h"
#include "view/camp_colour.h"
#include "view/emblem.h"
#include "view/spiral/obstacles.h"
#include "words/effect_words.h"

#define FAINT 0.36F

enum { DOTS = 18 };

static bool switches(Effect *effect, void *hole) {
    return effect->kind == DO_SWITCH && effect->amount == *(int *)hole;
}

bool signs_is_away(const Figures *figures, int hole) {
    const Course *course = &figures->record->rules.course;

    return hole_set_has(&figures->spent, hole) && !race_is_hidden(course, &figures->race, hole) &&
           (!hole_set_has(&figures->race.off, hole) || course_find(course, switches, &hole));
}

/* For one that comes and goes; 0 if it waits for a switch. */
static int rounds_until_back(const Figures *figures, int hole) {
    int every = figures->record->rules.course.obstacles[hole].every;
    return every == 0 || hole_set_has(&figures->race.off, hole) ? 0 : every - figures->race.round % every;
}

static float tag_size(const Ui *ui, const BoardShape *shape) {
    return roundf(clamp(0.44F * shape->radius / ui->scale, 11, 17));
}

static void draw_away(Ui *ui, Sprites *sprites, const BoardShape *shape, const Figures *figures, int hole) {
    Pose pose = pose_at(shape->at[hole], 2.2F * shape->radius);
    int rounds = rounds_until_back(figures, hole);
    pose.opacity = FAINT;
    site_draw(sprites, &ui->canvas, figures->record->track, hole, pose);
    for (int dot = 0; dot < DOTS; dot++) {
        paint_disc(&ui->canvas, point_toward(pose.centre, 2 * PI * dot / DOTS, 1.08F * shape->radius),
                   most(0.9F, 0.05F * shape->radius), colour_faded(board_ink(&shape->scenery), 0.7F));
    }
    if (shape->radius >= SMALL_HOLE * ui->scale) {
        /* TRANSLATORS: very short tags on an obstacle: it is back in so many rounds; it is switched off. */
        Phrase tag = rounds ? phrase(_("in %d"), rounds) : phrase("%s", _("off"));
        draw_tag(ui, point_toward(pose.centre, -0.27F * PI, 1.12F * shape->radius), tag.text,
                 rounds == 1 ? INDIGO : FADED_INK, tag_size(ui, shape));
    }
}

/* A ring of thorns in its owner's colour, which no piece or obstacle wears. */
static void draw_trap(Canvas *canvas, Sprites *sprites, const BoardShape *shape, const Figures *figures,
                      int seat) {
    enum { THORNS = 10 };
    const Racer *racer = &figures->race.racers[seat];
    Colour colour = camp_colour(figures->record, seat);
    int earlier = 0;
    for (int other = 0; other < seat; other++) {
        earlier += figures->race.racers[other].trap_hole == racer->trap_hole;
    }
    bool stood_on = figures_in_hole(figures, racer->trap_hole) > 0;
    bool aside = stood_on || earlier > 0 || hole_set_has(&shape->obstacles, racer->trap_hole);
    float radius = most(7, (aside ? 0.55F : 0.78F) * shape->radius);
    Point at = point_toward(shape->at[racer->trap_hole], PI * (1.05F + 0.3F * earlier),
                            (stood_on ? 1.6F
                             : aside  ? 1.1F
                                      : 0) *
                                shape->radius);
    for (int thorn = 0; thorn < THORNS; thorn++) {
        float angle = 2 * PI * thorn / THORNS;
        paint_line(canvas, point_toward(at, angle, 0.95F * radius), point_toward(at, angle, 1.22F * radius),
                   0.17F * radius, colour);
    }
    paint_disc(canvas, at, radius, colour_mix(colour, PAPER, 0.45F));
    paint_ring(canvas, at, radius, 0.13F * radius, colour);
    trap_draw(sprites, canvas, figures->record->track, racer->trap.site, pose_at(at, 1.8F * radius));
}

/* A pennant, at a place of the seat's own along the top of the hole. */
static void draw_checkpoint(Canvas *canvas, const BoardShape *shape, const Figures *figures, int seat) {
    Point foot = point_toward(shape->at[figures->race.racers[seat].checkpoint], PI * (1.08F + 0.11F * seat),
                              1.05F * shape->radius);
    pennant_draw(canvas, foot, most(11, 0.9F * shape->radius), true, camp_colour(figures->record, seat));
}

static bool hunter_sleeps(const Figures *figures) {
    const Course *course = &figures->record->rules.course;
    return course->goal != GOAL_HUNT && !figures->race.prowling && course_contains(course, DO_PROWL);
}

static int lair_of(const Course *course) {
    return course->hunter.from_end ? course->holes : HOLE_OUTSIDE;
}

static void draw_sleeper(Ui *ui, Sprites *sprites, const BoardShape *shape, const Figures *figures) {
    int lair = lair_of(&figures->record->rules.course);
    Pose pose = lair == HOLE_OUTSIDE ? pose_in(shape_outside(shape, CAMP_HUNTER))
                                     : pose_at(shape->at[lair], 2.2F * shape->radius);
    pose.opacity = 0.8F;
    site_draw(sprites, &ui->canvas, figures->record->track, SITE_HUNTER, pose);
    draw_tag(ui, point_toward(pose.centre, -0.27F * PI, 0.55F * pose.width), "z z", FADED_INK,
             tag_size(ui, shape));
}

void signs_draw(Ui *ui, Sprites *sprites, const BoardShape *shape, const Figures *figures) {
    for (int hole = 1; hole <= shape->map.count; hole++) {
        if (signs_is_away(figures, hole)) {
            draw_away(ui, sprites, shape, figures, hole);
        }
    }
    if (hunter_sleeps(figures)) {
        draw_sleeper(ui, sprites, shape, figures);
    }
    for (int seat = 0; seat < figures->race.seats; seat++) {
        if (figures->race.racers[seat].checkpoint) {
            draw_checkpoint(&ui->canvas, shape, figures, seat);
        }
        if (figures->race.racers[seat].trap_hole) {
            draw_trap(&ui->canvas, sprites, shape, figures, seat);
        }
    }
}

static Phrase away_words(const Figures *figures, int hole) {
    int rounds = rounds_until_back(figures, hole);
    return rounds ? phrase(ngettext("Not here now. It comes in %d round.",
                                    "Not here now. It comes in %d rounds.", (unsigned long)rounds),
                           rounds)
                  : phrase("%s", _("It is switched off now."));
}

Phrase signs_words(const Figures *figures, int hole) {
    const Record *record = figures->record;
    Phrase words = signs_is_away(figures, hole) ? away_words(figures, hole) : (Phrase){""};
    for (int seat = 0; seat < figures->race.seats; seat++) {
        const Racer *racer = &figures->race.racers[seat];
        if (racer->trap_hole == hole) {
            const Effect *trap = effect_child(course_node(&record->rules.course, racer->trap), 0);
            phrase_append(&words, "\n",
                          phrase(_("A trap left by %1$s. For whoever else lands here: %2$s"),
                                 phrase_isolate(record_name(record, seat).text).text,
                                 words_effect(record->track, trap).text)
                              .text);
        }
        if (racer->checkpoint == hole) {
            phrase_append(&words, "\n",
                          phrase(_("If sent back to the start, %s comes here instead."),
                                 phrase_isolate(record_name(record, seat).text).text)
                              .text);
        }
    }
    return words;
}

void signs_draw_links(Canvas *canvas, const BoardShape *shape, const Figures *figures, int hole) {
    const Course *course = &figures->record->rules.course;
    for (int lever = 1; lever <= shape->map.count; lever++) {
        const Effect *root = course_effect(course, lever);
        bool known = !race_is_hidden(course, &figures->race, lever);
        int nodes = known && effect_contains(root, DO_SWITCH) ? effect_node_count(root) : 0;
        for (int node = 0; node < nodes; node++) {
            const Effect *effect = effect_at(root, node);
            if (effect->secret) {
                node += effect_node_count(effect) - 1;
            } else if (effect->kind == DO_SWITCH && effect->amount != lever &&
                       (lever == hole || effect->amount == hole)) {
                board_draw_arrow(canvas, shape, lever, effect->amount, INDIGO);
            }
        }
    }
}
