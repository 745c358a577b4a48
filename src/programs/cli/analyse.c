#include <math.h>

#include "base/memory.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/output.h"
#include "formats/hole_text.h"
#include "odds/never.h"
#include "odds/verdict.h"
#include "words/course_words.h"
#include "words/effect_words.h"
#include "words/game_words.h"
#include "words/language.h"
#include "words/track_words.h"

enum { USUAL_PLAYERS = 4, USUAL_GAMES = 20000, MOST_GAMES = 10000000, BAR_WIDTH = 40 };
/* Enough for the games asked for on any track that does not drag, and a few seconds' work on one that does. */
enum { BUDGET_A_GAME = 60 * DRAGGING_MINUTES / SECONDS_A_THROW, LEAST_BUDGET = 20000000 };
enum { COSTING_GAMES = 4000, COSTING_BUDGET = 2000000, COSTING_BUDGET_A_GAME = 1000 };

static json_t *reals_json(const double *values, int count) {
    json_t *array = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(array, json_real(values[i]));
    }
    return array;
}

static json_t *obstacles_json(const Course *course, const Forecast *forecast) {
    json_t *list = json_array();
    for (int hole = 2; hole <= course_hole_count(course); hole++) {
        const HoleOdds *odds = &forecast->liveliness.holes[hole];
        if (course->obstacles[hole].present) {
            json_array_append_new(list, json_pack("{s:o, s:f, s:f}", "hole", hole_json(course, hole), "fires",
                                                  odds->fires, "minutes",
                                                  forecast_minutes(forecast->costs[hole].throws)));
        }
    }
    return list;
}

static json_t *advice_json(const Course *course, const Forecast *forecast) {
    static const char *const KINDS[] = {
        [CONCERN_JAMS] = "jams", "drags", "standstill", "hopeless", "unpayable", "never_fires", "never_fires"};
    const Liveliness *liveliness = &forecast->liveliness;
    json_t *warnings = json_array();
    for (const Concern *concern = forecast->concerns; concern < forecast->concerns + forecast->concern_count;
         concern++) {
        json_array_append_new(warnings,
                              json_pack("{s:s, s:o}", "kind", KINDS[concern->kind], "hole",
                                        concern->hole ? hole_json(course, concern->hole) : json_null()));
    }
    return json_pack("{s:f, s:f, s:f, s:f, s:o, s:o}", "idle_share", liveliness->idle_share, "out_share",
                     liveliness->out_share, "early_out", liveliness->early_out, "choices", liveliness->choices,
                     "obstacles", obstacles_json(course, forecast), "warnings", warnings);
}

static json_t *forecast_json(const Course *course, const Forecast *forecast) {
    const SoloOdds *solo = &forecast->solo;
    json_t *bars = json_array();
    for (int bar = 0; bar < LENGTH_BARS; bar++) {
        json_array_append_new(bars, json_integer(forecast->bars[bar]));
    }
    json_t *alone = json_pack("{s:b, s:f, s:f, s:o}", "exact", solo->exact, "finish_chance",
                              solo->finish_chance, "mean_turns", solo->mean_turns, "landings",
                              reals_json(solo->landings + 1, course_hole_count(course)));
    json_t *minutes = json_pack("{s:i, s:f, s:f, s:f, s:f, s:o}", "seconds_a_throw", SECONDS_A_THROW, "mean",
                                forecast->mean_minutes, "short", forecast->short_minutes, "long",
                                forecast->long_minutes, "bar_width", forecast->bar_minutes, "bars", bars);
    json_t *object = json_pack("{s:o, s:i, s:o, s:f, s:f, s:o, s:b, s:o}", "lone", alone, "games",
                               forecast->games, "win_share", reals_json(forecast->win_share, forecast->players),
                               "draw_share", forecast->draw_share, "mean_throws", forecast->mean_throws,
                               "minutes", minutes, "drags", forecast->drags, "culprit",
                               forecast->culprit ? hole_json(course, forecast->culprit) : json_null());
    json_object_set_new(object, "lost_share", json_real(forecast->lost_share));
    json_object_update_new(object, advice_json(course, forecast));
    return object;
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

static void print_outline_line(void *unused, int depth, const char *text) {
    (void)unused;
    output_line(phrase("%*s%s", 7 + 2 * depth, "", text).text);
}

static bool is_invented(const Course *course, int site) {
    return site < SITE_THING  ? site - SITE_RULE < course->rule_count
           : site < SITE_DECK ? site - SITE_THING < course->thing_count
                              : site - SITE_DECK < course->deck_count;
}

static void print_inventions(const Track *track) {
    for (int site = SITE_RULE; site < SITE_HUNTER; site++) {
        if (is_invented(&track->course, site)) {
            output_line(phrase("%5s  %s", "*", words_site_name(track, site).text).text);
            words_outline(track, site, false, print_outline_line, NULL);
        }
    }
}

static void warn_of_what_never_happens(const char *name, const Track *track) {
    const Course *course = &track->course;
    for (int site = 2; site < SITE_HUNTER; site++) {
        Never never = never_within(course, site);
        if (never.kind != NEVER_NONE) {
            Phrase place = site < SITE_RULE ? phrase(_("Hole %s"), course_hole_name(course, site).text)
                                            : words_site_name(track, site);
            output_error(phrase("%s: %s: %s", name, place.text, never_words(track, never).text).text);
        }
    }
    if (never_of_goal(course).kind != NEVER_NONE) {
        output_error(phrase("%s: %s", name, never_words(track, never_of_goal(course)).text).text);
    }
}

static void print_track(const Track *track, const Forecast *forecast) {
    const Course *course = &track->course;
    output_line(words_track_name(track));
    output_line(words_track_rules(track).text);
    for (int road = 0; road < course->road_count; road++) {
        output_line(words_road(course, road).text);
    }
    print_inventions(track);
    for (int hole = 2; hole <= course_hole_count(course); hole++) {
        if (course->obstacles[hole].present) {
            const HoleOdds *odds = &forecast->liveliness.holes[hole];
            Phrase figures = phrase(_("Times it fires in a game: %1$s. Minutes it costs: %2$s."),
                                    words_decimal(odds->fires).text, verdict_cost(forecast->costs[hole]).text);
            output_line(phrase("%5s  %s: %s", course_hole_name(course, hole).text,
                               words_obstacle_name(track, hole), words_site(track, hole).text)
                            .text);
            output_line(phrase("       %s", figures.text).text);
        }
    }
}

static void print_share(const char *label, double share) {
    output_line(phrase(_("%1$s: %2$s"), label, phrase(_("%.0f%%"), 100 * share).text).text);
}

static void print_liveliness(const Liveliness *liveliness) {
    print_share(_("Someone is out early"), liveliness->early_out);
    print_share(_("Time spent out of the game"), liveliness->out_share);
    print_share(_("Throws that do nothing"), liveliness->idle_share);
    output_line(
        phrase(_("%1$s: %2$s"), _("Choices for each player"), words_decimal(liveliness->choices).text).text);
}

static void print_forecast(const Track *track, const Forecast *forecast) {
    print_track(track, forecast);
    output_line("");
    output_line(
        phrase(_("Chance that one piece alone finishes: %.1f%%"), 100 * forecast->solo.finish_chance).text);
    output_line(phrase(_("Its turns, on average: %.2f"), forecast->solo.mean_turns).text);
    output_line("");
    output_line(phrase(_("Games played: %d"), forecast->games).text);
    output_line(phrase(_("Throws in a game, on average: %.1f"), forecast->mean_throws).text);
    output_line(verdict_length(forecast->mean_minutes).text);
    output_line(verdict_range(forecast).text);
    print_liveliness(&forecast->liveliness);
    bool together = track->course.goal == GOAL_TOGETHER;
    if (together) {
        print_share(_("Everyone wins together"), forecast->win_share[0]);
    }
    for (int seat = 0; seat < forecast->players && !together; seat++) {
        output_line(phrase(_("Seat %1$d wins %2$.1f%%"), seat + 1, 100 * forecast->win_share[seat]).text);
    }
    output_line("");
    print_histogram(forecast);
}

static ExitStatus report_on(const Call *call, const Track *track, const Trial *trial) {
    Forecast forecast;
    forecast_run(&track->course, trial, &forecast);
    const char *name = input_name(call->operands[0]);
    if (forecast.solo.flaw != FLAW_NONE) {
        output_error(phrase("%s: %s", name, words_flaw(&forecast.solo).text).text);
        return EXIT_BAD_FILE;
    }
    Trial costing = *trial;
    costing.games = COSTING_GAMES;
    costing.budget = COSTING_BUDGET + (int64_t)trial->games * COSTING_BUDGET_A_GAME;
    forecast_add_costs(&track->course, &costing, &forecast);
    for (int i = 0; i < forecast.concern_count; i++) {
        output_error(phrase("%s: %s", name, verdict_concern(&forecast.concerns[i]).text).text);
    }
    warn_of_what_never_happens(name, track);
    if (forecast.games < trial->games) {
        output_error(
            phrase(_("The games are so long that only %1$d of %2$d were played."), forecast.games, trial->games)
                .text);
    }
    if (call->json) {
        output_json(forecast_json(&track->course, &forecast));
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
    track_free(track);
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
