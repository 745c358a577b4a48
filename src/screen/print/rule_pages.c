/* The rules, the throws, the key to the marks and the legend, in two columns on as many pages as they need. */
#include "base/memory.h"
#include "print/pages.h"
#include "print/sketch.h"
#include "words/game_words.h"
#include "words/language.h"
#include "words/legend_words.h"

enum { PAGE_MARGIN = 15, COLUMNS = 2, GUTTER = 8, FIGURE = 12, INDENT = FIGURE + 3, ASSEMBLY_HEIGHT = 52 };

#define TITLE ((PenType){9, true})
#define HEADING ((PenType){4.8F, true})
#define NAME ((PenType){3.7F, true})
#define BODY ((PenType){3.5F})
#define ASIDE ((PenType){3.5F, false, 0.3F})

typedef struct {
    Pen *pen;
    Box sheet;
    float top; /* of this page's columns */
    int column;
    float y;
    bool trial; /* it is only to learn whether one page is enough */
    int turned; /* pages */
} Flow;

static Box page_box(const Flow *flow) {
    return box_inset(flow->sheet, PAGE_MARGIN, PAGE_MARGIN);
}

static float column_width(const Flow *flow) {
    return (page_box(flow).w - GUTTER) / COLUMNS;
}

static void turn_page(Flow *flow) {
    cairo_show_page(flow->pen->cairo);
    *flow = (Flow){flow->pen, flow->sheet, PAGE_MARGIN, 0, PAGE_MARGIN, flow->trial, flow->turned + 1};
}

static void make_room(Flow *flow, float height) {
    if (flow->y + height > flow->sheet.h - PAGE_MARGIN) {
        flow->y = flow->top;
        if (++flow->column == COLUMNS) {
            turn_page(flow);
        }
    }
}

static Box take(Flow *flow, float height) {
    make_room(flow, height);
    int place = flow->pen->mirrored ? COLUMNS - 1 - flow->column : flow->column;
    Box box = {PAGE_MARGIN + place * (column_width(flow) + GUTTER), flow->y, column_width(flow), height};
    flow->y += height + 1.5F;
    return box;
}

/* Returns the place for a figure at the start of the box, and leaves the rest for words. */
static Box cut_figure(const Flow *flow, Box *box, float height) {
    Box figure = {flow->pen->mirrored ? box->x + box->w - FIGURE : box->x, box->y, FIGURE, height};
    box->x += flow->pen->mirrored ? 0 : INDENT;
    box->w -= INDENT;
    return figure;
}

static void write_text(Flow *flow, const char *text, PenType type) {
    pen_paragraph(flow->pen, take(flow, pen_text_height(flow->pen, column_width(flow), text, type)), text,
                  type);
}

static void write_heading(Flow *flow, const char *text) {
    flow->y += flow->y > flow->top ? 3 : 0;
    make_room(flow, 3 * FIGURE);
    write_text(flow, text, HEADING);
}

/* Returns the place for the figure that goes with it. */
static Box write_beside(Flow *flow, const char *text, float figure_height) {
    float height = pen_text_height(flow->pen, column_width(flow) - INDENT, text, BODY);
    Box box = take(flow, most(height, figure_height));
    Box figure = cut_figure(flow, &box, box.h);
    box.y += (box.h - height) / 2;
    pen_paragraph(flow->pen, box, text, BODY);
    return figure;
}

static void write_throws(Flow *flow, const Sticks *sticks, bool counts_dark) {
    write_heading(flow, _("The throws"));
    for (int faces = 0; faces <= sticks->count; faces++) {
        const Throw *throw = &sticks->throws[faces];
        Phrase worth = words_throw_worth(*throw);
        Box figure =
            write_beside(flow, phrase(_("%1$s: %2$s"), words_throw_name(throw->name), worth.text).text, 5);
        for (int stick = 0; stick < sticks->count; stick++) {
            float width = figure.w / sticks->count;
            Point top = {figure.x + (stick + 0.5F) * width, figure.y + 0.9F};
            Point bottom = {top.x, figure.y + figure.h - 0.9F};
            pen_line(flow->pen, top, bottom, (Ink){1.6F, BLACK});
            pen_line(flow->pen, top, bottom, (Ink){1.2F, (stick < faces) == counts_dark ? BLACK : WHITE});
        }
    }
}

static const char *mark_words(Mark mark, bool race) {
    switch (mark) {
    case MARK_WAY: return _("The way to go.");
    case MARK_ROAD: return _("A side road. A throw may go either way.");
    case MARK_TRAIL: return _("Where an obstacle carries a piece.");
    case MARK_END:
        return race ? _("The first and last holes.") : _("A threshold, where a side’s pieces begin.");
    case MARK_BARRIER: return _("Every throw that would pass stops here.");
    case MARK_SHELTER: return _("Pieces share this hole safely.");
    case MARK_ONCE: return _("Works only once.");
    case MARK_JOIN: break;
    }
    return _("Cut one sheet along its dashed edge, and lay it on the next so that these marks meet.");
}

static void find_marks(const Printout *printout, bool used[MARK_COUNT]) {
    used[MARK_WAY] = used[MARK_END] = true;
    used[MARK_TRAIL] = printout->trails.count > 0;
    used[MARK_JOIN] = printout->tiling.sheets > 1;
    for (int hole = 1; printout->track && hole <= MAX_HOLES; hole++) {
        const Obstacle *obstacle = &printout->track->course.obstacles[hole];
        bool shown = obstacle->present && !obstacle->hidden;
        used[MARK_ROAD] = printout->track->course.road_count > 0;
        used[MARK_BARRIER] |= shown && obstacle->barrier;
        used[MARK_SHELTER] |= shown && obstacle->shelter;
        used[MARK_ONCE] |= shown && obstacle->once;
    }
}

static void write_key(Flow *flow, const Printout *printout) {
    bool used[MARK_COUNT] = {false};
    find_marks(printout, used);
    write_heading(flow, _("The marks"));
    for (Mark mark = MARK_WAY; mark <= MARK_JOIN; mark++) {
        if (!used[mark]) {
            continue;
        }
        Box figure = write_beside(flow, mark_words(mark, printout->track != NULL), mark <= MARK_TRAIL ? 4 : 9);
        Point middle = box_centre(figure);
        Point tip = {figure.x + figure.w, middle.y};
        if (mark <= MARK_TRAIL) {
            pen_line(flow->pen, (Point){figure.x, middle.y}, tip, mark_ink(mark));
            pen_chevron(flow->pen, tip, 0, 2, (Ink){0.5F, mark_ink(mark).grey});
        } else if (mark != MARK_JOIN) {
            pen_ring(flow->pen, middle, 4, (Ink){0.25F, BLACK});
        }
        print_mark(flow->pen, mark, middle, 4);
    }
}

static void write_entry(Flow *flow, const Track *track, int hole, LegendPart part) {
    Pen *pen = flow->pen;
    LegendEntry entry = legend_entry(track, hole, part);
    float width = column_width(flow) - INDENT;
    float height = pen_text_height(pen, width, entry.heading.text, NAME) +
                   pen_text_height(pen, width, entry.rule.text, BODY) +
                   pen_text_height(pen, width, entry.saying.text, ASIDE);
    Box box = take(flow, most(height, FIGURE) + 1);
    Box figure = cut_figure(flow, &box, FIGURE);
    if (entry.veiled) {
        print_mound(pen, box_centre(figure), figure.w / 2);
    } else {
        sketch_obstacle(pen, track, hole, figure);
    }
    box.y += pen_paragraph(pen, box, entry.heading.text, NAME);
    box.y += pen_paragraph(pen, box, entry.rule.text, BODY);
    pen_paragraph(pen, box, entry.saying.text, ASIDE);
}

/* The secrets begin a page of their own, which can lie face down. */
static void write_legend(Flow *flow, const Track *track, LegendPart part) {
    bool begun = false;
    for (int hole = 1; hole <= MAX_HOLES && !(flow->trial && flow->turned); hole++) {
        if (!legend_has_entry(track, hole, part)) {
            continue;
        }
        if (!begun && part == LEGEND_SECRET) {
            turn_page(flow);
            write_heading(flow, _("What is buried"));
            write_text(flow, _("Keep this page face down until a piece lands on a mound."), BODY);
        } else if (!begun) {
            write_heading(flow, _("The obstacles"));
        }
        begun = true;
        write_entry(flow, track, hole, part);
    }
}

static void write_assembly(Flow *flow, const Printout *printout) {
    make_room(flow, FIGURE + ASSEMBLY_HEIGHT);
    write_heading(flow, _("How the sheets lie"));
    draw_assembly(flow->pen, printout, take(flow, ASSEMBLY_HEIGHT));
}

/* All but the secrets, drawn `zoom` times as large as usual. Returns how many pages it turned. */
static int write_open_pages(Pen *pen, const Printout *printout, float zoom, bool trial) {
    const Track *track = printout->track;
    Box paper = paper_box(printout->paper);
    Flow flow = {pen, {0, 0, paper.w / zoom, paper.h / zoom}, .trial = trial};
    Box head = page_box(&flow);
    int hole_size = (int)(2 * HOLE_RADIUS * printout->map.pitch * printout->tiling.scale + 0.5F);
    Phrase note = phrase(_("Printed at its actual size, a hole is %d mm across."), hole_size);
    Phrase byline = track ? legend_byline(track) : (Phrase){""};
    phrase_append(&byline, " · ", note.text);
    cairo_save(pen->cairo);
    cairo_scale(pen->cairo, zoom, zoom);
    head.y += pen_paragraph(pen, head, printout_title(printout), TITLE);
    flow.y = flow.top = head.y + pen_paragraph(pen, head, byline.text, ASIDE) + 5;
    if (track) {
        write_heading(&flow, _("How to play"));
        write_text(&flow, legend_how_to_play(&track->course).text, BODY);
    }
    Sticks sticks = track ? course_sticks(&track->course) : PALM_STICKS;
    write_throws(&flow, &sticks, track != NULL);
    write_key(&flow, printout);
    if (printout->tiling.sheets > 1) {
        write_assembly(&flow, printout);
    }
    if (track) {
        write_legend(&flow, track, LEGEND_OPEN);
    }
    cairo_restore(pen->cairo);
    return flow.turned;
}

/* Short rules are made larger, for as long as they keep to one page. */
static float find_zoom(Pen *pen, const Printout *printout) {
    static const float ZOOMS[] = {1.4F, 1.3F, 1.2F, 1.1F};
    cairo_t *real = pen->cairo;
    cairo_surface_t *nowhere = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    int i = 0;
    pen->cairo = cairo_create(nowhere);
    while (i < COUNT_OF(ZOOMS) && write_open_pages(pen, printout, ZOOMS[i], true) > 0) {
        i++;
    }
    cairo_destroy(pen->cairo);
    cairo_surface_destroy(nowhere);
    pen->cairo = real;
    return i < COUNT_OF(ZOOMS) ? ZOOMS[i] : 1;
}

void pages_of_rules(Pen *pen, const Printout *printout) {
    Box paper = paper_box(printout->paper);
    page_start(pen, paper);
    write_open_pages(pen, printout, find_zoom(pen, printout), false);
    if (printout->track) {
        write_legend(&(Flow){pen, paper}, printout->track, LEGEND_SECRET);
    }
    cairo_show_page(pen->cairo);
}
