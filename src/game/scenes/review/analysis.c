#include "scenes/review/analysis.h"

#include "ai/hint.h"

struct Study {
    Engine *engine;
    Record *record;
    bool exact;
    atomic_int done;
    Review *review;
};

static void run_study(void *data, const atomic_bool *cancel) {
    Study *study = data;
    if (study->exact) {
        hint_prepare(study->engine, &study->record->rules, cancel);
    }
    study->review = review_game(study->engine, study->record, &study->done, cancel);
}

static void release_study(void *data) {
    Study *study = data;
    review_free(study->review);
    record_free(study->record);
    free(study);
}

static void start(Analysis *analysis, App *app, const Record *record, bool exact) {
    analysis->study = memory_new(1, sizeof(Study));
    *analysis->study = (Study){app_engine(app), record_clone(record), .exact = exact};
    analysis->job = job_start(app->jobs, run_study, analysis->study, release_study);
}

static void adopt(Analysis *analysis, Review *review) {
    analysis->review = review;
    analysis->chances = memory_new((size_t)review->actions + 1, sizeof(float));
    for (int cursor = 0; cursor <= review->actions; cursor++) {
        analysis->chances[cursor] = (float)review->chances[cursor];
    }
}

bool analysis_follow(Analysis *analysis, App *app, const Record *record) {
    Study *study = job_result(analysis->job);
    if (study) {
        Position first = record_position_at(record, 0);
        bool refine = !study->exact && hint_could_be_exact(&record->rules, &first);
        Review *review = study->review;
        study->review = NULL;
        analysis_free(analysis);
        adopt(analysis, review);
        if (refine) {
            start(analysis, app, record, true);
        }
    } else if (!analysis->job && !analysis->review) {
        start(analysis, app, record, false);
    }
    return study;
}

float analysis_progress(const Analysis *analysis) {
    return analysis->review ? 1 : (float)analysis->study->done / most(1, analysis->study->record->count);
}

void analysis_free(Analysis *analysis) {
    job_drop(&analysis->job);
    review_free(analysis->review);
    free(analysis->chances);
    *analysis = (Analysis){0};
}
