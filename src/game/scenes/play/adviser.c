#include "scenes/play/adviser.h"

#include "ai/player.h"
#include "system/machine.h"

/* A copy of all that the computer may know. The seed is not in it. */
typedef struct {
    Engine *engine;
    Rules rules;
    Position position;
    Manner manner;
    Action choice;
    Hint hint;
} Problem;

static void prepare_tables(void *data, const atomic_bool *cancel) {
    Problem *problem = data;
    hint_prepare(problem->engine, &problem->rules, cancel);
}

static void choose(void *data, const atomic_bool *cancel) {
    Problem *problem = data;
    problem->choice = player_choose(problem->engine, &problem->rules, &problem->position, problem->manner,
                                    machine_seed(), cancel);
}

static void rate(void *data, const atomic_bool *cancel) {
    Problem *problem = data;
    hint_rate(problem->engine, &problem->rules, &problem->position, LEVEL_MASTER, cancel, &problem->hint);
}

static void release(void *data) {
    course_free(&((Problem *)data)->rules.course);
    free(data);
}

static Job *start(App *app, const Record *record, JobRun *run) {
    Problem *problem = memory_new(1, sizeof *problem);
    const Player *player = &record->table.players[record->position.seat];
    *problem = (Problem){app_engine(app), record->rules, record->position,
                         .manner = {player->computer, player_style(player)}};
    course_copy(&problem->rules.course, &record->rules.course);
    return job_start(app->jobs, run, problem, release);
}

/* The tables are built only once the computer is first needed, so a game between people costs nothing. */
static Job *pose(Adviser *adviser, App *app, const Record *record, JobRun *run) {
    if (!adviser->tables) {
        adviser->tables = start(app, record, prepare_tables);
    }
    return start(app, record, run);
}

void adviser_forget(Adviser *adviser) {
    job_drop(&adviser->choosing);
    job_drop(&adviser->hinting);
}

void adviser_free(Adviser *adviser) {
    adviser_forget(adviser);
    job_drop(&adviser->tables);
}

bool adviser_choice(Adviser *adviser, App *app, const Record *record, Action *action) {
    if (!adviser->choosing) {
        adviser->choosing = pose(adviser, app, record, choose);
    }
    const Problem *solved = job_result(adviser->choosing);
    if (solved) {
        *action = solved->choice.kind == ACTION_THROW ? record_next_throw(record) : solved->choice;
    }
    return solved;
}

void adviser_ask(Adviser *adviser, App *app, const Record *record) {
    if (!adviser->hinting) {
        adviser->hinting = pose(adviser, app, record, rate);
    }
}

const Hint *adviser_hint(const Adviser *adviser) {
    const Problem *solved = job_result(adviser->hinting);
    return solved ? &solved->hint : NULL;
}
