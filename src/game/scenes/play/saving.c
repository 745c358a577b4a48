/* What the table is told of the saver's work. */
#include "scenes/play/play.h"

static void remember_file(App *app, const Slot *slot) {
    if (strcmp(app->settings.last_game, slot->name) != 0) {
        utf8_copy(app->settings.last_game, sizeof app->settings.last_game, slot->name);
        app->settings_changed = true;
    }
}

static void follow_game(Play *play, double now) {
    Notices *notices = &play->scene.app->notices;
    SaveOutcome outcome;
    if (!referee_follow_saving(&play->referee, now, &outcome)) {
        return;
    }
    if (outcome.saved == SAVE_FAILED && !play->unsaved) {
        phrase_append(&outcome.report.error, "\n",
                      _("You can play on. Sig tries to save again after every action."));
        notices_warn(notices, outcome.report.error.text);
    } else if (outcome.saved == SAVE_AS_COPY) {
        notices_warn(
            notices,
            _("This game was changed in another window, so yours goes on as a copy. Both are in Saved games."));
    } else if (outcome.saved == SAVE_DONE && play->unsaved) {
        notices_tell(notices, _("The game is saved again."));
    }
    play->unsaved = outcome.saved == SAVE_FAILED;
    if (!play->unsaved) {
        remember_file(play->scene.app, &outcome.slot);
    }
}

static Saved write_track(const void *track, Slot *slot, Report *report) {
    return shelf_save_track(slot, track, report);
}

void play_keep_track(Play *play) {
    if (!play->kept_track) {
        play->kept_track = autosave_open(play->scene.app->saver, (Slot){0});
    }
    autosave_put(play->kept_track, write_track, track_clone(play->record->track), free);
}

static void follow_kept_track(Play *play) {
    Notices *notices = &play->scene.app->notices;
    SaveOutcome outcome;
    if (!play->kept_track || !autosave_take_outcome(play->kept_track, &outcome)) {
        return;
    }
    if (outcome.saved != SAVE_FAILED) {
        notices_tell(notices, _("The track is now among your tracks."));
    }
    notices_report(notices, &outcome.report);
}

void play_follow_saving(Play *play, double now) {
    follow_game(play, now);
    follow_kept_track(play);
}
