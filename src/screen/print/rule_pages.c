/* The rules, the throws, the key to the marks and the legend: on as many pages of a PDF as they need, or on the
 * one beside a picture. */
#include "base/memory.h"
#include "print/flow.h"
#include "print/pages.h"
#include "print/side_sheet.h"
#include "print/sketch.h"
#include "view/emblem.h"
#include "words/game_words.h"
#include "words/language.h"
#include "words/legend_words.h"
#include "words/track_words.h"

enum { PAGE_MARGIN = 15, COLUMNS = 2, ASSEMBLY_HEIGHT = 52, NARROWEST_COLUMN = 75, SIDE_MARGIN = 5 };

static void write_throws(Flow *flow, const Sticks *sticks, const Track *track) {
    bool counts_dark = track != NULL;
    flow_heading(flow, _("The throws"));
    for (int faces = 0; faces <= sticks->count; faces++) {
        const Throw *throw = &sticks->throws[faces];
        bool trick = track && track->course.tricks && throw->steps == 0 && !throw->enters;
        Phrase worth = trick ? phrase("%s", _("a trick")) : words_throw_worth(*throw);
        phrase_append(&worth, " · ", phrase("%d/%d", throw->ways, sticks->falls).text);
        Box figure =
            flow_beside(flow, phrase(_("%1$s: %2$s"), words_throw_name(throw->name), worth.text).text, 5);
        for (int stick = 0; figure.w > 0 && stick < sticks->count; stick++) {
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
    flow_heading(flow, _("The marks"));
    for (Mark mark = MARK_WAY; mark <= MARK_JOIN; mark++) {
        if (!used[mark]) {
            continue;
        }
        Box figure = flow_beside(flow, mark_words(mark, printout->track != NULL), mark <= MARK_TRAIL ? 4 : 9);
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

static void write_line(void *flow, int depth, const char *text) {
    flow_beside(flow, legend_line(depth, text).text, 0);
}

static void draw_figure(Pen *pen, const Track *track, int site, bool veiled, Box figure) {
    const Dressing *dressing = track_dressing(track, site);
    bool usual_hunter = site == SITE_HUNTER && !dressing->look && dressing->drawing.count == 0;
    if (!veiled && !usual_hunter) {
        sketch_obstacle(pen, track, site, figure);
    } else if (pen->sprites) {
        sketch_sprite(pen, veiled ? SPRITE_HIDDEN : sprite_of_hunter(track), figure);
    } else if (veiled) {
        print_mound(pen, box_centre(figure), figure.w / 2);
    }
}

static void write_entry(Flow *flow, const Track *track, int site, LegendPart part) {
    LegendEntry entry = flow->full ? (LegendEntry){0} : legend_entry(track, site, part);
    Box figure =
        flow_entry(flow, entry.heading.text, entry.rule.text, entry.unfinished ? "" : entry.saying.text);
    if (!flow->full) {
        draw_figure(flow->pen, track, site, entry.veiled, figure);
    }
    if (entry.unfinished) {
        legend_rest(track, site, part, write_line, flow);
        write_line(flow, 0, entry.saying.text);
    }
}

/* The secrets begin a page of their own, which can lie face down. */
static void write_legend(Flow *flow, const Track *track, LegendPart part) {
    int before = 0;
    for (int site = legend_next(track, 0, part); site && !(flow->pen->dry && flow->full);
         before = site, site = legend_next(track, site, part)) {
        if (part == LEGEND_SECRET && !before) {
            flow_turn_page(flow);
            flow_heading(flow, _("The secrets"));
            flow_text(
                flow,
                _("Keep this page face down until a piece lands on a mound, or a secret choice has been made."),
                BODY);
        } else if (part == LEGEND_OPEN && (!before || (before >= SITE_RULE && site < SITE_RULE))) {
            flow_heading(flow, site < SITE_RULE ? _("The obstacles") : _("This track’s own rules and things"));
        }
        write_entry(flow, track, site, part);
    }
}

static void write_assembly(Flow *flow, const Printout *printout) {
    flow_keep_together(flow, FIGURE + ASSEMBLY_HEIGHT);
    flow_heading(flow, _("How the sheets lie"));
    draw_assembly(flow->pen, printout, flow_take(flow, ASSEMBLY_HEIGHT));
}

static void write_players(Flow *flow, const SideSheet *sheet) {
    const Record *game = sheet->game;
    for (int seat = 0; seat < game->rules.seats; seat++) {
        Box figure = flow_beside(flow, record_name(game, seat).text, 8);
        if (!flow->full) {
            sketch_sprite(flow->pen, sprite_of_camp(game, game_camp_of(&game->rules, seat), 0),
                          box_centred(figure, 8, 8));
        }
    }
    flow_text(flow, sheet->state, NAME);
}

static void write_how_to_play(Flow *flow, const Track *track, Sticks sticks) {
    if (track && *track->scenery.story) {
        flow_text(flow, words_of_track(track->scenery.story), BODY);
    }
    if (track) {
        flow_heading(flow, _("How to play"));
        flow_text(flow, legend_how_to_play(track).text, BODY);
    }
    write_throws(flow, &sticks, track);
}

typedef void Contents(Flow *flow, const void *subject);

/* All but the secrets. */
static void write_printout(Flow *flow, const void *subject) {
    const Printout *printout = subject;
    const Track *track = printout->track;
    int hole_size = (int)(2 * HOLE_RADIUS * printout->map.pitch * printout->tiling.scale + 0.5F);
    Phrase byline = track ? legend_byline(track) : (Phrase){""};
    phrase_append(&byline, " · ",
                  phrase(_("Printed at its actual size, a hole is %d mm across."), hole_size).text);
    flow_title(flow, printout_title(printout), byline.text);
    write_how_to_play(flow, track, track ? course_sticks(&track->course) : *rows_game(&printout->rows)->sticks);
    write_key(flow, printout);
    if (!track && rows_game(&printout->rows)->rows < ROWS) {
        flow_text(flow, _("The arrows are the pebbles’ way. The twigs run against them."), BODY);
    }
    if (printout->tiling.sheets > 1) {
        write_assembly(flow, printout);
    }
    if (track) {
        write_legend(flow, track, LEGEND_OPEN);
    }
}

static void write_side_sheet(Flow *flow, const void *subject) {
    const SideSheet *sheet = subject;
    const Track *track = sheet->track;
    if (track) {
        flow_title(flow, words_track_name(track), legend_byline(track).text);
    } else {
        flow_title(flow, record_board_name(sheet->game).text, sheet->game->title);
    }
    if (sheet->game) {
        write_players(flow, sheet);
    }
    write_how_to_play(flow, track,
                      track ? course_sticks(&track->course) : game_sticks_for(&sheet->game->rules, DUE_THROW));
    if (track) {
        write_legend(flow, track, LEGEND_OPEN);
    }
}

/* Runs the contents `zoom` times as large as usual. A flow with no columns gets as many as there is room for.
 */
static Flow run_flow(Flow flow, float zoom, Contents *contents, const void *subject) {
    flow.page = (Box){flow.page.x / zoom, flow.page.y / zoom, flow.page.w / zoom, flow.page.h / zoom};
    flow.columns = flow.columns ? flow.columns : (int)most(1, flow.page.w / NARROWEST_COLUMN);
    cairo_save(flow.pen->cairo);
    cairo_scale(flow.pen->cairo, zoom, zoom);
    contents(&flow, subject);
    cairo_restore(flow.pen->cairo);
    return flow;
}

/* The largest zoom at which they keep to one page, or else the smallest. */
static float find_zoom(Flow flow, float largest, float smallest, Contents *contents, const void *subject) {
    float zoom = largest;
    flow.one_page = true;
    pen_lift(flow.pen);
    while (zoom > smallest && run_flow(flow, zoom, contents, subject).full) {
        zoom = most(smallest, 0.94F * zoom);
    }
    pen_lower(flow.pen);
    return zoom;
}

void pages_of_rules(Pen *pen, const Printout *printout) {
    Box paper = paper_box(printout->paper);
    Flow flow = {pen, box_inset(paper, PAGE_MARGIN, PAGE_MARGIN), COLUMNS};
    page_start(pen, paper);
    run_flow(flow, find_zoom(flow, 1.4F, 1, write_printout, printout), write_printout, printout);
    if (printout->track) {
        write_legend(&flow, printout->track, LEGEND_SECRET);
    }
    cairo_show_page(pen->cairo);
    if (printout->track) {
        pages_to_cut_out(pen, printout);
    }
}

Phrase side_sheet_draw(const SideSheet *sheet, Image *image, Box box, Fonts *fonts, Sprites *sprites) {
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)image->pixels, CAIRO_FORMAT_ARGB32, image->width, image->height, 4 * image->width);
    Pen pen = pen_open(surface, fonts);
    float unit = least(image->width, image->height) / paper_box(PAPER_A4).w; /* pixels to a millimetre */
    Flow flow = {&pen, box_inset(box, SIDE_MARGIN * unit, SIDE_MARGIN * unit), .one_page = true};
    pen.sprites = sprites;
    cairo_identity_matrix(pen.cairo);
    float largest = least(1.2F * unit, flow.page.w / NARROWEST_COLUMN);
    float zoom = find_zoom(flow, largest, most(1, 0.25F * largest), write_side_sheet, sheet);
    int left_out = run_flow(flow, zoom, write_side_sheet, sheet).left_out;
    Phrase warning = {""};
    if (left_out > 0) {
        warning =
            phrase(ngettext("There is no room here for %d more obstacle. A PDF lists them all.",
                            "There is no room here for %d more obstacles. A PDF lists them all.", left_out),
                   left_out);
        pen_label_within(&pen, (Point){box_centre(box).x, box.y + box.h - SIDE_MARGIN * unit / 2}, flow.page.w,
                         warning.text, (PenType){3 * unit, true});
    }
    pen_close(&pen);
    cairo_surface_destroy(surface);
    return warning;
}
