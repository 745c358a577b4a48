#include "scenes/picture/picture.h"

#include "parts/summary.h"
#include "platform/png_file.h"
#include "platform/refcount.h"
#include "print/side_sheet.h"
#include "view/sand.h"
#include "view/still.h"
#include "words/language.h"

enum { A4_DOTS_PER_INCH = 200, A4_LONG = 2339, A4_SHORT = 1654 };
enum { CROWDED = 24, WIDE_ROWS = 10 };

/* What differs between a picture of a track and one of rows. */
typedef struct {
    float sheet_share; /* of the picture, with few obstacles */
    Point margin;      /* round the board, as shares of its area */
    float hole_radius; /* in interface units, which sets the size of the numbers */
} Subject;

/* Either of the track and the game may be NULL. */
typedef struct {
    const Subject *subject;
    const Track *track;
    const Record *game;
    Image image;
    BoardPlan board;
    Box sheet; /* pixels */
} Picture;

static Picture plan_picture(const Track *track, const Record *game, int width, int height) {
    static const Subject TRACK = {0.3F, {0.02F, 0.02F}, 22};
    static const Subject ROWS_BOARD = {0.24F, {0.04F, 0.06F}, 34};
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

static void draw_board(const Picture *picture, Ui *ui, Sprites *sprites) {
    BoardShape shape = {0};
    shape_lay_out(&shape, picture->board);
    Image image = picture->image;
    Lettering *writing = lettering_new(ui->fonts, &shape.scenery);
    sand_paint(&image, &(SandPlan){&shape, .lettering = writing, .sprites = sprites}, SAND_FINISHED, NULL);
    refcount_drop(writing);
    /* On paper every obstacle needs its number, so the scale follows the holes. */
    ui_begin(ui, picture->image, most(0.25F, shape.radius / picture->subject->hole_radius), 0, (Input){0});
    still_draw(ui, sprites, &shape, picture->track, picture->game, true);
}

static Phrase state_of(const Record *game) {
    Phrase name = phrase_isolate(record_name(game, game->position.seat).text);
    return game_is_over(&game->position) ? summary_outcome(game) : phrase(_("%s is to play."), name.text);
}

static void draw_picture(Picture *picture, Fonts *fonts, Sprites *sprites, Report *report) {
    Ui *ui = ui_new(fonts);
    draw_board(picture, ui, sprites);
    paint_fill(&ui->canvas, picture->sheet, BRIGHT_PAPER);
    ui_free(ui);
    Phrase state = picture->game ? state_of(picture->game) : (Phrase){""};
    Phrase warning = side_sheet_draw(&(SideSheet){picture->track, picture->game, state.text}, &picture->image,
                                     picture->sheet, fonts, sprites);
    if (*warning.text) {
        report_warning(report, warning.text);
    }
}

/* The least at which it fits a sheet of A4. */
static int dots_per_inch(const Image *image) {
    float longer = most(image->width, image->height);
    float shorter = least(image->width, image->height);
    return (int)ceilf(A4_DOTS_PER_INCH * most(longer / A4_LONG, shorter / A4_SHORT) - 0.05F);
}

bool picture_write_png(const Image *image, const char *path, Report *report) {
    ByteBuffer file = {0};
    bool encoded = png_file_encode(image, dots_per_inch(image), &file);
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
    bool written = picture_write_png(&picture.image, path, report);
    sprites_free(sprites);
    image_free(&picture.image);
    return written;
}
