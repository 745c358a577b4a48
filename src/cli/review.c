#include "ai/review.h"

#include "ai/spiral/playouts.h"
#include "cli/computer.h"
#include "cli/input.h"
#include "cli/output.h"
#include "formats/action_text.h"

static const Keywords GRADE_KEYWORDS = KEYWORDS("good", "doubtful", "mistake", "blunder");

static json_t *choice_json(const ReviewedChoice *choice) {
    return json_pack("{s:i, s:i, s:s, s:s, s:s, s:o, s:o, s:s, s:b}", "number", choice->cursor + 1, "player",
                     choice->seat + 1, "side", SIDE_KEYWORDS.words[choice->side], "action",
                     action_text(choice->played).text, "best", action_text(choice->best).text, "win",
                     computer_chance_json(choice->win), "loss", computer_chance_json(choice->loss), "grade",
                     GRADE_KEYWORDS.words[choice->grade], "exact", choice->exact);
}

static json_t *side_json(const ReviewedSide *side) {
    json_t *grades = json_object();
    for (int grade = 0; grade < GRADE_COUNT; grade++) {
        json_object_set_new(grades, GRADE_KEYWORDS.words[grade], json_integer(side->grades[grade]));
    }
    return json_pack("{s:o, s:o, s:o, s:i, s:o}", "luck", computer_chance_json(side->luck), "accuracy",
                     computer_chance_json(side->accuracy), "loss", computer_chance_json(side->loss), "choices",
                     side->choices, "grades", grades);
}

static json_t *rows_json(const Review *review) {
    json_t *choices = json_array();
    json_t *chances = json_array();
    for (int i = 0; i < review->choice_count; i++) {
        json_array_append_new(choices, choice_json(&review->choices[i]));
    }
    for (int cursor = 0; cursor <= review->actions; cursor++) {
        json_array_append_new(chances, computer_chance_json(review->chances[cursor]));
    }
    return json_pack("{s:o, s:{s:o, s:o}, s:o}", "choices", choices, "sides", "pebbles",
                     side_json(&review->sides[SIDE_PEBBLES]), "twigs", side_json(&review->sides[SIDE_TWIGS]),
                     "chances", chances);
}

static void print_choice(const Record *record, const ReviewedChoice *choice) {
    Phrase line = phrase("%4d. %s %5.1f%%  %s", choice->cursor + 1, action_text(choice->played).text,
                         100 * choice->win, record_name(record, choice->seat).text);
    const char *grade = review_grade_name(choice->grade);
    /* TRANSLATORS: a move's grade, such as "blunder", and the move that was better. */
    Phrase verdict = phrase(_("%1$s; %2$s gives %3$.1f points more"), grade, action_text(choice->best).text,
                            100 * choice->loss);
    phrase_append(&line, ": ", choice->loss >= 0.0005 ? verdict.text : grade);
    output_line(line.text);
}

static void print_rows(const Record *record, const Review *review) {
    output_line(review->choice_count > 0 ? _("Each choice, with the winning chance that it left its player:")
                                         : _("Nobody has had a choice."));
    for (int i = 0; i < review->choice_count; i++) {
        print_choice(record, &review->choices[i]);
    }
    output_line("");
    for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
        const ReviewedSide *own = &review->sides[side];
        output_line(phrase(_("%1$s: luck %2$+.1f points, accuracy %3$.0f%%, %4$.1f points lost by choices."),
                           words_side(side), 100 * own->luck, 100 * own->accuracy, 100 * own->loss)
                        .text);
    }
}

static void review_rows(const Call *call, const Record *record) {
    Engine *engine = computer_open(call);
    RowsBoard start = rows_start(&record->rules.rows);
    /* A table of endings would take longer to build than the review, and change little in it. */
    if (engine_could_solve(&record->rules.rows, &start)) {
        engine_prepare(engine, &record->rules.rows, NULL);
    }
    Review *review = review_game(engine, record, NULL, NULL);
    if (call->json) {
        output_json(rows_json(review));
    } else {
        print_rows(record, review);
    }
    review_free(review);
    engine_close(engine);
}

static json_t *spiral_json(int seats, const Playouts *before, const Playouts *now) {
    json_t *players = json_array();
    for (int seat = 0; seat < seats; seat++) {
        json_array_append_new(players,
                              json_pack("{s:o, s:o, s:o}", "start", computer_chance_json(before->win[seat]),
                                        "win", computer_chance_json(now->win[seat]), "luck",
                                        computer_chance_json(now->win[seat] - before->win[seat])));
    }
    return json_pack("{s:[], s:o}", "choices", "players", players);
}

static void review_spiral(const Call *call, const Record *record) {
    Position start = game_start(&record->rules);
    Playouts before = playouts_run(&record->rules, &start, NULL);
    Playouts now = playouts_run(&record->rules, &record->position, NULL);
    if (call->json) {
        output_json(spiral_json(record->rules.seats, &before, &now));
        return;
    }
    output_line(_("The spiral is a race of chance, so no choice is graded. The chances are estimates."));
    for (int seat = 0; seat < record->rules.seats; seat++) {
        output_line(
            phrase(_("%1$s: winning chance %2$.0f%% at the start and %3$.0f%% now, luck %4$+.0f points."),
                   record_name(record, seat).text, 100 * before.win[seat], 100 * now.win[seat],
                   100 * (now.win[seat] - before.win[seat]))
                .text);
    }
}

static ExitStatus give_review(const Call *call) {
    Record *record = input_game(call->operands[0]);
    if (!record) {
        return EXIT_BAD_FILE;
    }
    if (record->rules.kind == GAME_ROWS) {
        review_rows(call, record);
    } else {
        review_spiral(call, record);
    }
    record_free(record);
    return EXIT_DONE;
}

const Command REVIEW_COMMAND = {
    .name = "review",
    .operands = {"GAME"},
    .summary = N_("Grade each choice in a game, and weigh each side's luck."),
    .options = {NO_TABLES_OPTION},
    .run = give_review,
};
