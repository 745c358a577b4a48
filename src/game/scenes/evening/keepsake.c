/* The picture of a podium, to keep. It is drawn on the saver's thread, with fonts of its own. */
#include <time.h>

#include "app/page.h"
#include "base/memory.h"
#include "scenes/evening/honours.h"
#include "scenes/evening/mounds.h"
#include "scenes/picture/picture.h"
#include "scenes/share/share.h"
#include "storage/sharing.h"
#include "words/language.h"

enum { WIDTH = 1920, HEIGHT = 1200, CARD_WIDTH = 520 };

typedef struct {
    Honours honours;
    Ledger *ledger;
    char date[16];
} Keepsake;

static void run_card(void *context, Ui *ui, Box *column) {
    const Keepsake *keepsake = context;
    Score score = honours_score(&keepsake->honours, keepsake->ledger);
    honours_run(&keepsake->honours, ui, column, &score);
    column_text(ui, column, phrase("Sig · %s", keepsake->date).text, type_centred(TYPE_NOTE));
}

/* The type shrinks until the card fits, since a picture cannot be scrolled. */
static void draw(Keepsake *keepsake, Ui *ui, Image *image) {
    const Honours *honours = &keepsake->honours;
    Score score = honours_score(honours, keepsake->ledger);
    ui_begin(ui, *image, 1, 0, (Input){.kind = INPUT_NONE});
    float needed = content_height(ui, CARD_WIDTH - 4 * MARGIN, run_card, keepsake) + 6 * MARGIN;
    ui_begin(ui, *image, least(1.5F, HEIGHT / needed), 0, (Input){.kind = INPUT_NONE});
    Box area = page_area(ui);
    Box side = cut_end(&area, CARD_WIDTH, MARGIN);
    SandPlan plan = mounds_plan(ui, area, honours->of_evening ? HOUR_DUSK : HOUR_AFTERNOON);
    sand_paint(image, &plan, SAND_FINISHED, NULL);
    mounds_draw(honours->app, ui, area, &score, honours_title(honours, &score).text, INFINITY);
    card_run(ui, "keepsake", side, (Card){.body = run_card, .context = keepsake, &(Scroll){0}, CARD_MIDDLE});
}

static void write_picture(Request *request) {
    Keepsake *keepsake = request->parcel;
    Fonts *fonts = fonts_open();
    if (!fonts) {
        report_error(&request->report, TROUBLE_ACCESS, fonts_none_words());
        return;
    }
    Path path = sharing_reserve_named(phrase("Sig %s.png", keepsake->date).text, &request->report);
    Image image = image_new(WIDTH, HEIGHT);
    Ui *ui = ui_new(fonts);
    draw(keepsake, ui, &image);
    if (*path.text && !picture_write_png(&image, path.text, &request->report)) {
        remove(path.text);
    }
    request->text = phrase("%s", path.text);
    ui_free(ui);
    image_free(&image);
    fonts_close(fonts);
}

static void announce(Request *request) {
    share_announce(request->context, request->text.text, &request->report);
}

static void free_keepsake(void *keepsake) {
    ledger_free(((Keepsake *)keepsake)->ledger);
    free(keepsake);
}

void honours_keep_picture(const Honours *honours) {
    Keepsake keepsake = {*honours, ledger_clone(app_ledger(honours->app))};
    time_t now = time(NULL);
    struct tm date;
    if (localtime_r(&now, &date)) {
        strftime(keepsake.date, sizeof keepsake.date, "%Y-%m-%d", &date);
    }
    saver_send(honours->app->saver,
               (Request){write_picture, announce, .context = honours->app,
                         .parcel = memory_copy(&keepsake, sizeof keepsake), free_keepsake});
}
