#include "scenes/menu/continuation.h"

#include "parts/summary.h"
#include "scenes/evening/evening_scenes.h"
#include "scenes/scenes.h"
#include "storage/latest_game.h"

typedef struct {
    UserFiles *files;
    Slot slot;
    Record *record;
    Phrase damage;
    Phrase match;
    Slot match_game;
} Search;

static void run_search(void *data) {
    Search *search = data;
    search->record = latest_game(&search->slot, &search->damage);
    Series *series = memory_new(1, sizeof *series);
    user_files_read(search->files, &SERIES_FILE, series);
    search->match = match_round_words(series);
    search->match_game = series_slot(series);
    free(series);
}

static void free_search(void *data) {
    record_free(((Search *)data)->record);
    free(data);
}

static void start_search(Continuation *continuation, const char *likely, bool chosen) {
    Search *search = memory_new(1, sizeof *search);
    search->files = continuation->app->files;
    utf8_copy(search->slot.name, sizeof search->slot.name, likely);
    errand_drop(&continuation->search);
    continuation->search = errand_start(continuation->app->saver, run_search, search, free_search);
    continuation->chosen = chosen;
}

void continuation_search(Continuation *continuation) {
    start_search(continuation, continuation->app->settings.last_game, false);
}

void continuation_choose(Continuation *continuation) {
    start_search(continuation, continuation->slot.name, true);
}

void continuation_follow(Continuation *continuation, Ui *ui) {
    App *app = continuation->app;
    Search *search = errand_result(continuation->search);
    if (!search) {
        return;
    }
    bool same = search->record && strcmp(search->slot.name, continuation->slot.name) == 0;
    continuation->slot = search->slot;
    continuation->about = (Phrase){""};
    continuation->match = search->match;
    /* A round of the match is continued through the match. */
    if (search->record && strcmp(search->slot.name, search->match_game.name) != 0) {
        continuation->about = summary_title(search->record);
        phrase_append(&continuation->about, " · ", record_board_name(search->record).text);
    }
    if (*search->damage.text) {
        notices_warn(&app->notices, search->damage.text);
    }
    if (continuation->chosen && same && !ui->inert) {
        stage_push(&app->stage, saved_game_scene(app, search->record, search->slot));
        search->record = NULL;
    } else if (continuation->chosen && !same) {
        notices_tell(&app->notices, _("That game has been finished or removed in another window."));
    }
    errand_drop(&continuation->search);
}

void continuation_free(Continuation *continuation) {
    errand_drop(&continuation->search);
}
