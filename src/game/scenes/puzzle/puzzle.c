/* A choice to find. The choice itself is made in the play scene, which lies over this one; here it is judged
 * and explained. */
#include "scenes/puzzle/puzzle.h"

#include "ai/puzzle.h"
#include "ai/review.h"
#include "app/page.h"
#include "journey/progress.h"
#include "scenes/puzzle/explanation.h"
#include "scenes/scenes.h"
#include "view/board.h"

enum { SIDE_CARD = 400, LOW_CARD = 262, WIDE_SCREEN = 1000 };

typedef enum { STEP_MAKING, STEP_ASKING, STEP_MISSED, STEP_FOUND, STEP_TOLD } Step;

typedef struct {
    Engine *engine;
    uint64_t seed;
    Puzzle puzzle; /* with a game already, only its answers are wanted */
} Order;

typedef struct {
    Scene scene;
    Problem problem; /* its game is the job's */
    Step step;
    Job *job;
    const Puzzle *puzzle; /* the job's, once it has ended */
    bool foil_was_played;
    Action answer;
    StudyBoard board; /* for a miss */
    Explanation explanation;
} Quiz;

static void fill_order(void *data, const atomic_bool *cancel) {
    Order *order = data;
    Puzzle *puzzle = &order->puzzle;
    Record *game = puzzle->game;
    if (!game) {
        *puzzle = puzzle_make(order->engine, order->seed, cancel);
    } else if (hint_rate(order->engine, &game->rules, &game->position, LEVEL_MASTER, cancel,
                         &puzzle->answers)) {
        bool wrong = game->cursor < game->count &&
                     !action_equal(game->actions[game->cursor], puzzle->answers.choices[0].action);
        puzzle->foil = wrong ? game->actions[game->cursor] : puzzle_foil(puzzle);
        game->count = game->cursor;
    }
}

static void release_order(void *data) {
    record_free(((Order *)data)->puzzle.game);
    free(data);
}

/* Any throw stands for the one that the hint lists. */
static const RatedAction *rating_of(const Quiz *quiz, Action action) {
    const Hint *answers = &quiz->puzzle->answers;
    const RatedAction *choice = answers->choices;
    while (choice < answers->choices + answers->count - 1 && !action_equal(choice->action, action) &&
           !(action.kind == ACTION_THROW && choice->action.kind == ACTION_THROW)) {
        choice++;
    }
    return choice;
}

static void explain(Quiz *quiz, Step step, Action better, Action worse, bool played) {
    const RatedAction *good = rating_of(quiz, better);
    const RatedAction *bad = rating_of(quiz, worse);
    if (bad <= good) { /* the answer that was found is good enough, but is not the best */
        bad = good;
        good = quiz->puzzle->answers.choices;
    }
    quiz->step = step;
    quiz->explanation = (Explanation){quiz->scene.app,
                                      quiz->puzzle->game,
                                      {good->action, bad->action},
                                      {good->win, bad->win},
                                      played ? N_("played") : N_("worse")};
    explanation_open(&quiz->explanation, step == STEP_FOUND);
}

static Phrase heading(const Record *record, void *context) {
    (void)record;
    return phrase("%s", _(((const Quiz *)context)->problem.title));
}

static Phrase question(const Record *record, int cursor, void *context) {
    const Quiz *quiz = context;
    if (cursor > quiz->puzzle->game->cursor) {
        return (Phrase){""};
    }
    if (quiz->problem.question) {
        return phrase("%s", _(quiz->problem.question));
    }
    Phrase words = phrase("%s", record->rules.sides[quiz->puzzle->game->position.seat] == SIDE_PEBBLES
                                    ? _("You have the pebbles.")
                                    : _("You have the twigs."));
    phrase_append(&words, " ", _("One move is clearly the best. Can you find it?"));
    return words;
}

static Scene *take_answer(App *app, const Record *record, void *context) {
    Quiz *quiz = context;
    quiz->answer = record->actions[quiz->puzzle->game->cursor];
    bool good = review_grade_of(quiz->puzzle->answers.win - rating_of(quiz, quiz->answer)->win) == GRADE_GOOD;
    quiz->step = STEP_MISSED;
    if (good) {
        explain(quiz, STEP_FOUND, quiz->answer, quiz->puzzle->foil, quiz->foil_was_played);
    }
    if (good && quiz->problem.riddle.day) {
        quiz->problem.riddle.solved = true;
        books_change(app, (Change){CHANGE_RIDDLE, progress_traveller(app_ledger(app)).id,
                                   .riddle = quiz->problem.riddle});
    }
    app_sound(app, good ? SOUND_WIN : SOUND_REFUSE);
    stage_pop(&app->stage);
    return NULL;
}

static void ask(Quiz *quiz) {
    App *app = quiz->scene.app;
    PlayPlan plan = {.unsaved = true,
                     .visiting = true,
                     .unaided = true,
                     .coached = quiz->problem.coached,
                     .heading = heading,
                     .teach = question,
                     .after_action = take_answer,
                     .context = quiz};
    quiz->step = STEP_ASKING;
    stage_push(&app->stage, play_scene(app, record_clone(quiz->puzzle->game), plan));
}

static void run_miss(void *context, Ui *ui, Box *column) {
    const Quiz *quiz = context;
    column_text(ui, column, _("There is a better one"), type_coloured(TYPE_HEADING, CLAY));
    column_text(ui, column, phrase(_("You chose %s."), choice_name(quiz->puzzle->game, quiz->answer).text).text,
                TYPE_BODY);
}

static void run_miss_foot(void *context, Ui *ui, Box *column) {
    Quiz *quiz = context;
    RowButton buttons[] = {{"puzzle.retry", {_("Try again"), .style = BUTTON_PRIMARY}},
                           {"puzzle.answer", {.label = _("Show the answer")}}};
    ui_focus_by_default(ui, buttons[0].id);
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == 0) {
        ask(quiz);
    } else if (clicked == 1) {
        explain(quiz, STEP_TOLD, quiz->puzzle->answers.choices[0].action, quiz->answer, true);
    }
}

static void run_answer(void *context, Ui *ui, Box *column) {
    Quiz *quiz = context;
    Phrase praise = phrase("%s", quiz->step == STEP_FOUND ? _("Well found!") : "");
    phrase_append(&praise, " ", quiz->problem.moral ? _(quiz->problem.moral) : "");
    column_text(ui, column, praise.text, type_coloured(quiz->problem.moral ? TYPE_BOLD : TYPE_HEADING, PALM));
    explanation_run_words(&quiz->explanation, ui, column);
}

static void run_answer_foot(void *context, Ui *ui, Box *column) {
    Quiz *quiz = context;
    App *app = quiz->scene.app;
    const Problem *problem = &quiz->problem;
    RowButton buttons[] = {{"why.line", explanation_line_button(&quiz->explanation)},
                           {"puzzle.next", {_(problem->next_label), .style = BUTTON_PRIMARY}}};
    ui_focus_by_default(ui, "puzzle.next");
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == 0) {
        explanation_play_line(&quiz->explanation);
    } else if (clicked == 1 && problem->next) {
        stage_replace(&app->stage, problem->next(app, problem->number + 1));
    } else if (clicked == 1) {
        stage_pop(&app->stage);
    }
}

static void wait_for_puzzle(Quiz *quiz, Ui *ui) {
    App *app = quiz->scene.app;
    const Order *order = job_result(quiz->job);
    page_begin(app, ui, _(quiz->problem.title), 0);
    if (!order || quiz->step != STEP_MAKING || app->stage.leaving) {
        return;
    }
    if (!order->puzzle.game) {
        notices_warn(&app->notices, _("No puzzle can be made without the computer’s weights."));
        stage_pop(&app->stage);
        return;
    }
    quiz->puzzle = &order->puzzle;
    quiz->board.show = show_new(order->puzzle.game);
    if (quiz->problem.told) {
        explain(quiz, STEP_TOLD, order->puzzle.answers.choices[0].action, order->puzzle.foil, true);
        ui_animate(ui);
    } else {
        ask(quiz);
    }
}

static void run(Scene *scene, Ui *ui) {
    Quiz *quiz = (Quiz *)scene;
    if (quiz->step == STEP_MAKING || quiz->step == STEP_ASKING) {
        wait_for_puzzle(quiz, ui);
        return;
    }
    const Record *game = quiz->puzzle->game;
    bool missed = quiz->step == STEP_MISSED;
    Box area = page_area(ui);
    Box header = cut_top(&area, PAGE_HEADER, GAP);
    Box card = area.w > WIDE_SCREEN ? cut_end(&area, SIDE_CARD, MARGIN)
                                    : cut_bottom(&area, LOW_CARD + (quiz->problem.moral ? 16 : 0), GAP);
    if (missed) {
        study_board_run(&quiz->board, scene->app, ui, game, area);
        study_board_mark(&quiz->board, ui, game, quiz->answer, CLAY);
    } else {
        explanation_run_board(&quiz->explanation, ui, area);
    }
    if (page_header_inked(ui, &header, _(quiz->problem.title),
                          board_ink(&(missed ? &quiz->board : &quiz->explanation.board)->shape.scenery))) {
        stage_pop(&scene->app->stage);
    }
    card_run(ui, "puzzle.scroll", card,
             (Card){.body = missed ? run_miss : run_answer,
                    missed ? run_miss_foot : run_answer_foot,
                    quiz,
                    &scene->scroll});
}

/* Leaving the play scene with no answer leaves this one too. */
static void resume(Scene *scene) {
    if (((Quiz *)scene)->step == STEP_ASKING) {
        stage_pop(&scene->app->stage);
    }
}

static void close_quiz(Scene *scene) {
    explanation_close(&((Quiz *)scene)->explanation);
    job_drop(&((Quiz *)scene)->job);
}

Scene *problem_scene(App *app, Problem problem) {
    Quiz *quiz = memory_new(1, sizeof *quiz);
    Order order = {app_engine(app), problem.seed, {problem.game}};
    quiz->scene = (Scene){"puzzle", app, run, .close = close_quiz, .resume = resume};
    quiz->problem = problem;
    quiz->foil_was_played = problem.game && problem.game->cursor < problem.game->count;
    quiz->job = job_start(app->jobs, fill_order, memory_copy(&order, sizeof order), release_order);
    return &quiz->scene;
}
