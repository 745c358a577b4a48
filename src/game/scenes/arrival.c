/* What comes from outside: the file named on the command line, and files or text dropped on the window. */
#include "scenes/scenes.h"
#include "storage/sharing.h"

enum { MAX_ARRIVING = 50 };

typedef struct {
    App *app;
    bool to_edit;
    char *content;

    Document opened; /* the game to resume, or the track to edit */
    Slot opened_slot;
    Shelf shelf; /* with the slot, where the last track received is */
    Slot slot;
    int added;
    int known;
    Report *reports; /* one for each file */
    int count;
} Opening;

static Report *next_report(Opening *opening) {
    opening->reports = memory_resize(opening->reports, (size_t)opening->count + 1, sizeof(Report));
    return memset(&opening->reports[opening->count++], 0, sizeof(Report));
}

static void receive(Opening *opening, const Track *track, Report *report) {
    Shelf shelf;
    Slot slot;
    Receipt receipt = sharing_receive(track, &shelf, &slot, report);
    opening->added += receipt == RECEIPT_NEW;
    opening->known += receipt == RECEIPT_KNOWN;
    if (receipt != RECEIPT_FAILED) {
        opening->shelf = shelf;
        opening->slot = slot;
    }
}

/* Takes the document. A file from elsewhere is never written to: the first change saves a copy on the shelf. */
static void take(Opening *opening, Document document, const char *path, Report *report) {
    if (document.track && !opening->to_edit) {
        receive(opening, document.track, report);
    } else if (document.game && opening->opened.game) {
        report_warning(report, phrase(_("“%s” was not opened, since one game is played at a time."),
                                      phrase_isolate(path_name(path)).text)
                                   .text);
    } else if (document.game || document.track) {
        if (!shelf_find(document.game ? SHELF_GAMES : SHELF_TRACKS, path, &opening->opened_slot)) {
            opening->opened_slot = document.track ? sharing_new_slot(document.track) : (Slot){0};
        }
        opening->opened = document;
        return;
    }
    document_free(&document);
}

static void read_arrival(Request *request) {
    Opening *opening = request->parcel;
    char *rest = opening->content;
    if (*rest == BEFORE_TEXT) {
        Report *report = next_report(opening);
        /* TRANSLATORS: in place of a file's name, in messages about text dropped on the window. */
        take(opening, document_parse(rest + 1, strlen(rest + 1), _("The dropped text"), report), "", report);
        return;
    }
    while (rest && opening->count < MAX_ARRIVING) {
        const char *path = rest;
        rest = strchr(rest, BETWEEN_PATHS);
        if (rest) {
            *rest++ = '\0';
        }
        Report *report = next_report(opening);
        take(opening, document_load(path, report), path, report);
    }
    if (rest) {
        report_warning(next_report(opening),
                       phrase(_("Sig takes %d files at a time. Drop the others again."), MAX_ARRIVING).text);
    }
}

static Phrase receipt_words(int added, int known) {
    Phrase words = {""};
    if (added > 0) {
        words =
            phrase(ngettext("%d track was added to yours.", "%d tracks were added to yours.", added), added);
    }
    if (added == 0 && known == 1) {
        words = phrase("%s", _("You have this track already."));
    } else if (known > 0) {
        phrase_append(&words, " ",
                      phrase(ngettext("You had %d already.", "You had %d already.", known), known).text);
    }
    return words;
}

static void show_arrival(Request *request) {
    Opening *opening = request->parcel;
    App *app = opening->app;
    Document opened = opening->opened;
    opening->opened = (Document){0};
    for (int i = 0; i < opening->count; i++) {
        notices_report(&app->notices, &opening->reports[i]);
    }
    notices_tell(&app->notices, receipt_words(opening->added, opening->known).text);
    if (opened.game) {
        stage_restart(&app->stage, saved_game_scene(app, opened.game, opening->opened_slot));
    } else if (opened.track) {
        stage_restart(&app->stage, builder_scene(app, opened.track, opening->opened_slot));
    } else if (*opening->slot.name) {
        stage_restart(&app->stage, gallery_scene_at(app, opening->shelf, &opening->slot));
    }
}

static void free_opening(void *data) {
    Opening *opening = data;
    document_free(&opening->opened);
    free(opening->reports);
    free(opening->content);
    free(opening);
}

static void start(App *app, bool to_edit, const char *content) {
    Opening opening = {app, to_edit, memory_text(content)};
    stage_await(&app->stage, (Request){read_arrival, show_arrival,
                                       .parcel = memory_copy(&opening, sizeof opening), free_opening});
}

void arrival_open(App *app, const char *drop) {
    start(app, false, drop);
}

void arrival_edit(App *app, const char *path) {
    start(app, true, path);
}
