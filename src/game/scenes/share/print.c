/* The dialog that makes a PDF or a picture of a track. Each is made by a job, with fonts of its own. */
#include "app/page.h"
#include "print/printout.h"
#include "scenes/scenes.h"
#include "scenes/share/share.h"
#include "storage/sharing.h"

enum { PRINT_WIDTH = 460 };

typedef enum { PRINT_A4, PRINT_LETTER, PRINT_PICTURE } PrintKind;

typedef struct {
    App *app;
    Track *track;
    PrintKind kind;
    bool coloured;
    int sheets[PAPER_COUNT];
    Path path;
    Report report;
} Order;

typedef struct {
    Scene scene;
    Track *track;
    bool coloured;
    Job *counting; /* the sheets */
    Job *making;
} Print;

/* The news comes from here, so that it comes even if the dialog has been closed. */
static void end_order(void *data) {
    Order *order = data;
    if (*order->path.text || *order->report.error.text) {
        share_announce(order->app, order->path.text, &order->report);
    }
    track_free(order->track);
    free(order);
}

static Job *start(const Print *print, JobRun *run, PrintKind kind) {
    Order *order = memory_new(1, sizeof *order);
    order->track = track_clone(print->track);
    order->kind = kind;
    order->coloured = print->coloured;
    order->app = print->scene.app;
    return job_start(print->scene.app->jobs, run, order, end_order);
}

static void count_sheets(void *data, const atomic_bool *cancel) {
    Order *order = data;
    for (int paper = 0; paper < PAPER_COUNT && !*cancel; paper++) {
        Printout *printout = printout_of_track(order->track, (Paper)paper);
        order->sheets[paper] = printout->tiling.sheets;
        free(printout);
    }
}

/* It is seen through even if the dialog is closed. */
static void make_file(void *data, const atomic_bool *cancel) {
    (void)cancel;
    Order *order = data;
    order->path =
        sharing_reserve_picture(order->track, order->kind == PRINT_PICTURE ? "png" : "pdf", &order->report);
    PictureForm form = {.paper = order->kind == PRINT_LETTER ? PAPER_LETTER : PAPER_A4,
                        .coloured = order->coloured};
    if (*order->path.text &&
        !picture_save(&(Document){.track = order->track}, order->path.text, form, &order->report)) {
        remove(order->path.text);
    }
}

static Phrase sheets_words(const Print *print, Paper paper) {
    const Order *counted = job_result(print->counting);
    int sheets = counted ? counted->sheets[paper] : 0;
    return counted ? phrase(ngettext("%d sheet, and the rules", "%d sheets, and the rules", sheets), sheets)
                   : phrase("…");
}

static void order_file(Print *print, PrintKind kind) {
    print->making = print->making ? print->making : start(print, make_file, kind);
}

static void body(void *context, Ui *ui, Box *column) {
    Print *print = context;
    Phrase sheets[] = {sheets_words(print, PAPER_A4), sheets_words(print, PAPER_LETTER)};
    /* TRANSLATORS: the American size of paper. */
    const Option papers[] = {{_("PDF on A4"), sheets[PAPER_A4].text},
                             {_("PDF on Letter"), sheets[PAPER_LETTER].text}};
    ui_focus_by_default(ui, "print.pdf.0");
    column_heading(ui, column, _("To play on"));
    const char *const inks[] = {_("Line art"), _("In colour")};
    print->coloured =
        widget_choice(ui, "print.colour", column_row(column), inks, COUNT_OF(inks), print->coloured);
    column_text(ui, column,
                print->coloured ? _("The whole world as on screen, with holes large enough for real stones.")
                                : _("Line art that spares ink, with holes large enough for real stones."),
                TYPE_NOTE);
    int paper = column_options(ui, "print.pdf", column, papers, COUNT_OF(papers));
    if (paper >= 0) {
        order_file(print, paper == PAPER_A4 ? PRINT_A4 : PRINT_LETTER);
    }
    column_heading(ui, column, _("To look at"));
    if (column_option(ui, "print.picture", column,
                      (Option){_("Picture"), _("The track on its sand, in colour, on one page.")})) {
        order_file(print, PRINT_PICTURE);
    }
}

static void foot(void *context, Ui *ui, Box *column) {
    const Print *print = context;
    if (print->making) {
        Box row = *column;
        text_label(ui, column_row(&row), _("Drawing…"), TYPE_BOLD);
    }
    dialog_close_foot(context, ui, column);
}

static void run(Scene *scene, Ui *ui) {
    Print *print = (Print *)scene;
    dialog_run(scene, ui, (Card){_("Print this track"), PRINT_WIDTH, body, .foot = foot});
    if (job_result(print->making) && !ui->inert && !scene->app->stage.leaving) {
        stage_pop(&scene->app->stage);
    }
}

static void close_print(Scene *scene) {
    Print *print = (Print *)scene;
    job_drop(&print->counting);
    job_drop(&print->making);
    track_free(print->track);
}

Scene *print_scene(App *app, const Track *track) {
    Print *print = memory_new(1, sizeof *print);
    *print = (Print){{"print", app, run, close_print, .is_dialog = true}, track_clone(track)};
    print->counting = start(print, count_sheets, PRINT_A4);
    return &print->scene;
}
