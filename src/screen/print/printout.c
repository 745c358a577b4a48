#include "print/printout.h"

#include <cairo-pdf.h>

#include "base/memory.h"
#include "platform/byte_buffer.h"
#include "print/pages.h"
#include "view/lettering.h"
#include "words/game_words.h"
#include "words/language.h"
#include "words/rows_words.h"
#include "words/track_words.h"

enum { WRITING_POINTS = 64 }; /* along its upper and lower edges */

static int add_writing(const Scenery *scenery, float pitch, Point drawn[], int count) {
    for (int i = 0; i < scenery->writing_count; i++) {
        Box box = writing_box(&scenery->writings[i]);
        /* The tiling leaves a hole's room round each point. */
        box = box_inset(box, least(HOLE_RADIUS * pitch, box.w / 2), least(HOLE_RADIUS * pitch, box.h / 2));
        for (int step = 0; step < WRITING_POINTS; step++) {
            int across = step / 2;
            drawn[count++] =
                (Point){box.x + 2 * box.w * across / (WRITING_POINTS - 2), box.y + step % 2 * box.h};
        }
    }
    return count;
}

/* Writing always gets its sheets, and doodles and stickers do unless that would double them. */
static void plan_sheets(Printout *printout) {
    const BoardMap *map = &printout->map;
    const Scenery *scenery = printout->track ? &printout->track->scenery : NULL;
    int count = map->point_count;
    Point *drawn =
        memory_new((size_t)count + (size_t)printout->trails.count * TRAIL_POINTS +
                       (size_t)MAX_WRITINGS * WRITING_POINTS + MAX_DOODLE_POINTS + (size_t)4 * MAX_STICKERS,
                   sizeof *drawn);
    memcpy(drawn, map->points, (size_t)count * sizeof *drawn);
    for (int i = 0; i < printout->trails.count; i++, count += TRAIL_POINTS) {
        memcpy(drawn + count, printout->trails.items[i].points, TRAIL_POINTS * sizeof *drawn);
    }
    count = scenery ? add_writing(scenery, map->pitch, drawn, count) : count;
    tiling_plan(&printout->tiling, printout->paper, map->pitch, drawn, count);
    if (scenery && scenery->doodles.count + scenery->sticker_count > 0) {
        Tiling wider;
        for (int i = 0; i < scenery->doodles.count; i++) {
            drawn[count++] = point_of(scenery->doodles.points[i].at);
        }
        for (int i = 0; i < 4 * scenery->sticker_count; i++) {
            Sticker sticker = scenery->stickers[i / 4];
            drawn[count++] = point_toward(point_of(sticker.at), i % 4 * PI / 2,
                                          most(0, sticker.size / 2.0F - HOLE_RADIUS * map->pitch));
        }
        tiling_plan(&wider, printout->paper, map->pitch, drawn, count);
        printout->tiling =
            wider.sheets > 0 && wider.sheets <= 2 * printout->tiling.sheets ? wider : printout->tiling;
    }
    free(drawn);
}

Printout *printout_of_track(const Track *track, Paper paper) {
    Printout *printout = memory_new(1, sizeof *printout);
    Trails *trails = &printout->trails;
    int kept = 0;
    printout->track = track;
    printout->paper = paper;
    map_of_track(&printout->map, track);
    trails_lay(trails, &printout->map, &track->course);
    for (int i = 0; i < trails->count; i++) {
        trails->items[kept] = trails->items[i];
        kept += !track->course.obstacles[trails->items[i].from].hidden;
    }
    trails->count = kept;
    plan_sheets(printout);
    return printout;
}

Printout *printout_of_rows(RowsRules rows, Paper paper) {
    Printout *printout = memory_new(1, sizeof *printout);
    printout->paper = paper;
    printout->rows = rows;
    map_of_rows(&printout->map, rows_game(&rows)->rows, rows.columns, map_rows_aspect(rows.columns));
    plan_sheets(printout);
    return printout;
}

Printout *printout_of_game(const Record *game, Paper paper) {
    switch (game->rules.kind) {
    case GAME_ROWS: break;
    case GAME_SPIRAL: return printout_of_track(game->track, paper);
    }
    return printout_of_rows(game->rules.rows, paper);
}

const char *printout_title(const Printout *printout) {
    return printout->track                      ? words_track_name(printout->track)
           : printout->rows.preset == ROWS_MZAB ? words_game(GAME_ROWS)
                                                : words_rows_name(printout->rows.preset);
}

void page_start(Pen *pen, Box sheet) {
    cairo_pdf_surface_set_size(cairo_get_target(pen->cairo), sheet.w * POINTS_PER_MM, sheet.h * POINTS_PER_MM);
}

static cairo_status_t add_bytes(void *file, const unsigned char *bytes, unsigned size) {
    return byte_buffer_add(file, bytes, size) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_NO_MEMORY;
}

static cairo_status_t draw_pages(const Printout *printout, Fonts *fonts, ByteBuffer *file) {
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(add_bytes, file, 1, 1);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE,
                                   phrase_printable(printout_title(printout)).text);
    Pen pen = pen_open(surface, fonts);
    pen.sprites = printout->coloured ? sprites_new() : NULL;
    pages_of_rules(&pen, printout);
    pages_of_board(&pen, printout);
    cairo_status_t status = cairo_status(pen.cairo);
    cairo_surface_finish(surface);
    status = status != CAIRO_STATUS_SUCCESS ? status : cairo_surface_status(surface);
    if (pen.sprites) {
        sprites_free(pen.sprites);
    }
    pen_close(&pen);
    cairo_surface_destroy(surface);
    return status;
}

bool printout_write(const Printout *printout, Fonts *fonts, const char *path, Report *report) {
    if (printout->tiling.sheets == 0) {
        report_error(report, TROUBLE_CONTENT,
                     _("This track is too spread out to print. Trace it again, with its turns further apart."));
        return false;
    }
    ByteBuffer file = {0};
    cairo_status_t status = draw_pages(printout, fonts, &file);
    FileFault fault = status == CAIRO_STATUS_SUCCESS     ? file_replace(path, file.bytes, file.size)
                      : status == CAIRO_STATUS_NO_MEMORY ? FILE_NO_MEMORY
                                                         : FILE_FAILED;
    free(file.bytes);
    if (fault != FILE_OK) {
        report_unwritable(report, path, fault);
    }
    return fault == FILE_OK;
}
