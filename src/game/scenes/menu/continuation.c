#include "scenes/menu/continuation.h"

#include "parts/summary.h"
#include "scenes/scenes.h"
#include "storage/latest_game.h"
#include "words/language.h"

/* The parcel is the game saved last, if that is finished. */
static void search(Request *request) {
    Record *finished = NULL;
    request->game = latest_game(&request->slot, &request->text, &finished);
    request->parcel = finished;
    request->release = record_release;
}

/* Sig may have been killed between saving a game and counting it. One with no id of its own is from before the
 * ledger, which may rightly know nothing of it. */
static void count_if_missed(App *app, Record *finished) {
    if (finished && finished->id != finished->seed) {
        books_change(app, change_of_missed_game(finished));
    }
}

static void show(Request *request) {
    Continuation *continuation = request->context;
    App *app = continuation->menu->app;
    count_if_missed(app, request->parcel);
    continuation->slot = request->slot;
    continuation->about = (Phrase){""};
    /* A round of the match is continued through the match. */
    if (request->game && !ledger_is_round(app_ledger(app), request->game->id)) {
        ledger_recognise(app_ledger(app), request->game);
        continuation->about = summary_title(request->game);
        phrase_append(&continuation->about, " · ", record_board_name(request->game).text);
    }
    if (*request->text.text) {
        notices_warn(&app->notices, request->text.text);
    }
}

static void open_game(Request *request) {
    Continuation *continuation = request->context;
    App *app = continuation->menu->app;
    bool same = request->game && strcmp(request->slot.name, continuation->slot.name) == 0;
    show(request);
    if (same) {
        stage_push(&app->stage, saved_game_scene(app, request->game, request->slot));
        request->game = NULL;
    } else {
        notices_tell(&app->notices, _("That game has been finished or removed in another window."));
    }
}

void continuation_search(Continuation *continuation) {
    App *app = continuation->menu->app;
    saver_send(app->saver, (Request){search, show, continuation->menu, continuation,
                                     .slot = slot_named(app->settings.last_game)});
}

void continuation_choose(Continuation *continuation) {
    stage_await(&continuation->menu->app->stage,
                (Request){search, open_game, continuation->menu, continuation, .slot = continuation->slot});
}
