#include "scenes/share/share.h"

#include "app/page.h"
#include "scenes/scenes.h"
#include "storage/sharing.h"

enum { SHARE_WIDTH = 440, LONGEST_CHAT = 2000 }; /* the characters that most chats take in one message */

typedef struct {
    Scene scene;
    Track *track;
    int length; /* of its message, once that has been copied and found long */
} Sharing;

/* Returns the length of a message that may be too long, and otherwise 0. */
static int copy(App *app, const Track *track) {
    char *text = document_track_message(track);
    int length = utf8_length(text);
    clipboard_set(text);
    free(text);
    if (length > LONGEST_CHAT) {
        return length;
    }
    notices_tell(&app->notices, _("The track is copied as text. Send it to a friend, who can paste it here."));
    return 0;
}

void share_copy(App *app, const Track *track) {
    int length = copy(app, track);
    if (length > 0) {
        Scene *scene = share_scene(app, track);
        ((Sharing *)scene)->length = length;
        stage_push(&app->stage, scene);
    }
}

void share_announce(App *app, const char *path, const Report *report) {
    notices_report(&app->notices, report);
    if (*report->error.text) {
        return;
    }
    desktop_open_folder(path_folder(path).text);
    notices_tell(&app->notices, phrase(_("Saved as %s"), phrase_isolate(path).text).text);
}

static void write_export(Request *request) {
    request->text = phrase("%s", sharing_export(request->track, &request->report).text);
}

static void announce_export(Request *request) {
    share_announce(request->context, request->text.text, &request->report);
}

static void body(void *context, Ui *ui, Box *column) {
    Sharing *share = context;
    App *app = share->scene.app;
    Phrase file = phrase(_("“%s”, to attach to a message."),
                         phrase_isolate(sharing_file_name(share->track, "sigtrack").text).text);
    ui_focus_by_default(ui, share->length ? "share.file" : "share.copy");
    if (share->length) {
        column_text(ui, column,
                    phrase(_("It is copied, but it is long: %d characters. A mail will take that. If a chat "
                             "cuts it off, send the file instead."),
                           share->length)
                        .text,
                    TYPE_BODY);
    } else if (column_option(
                   ui, "share.copy", column,
                   (Option){_("Copy as text"), _("Paste it into a chat or a mail. Your friend copies the "
                                                 "message, and presses Paste in Tracks.")})) {
        share->length = copy(app, share->track);
        if (!share->length) {
            stage_pop(&app->stage);
        }
    }
    if (column_option(ui, "share.file", column, (Option){_("Save as a file"), file.text})) {
        saver_send(app->saver, (Request){write_export, announce_export, .context = app,
                                         .track = track_clone(share->track)});
        stage_pop(&app->stage);
    }
    if (!share->length &&
        column_option(ui, "share.print", column,
                      (Option){_("Print"), _("Make sheets to play on with real stones, or a picture.")})) {
        stage_replace(&app->stage, print_scene(app, share->track));
    }
}

static void run(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){_("Share this track"), SHARE_WIDTH, body, .foot = dialog_close_foot});
}

static void close_share(Scene *scene) {
    track_free(((Sharing *)scene)->track);
}

Scene *share_scene(App *app, const Track *track) {
    Sharing *share = memory_new(1, sizeof *share);
    *share = (Sharing){{"share", app, run, close_share, .is_dialog = true}, track_clone(track)};
    return &share->scene;
}
