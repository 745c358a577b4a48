/* How a racer stands, beside their name: their hole and lap, what holds them up, and what they carry. */
#include "scenes/play/race/race.h"
#include "view/emblem.h"
#include "words/effect_words.h"

enum { ITEM_SIZE = 20, THING_SIZE = 26, MARK_SIZE = 16, HOLE_WIDTH = 36, SHORTEST_NAME = 44, MOST_PILED = 3 };

#define PITCH 0.58F
#define TYPE_COUNT ((Type){16, INK, true, ALIGN_START})

/* Some of one item: as a pile, or as one picture and a figure. */
typedef struct {
    Item item;
    int count;
    Id figure; /* empty for a pile */
} Holding;

static float picture_size(Item item, Box row) {
    return least(item < ITEM_THING ? ITEM_SIZE : THING_SIZE, row.h - 2);
}

static float holding_width(Ui *ui, Box row, Holding holding) {
    float size = picture_size(holding.item, row);
    return *holding.figure.text ? size + text_width(ui, holding.figure.text, TYPE_COUNT) + 4
                                : size + (holding.count - 1) * PITCH * size - 3;
}

static Holding holding_of(Item item, int count) {
    return (Holding){item, count, count > MOST_PILED ? ui_id("%d", count) : (Id){""}};
}

static void draw_item(const Play *play, Ui *ui, Item item, Point centre, float size) {
    item_draw(play->scene.app->sprites, &ui->canvas, play->record->track, item,
              pose_at(ui_pixel(ui, centre), size * ui->scale));
}

static void draw_holding(const Play *play, Ui *ui, Box box, Holding holding) {
    float size = picture_size(holding.item, box);
    for (int i = 0; i < (*holding.figure.text ? 1 : holding.count); i++) {
        draw_item(play, ui, holding.item, (Point){box.x + size / 2 + i * PITCH * size - 2, box_centre(box).y},
                  size);
    }
    cut_start(&box, size - 1, 0);
    text_label(ui, box, holding.figure.text, TYPE_COUNT);
}

/* Where the row is crowded, the count lies over the picture. */
static void draw_squeezed(const Play *play, Ui *ui, Box box, Holding holding) {
    Point centre = box_centre(box);
    draw_item(play, ui, holding.item, centre, least(picture_size(holding.item, box), 1.3F * box.w));
    if (holding.count != 1) {
        draw_tag(ui, ui_pixel(ui, (Point){centre.x + 3, centre.y + 6}), ID("%d", holding.count), INK, 11);
    }
}

/* What wins the race is always counted, none too, and comes first. */
static int list_holdings(const Course *course, const Racer *racer, Holding holdings[ITEM_COUNT]) {
    int count = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int item = 0; item < course_item_count(course); item++) {
            int has = racer->items[item];
            int needs = course->needs.of[item];
            bool wins = needs > 0 || (course->goal == GOAL_MOST && course->prize == item);
            if (pass == 0 && wins && racer->hole != HOLE_OUT) {
                holdings[count++] =
                    (Holding){(Item)item, has, needs ? ui_id("%d/%d", has, needs) : ui_id("%d", has)};
            } else if (pass == 1 && !wins && has > 0) {
                holdings[count++] = holding_of((Item)item, has);
            }
        }
    }
    return count;
}

static bool is_pointed_at(const Ui *ui, Box box) {
    return box_has(ui_pixels(ui, box), ui->pointer);
}

/* On a line of their own they run from its start, and need leave no room for a name. */
static void draw_holdings(const Play *play, Ui *ui, Box *row, int seat, bool own_line) {
    const Racer *racer = &play->show.figures.race.racers[seat];
    const Track *track = play->record->track;
    Holding holdings[ITEM_COUNT];
    int count = list_holdings(&track->course, racer, holdings);
    float room = own_line ? row->w - count * GAP : most(row->w - SHORTEST_NAME, row->w / 2);
    float wanted = 0;
    for (int i = 0; i < count; i++) {
        wanted += holding_width(ui, *row, holdings[i]);
    }
    for (int i = 0; i < count; i++) {
        Holding holding = holdings[i];
        float width = wanted > room ? least(THING_SIZE, room / count) : holding_width(ui, *row, holding);
        Box box = own_line ? cut_start(row, width, GAP) : cut_end(row, width, 0);
        (wanted > room ? draw_squeezed : draw_holding)(play, ui, box, holding);
        ui_touch(ui, ID("carried.%d.%d", seat + 1, holding.item + 1), box, REACH_NEITHER);
        if (is_pointed_at(ui, box)) {
            Phrase name = phrase_isolate(words_item_name(track, holding.item).text);
            widget_tip(ui, box,
                       phrase("%s\n%s", phrase(_("%1$s: %2$s"), name.text, ID("%d", holding.count)).text,
                              words_item_rule(track, holding.item).text)
                           .text);
        }
    }
}

static void draw_mark(Ui *ui, Box *row, Icon icon, const char *figure, Colour colour, const char *tip) {
    Type type = {14, colour, true, ALIGN_START};
    Box box = cut_end(row, MARK_SIZE + (*figure ? text_width(ui, figure, type) + 1 : 0), 2);
    if (is_pointed_at(ui, box)) {
        widget_tip(ui, box, tip);
    }
    icon_draw(ui, icon, box_centre(cut_start(&box, MARK_SIZE, 0)), MARK_SIZE - 3, colour);
    text_label(ui, box, figure, type);
}

/* On a patch of sand, so that it is not read as a count of the things beside it. */
static void draw_hole(Ui *ui, Box *row, const char *name) {
    Box hole = box_centred(cut_end(row, HOLE_WIDTH, GAP), HOLE_WIDTH, least(row->h - 3, 26));
    draw_rounded(ui, hole, hole.h, SAND);
    draw_outline(ui, hole, hole.h, 1, HAIRLINE);
    text_label(ui, hole, name, (Type){15, INK, true, ALIGN_CENTRE});
}

static void draw_whereabouts(Ui *ui, Box *row, const Course *course, const Racer *racer) {
    if (racer->hole == course->holes) {
        icon_draw(ui, ICON_FLAG, box_centre(cut_end(row, HOLE_WIDTH, GAP)), MARK_SIZE, PALM);
    } else if (racer->hole > HOLE_OUTSIDE) {
        draw_hole(ui, row, course_hole_name(course, racer->hole).text);
    } else {
        const char *where = racer->hole == HOLE_OUT ? _("out") : _("outside");
        text_label(ui, cut_end(row, text_width(ui, where, TYPE_NOTE) + 1, 4), where, TYPE_NOTE);
    }
    if (course->extra_laps > 0 && racer->hole > HOLE_OUTSIDE && racer->hole != course->holes) {
        int laps = course->extra_laps + 1;
        int lap = laps - race_laps_to_do(course, racer);
        draw_mark(ui, row, ICON_REDO, ID("%d/%d", lap, laps), INDIGO,
                  phrase(_("Lap %1$d of %2$d"), lap, laps).text);
    }
}

void race_draw_standing(const Play *play, Ui *ui, Box *row, int camp) {
    const Racer *racer = &play->show.figures.race.racers[camp];
    Phrase name = phrase_isolate(record_name(play->record, camp).text);
    int misses = racer->misses;
    bool two_lines = row->h >= TWO_LINES;
    Box under = cut_bottom(row, two_lines ? THING_SIZE : 0, 0);
    under.y -= 3;
    draw_whereabouts(ui, row, &play->record->rules.course, racer);
    if (racer->held) {
        draw_mark(ui, row, ICON_LOCK, "", CLAY, phrase(_("%s is still stuck."), name.text).text);
    }
    if (misses > 0) {
        draw_mark(ui, row, ICON_HOURGLASS, misses > 1 ? ID("%d", misses) : "", CLAY,
                  phrase(ngettext("%1$s will miss %2$d turn.", "%1$s will miss %2$d turns.", misses), name.text,
                         misses)
                      .text);
    }
    draw_holdings(play, ui, two_lines ? &under : row, camp, two_lines);
}
