/* Where puzzles come from: the day, chance, a review, and one's own blunders. */
#include "ai/puzzle.h"
#include "journey/progress.h"
#include "scenes/puzzle/puzzle.h"
#include "storage/latest_game.h"
#include "system/calendar.h"
#include "words/language.h"

static Scene *another_puzzle(App *app, int number) {
    (void)number;
    return problem_scene(app, (Problem){N_("Puzzle"), .seed = random_next(&app->lots),
                                        .next_label = N_("Another puzzle"), another_puzzle});
}

Scene *puzzle_scene(App *app, int day) {
    return problem_scene(app, (Problem){day == calendar_today() ? N_("Today’s puzzle") : N_("Puzzle"),
                                        .seed = puzzle_seed_of_day(day), .riddle.day = day,
                                        .next_label = N_("Another puzzle"), another_puzzle});
}

static Problem problem_in_review(const Record *record) {
    return (Problem){N_("Try again"), N_("There was a better choice here. Can you find it?"),
                     .game = record_clone(record), .next_label = N_("Back to the review")};
}

Scene *retry_scene(App *app, const Record *record) {
    return problem_scene(app, problem_in_review(record));
}

Scene *why_scene(App *app, const Record *record) {
    Problem problem = problem_in_review(record);
    problem.title = N_("Why?");
    problem.told = true;
    return problem_scene(app, problem);
}

/* The game may have been deleted since, or undone and played another way. */
static void set_blunder(Request *request) {
    App *app = ((Scene *)request->asker)->app;
    Riddle riddle = *(Riddle *)request->parcel;
    Record *game = request->game;
    notices_report(&app->notices, &request->report);
    if (game) {
        ledger_recognise(app_ledger(app), game);
        record_seek(game, riddle.cursor);
    }
    if (game && game->id == riddle.game && game->cursor < game->count &&
        hint_can_help(&game->rules, &game->position)) {
        request->game = NULL;
        stage_push(&app->stage,
                   problem_scene(app, (Problem){N_("From your own game"),
                                                N_("You once went wrong here. Can you find the better choice?"),
                                                .game = game, .riddle = riddle, .next_label = N_("Back")}));
    } else if (request->report.trouble == TROUBLE_NONE) {
        notices_tell(&app->notices, _("That game is no longer among the saved games."));
        books_change(app, (Change){CHANGE_FORGET, progress_traveller(app_ledger(app)).id, .riddle = riddle});
    }
}

void puzzle_open_blunder(Scene *from, const Riddle *riddle) {
    stage_await(&from->app->stage,
                (Request){request_kept_game, set_blunder, from, .slot = slot_named(riddle->file),
                          .parcel = memory_copy(riddle, sizeof *riddle), free});
}
