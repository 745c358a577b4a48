/* Keeping a growing track, under a name and with those of its makers. */
#include "app/page.h"
#include "ledger/score.h"
#include "match/growing.h"
#include "scenes/evening/evening_scenes.h"
#include "ui/field.h"

typedef struct {
    Scene scene;
    Track *track;
} Keeping;

static void sign(Track *track, const Score *score) {
    Phrase makers = {""};
    for (int i = 0; i < score->count; i++) {
        Phrase longer = makers;
        const Standing *maker = &score->standings[i];
        if (*maker->player.name || maker->player.computer) {
            phrase_append(&longer, ", ", standing_name(maker).text);
        }
        makers = utf8_length(longer.text) <= MAX_NAME ? longer : makers;
    }
    utf8_copy(track->author, sizeof track->author, makers.text);
}

static void tell(Request *request) {
    App *app = request->context;
    if (request->saved == SAVE_FAILED) {
        notices_report(&app->notices, &request->report);
        return;
    }
    notices_tell(&app->notices, _("It is now among your tracks."));
    stage_pop(&app->stage);
}

static void keep(Keeping *keeping) {
    App *app = keeping->scene.app;
    stage_await(&app->stage, (Request){request_save, tell, keeping, app, .track = track_clone(keeping->track)});
}

static void run_body(void *context, Ui *ui, Box *column) {
    Keeping *keeping = context;
    Track *track = keeping->track;
    ui_focus_by_default(ui, "keep.name");
    FieldResult typed =
        widget_field(ui, "keep.name", column_row(column), track->name, MAX_NAME, _("Name your track"));
    if (typed == FIELD_ENTERED) {
        keep(keeping);
    } else if (typed == FIELD_ESCAPED) {
        stage_pop(&keeping->scene.app->stage);
    }
    if (*track->author) {
        column_text(ui, column, phrase(_("Built by %s"), phrase_isolate(track->author).text).text, TYPE_NOTE);
    }
}

static void run_foot(void *context, Ui *ui, Box *column) {
    Keeping *keeping = context;
    RowButton buttons[] = {{"keep.cancel", {.label = _("Cancel")}},
                           {"keep.save", {_("Keep this track"), .style = BUTTON_PRIMARY}}};
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == 1) {
        keep(keeping);
    } else if (clicked == 0 || dialog_dismissed(ui)) {
        stage_pop(&keeping->scene.app->stage);
    }
}

static void run(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){_("Keep this track"), 460, run_body, .foot = run_foot});
}

static void close_keeping(Scene *scene) {
    track_free(((Keeping *)scene)->track);
}

Scene *keep_track_scene(App *app, const Match *match) {
    Keeping *keeping = memory_new(1, sizeof *keeping);
    *keeping = (Keeping){{"keep", app, run, close_keeping, .is_dialog = true}, growing_track(match)};
    for (int hole = 0; hole <= MAX_HOLES; hole++) {
        if (track_dressing(keeping->track, hole)->mark) {
            track_dress(keeping->track, hole)->mark = 0; /* other tables will race with those pieces */
        }
    }
    Score score = score_of_match(app_ledger(app));
    sign(keeping->track, &score);
    return &keeping->scene;
}
