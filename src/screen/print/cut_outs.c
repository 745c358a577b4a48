/* The sheets to cut up: a track's cards, and counters for its things and its rounds. */
#include "print/flow.h"
#include "print/pages.h"
#include "print/sketch.h"
#include "words/effect_words.h"
#include "words/language.h"
#include "words/track_words.h"

enum { CARD_WIDTH = 60, CARD_HEIGHT = 80, CARDS_ACROSS = 3, CARDS_A_PAGE = 9, CARD_MARGIN = 5 };
enum {
    COUNTER = 20,
    COUNTERS_ACROSS = 9,
    MOST_COUNTERS = 18,
    ROUND_BOX = 9,
    ROUNDS_ACROSS = 20,
    USUAL_ROUNDS = 40
};
enum { TOP = 24 };

#define CUT ((Ink){0.2F, GREY, 1.5F})
#define SMALLEST_ZOOM 0.25F

static void draw_frame(Pen *pen, Box box, Ink ink) {
    cairo_new_path(pen->cairo);
    cairo_rectangle(pen->cairo, box.x, box.y, box.w, box.h);
    pen_stroke(pen, ink);
}

static void begin_sheet(Pen *pen, Box paper, const char *title) {
    pen_label_within(pen, (Point){paper.w / 2, TOP - 7}, paper.w - 2 * TOP, title, HEADING);
}

/* A cell of a grid that lies in the middle of the sheet, and runs as the language does. */
static Box cell_of(const Pen *pen, Box paper, Box first, int across, int index) {
    int column = pen->mirrored ? across - 1 - index % across : index % across;
    int row = index / across;
    return (Box){(paper.w - first.w * across) / 2 + first.w * column, first.y + first.h * row, first.w,
                 first.h};
}

static void add_line(void *words, int depth, const char *text) {
    (void)depth;
    phrase_append(words, "\n", text);
}

/* Its words are read out, so they are large; and both shrink until they fit. */
static void draw_card(Pen *pen, Box box, const Track *track, int deck, int index) {
    const Effect *card = effect_child(&track->course.decks[deck], index);
    const char *say = card->say ? words_of_track(card->say) : "";
    Phrase rule = {""};
    if (effect_child(card, 0)->kind != DO_NOTHING || !*say) {
        words_outline_of(track, effect_child(card, 0), add_line, &rule);
    }
    Phrase name =
        phrase("%s · %d", phrase_isolate(words_site_name(track, SITE_DECK + deck).text).text, index + 1);
    draw_frame(pen, box, CUT);
    draw_frame(pen, box_inset(box, 2.5F, 2.5F), (Ink){0.4F, BLACK});
    box = box_inset(box, CARD_MARGIN, CARD_MARGIN);
    pen_label_within(pen, (Point){box_centre(box).x, box.y + 2.5F}, box.w, name.text, ASIDE);
    box = (Box){box.x, box.y + 7, box.w, box.h - 7};
    PenType large = {5.5F, true};
    PenType small = {4.4F};
    float height;
    while ((height = pen_text_height(pen, box.w, say, large) + 3 +
                     pen_text_height(pen, box.w, rule.text, small)) > box.h &&
           large.size > 5.5F * SMALLEST_ZOOM) {
        large.size *= 0.9F;
        small.size *= 0.9F;
    }
    box.y += most(0, box.h - height) / 3;
    box.y += pen_paragraph(pen, box, say, large) + 3;
    pen_paragraph(pen, box, rule.text, small);
}

static void write_cards(Pen *pen, const Track *track, Box paper) {
    int placed = 0;
    for (int deck = 0; deck < track->course.deck_count; deck++) {
        for (int card = 0; card < track->course.decks[deck].count; card++) {
            if (placed == 0) {
                begin_sheet(pen, paper, _("Cut out these cards, and shuffle each deck by itself."));
            }
            draw_card(pen, cell_of(pen, paper, (Box){0, TOP, CARD_WIDTH, CARD_HEIGHT}, CARDS_ACROSS, placed),
                      track, deck, card);
            placed = (placed + 1) % CARDS_A_PAGE;
            if (placed == 0) {
                cairo_show_page(pen->cairo);
            }
        }
    }
    if (placed > 0) {
        cairo_show_page(pen->cairo);
    }
}

/* Returns where they end. */
static float draw_counters(Pen *pen, const Track *track, Box paper) {
    Box cell = {0, TOP - COUNTER, COUNTER, COUNTER};
    int placed = 0;
    for (int thing = 0; thing < track->course.thing_count; thing++) {
        Phrase name = words_site_name(track, SITE_THING + thing);
        int wanted = MAX_RACERS * track->course.things[thing].most;
        for (int i = 0; i < wanted && i < MOST_COUNTERS; i++) {
            cell = cell_of(pen, paper, (Box){0, TOP, COUNTER, COUNTER}, COUNTERS_ACROSS, placed++);
            draw_frame(pen, cell, CUT);
            sketch_obstacle(pen, track, SITE_THING + thing,
                            (Box){cell.x + 3, cell.y + 1, COUNTER - 6, COUNTER - 6});
            pen_label_within(pen, (Point){box_centre(cell).x, cell.y + COUNTER - 3}, COUNTER - 2, name.text,
                             (PenType){2.8F});
        }
    }
    return cell.y + COUNTER;
}

static void draw_rounds(Pen *pen, const Course *course, Box paper, float top) {
    pen_label_within(
        pen, (Point){paper.w / 2, top - 6}, paper.w - 2 * TOP,
        _("Move a pebble along these rounds, each time that the sticks come back to whoever started."), BODY);
    for (int round = 0; round < (course->rounds ? course->rounds : USUAL_ROUNDS); round++) {
        Box cell = cell_of(pen, paper, (Box){0, top, ROUND_BOX, ROUND_BOX}, ROUNDS_ACROSS, round);
        draw_frame(pen, cell, (Ink){0.25F, BLACK});
        pen_label(pen, box_centre(cell), phrase("%d", round + 1).text, NAME);
    }
}

void pages_to_cut_out(Pen *pen, const Printout *printout) {
    const Course *course = &printout->track->course;
    Box paper = paper_box(printout->paper);
    write_cards(pen, printout->track, paper);
    if (course->thing_count > 0) {
        begin_sheet(pen, paper, _("Cut out these counters, for the things that players carry."));
    }
    float top = draw_counters(pen, printout->track, paper);
    if (course_heeds_rounds(course)) {
        draw_rounds(pen, course, paper, top + 18);
    }
    if (course->thing_count > 0 || course_heeds_rounds(course)) {
        cairo_show_page(pen->cairo);
    }
}
