#include "ledger/assessment.h"

#include "ai/facts.h"
#include "ai/hint.h"
#include "ai/review.h"

static int lone_person(const Table *table) {
    int found = NO_SEAT;
    for (int seat = 0; seat < table->seats; seat++) {
        if (table->players[seat].computer == LEVEL_PERSON) {
            if (found != NO_SEAT) {
                return NO_SEAT;
            }
            found = seat;
        }
    }
    return found;
}

static void take_facts(Engine *engine, const Record *record, Share shares[]) {
    SeatFacts facts[MAX_SEATS];
    facts_of(engine, record, facts);
    for (int seat = 0; seat < record->table.seats; seat++) {
        shares[seat].luck = share_figure(100 * facts[seat].luck);
        shares[seat].stuck = share_figure(facts[seat].stuck);
        shares[seat].hits = share_figure(facts[seat].hits);
        shares[seat].comeback =
            share_figure(record_has_won(record, seat) ? 100 * (1 - facts[seat].lowest_chance) : 0);
    }
}

static void take_blunders(Assessment *assessment, const Review *review) {
    for (double below = 2; assessment->blunder_count < MAX_BLUNDERS_KEPT;) {
        const ReviewedChoice *worst = NULL;
        for (const ReviewedChoice *choice = review->choices; choice < review->choices + review->choice_count;
             choice++) {
            bool theirs =
                choice->seat == assessment->seat && choice->grade == GRADE_BLUNDER && choice->loss < below;
            worst = theirs && (!worst || choice->loss > worst->loss) ? choice : worst;
        }
        if (!worst) {
            return;
        }
        assessment->blunders[assessment->blunder_count++] = worst->cursor;
        below = worst->loss;
    }
}

static void take_review(Assessment *assessment, const Record *record, const Review *review) {
    int own = game_camp_of(&record->rules, assessment->seat);
    int winner = record->position.winner;
    const ReviewedCamp *camp = &review->camps[own];
    Share *share = &assessment->outcome.shares[assessment->seat];
    share->luck = share_figure(100 * camp->luck);
    share->outchosen = winner != NO_CAMP && review_chose_better(review, winner, own);
    share->choices = share_figure(camp->choices);
    share->accuracy = share_figure(camp->choices ? 100 * camp->accuracy : 0);
    for (const ReviewedChoice *choice = review->choices; choice < review->choices + review->choice_count;
         choice++) {
        share->weak =
            share_figure(share->weak + (choice->seat == assessment->seat && choice->grade != GRADE_GOOD));
    }
    take_blunders(assessment, review);
}

Assessment assessment_of(Engine *engine, const Record *record, const atomic_bool *cancel) {
    Assessment assessment = {outcome_of(record), lone_person(&record->table)};
    assessment.outcome.assessed = true;
    take_facts(engine, record, assessment.outcome.shares);
    if (assessment.seat == NO_SEAT || record->count > LONGEST_ASSESSED) {
        return assessment;
    }
    Position first = record_position_at(record, 0);
    if (hint_could_be_exact(&record->rules, &first)) {
        hint_prepare(engine, &record->rules, cancel);
    }
    Review *review = review_game(engine, record, NULL, cancel);
    if (review) {
        take_review(&assessment, record, review);
    }
    review_free(review);
    return assessment;
}
