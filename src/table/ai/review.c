#include "ai/review.h"

#include <math.h>

#include "ai/analyst.h"
#include "base/memory.h"
#include "words/language.h"

/* The least loss that earns each grade. */
static const double GRADE_LOSS[GRADE_COUNT] = {0, 0.02, 0.04, 0.08};

typedef struct {
    Analyst analyst;
    const Record *record;
    Review *review;
    double stakes[MAX_CAMPS]; /* the sum of what lay between the camp's worst and best choices */
} Reviewer;

Grade review_grade_of(double loss) {
    Grade grade = GRADE_BLUNDER;
    while (grade > GRADE_GOOD && loss < GRADE_LOSS[grade]) {
        grade--;
    }
    return grade;
}

int review_luck_degree(double luck) {
    enum { SOME = 12, GREAT = 45 };
    long points = lround(100 * luck);
    return (points > SOME) + (points > GREAT) - (points < -SOME) - (points < -GREAT);
}

bool review_chose_better(const Review *review, int camp, int other) {
    const double clear_lead = 0.03;
    const ReviewedCamp *own = &review->camps[camp];
    const ReviewedCamp *theirs = &review->camps[other];
    return own->choices > 0 && own->accuracy >= theirs->accuracy + clear_lead && own->loss < theirs->loss;
}

static void grade_choice(Reviewer *reviewer, const Position *position, int cursor, const Hint *hint,
                         RatedAction played) {
    Review *review = reviewer->review;
    int camp = game_camp_of(&reviewer->record->rules, position->seat);
    double loss = hint->win - played.win;
    review->choices[review->choice_count++] =
        (ReviewedChoice){cursor,
                         position->seat,
                         camp,
                         played.action,
                         loss > 0 ? hint->choices[0].action : played.action,
                         played.win,
                         loss,
                         review_grade_of(loss),
                         reviewer->analyst.table->is_exact(&reviewer->analyst, position)};
    review->camps[camp].choices++;
    review->camps[camp].grades[review_grade_of(loss)]++;
    review->camps[camp].loss += loss;
    reviewer->stakes[camp] += hint->win - hint->choices[hint->count - 1].win;
}

/* Returns the chance that the best choice gives. */
static double review_choice(Reviewer *reviewer, const Position *position, int cursor) {
    const Record *record = reviewer->record;
    Random random = random_seeded(0);
    Hint hint = {0};
    reviewer->analyst.table->rate(&reviewer->analyst, position, LEVEL_MASTER, &random, &hint);
    for (int i = 0; i < hint.count && cursor < record->count && cursor >= record->occasion.opening; i++) {
        Action played = record->actions[cursor];
        if (action_equal(hint.choices[i].action, played.kind == ACTION_THROW ? action_throw(0) : played)) {
            grade_choice(reviewer, position, cursor, &hint, hint.choices[i]);
        }
    }
    return hint.win;
}

/* The chooser's chance is known closely, and the others share the rest as they would at a glance. */
static Chances review_position(Reviewer *reviewer, const Position *position, int cursor) {
    const Rules *rules = &reviewer->record->rules;
    if (!hint_can_help(rules, position)) {
        return analyst_chances(&reviewer->analyst, position, EFFORT_REVIEW);
    }
    int chooser = game_camp_of(rules, position->seat);
    double win = review_choice(reviewer, position, cursor);
    Chances chances = analyst_chances(&reviewer->analyst, position, EFFORT_GLANCE);
    double rest = 1 - chances.of[chooser];
    for (int camp = 0; camp < game_camps(rules); camp++) {
        chances.of[camp] = camp == chooser || chances.shared ? win
                           : rest > 0                        ? (1 - win) * chances.of[camp] / rest
                                                             : 0;
    }
    return chances;
}

static void review_actions(Reviewer *reviewer, atomic_int *progress) {
    const Record *record = reviewer->record;
    Review *review = reviewer->review;
    Position position = record_position_at(record, 0);
    Chances before = review_position(reviewer, &position, 0);
    review->chances[0] = before.of[0];
    for (int cursor = 0; cursor < record->count && !is_cancelled(reviewer->analyst.cancel); cursor++) {
        int camp = game_camp_of(&record->rules, position.seat);
        game_apply(&record->rules, &position, record->actions[cursor], NULL);
        Chances after = review_position(reviewer, &position, cursor + 1);
        review->chances[cursor + 1] = after.of[0];
        ActionKind kind = record->actions[cursor].kind;
        if ((kind == ACTION_THROW || kind == ACTION_CARD) && cursor >= record->occasion.opening) {
            /* A thing that should have been used first was no bad luck. */
            const ReviewedChoice *choice = review_choice_at(review, cursor);
            review->camps[camp].luck += after.of[camp] - before.of[camp] + (choice ? choice->loss : 0);
        }
        before = after;
        if (progress) {
            *progress = cursor + 1;
        }
    }
}

Review *review_game(Engine *engine, const Record *record, atomic_int *progress, const atomic_bool *cancel) {
    Review *review = memory_new(1, sizeof *review);
    review->actions = record->count;
    review->chances = memory_new((size_t)record->count + 1, sizeof *review->chances);
    review->choices = memory_new((size_t)record->count + 1, sizeof *review->choices);
    Reviewer reviewer = {analyst_open(engine, &record->rules, cancel), record, .review = review};
    review_actions(&reviewer, progress);
    analyst_close(&reviewer.analyst);
    for (int camp = 0; camp < MAX_CAMPS; camp++) {
        double stakes = reviewer.stakes[camp];
        review->camps[camp].accuracy = stakes > 0 ? 1 - review->camps[camp].loss / stakes : 1;
    }
    if (is_cancelled(cancel)) {
        review_free(review);
        return NULL;
    }
    return review;
}

void review_free(Review *review) {
    if (review) {
        free(review->chances);
        free(review->choices);
        free(review);
    }
}

static int compare_cursor(const void *cursor, const void *choice) {
    return *(const int *)cursor - ((const ReviewedChoice *)choice)->cursor;
}

const ReviewedChoice *review_choice_at(const Review *review, int cursor) {
    return bsearch(&cursor, review->choices, (size_t)review->choice_count, sizeof *review->choices,
                   compare_cursor);
}

const char *review_grade_name(Grade grade) {
    static const char *const NAMES[GRADE_COUNT] = {N_("good"), N_("doubtful"), N_("mistake"), N_("blunder")};
    return _(NAMES[grade]);
}
