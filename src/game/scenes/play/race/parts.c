#include "scenes/play/race/race.h"
#include "words/effect_words.h"

enum { ITEM_SIZE = 20, MARK_SIZE = 16, HOLE_WIDTH = 36 };

Race race_shown(const Play *play) {
    const Show *show = &play->show;
    Race race = show_is_running(show) ? play->before.race : play->record->position.race;
    for (int i = 0; show_is_running(show) && i < show->current; i++) {
        race_follow(&play->record->rules.course, &race, &show->events.items[i]);
    }
    return race;
}

Sprite race_item_sprite(Item item) {
    static const Sprite SPRITES[ITEM_COUNT] = {
        [ITEM_WATER] = SPRITE_WATER, [ITEM_KEY] = SPRITE_KEY, [ITEM_CHARM] = SPRITE_CHARM};
    return SPRITES[item];
}

/* They overlap, so that all nine leave room for a name. */
void race_draw_items(Sprites *sprites, Ui *ui, Box *row, Item item, int count) {
    float size = least(ITEM_SIZE, row->h - 2);
    float pitch = 0.58F * size;
    if (count == 0) {
        return;
    }
    Box all = cut_end(row, size + (count - 1) * pitch - 3, 0);
    for (int i = 0; i < count; i++) {
        Point centre = ui_pixel(ui, (Point){all.x + size / 2 + i * pitch - 2, box_centre(all).y});
        sprite_draw(sprites, &ui->canvas, race_item_sprite(item), pose_at(centre, size * ui->scale));
    }
}

static void draw_hindrance(Ui *ui, Box *row, Icon icon, int count) {
    if (count > 1) {
        Type type = {14, CLAY, true, ALIGN_START};
        text_label(ui, cut_end(row, text_width(ui, ID("%d", count), type) + 1, 0), ID("%d", count), type);
    }
    if (count > 0) {
        icon_draw(ui, icon, box_centre(cut_end(row, MARK_SIZE, 2)), MARK_SIZE - 3, CLAY);
    }
}

/* On a patch of sand, so that it is not read as a count of the things beside it. */
static void draw_hole(Ui *ui, Box *row, const char *name) {
    Box hole = box_centred(cut_end(row, HOLE_WIDTH, GAP), HOLE_WIDTH, least(row->h - 3, 26));
    draw_rounded(ui, hole, hole.h, SAND);
    draw_outline(ui, hole, hole.h, 1, HAIRLINE);
    text_label(ui, hole, name, (Type){15, INK, true, ALIGN_CENTRE});
}

static void draw_standing(const Play *play, Ui *ui, Box *row, int camp) {
    const Course *course = &play->record->rules.course;
    Racer racer = race_shown(play).racers[camp];
    if (racer.hole == course->holes) {
        icon_draw(ui, ICON_FLAG, box_centre(cut_end(row, HOLE_WIDTH, GAP)), MARK_SIZE, PALM);
    } else if (racer.hole > HOLE_OUTSIDE) {
        draw_hole(ui, row, course_hole_name(course, racer.hole).text);
    } else {
        const char *where = racer.hole == HOLE_OUT ? _("out") : _("outside");
        text_label(ui, cut_end(row, text_width(ui, where, TYPE_NOTE) + 1, 4), where, TYPE_NOTE);
    }
    draw_hindrance(ui, row, ICON_LOCK, racer.held);
    draw_hindrance(ui, row, ICON_HOURGLASS, racer.misses);
    for (Item item = ITEM_WATER; item <= ITEM_CHARM; item++) {
        race_draw_items(play->scene.app->sprites, ui, row, item, racer.items[item]);
    }
}

static Phrase throw_prompt(const Play *play) {
    const Record *record = play->record;
    const Course *course = &record->rules.course;
    const Racer *racer = &record->position.race.racers[record->position.seat];
    if (racer->held) {
        /* TRANSLATORS: the good throws, such as "two dark faces". */
        return phrase(_("Throw %s to get free."), words_faces(course_node(course, racer->hold)->until).text);
    }
    return phrase("%s", racer->hole == course->holes  ? _("The duel! Throw four light faces to remove a rival.")
                        : racer->hole == HOLE_OUTSIDE ? _("Throw three dark faces to enter.")
                                                      : "");
}

static const char *move_prompt(const Play *play) {
    const Record *record = play->record;
    return record->position.race.racers[record->position.seat].items[ITEM_WATER] > 0
               ? _("Click a marked hole. Each water buys one more step.")
               : _("The track forks: click a marked hole.");
}

static Phrase prompt(const Play *play) {
    const Record *record = play->record;
    const Race *race = &record->position.race;
    switch (game_due(&record->rules, &record->position)) {
    case DUE_THROW: return throw_prompt(play);
    case DUE_OUTCOME: return phrase("%s", _("Throw again, to see what befalls you."));
    case DUE_HUNTER: return phrase("%s", _("Throw for the hunter!"));
    case DUE_MOVE: return phrase("%s", move_prompt(play));
    case DUE_OPTION:
        return phrase("%s", race_waiting(&record->rules.course, race)->by_table
                                ? _("A dare! The others say how it went.")
                                : _("Choose on the card."));
    case DUE_TRICK: return phrase("%s", _("A blank is a trick! Click a gold ring or tag."));
    case DUE_TARGET: return phrase("%s", _("Click the rival that it befalls."));
    case DUE_RIVAL: return phrase("%s", _("Click the rival to remove."));
    default: break;
    }
    return (Phrase){""};
}

static const char *goal(const Rules *rules) {
    switch (rules->course.goal) {
    case GOAL_SURVIVE: break;
    case GOAL_MOST:
    case GOAL_TOGETHER:
    case GOAL_ARRIVE: return _("The first piece in the last hole wins.");
    case GOAL_HUNT: return _("The first piece in the last hole wins, and wakes the hunter.");
    }
    return _("The last player left wins.");
}

static const char *opening(const Rules *rules) {
    return !rules->course.free_entry ? _("Three dark faces let a piece in.")
           : rules->course.rest      ? _("Everyone starts in hole 1. A throw of no steps earns water.")
                                     : _("Everyone starts in hole 1.");
}

static Phrase advice(const Record *record, Action best, const char *why) {
    Phrase what = best.kind == ACTION_MOVE
                      ? phrase(_("hole %s"), game_hole_name(&record->rules, best.move.to).text)
                  : best.kind == ACTION_PICK ? phrase(_("option %d"), best.option + 1)
                                             : phrase_isolate(record_name(record, best.rival).text);
    phrase_append(&what, ": ", why);
    /* TRANSLATORS: a choice such as "hole 12", perhaps with a few words on why. */
    return phrase(_("Best is %s. The figures are winning chances."), what.text);
}

static bool has_hints(const Rules *rules) {
    return course_version(&rules->course) > 1;
}

const GameParts RACE_PARTS = {
    race_run_hand, race_run_card, race_run_choice_list, draw_standing, prompt, goal, opening, advice,
    has_hints,     race_hear};
