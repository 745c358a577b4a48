#include "ai/puzzle.h"

#include "base/memory.h"
#include "cli/board_text.h"
#include "cli/computer.h"
#include "cli/output.h"
#include "formats/action_text.h"
#include "formats/document.h"
#include "system/calendar.h"

static Phrase reason_for(const Puzzle *puzzle) {
    const Record *game = puzzle->game;
    return reason_words(
        hint_reason(&game->rules, &game->position, puzzle->answers.choices[0].action, puzzle->foil));
}

static json_t *puzzle_json(const Puzzle *puzzle, uint64_t seed) {
    char *text = document_game_text(puzzle->game);
    json_t *game = json_loads(text, 0, NULL);
    free(text);
    return json_pack("{s:o, s:s, s:o, s:s, s:s}", "game", game, "best",
                     action_write(&puzzle->game->rules, puzzle->answers.choices[0].action).text, "moves",
                     computer_moves_json(puzzle->game, &puzzle->answers), "reason", reason_for(puzzle).text,
                     "seed", phrase("%llu", (unsigned long long)seed).text);
}

static void print_puzzle(const Puzzle *puzzle, bool answered) {
    const Record *game = puzzle->game;
    board_text_print(game);
    output_line("");
    if (answered) {
        computer_print_moves(game, &puzzle->answers);
        output_line(reason_for(puzzle).text);
        return;
    }
    output_line(phrase(_("%1$s have thrown %2$s. Which move is best? --answer tells."),
                       words_side(game->rules.sides[game->position.seat]),
                       words_throw(GAME_ROWS, game->position.faces))
                    .text);
    Action legal[MAX_LEGAL];
    int count = game_legal(&game->rules, &game->position, legal);
    for (int i = 0; i < count; i++) {
        output_line(phrase("  %s", action_write(&puzzle->game->rules, legal[i]).text).text);
    }
}

static ExitStatus give_puzzle(const Call *call) {
    uint64_t seed = puzzle_seed_of_day(calendar_today());
    if (!call_seed(call, "seed", &seed)) {
        return EXIT_BAD_CALL;
    }
    Engine *engine = computer_open(call);
    Puzzle puzzle = puzzle_make(engine, seed, NULL);
    engine_close(engine);
    if (!puzzle.game) {
        output_error(_("No puzzle can be made without the computer’s weights."));
        return EXIT_BAD_FILE;
    }
    if (call->json) {
        output_json(puzzle_json(&puzzle, seed));
    } else {
        print_puzzle(&puzzle, call_has(call, "answer"));
    }
    record_free(puzzle.game);
    return EXIT_DONE;
}

const Command PUZZLE_COMMAND = {
    .name = "puzzle",
    .summary = N_("Set a puzzle for rows: find the best move."),
    .options = {{"seed", "N", N_("Which puzzle; by default, today’s.")},
                {"answer", NULL, N_("Give the answer, and the reason for it.")}},
    .run = give_puzzle,
};
