#include "ai/hint.h"

#include "cli/computer.h"
#include "cli/input.h"
#include "cli/output.h"

static json_t *hint_json(const Record *record, const Hint *hint) {
    bool throws = record->position.status == STATUS_THROW;
    json_t *choices = computer_moves_json(record, hint);
    return json_pack("{s:o, s:o, s:o, s:b}", "moves", throws ? json_array() : choices, "uses",
                     throws ? choices : json_array(), "win", computer_chance_json(hint->win), "exact",
                     hint->exact);
}

static void print_hint(const Record *record, const Hint *hint) {
    if (game_is_over(&record->position)) {
        output_line(_("The game is over."));
        return;
    }
    Phrase called = record_name(record, record->position.seat);
    const char *name = called.text;
    output_line(
        hint->count > 0
            ? phrase(_("%1$s is to choose, with a winning chance of %2$.1f%%."), name, 100 * hint->win).text
            : phrase(_("%1$s is to throw, with a winning chance of %2$.1f%%."), name, 100 * hint->win).text);
    computer_print_moves(record, hint);
    output_line(hint->exact ? _("The chances are exact.") : _("The chances are estimates."));
}

static ExitStatus give_hint(const Call *call) {
    int level = LEVEL_MASTER;
    if (!call_keyword(call, call_text(call, "level"), LEVEL_KEYWORDS, &level)) {
        return EXIT_BAD_CALL;
    }
    Record *record = input_game(call->operands[0]);
    if (!record) {
        return EXIT_BAD_FILE;
    }
    const Rules *rules = &record->rules;
    Engine *engine = computer_open(call);
    if (level == LEVEL_MASTER && hint_could_be_exact(rules, &record->position)) {
        hint_prepare(engine, rules, NULL);
    }
    Hint hint;
    hint_rate(engine, rules, &record->position, (Level)level, NULL, &hint);
    if (call->json) {
        output_json(hint_json(record, &hint));
    } else {
        print_hint(record, &hint);
    }
    engine_close(engine);
    record_free(record);
    return EXIT_DONE;
}

const Command HINT_COMMAND = {
    .name = "hint",
    .operands = {"GAME"},
    .summary = N_("Give the winning chance of each move."),
    .options = {{"level", "L", N_("Whose opinion: beginner, casual, strong or master, the default.")},
                NO_TABLES_OPTION},
    .run = give_hint,
};
