#include "ai/match.h"

#include "ai/evaluator_ref.h"
#include "cli/computer.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "system/machine.h"

enum { DEFAULT_GAMES = 1000, MOST_GAMES = 100000000, PROGRESS_STEPS = 50 };

static MatchScore play(const Match *match, int games) {
    MatchScore score = {0};
    Progress progress = progress_start();
    int batch = games / PROGRESS_STEPS + machine_cores();
    for (int left = games; left > 0; left -= batch) {
        progress_show(&progress, 1 - (double)left / games);
        match_play(match, left < batch ? left : batch, machine_cores(), &score);
    }
    progress_end(&progress);
    return score;
}

static void print_score(const Match *match, const MatchScore *score) {
    const char *first = CONTESTANT_KEYWORDS.words[match->contestants[0]];
    const char *second = CONTESTANT_KEYWORDS.words[match->contestants[1]];
    output_line(phrase(_("Wins: %1$s %2$d, %3$s %4$d. Draws: %5$d."), first, score->wins[0], second,
                       score->wins[1], score->draws)
                    .text);
    Interval interval = match_interval(score);
    output_line(phrase(_("%1$s scores %2$.1f%%: from %3$.1f%% to %4$.1f%%, at 95%% confidence."), first,
                       100 * match_share(score), 100 * interval.low, 100 * interval.high)
                    .text);
}

static ExitStatus run_match(const Call *call) {
    int first = 0;
    int second = 0;
    int games = DEFAULT_GAMES;
    uint64_t seed = 1;
    RowsRules rules;
    if (!call_keyword(call, call->operands[0], CONTESTANT_KEYWORDS, &first) ||
        !call_keyword(call, call->operands[1], CONTESTANT_KEYWORDS, &second) ||
        !computer_read_rules(call, DEFAULT_COLUMNS, &rules) ||
        !call_int(call, "games", 1, MOST_GAMES, &games) || !call_seed(call, "seed", &seed)) {
        return EXIT_BAD_CALL;
    }
    Engine *engine = computer_open(call);
    if (first == CONTESTANT_MASTER || second == CONTESTANT_MASTER) {
        engine_prepare(engine, &rules, NULL);
    }
    EvaluatorRef ref = engine_acquire_evaluator(engine, &rules, NULL);
    const Match match = {&ref.evaluator, {(Contestant)first, (Contestant)second}, seed};
    MatchScore score = play(&match, games);
    if (call->json) {
        output_json(json_pack("{s:[i, i], s:i, s:o, s:o, s:[o, o]}", "wins", score.wins[0], score.wins[1],
                              "draws", score.draws, "score", computer_chance_json(match_share(&score)),
                              "margin", computer_chance_json(match_margin(&score)), "interval",
                              computer_chance_json(match_interval(&score).low),
                              computer_chance_json(match_interval(&score).high)));
    } else {
        print_score(&match, &score);
    }
    evaluator_release(&ref);
    engine_close(engine);
    return EXIT_DONE;
}

const Command MATCH_COMMAND = {
    .name = "match",
    .operands = {"A", "B"},
    .summary = N_("Play two of beginner, casual, strong, master, random, greedy and lookahead."),
    .options = {{"games", "N", N_("How many games to play; by default 1000.")},
                {"seed", "N", N_("Decides the throws; by default 1.")},
                ROWS_RULES_OPTIONS,
                NO_TABLES_OPTION},
    .run = run_match,
};
