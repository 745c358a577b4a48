/* Saving the game in play, counting it, and what the table is told of that. Play never waits for any of it. */
#include "scenes/play/play.h"
#include "words/language.h"

static void remember_file(App *app, const Slot *slot) {
    if (strcmp(app->settings.last_game, slot->name) != 0) {
        utf8_copy(app->settings.last_game, sizeof app->settings.last_game, slot->name);
        app->settings_changed = true;
    }
}

/* The game may have been left meanwhile. */
static void tell_of_game(Request *request) {
    App *app = request->context;
    Play *play = request->asker;
    bool failed = request->saved == SAVE_FAILED;
    bool had_failed = request->count > 0 || (play && play->unsaved);
    if (failed && !had_failed) {
        phrase_append(&request->report.error, "\n",
                      _("You can play on. Sig tries to save again after every action."));
        notices_warn(&app->notices, request->report.error.text);
    } else if (request->saved == SAVE_AS_COPY) {
        notices_warn(
            &app->notices,
            _("This game was changed in another window, so yours goes on as a copy. Both are in Saved games."));
    } else if (!failed && had_failed) {
        notices_tell(&app->notices, _("The game is saved again."));
    }
    request->count += failed; /* for when it is tried again */
    if (play) {
        play->unsaved = failed;
        play->plan.slot = request->slot;
    }
    if (!failed) {
        remember_file(app, &request->slot);
    }
}

void play_save(Play *play, double now) {
    App *app = play->scene.app;
    if (referee_take_change(&play->referee, now) && !play->plan.unsaved && play->record->count > 0) {
        play->file = play->file ? play->file : saver_new_file(app->saver);
        saver_send(app->saver, (Request){request_save, tell_of_game, play, app, play->file, SHELF_GAMES,
                                         play->plan.slot, .game = record_clone(play->record)});
    }
}

/* The ledger is told first. Should Sig be killed between the two, the game is then one action short, and
 * finishing it again counts in place of this. */
void play_commit(Play *play, bool was_over) {
    if (!play->plan.unsaved && (was_over || game_is_over(&play->record->position))) {
        books_change(play->scene.app, change_of_game(play->record));
        assessor_begin(play->scene.app, play->record, play->plan.slot.name);
    }
    play_save(play, 0);
}

static void tell_of_track(Request *request) {
    App *app = request->context;
    Play *play = request->asker;
    if (request->saved != SAVE_FAILED) {
        notices_tell(&app->notices, _("The track is now among your tracks."));
    }
    if (request->count++ == 0) {
        notices_report(&app->notices, &request->report);
    }
    if (play) {
        play->track_slot = request->slot;
    }
}

void play_keep_track(Play *play) {
    App *app = play->scene.app;
    play->track_file = play->track_file ? play->track_file : saver_new_file(app->saver);
    saver_send(app->saver, (Request){request_save, tell_of_track, play, app, play->track_file, SHELF_TRACKS,
                                     play->track_slot, .track = track_clone(play->record->track)});
}
