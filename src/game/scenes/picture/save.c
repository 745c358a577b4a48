#include "formats/keywords.h"
#include "print/printout.h"
#include "scenes/picture/picture.h"
#include "scenes/scenes.h"

static bool write_pdf(const Document *document, Fonts *fonts, const char *path, PictureForm form,
                      Report *report) {
    const Record *game = document->game;
    Printout *printout =
        game ? printout_of_game(game, form.paper) : printout_of_track(document->track, form.paper);
    printout->coloured = form.coloured && printout->track;
    bool written = printout_write(printout, fonts, path, report);
    free(printout);
    return written;
}

bool picture_is_pdf(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && keyword_is(dot, ".pdf");
}

bool picture_save(const Document *document, const char *path, PictureForm form, Report *report) {
    Fonts *fonts = fonts_open();
    if (!fonts) {
        report_error(report, TROUBLE_ACCESS, fonts_none_words());
        return false;
    }
    bool saved = picture_is_pdf(path) ? write_pdf(document, fonts, path, form, report)
                                      : picture_write(document, fonts, path, form.width, form.height, report);
    fonts_close(fonts);
    return saved;
}
