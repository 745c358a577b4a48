#include "app/assessor.h"

#include "app/app.h"
#include "ledger/assessment.h"

typedef struct {
    Engine *engine;
    Record *record;
    Riddle riddle; /* but for its cursor */
    Assessment found;
} Order;

static void fill_order(void *data, const atomic_bool *cancel) {
    Order *order = data;
    order->found = assessment_of(order->engine, order->record, cancel);
}

static void release_order(void *data) {
    record_free(((Order *)data)->record);
    free(data);
}

void assessor_begin(App *app, const Record *record, const char *file) {
    Assessor *assessor = &app->assessor;
    for (int i = 0; i < MAX_ASSESSMENTS; i++) {
        if (assessor->games[i] == record->id) {
            job_drop(&assessor->jobs[i]);
        }
    }
    const Outcome *outcome = ledger_outcome(app_ledger(app), OUTCOME_GAME, record->id);
    if (!outcome || outcome->assessed || !game_is_over(&record->position)) {
        return;
    }
    Order order = {app_engine(app), record_clone(record), {.game = record->id}};
    utf8_copy(order.riddle.file, TREK_FILE_SIZE, strlen(file) < TREK_FILE_SIZE ? file : "");
    int index = assessor->next = (assessor->next + 1) % MAX_ASSESSMENTS;
    job_drop(&assessor->jobs[index]);
    assessor->jobs[index] = job_start(app->jobs, fill_order, memory_copy(&order, sizeof order), release_order);
    assessor->games[index] = record->id;
}

static void tell_ledger(App *app, Order *order) {
    const Assessment *found = &order->found;
    const Table *table = &order->record->table;
    bool stands = books_change(app, (Change){CHANGE_ASSESS, .table = *table, .outcome = found->outcome});
    for (int i = 0; stands && *order->riddle.file && i < found->blunder_count; i++) {
        order->riddle.cursor = found->blunders[i];
        order->riddle.day = found->outcome.day;
        books_change(app, (Change){CHANGE_RIDDLE, table_id(table, found->seat), .riddle = order->riddle});
    }
}

void assessor_follow(App *app) {
    for (Job **job = app->assessor.jobs; job < app->assessor.jobs + MAX_ASSESSMENTS; job++) {
        if (job_result(*job)) {
            tell_ledger(app, job_result(*job));
            job_drop(job);
        }
    }
}

void assessor_free(Assessor *assessor) {
    for (int i = 0; i < MAX_ASSESSMENTS; i++) {
        job_drop(&assessor->jobs[i]);
    }
}
