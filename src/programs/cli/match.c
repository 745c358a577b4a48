#include "ai/contest.h"

#include "ai/evaluator_ref.h"
#include "base/memory.h"
#include "cli/computer.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "odds/playable.h"
#include "system/machine.h"
#include "words/track_words.h"

enum { DEFAULT_GAMES = 1000, MOST_GAMES = 100000000, PROGRESS_STEPS = 50 };

static ContestScore play(const Contest *match, int games) {
    ContestScore score = {0};
    Progress progress = progress_start();
    int batch = games / PROGRESS_STEPS + machine_cores();
    for (int left = games; left > 0; left -= batch) {
        progress_show(&progress, 1 - (double)left / games);
        contest_play(match, left < batch ? left : batch, machine_cores(), &score);
    }
    progress_end(&progress);
    return score;
}

static void print_score(const Contest *match, const ContestScore *score) {
    if (match->course && match->course->goal == GOAL_TOGETHER) {
        output_line(
            phrase(_("Won together: %1$d. Lost together: %2$d."), score->draws - score->lost, score->lost)
                .text);
        return;
    }
    const char *first = CONTESTANT_KEYWORDS.words[match->contestants[0]];
    const char *second = CONTESTANT_KEYWORDS.words[match->contestants[1]];
    output_line(phrase(_("Wins: %1$s %2$d, %3$s %4$d. Draws: %5$d."), first, score->wins[0], second,
                       score->wins[1], score->draws)
                    .text);
    Interval interval = contest_interval(score);
    output_line(phrase(_("%1$s scores %2$.1f%%: from %3$.1f%% to %4$.1f%%, at 95%% confidence."), first,
                       100 * contest_share(score), 100 * interval.low, 100 * interval.high)
                    .text);
}

static void play_and_tell(const Call *call, const Contest *match, int games) {
    ContestScore score = play(match, games);
    Interval interval = contest_interval(&score);
    if (call->json) {
        output_json(json_pack("{s:[i, i], s:i, s:i, s:o, s:o, s:[o, o]}", "wins", score.wins[0], score.wins[1],
                              "draws", score.draws, "lost", score.lost, "score",
                              computer_chance_json(contest_share(&score)), "margin",
                              computer_chance_json(contest_margin(&score)), "interval",
                              computer_chance_json(interval.low), computer_chance_json(interval.high)));
    } else {
        print_score(match, &score);
    }
}

static bool takes_part(const Contest *match, Contestant contestant) {
    return match->contestants[0] == contestant || match->contestants[1] == contestant;
}

static ExitStatus match_rows(const Call *call, Contest match, int games) {
    RowsRules rules;
    if (call_has(call, "rules")) {
        return call_refuse(call, _("--rules needs --track."));
    }
    if (!computer_read_rules(call, DEFAULT_COLUMNS, &rules)) {
        return EXIT_BAD_CALL;
    }
    Engine *engine = computer_open(call);
    if (takes_part(&match, CONTESTANT_MASTER)) {
        engine_prepare(engine, &rules, NULL);
    }
    EvaluatorRef ref = engine_acquire_evaluator(engine, &rules, NULL);
    match.evaluator = &ref.evaluator;
    play_and_tell(call, &match, games);
    evaluator_release(&ref);
    engine_close(engine);
    return EXIT_DONE;
}

static bool is_playable(const char *path, const Course *course) {
    SoloOdds odds;
    playable_check(course, MIN_SEATS, &odds);
    if (odds.flaw != FLAW_NONE) {
        output_error(phrase("%s: %s", input_name(path), words_flaw(&odds).text).text);
    }
    return odds.flaw == FLAW_NONE;
}

static ExitStatus match_race(const Call *call, Contest match, int games) {
    static const Option FOR_ROWS[] = {ROWS_RULES_OPTIONS};
    const Keywords presets = KEYWORDS("traditional", "lively", "own");
    for (int i = 0; i < COUNT_OF(FOR_ROWS); i++) {
        if (call_has(call, FOR_ROWS[i].name)) {
            return call_refuse(
                call, phrase(_("--%s is for rows, and does not go with --track."), FOR_ROWS[i].name).text);
        }
    }
    if (takes_part(&match, CONTESTANT_GREEDY) || takes_part(&match, CONTESTANT_LOOKAHEAD)) {
        return call_refuse(call, _("The players greedy and lookahead know only rows."));
    }
    int preset = PRESET_OWN;
    if (!call_keyword(call, call_text(call, "rules"), presets, &preset)) {
        return EXIT_BAD_CALL;
    }
    Track *track = input_track(call_text(call, "track"));
    if (!track) {
        return EXIT_BAD_FILE;
    }
    course_apply_preset(&track->course, (Preset)preset);
    bool playable = is_playable(call_text(call, "track"), &track->course);
    if (playable) {
        match.course = &track->course;
        play_and_tell(call, &match, games);
    }
    track_free(track);
    return playable ? EXIT_DONE : EXIT_BAD_FILE;
}

static ExitStatus run_match(const Call *call) {
    int first = 0;
    int second = 0;
    int games = DEFAULT_GAMES;
    Contest match = {.seed = 1};
    if (!call_keyword(call, call->operands[0], CONTESTANT_KEYWORDS, &first) ||
        !call_keyword(call, call->operands[1], CONTESTANT_KEYWORDS, &second) ||
        !call_int(call, "games", 1, MOST_GAMES, &games) || !call_seed(call, "seed", &match.seed)) {
        return EXIT_BAD_CALL;
    }
    match.contestants[0] = (Contestant)first;
    match.contestants[1] = (Contestant)second;
    return call_has(call, "track") ? match_race(call, match, games) : match_rows(call, match, games);
}

const Command MATCH_COMMAND = {
    .name = "match",
    .operands = {"A", "B"},
    .summary = N_("Play two of beginner, casual, strong, master, random, greedy and lookahead."),
    .options = {{"games", "N", N_("How many games to play; by default 1000.")},
                {"seed", "N", N_("Decides the throws; by default 1.")},
                {"track", "FILE", N_("Race on this track instead of playing rows.")},
                {"rules", "R", N_("For the race: traditional, lively or own, the default.")},
                ROWS_RULES_OPTIONS,
                NO_TABLES_OPTION},
    .run = run_match,
};
