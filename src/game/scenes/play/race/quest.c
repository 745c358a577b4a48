/* The strip over the board of an invented track: how to win, the clock, and the rules of the whole track. */
#include "scenes/play/race/race.h"
#include "view/emblem.h"
#include "words/course_words.h"
#include "words/effect_words.h"

enum {
    CHIP_PADDING = 9,
    CHIP_GAP = 6,
    CHIP_PICTURE = 26,
    LAST_ROUNDS = 3,
    MOST_CHIPS = 4 + ITEM_COUNT + MAX_RULES
};

typedef enum { CHIP_GOAL, CHIP_CLOCK, CHIP_LAPS, CHIP_NEED, CHIP_WIN, CHIP_RULE } ChipKind;

typedef struct {
    ChipKind kind;
    int subject; /* an item or a site */
    bool brief;  /* there is no room for its whole label */
} Chip;

typedef struct {
    const Track *track;
    const Race *race;
    int count;
    Chip chips[MOST_CHIPS];
} Quest;

static bool wins_openly(const Effect *effect) {
    bool wins = effect->kind == DO_WIN;
    for (int i = 0; i < effect->count && !effect->secret; i++) {
        wins |= wins_openly(effect_child(effect, i));
    }
    return wins;
}

/* The first site at which the table knows that the game can be won outright, or 0. */
static int winning_site(const Course *course, const Race *race) {
    for (int site = 1; site < SITE_COUNT; site++) {
        bool known = site >= SITE_RULE || !race_is_hidden(course, race, site);
        if (known && wins_openly(course_effect(course, site))) {
            return site;
        }
    }
    return 0;
}

static void add_chip(Quest *quest, bool wanted, ChipKind kind, int subject) {
    if (wanted) {
        quest->chips[quest->count++] = (Chip){kind, subject};
    }
}

/* Those that matter most come first. */
static Quest quest_of(const Track *track, const Race *race) {
    const Course *course = &track->course;
    Quest quest = {track, race};
    int site = winning_site(course, race);
    add_chip(&quest, true, CHIP_GOAL, course->prize);
    add_chip(&quest, course->extra_laps > 0, CHIP_LAPS, 0);
    for (int item = 0; item < ITEM_COUNT; item++) {
        add_chip(&quest, course->needs.of[item] > 0, CHIP_NEED, item);
    }
    add_chip(&quest, course_heeds_rounds(course), CHIP_CLOCK, 0);
    add_chip(&quest, site > 0, CHIP_WIN, site);
    for (int rule = 0; rule < course->rule_count; rule++) {
        add_chip(&quest, true, CHIP_RULE, SITE_RULE + rule);
    }
    return quest;
}

static Phrase goal_label(const Track *track) {
    switch (track->course.goal) {
    case GOAL_SURVIVE: return phrase("%s", _("Last one left wins"));
    case GOAL_TOGETHER: return phrase("%s", _("Get everyone home"));
    case GOAL_MOST:
        /* TRANSLATORS: the name of a thing to collect, in the singular. */
        return phrase(_("%s: most wins"),
                      phrase_isolate(words_item_name(track, track->course.prize).text).text);
    case GOAL_ARRIVE:
    case GOAL_HUNT: break;
    }
    return phrase("%s", _("First home wins"));
}

static Phrase clock_label(const Quest *quest, bool brief) {
    int round = quest->race->round;
    int rounds = quest->track->course.rounds;
    if (brief) {
        return rounds ? phrase("%d/%d", round, rounds) : phrase("%d", round);
    }
    return round == rounds ? phrase("%s", _("Last round!"))
           : rounds        ? phrase(_("Round %1$d out of %2$d"), round, rounds)
                           : phrase(_("Round %d"), round);
}

/* 0 if it holds in this round. */
static int rounds_until(const Quest *quest, int site) {
    int every = quest->track->course.rules[site - SITE_RULE].every;
    return every ? (every - quest->race->round % every) % every : 0;
}

static Phrase rule_label(const Quest *quest, Chip chip) {
    int rounds = rounds_until(quest, chip.subject);
    Phrase label = chip.brief ? (Phrase){""} : phrase_isolate(words_site_name(quest->track, chip.subject).text);
    phrase_append(&label, " · ", rounds ? phrase(_("in %d"), rounds).text : "");
    return label;
}

static Phrase label_of(const Quest *quest, Chip chip) {
    const Course *course = &quest->track->course;
    int laps = course->extra_laps + 1;
    switch (chip.kind) {
    case CHIP_GOAL: return goal_label(quest->track);
    case CHIP_CLOCK: return clock_label(quest, chip.brief);
    case CHIP_LAPS:
        return chip.brief ? phrase("%d", laps)
                          : phrase(ngettext("%d lap", "%d laps", (unsigned long)laps), laps);
    case CHIP_NEED:
        /* TRANSLATORS: beside the picture of a thing: how many of it a player needs. */
        return phrase(chip.brief ? "%d" : _("%d to finish"), course->needs.of[chip.subject]);
    case CHIP_WIN: return phrase("%s", chip.brief ? "" : _("Another way to win"));
    case CHIP_RULE: break;
    }
    return rule_label(quest, chip);
}

static Phrase tip_of(const Quest *quest, Chip chip) {
    const Track *track = quest->track;
    if (chip.kind != CHIP_RULE && chip.kind != CHIP_WIN) {
        Phrase title = chip.kind == CHIP_CLOCK ? clock_label(quest, false) : phrase("%s", _("How to win"));
        return phrase("%s\n%s", title.text,
                      chip.kind == CHIP_CLOCK && !track->course.rounds
                          ? _("A round begins each time that the sticks come back to whoever started.")
                          : words_track_rule(track, RULE_GOAL).text);
    }
    return phrase("%s\n%s", phrase_isolate(words_site_name(track, chip.subject).text).text,
                  words_site(track, chip.subject).text);
}

static Type type_of(Chip chip, Colour colour) {
    return (Type){chip.kind == CHIP_RULE ? 16 : 18, colour, chip.kind != CHIP_RULE, ALIGN_START};
}

static float width_of(const Quest *quest, Ui *ui, Chip chip) {
    Phrase label = label_of(quest, chip);
    return CHIP_PICTURE + 8 +
           (*label.text ? text_width(ui, label.text, type_of(chip, INK)) + CHIP_PADDING + 1 : 0);
}

/* Returns the width of them all. The goal always keeps its words. */
static float fit_chips(Quest *quest, Ui *ui, float room) {
    float width = -CHIP_GAP;
    for (int i = 0; i < quest->count; i++) {
        width += width_of(quest, ui, quest->chips[i]) + CHIP_GAP;
    }
    for (int i = quest->count - 1; i > 0 && width > room; i--) {
        width -= width_of(quest, ui, quest->chips[i]);
        quest->chips[i].brief = true;
        width += width_of(quest, ui, quest->chips[i]);
    }
    return width;
}

static void draw_picture(const Play *play, Ui *ui, Box box, Chip chip, Colour ink) {
    static const Icon ICONS[] = {[CHIP_GOAL] = ICON_FLAG,
                                 [CHIP_CLOCK] = ICON_HOURGLASS,
                                 [CHIP_LAPS] = ICON_REDO,
                                 [CHIP_WIN] = ICON_STAR};
    const Track *track = play->record->track;
    Pose pose = pose_in(ui_pixels(ui, box));
    if (chip.kind == CHIP_RULE) {
        site_draw(play->scene.app->sprites, &ui->canvas, track, chip.subject, pose);
    } else if (chip.kind == CHIP_NEED || (chip.kind == CHIP_GOAL && track->course.goal == GOAL_MOST)) {
        item_draw(play->scene.app->sprites, &ui->canvas, track, (Item)chip.subject, pose);
    } else {
        icon_draw(ui, ICONS[chip.kind], box_centre(box), 16, ink);
    }
}

/* The clock reddens at the end, and a rule is lit while it is at work. */
static Colour colour_of(const Play *play, const Quest *quest, Chip chip) {
    const Event *event = show_event(&play->show);
    int rounds = quest->track->course.rounds;
    if (chip.kind == CHIP_CLOCK && rounds && rounds - quest->race->round < LAST_ROUNDS) {
        return CLAY;
    }
    return chip.kind == CHIP_RULE && event && event->cause.site == chip.subject ? GOLD : PAPER;
}

static void run_chip(Play *play, Ui *ui, Box box, const Quest *quest, Chip chip) {
    static const char *const NAMES[] = {"goal", "clock", "laps", "need", "win", "rule"};
    Id id = chip.kind == CHIP_RULE   ? ui_id("quest.rule.%d", chip.subject - SITE_RULE + 1)
            : chip.kind == CHIP_NEED ? ui_id("quest.need.%d", chip.subject + 1)
                                     : ui_id("quest.%s", NAMES[chip.kind]);
    Touch touch = ui_touch(ui, id.text, box, REACH_MOUSE);
    Colour colour = colour_of(play, quest, chip);
    Colour ink = colour == CLAY ? BRIGHT_PAPER : INK;
    draw_card(ui, box, colour);
    if (touch.hovered) {
        widget_tip(ui, box, tip_of(quest, chip).text);
        ui->tip_below = true;
    }
    cut_start(&box, 4, 0);
    draw_picture(play, ui, cut_start(&box, CHIP_PICTURE, 4), chip, ink);
    text_user_label(ui, box, label_of(quest, chip).text, type_of(chip, ink));
}

bool race_has_quest(const Rules *rules) {
    const Course *course = &rules->course;
    return course->goal == GOAL_MOST || course->goal == GOAL_TOGETHER || course->extra_laps > 0 ||
           !cost_is_free(&course->needs) || course->rule_count > 0 || course_heeds_rounds(course) ||
           course_contains(course, DO_WIN);
}

void race_run_quest(Play *play, Ui *ui, Box strip) {
    if (strip.h <= 0) {
        return;
    }
    Quest quest = quest_of(play->record->track, &play->show.figures.race);
    Box row = box_centred(strip, least(strip.w, fit_chips(&quest, ui, strip.w)), strip.h);
    for (int i = 0; i < quest.count; i++) {
        float width = width_of(&quest, ui, quest.chips[i]);
        if (width <= row.w + 1) {
            run_chip(play, ui, cut_start(&row, width, CHIP_GAP), &quest, quest.chips[i]);
        }
    }
}
