/* How often the positions that the master rates at some chance are won, when it plays both sides. */
#include <math.h>
#include <stdio.h>

#include "ai/rows/levels.h"
#include "setup.h"

/* A game's positions all share its result, so it gives each band only the first that falls in it. */
enum { GAMES = 4000, THROWS_APART = 5, BANDS = 11 };

typedef struct {
    const Evaluator *evaluator;
    float first[BANDS]; /* the pebbles' chance, or 0 */
} Sample;

static void sample_position(void *context, const Rules *rules, const Position *position, Action action) {
    Sample *sample = context;
    if (action.kind == ACTION_THROW && position->throws % THROWS_APART == 0) {
        Side side = rules->sides[position->seat];
        RowsBits board = bits_of(&position->board);
        float chance = search_throw(sample->evaluator, &board, side, levels_master_depth(&rules->rows));
        chance = side == SIDE_PEBBLES ? chance : 1 - chance;
        float *first = &sample->first[lrintf(chance * (BANDS - 1))];
        *first = *first > 0 ? *first : chance;
    }
}

void measure_calibration(void) {
    Engine *engine = setup_engine(NULL);
    RowsRules rules = rows_preset_mzab(DEFAULT_COLUMNS);
    EvaluatorRef ref = engine_acquire_evaluator(engine, &rules, NULL);
    const Contest contest = {&ref.evaluator, {CONTESTANT_MASTER, CONTESTANT_MASTER}, .seed = 1};
    double rated[BANDS] = {0};
    ContestScore scores[BANDS] = {0};
    for (int game = 0; game < GAMES; game++) {
        Sample sample = {.evaluator = &ref.evaluator};
        Position end = contest_play_game(&contest, game, sample_position, &sample);
        for (int band = 0; band < BANDS && end.status == STATUS_WON; band++) {
            rated[band] += sample.first[band];
            scores[band].wins[end.winner] += sample.first[band] > 0;
        }
    }
    for (int band = 0; band < BANDS; band++) {
        int games = contest_games(&scores[band]);
        printf("rated %4.1f%%, won %4.1f%% ± %.1f of %d games\n", 100 * rated[band] / games,
               100 * contest_share(&scores[band]), 100 * contest_margin(&scores[band]), games);
    }
    evaluator_release(&ref);
    engine_close(engine);
}
