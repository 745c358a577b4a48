/* Keeping a growing track, under a name and with those of its makers. */
#include "app/page.h"
#include "evening/growing.h"
#include "scenes/evening/evening_scenes.h"
#include "ui/field.h"

typedef struct {
    Scene scene;
    Track *track;
} Keeping;

static void sign(Track *track, const Evening *evening) {
    Phrase makers = {""};
    for (int member = 0; member < evening->member_count; member++) {
        Phrase longer = makers;
        const Member *maker = &evening->members[member];
        if (*maker->player.name || maker->player.computer) {
            phrase_append(&longer, ", ", member_name(maker).text);
        }
        makers = utf8_length(longer.text) <= MAX_NAME ? longer : makers;
    }
    utf8_copy(track->author, sizeof track->author, makers.text);
}

typedef struct {
    App *app;
    Track *track;
    Saved saved;
    Report report;
} Shelving;

static void shelve(void *data) {
    Shelving *shelving = data;
    shelving->saved = shelf_save_track(&(Slot){.stamp = 0}, shelving->track, &shelving->report);
}

static void tell(void *data) {
    const Shelving *shelving = data;
    App *app = shelving->app;
    if (shelving->saved == SAVE_FAILED) {
        notices_report(&app->notices, &shelving->report);
        return;
    }
    notices_tell(&app->notices, _("It is now among your tracks."));
    stage_pop(&app->stage);
}

static void free_shelving(void *data) {
    free(((Shelving *)data)->track);
    free(data);
}

static void keep(Keeping *keeping) {
    Shelving shelving = {keeping->scene.app, track_clone(keeping->track)};
    stage_await(&shelving.app->stage,
                (Wait){shelve, tell, memory_copy(&shelving, sizeof shelving), free_shelving});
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
    free(((Keeping *)scene)->track);
}

Scene *keep_track_scene(App *app, const Series *series) {
    Keeping *keeping = memory_new(1, sizeof *keeping);
    *keeping = (Keeping){{"keep", app, run, close_keeping, .is_dialog = true}, growing_track(series)};
    for (int hole = 0; hole <= MAX_HOLES; hole++) {
        if (track_dressing(keeping->track, hole)->mark) {
            track_dress(keeping->track, hole)->mark = 0; /* other tables will race with those pieces */
        }
    }
    sign(keeping->track, &series->evening);
    return &keeping->scene;
}
