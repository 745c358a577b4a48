#include <math.h>

#include "cli/command.h"
#include "cli/input.h"
#include "cli/output.h"
#include "odds/verdict.h"
#include "rules/memory.h"
#include "words/language.h"
#include "words/track_words.h"

enum { USUAL_PLAYERS = 4, USUAL_GAMES = 20000, MOST_GAMES = 10000000, BAR_WIDTH = 40 };
/* Enough for the games asked for on any track that does not drag, and a few seconds' work on one that does. */
enum { BUDGET_A_GAME = 60 * DRAGGING_MINUTES / SECONDS_A_THROW, LEAST_BUDGET = 20000000 };

static json_t *reals_json(const double *values, int count) {
    json_t *array = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(array, json_real(values[i]));
    }
    return array;
}

static json_t *forecast_json(const Forecast *forecast, int holes) {
    const LoneOdds *lone = &forecast->lone;
    json_t *bars = json_array();
    for (int bar = 0; bar < LENGTH_BARS; bar++) {
        json_array_append_new(bars, json_integer(forecast->bars[bar]));
    }
    json_t *alone = json_pack("{s:f, s:f, s:o}", "finish_chance", lone->finish_chance, "mean_turns",
                              lone->mean_turns, "landings", reals_json(lone->landings + 1, holes));
    json_t *minutes = json_pack("{s:i, s:f, s:f, s:f, s:f, s:o}", "seconds_a_throw", SECONDS_A_THROW, "mean",
                                forecast->mean_minutes, "short", forecast->short_minutes, "long",
                                forecast->long_minutes, "bar_width", forecast->bar_minutes, "bars", bars);
    return json_pack("{s:o, s:i, s:o, s:f, s:f, s:o, s:b, s:o}", "lone", alone, "games", forecast->games,
                     "win_share", reals_json(forecast->win_share, forecast->players), "draw_share",
                     forecast->draw_share, "mean_throws", forecast->mean_throws, "minutes", minutes, "drags",
                     forecast->drags, "culprit",
                     forecast->culprit ? json_integer(forecast->culprit) : json_null());
}

static void print_histogram(const Forecast *forecast) {
    int tallest = 1;
    for (int bar = 0; bar < LENGTH_BARS; bar++) {
        tallest = forecast->bars[bar] > tallest ? forecast->bars[bar] : tallest;
    }
    output_line(phrase(_("Minutes, at %d seconds a throw:"), SECONDS_A_THROW).text);
    for (int bar = 0; bar < LENGTH_BARS; bar++) {
        char marks[BAR_WIDTH + 1] = "";
        memset(marks, '#', (size_t)lround((double)BAR_WIDTH * forecast->bars[bar] / tallest));
        output_line(phrase("%7g%s %5.1f%% %s", bar * forecast->bar_minutes, bar == LENGTH_BARS - 1 ? "+" : " ",
                           100.0 * forecast->bars[bar] / forecast->games, marks)
                        .text);
    }
}

static void print_forecast(const Track *track, const Forecast *forecast) {
    output_line(words_track_name(track));
    for (int hole = 2; hole < track->course.holes; hole++) {
        if (track->course.obstacles[hole].present) {
            output_line(phrase("%5d  %s: %s", hole, words_obstacle_name(track, hole),
                               words_obstacle(&track->course, hole).text)
                            .text);
        }
    }
    output_line("");
    output_line(
        phrase(_("Chance that one piece alone finishes: %.1f%%"), 100 * forecast->lone.finish_chance).text);
    output_line(phrase(_("Its turns, on average: %.2f"), forecast->lone.mean_turns).text);
    output_line("");
    output_line(phrase(_("Games played: %d"), forecast->games).text);
    output_line(phrase(_("Throws in a game, on average: %.1f"), forecast->mean_throws).text);
    output_line(verdict_length(forecast->mean_minutes).text);
    for (int seat = 0; seat < forecast->players; seat++) {
        output_line(phrase(_("Seat %1$d wins %2$.1f%%"), seat + 1, 100 * forecast->win_share[seat]).text);
    }
    output_line("");
    print_histogram(forecast);
}

static ExitStatus report_on(const Call *call, const Track *track, const Trial *trial) {
    Forecast forecast;
    forecast_run(&track->course, trial, &forecast);
    Phrase warning = verdict_warning(&forecast);
    if (*warning.text) {
        output_error(phrase("%s: %s", input_name(call->operands[0]), warning.text).text);
    }
    if (forecast.lone.flaw != FLAW_NONE) {
        return EXIT_BAD_FILE;
    }
    if (forecast.games < trial->games) {
        output_error(
            phrase(_("The games are so long that only %1$d of %2$d were played."), forecast.games, trial->games)
                .text);
    }
    if (call->json) {
        output_json(forecast_json(&forecast, track->course.holes));
    } else {
        print_forecast(track, &forecast);
    }
    return EXIT_DONE;
}

static ExitStatus analyse(const Call *call) {
    Trial trial = {USUAL_PLAYERS, USUAL_GAMES, .seed = 1};
    if (!call_int(call, "players", MIN_SEATS, MAX_RACERS, &trial.players) ||
        !call_int(call, "games", 1, MOST_GAMES, &trial.games) || !call_seed(call, "seed", &trial.seed)) {
        return EXIT_BAD_CALL;
    }
    trial.budget = LEAST_BUDGET + (int64_t)trial.games * BUDGET_A_GAME;
    Track *track = input_track(call->operands[0]);
    ExitStatus status = track ? report_on(call, track, &trial) : EXIT_BAD_FILE;
    free(track);
    return status;
}

const Command ANALYSE_COMMAND = {
    .name = "analyse",
    .operands = {"TRACK"},
    .summary = N_("Work out a track's odds and how long it takes to play."),
    .options = {{"players", "N", N_("How many play, from 2 to 6; 4 by default.")},
                {"games", "N", N_("How many games to simulate; 20000 by default.")},
                {"seed", "N", N_("The seed of the simulated throws; 1 by default.")}},
    .run = analyse,
};
