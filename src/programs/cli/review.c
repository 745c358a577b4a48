#include "ai/review.h"

#include "ai/analyst.h"
#include "base/memory.h"
#include "cli/computer.h"
#include "cli/input.h"
#include "cli/output.h"
#include "formats/action_text.h"

static const Keywords GRADE_KEYWORDS = KEYWORDS("good", "doubtful", "mistake", "blunder");

typedef struct {
    Engine *engine;
    const Record *record;
    const Review *review;
} Findings;

static json_t *choice_json(const Record *record, const ReviewedChoice *choice) {
    return json_pack("{s:i, s:i, s:s, s:s, s:o, s:o, s:s, s:b}", "number", choice->cursor + 1, "player",
                     choice->seat + 1, "action",
                     action_write(&record->rules, record->actions[choice->cursor]).text, "best",
                     computer_choice_text(record, choice->best).text, "win", computer_chance_json(choice->win),
                     "loss", computer_chance_json(choice->loss), "grade", GRADE_KEYWORDS.words[choice->grade],
                     "exact", choice->exact);
}

static json_t *choices_json(const Findings *findings) {
    json_t *choices = json_array();
    for (int i = 0; i < findings->review->choice_count; i++) {
        json_array_append_new(choices, choice_json(findings->record, &findings->review->choices[i]));
    }
    return choices;
}

static json_t *camp_json(const ReviewedCamp *camp, const char *luck_key) {
    json_t *grades = json_object();
    for (int grade = 0; grade < GRADE_COUNT; grade++) {
        json_object_set_new(grades, GRADE_KEYWORDS.words[grade], json_integer(camp->grades[grade]));
    }
    return json_pack("{s:o, s:o, s:o, s:i, s:o}", luck_key, computer_chance_json(camp->luck), "accuracy",
                     computer_chance_json(camp->accuracy), "loss", computer_chance_json(camp->loss), "choices",
                     camp->choices, "grades", grades);
}

static json_t *rows_json(const Findings *findings) {
    const Review *review = findings->review;
    json_t *choices = choices_json(findings);
    json_t *chances = json_array();
    for (int i = 0; i < review->choice_count; i++) {
        json_object_set_new(json_array_get(choices, (size_t)i), "side",
                            json_string(SIDE_KEYWORDS.words[review->choices[i].camp]));
    }
    for (int cursor = 0; cursor <= review->actions; cursor++) {
        json_array_append_new(chances, computer_chance_json(review->chances[cursor]));
    }
    return json_pack("{s:o, s:{s:o, s:o}, s:o}", "choices", choices, "sides", "pebbles",
                     camp_json(&review->camps[SIDE_PEBBLES], "luck"), "twigs",
                     camp_json(&review->camps[SIDE_TWIGS], "luck"), "chances", chances);
}

/* At the start and at the cursor. */
static void race_chances(const Findings *findings, Chances *start, Chances *now) {
    const Record *record = findings->record;
    Position first = record_position_at(record, 0);
    Analyst analyst = analyst_open(findings->engine, &record->rules, NULL);
    *start = analyst_chances(&analyst, &first, EFFORT_HINT);
    *now = analyst_chances(&analyst, &record->position, EFFORT_HINT);
    analyst_close(&analyst);
}

static json_t *race_json(const Findings *findings) {
    Chances start;
    Chances now;
    race_chances(findings, &start, &now);
    json_t *players = json_array();
    for (int seat = 0; seat < findings->record->rules.seats; seat++) {
        const ReviewedCamp *own = &findings->review->camps[seat];
        json_t *player = json_pack("{s:o, s:o, s:o}", "start", computer_chance_json(start.of[seat]), "win",
                                   computer_chance_json(now.of[seat]), "luck",
                                   computer_chance_json(now.of[seat] - start.of[seat] + own->loss));
        json_object_update_new(player, camp_json(own, "throw_luck"));
        json_array_append_new(players, player);
    }
    return json_pack("{s:o, s:o}", "choices", choices_json(findings), "players", players);
}

static void print_choice(const Record *record, const ReviewedChoice *choice) {
    Phrase line = phrase("%4d. %s %5.1f%%  %s", choice->cursor + 1,
                         action_write(&record->rules, record->actions[choice->cursor]).text, 100 * choice->win,
                         record_name(record, choice->seat).text);
    const char *grade = review_grade_name(choice->grade);
    /* TRANSLATORS: a move's grade, such as "blunder", and the move that was better. */
    Phrase verdict = phrase(_("%1$s; %2$s gives %3$.1f points more"), grade,
                            computer_choice_text(record, choice->best).text, 100 * choice->loss);
    phrase_append(&line, ": ", choice->loss >= 0.0005 ? verdict.text : grade);
    output_line(line.text);
}

static void print_camp(const char *name, const ReviewedCamp *own) {
    output_line(phrase(_("%1$s: luck %2$+.1f points, accuracy %3$.0f%%, %4$.1f points lost by choices."), name,
                       100 * own->luck, 100 * own->accuracy, 100 * own->loss)
                    .text);
}

static void print_sides(const Findings *findings) {
    for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
        print_camp(words_side(side), &findings->review->camps[side]);
    }
}

static void print_racers(const Findings *findings) {
    Chances start;
    Chances now;
    race_chances(findings, &start, &now);
    for (int seat = 0; seat < findings->record->rules.seats; seat++) {
        print_camp(record_name(findings->record, seat).text, &findings->review->camps[seat]);
        output_line(phrase(_("  Winning chance: about %1$.0f%% at the start, and %2$.0f%% now."),
                           100 * start.of[seat], 100 * now.of[seat])
                        .text);
    }
}

static void tell(const Findings *findings, bool as_json) {
    static const struct {
        json_t *(*json)(const Findings *findings);
        void (*print_camps)(const Findings *findings);
    } TELLERS[] = {[GAME_ROWS] = {rows_json, print_sides}, [GAME_SPIRAL] = {race_json, print_racers}};
    _Static_assert(COUNT_OF(TELLERS) == GAME_KIND_COUNT, "every game has its review");
    const Review *review = findings->review;
    GameKind kind = findings->record->rules.kind;
    if (as_json) {
        output_json(TELLERS[kind].json(findings));
        return;
    }
    output_line(review->choice_count > 0 ? _("Each choice, with the winning chance that it left its player:")
                                         : _("Nobody has had a choice."));
    for (int i = 0; i < review->choice_count; i++) {
        print_choice(findings->record, &review->choices[i]);
    }
    output_line("");
    TELLERS[kind].print_camps(findings);
}

static ExitStatus give_review(const Call *call) {
    Record *record = input_game(call->operands[0]);
    if (!record) {
        return EXIT_BAD_FILE;
    }
    Engine *engine = computer_open(call);
    Position start = record_position_at(record, 0);
    /* A table of endings would take longer to build than the review, and change little in it. */
    if (hint_could_be_exact(&record->rules, &start)) {
        hint_prepare(engine, &record->rules, NULL);
    }
    Review *review = review_game(engine, record, NULL, NULL);
    tell(&(Findings){engine, record, review}, call->json);
    review_free(review);
    engine_close(engine);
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
