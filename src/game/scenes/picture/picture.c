#include "scenes/picture/picture.h"

#include "parts/summary.h"
#include "parts/throw_table.h"
#include "platform/png_file.h"
#include "platform/refcount.h"
#include "scenes/picture/legend.h"
#include "view/sand.h"
#include "view/still.h"
#include "words/track_words.h"

enum { A4_DOTS_PER_INCH = 200, A4_LONG = 2339, A4_SHORT = 1654 };
enum { COLUMN_WIDTH = 300, LINE = 27, PLAYER_HEIGHT = 34, CROWDED = 24, WIDE_ROWS = 10 };

#define TYPE_SHEET_TITLE ((Type){28, .bold = true})

typedef struct Picture Picture;
typedef struct Sheet Sheet;

/* What differs between a picture of a track and one of rows. */
typedef struct {
    float sheet_share; /* of the picture, with few obstacles */
    Point margin;      /* round the board, as shares of its area */
    float hole_radius; /* in interface units, which sets the size of the numbers */
    void (*write)(Sheet *sheet, const Picture *picture);
} Subject;

/* Either of the track and the game may be NULL. */
struct Picture {
    const Subject *subject;
    const Track *track;
    const Record *game;
    Image image;
    BoardPlan board;
    Box sheet; /* pixels */
};

/* The sheet's content runs down one column after another. It is first only measured, to find a size that fits.
 */
struct Sheet {
    Ui *ui;
    Sprites *sprites;
    Box page;
    int columns;
    int column;
    Box rest; /* of the present column */
    bool overflows;
    int unlisted; /* obstacles for which there was no room */
};

static Box take(Sheet *sheet, float height) {
    if (height > sheet->rest.h) {
        sheet->overflows |= ++sheet->column >= sheet->columns || height > sheet->page.h;
        sheet->rest = box_column(sheet->page, sheet->column, sheet->columns, MARGIN);
    }
    return cut_top(&sheet->rest, height, 0);
}

static void write_text(Sheet *sheet, const char *text, Type type, float gap) {
    Box box = take(sheet, text_height(sheet->ui, sheet->rest.w, text, type) + gap);
    text_flow(sheet->ui, &box, text, type, 0);
}

static void write_players(Sheet *sheet, const Record *game) {
    Ui *ui = sheet->ui;
    for (int seat = 0; seat < game->rules.seats; seat++) {
        Box row = take(sheet, PLAYER_HEIGHT);
        Sprite piece = sprite_of_camp(game, game_camp_of(&game->rules, seat), 0);
        sprite_place(sheet->sprites, &ui->canvas, piece,
                     ui_pixels(ui, box_inset(cut_start(&row, row.h, GAP), 2, 2)));
        text_label(ui, row, record_name(game, seat).text, TYPE_BODY);
    }
    Phrase name = record_name(game, game->position.seat);
    Phrase state = game_is_over(&game->position) ? summary_outcome(game)
                                                 : phrase(_("%s is to play."), phrase_isolate(name.text).text);
    write_text(sheet, state.text, TYPE_BOLD, 12);
}

static void write_throws(Sheet *sheet, const Rules *rules) {
    ThrowTable throws = throw_table_in_play(rules, DUE_THROW);
    int lines = throws.lines;
    Box table = take(sheet, lines * LINE + 12);
    for (int line = 0; line < lines; line++) {
        throw_table_draw_line(sheet->ui, sheet->sprites, cut_top(&table, LINE, 0), &throws, line);
    }
}

static void write_legend(Sheet *sheet, const Track *track) {
    for (int hole = 1; hole <= course_hole_count(&track->course); hole++) {
        bool listed = legend_has_entry(track, hole, LEGEND_OPEN);
        Box box = take(sheet, sheet->overflows ? 0 : legend_height(sheet->ui, sheet->rest.w, track, hole));
        if (sheet->overflows) {
            sheet->unlisted += listed;
        } else {
            legend_draw(sheet->ui, sheet->sprites, box, track, hole);
        }
    }
}

static Phrase unlisted_words(int count) {
    return phrase(ngettext("There is no room here for %d more obstacle. A PDF lists them all.",
                           "There is no room here for %d more obstacles. A PDF lists them all.", count),
                  count);
}

static void write_track(Sheet *sheet, const Picture *picture) {
    const Track *track = picture->track;
    write_text(sheet, words_track_name(track), TYPE_SHEET_TITLE, 0);
    write_text(sheet, legend_byline(track).text, TYPE_NOTE, GAP);
    if (picture->game) {
        write_players(sheet, picture->game);
    }
    write_text(sheet, legend_how_to_play(&track->course).text, (Type){.size = TEXT_SMALL}, GAP);
    write_throws(sheet, &(Rules){GAME_SPIRAL, .course = track->course});
    write_legend(sheet, track);
}

static void write_rows(Sheet *sheet, const Picture *picture) {
    write_text(sheet, record_board_name(picture->game).text, TYPE_SHEET_TITLE, 0);
    write_text(sheet, picture->game->title, TYPE_NOTE, GAP);
    write_players(sheet, picture->game);
    write_throws(sheet, &picture->game->rules);
}

static Picture plan_picture(const Track *track, const Record *game, int width, int height) {
    static const Subject TRACK = {0.3F, {0.02F, 0.02F}, 22, write_track};
    static const Subject ROWS_BOARD = {0.24F, {0.04F, 0.06F}, 34, write_rows};
    bool rows = game && !track;
    Picture picture = {rows ? &ROWS_BOARD : &TRACK, track, game, image_new(width, height)};
    Box area = {0, 0, picture.image.width, picture.image.height};
    bool crowded = !rows && course_obstacle_count(&track->course) > CROWDED;
    float share = picture.subject->sheet_share + (crowded ? 0.08F : 0);
    bool beside = area.w > area.h && !(game && game->rules.rows.columns > WIDE_ROWS);
    picture.sheet = beside ? cut_end(&area, floorf(share * area.w), 0)
                           : cut_bottom(&area, floorf((share + 0.04F) * area.h), 0);
    area = box_inset(area, picture.subject->margin.x * area.w, picture.subject->margin.y * area.h);
    picture.board = game ? shape_game_plan(game, area) : shape_track_plan(track, area);
    return picture;
}

/* With an input the pass paints nothing, and so only measures. */
static Sheet run_sheet(const Picture *picture, Ui *ui, Sprites *sprites, float scale, InputKind input) {
    ui_begin(ui, picture->image, scale, 0, (Input){.kind = input});
    float margin = 0.025F * least(ui->screen.w, ui->screen.h);
    Sheet sheet = {ui, sprites, .page = box_inset(ui_units(ui, picture->sheet), margin, margin)};
    sheet.columns = (int)most(1, sheet.page.w / COLUMN_WIDTH);
    sheet.rest = box_column(sheet.page, 0, sheet.columns, MARGIN);
    paint_fill(&ui->canvas, picture->sheet, BRIGHT_PAPER);
    picture->subject->write(&sheet, picture);
    if (sheet.unlisted > 0) {
        Box foot = {sheet.page.x, sheet.page.y + sheet.page.h, sheet.page.w, margin};
        text_label(ui, foot, unlisted_words(sheet.unlisted).text, (Type){0.6F * margin, CLAY, true, ALIGN_END});
    }
    return sheet;
}

static void draw_board(const Picture *picture, Ui *ui, Sprites *sprites) {
    BoardShape shape = {0};
    shape_lay_out(&shape, picture->board);
    Image image = picture->image;
    Lettering *writing = lettering_new(ui->fonts, &shape.scenery);
    sand_paint(&image, &(SandPlan){&shape, .lettering = writing}, SAND_FINISHED, NULL);
    refcount_drop(writing);
    /* On paper every obstacle needs its number, so the scale follows the holes. */
    ui_begin(ui, picture->image, most(0.25F, shape.radius / picture->subject->hole_radius), 0, (Input){0});
    still_draw(ui, sprites, &shape, picture->track, picture->game, true);
}

static void draw_picture(const Picture *picture, Fonts *fonts, Sprites *sprites, Report *report) {
    Ui *ui = ui_new(fonts);
    float scale = least(picture->sheet.w / (COLUMN_WIDTH + 3 * MARGIN),
                        least(picture->image.width, picture->image.height) / 700.0F);
    draw_board(picture, ui, sprites);
    float smallest = most(0.3F, 0.25F * scale);
    while (scale > smallest && run_sheet(picture, ui, sprites, scale, INPUT_WAKE).overflows) {
        scale *= 0.95F;
    }
    int unlisted = run_sheet(picture, ui, sprites, scale, INPUT_NONE).unlisted;
    if (unlisted > 0) {
        report_warning(report, unlisted_words(unlisted).text);
    }
    ui_free(ui);
}

/* The least at which it fits a sheet of A4. */
static int dots_per_inch(const Image *image) {
    float longer = most(image->width, image->height);
    float shorter = least(image->width, image->height);
    return (int)ceilf(A4_DOTS_PER_INCH * most(longer / A4_LONG, shorter / A4_SHORT) - 0.05F);
}

static bool write_file(const Picture *picture, const char *path, Report *report) {
    ByteBuffer file = {0};
    bool encoded = png_file_encode(&picture->image, dots_per_inch(&picture->image), &file);
    FileFault fault = encoded ? file_replace(path, file.bytes, file.size) : FILE_NO_MEMORY;
    free(file.bytes);
    if (fault != FILE_OK) {
        report_unwritable(report, path, fault);
    }
    return fault == FILE_OK;
}

/* Once begun, a want of memory would end the program. */
static bool has_memory_for(int width, int height) {
    enum { FOR_THE_SAND = 100 << 20 };
    void *volatile trial = malloc((size_t)width * (size_t)height * sizeof(uint32_t) + FOR_THE_SAND);
    bool found = trial != NULL;
    free(trial);
    return found;
}

bool picture_write(const Document *document, Fonts *fonts, const char *path, int width, int height,
                   Report *report) {
    height = width ? height : A4_SHORT;
    width = width ? width : A4_LONG;
    if (!has_memory_for(width, height)) {
        report_unwritable(report, path, FILE_NO_MEMORY);
        return false;
    }
    Picture picture =
        plan_picture(document->game ? document->game->track : document->track, document->game, width, height);
    Sprites *sprites = sprites_new();
    draw_picture(&picture, fonts, sprites, report);
    bool written = write_file(&picture, path, report);
    sprites_free(sprites);
    image_free(&picture.image);
    return written;
}
