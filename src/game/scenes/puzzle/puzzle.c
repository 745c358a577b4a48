/* A choice to find: a puzzle, or one's own mistake to try again. The choice itself is made in the play scene,
 * which lies over this one; here it is judged and explained. */
#include "scenes/puzzle/puzzle.h"

#include "ai/puzzle.h"
#include "ai/review.h"
#include "app/page.h"
#include "parts/study_board.h"
#include "scenes/scenes.h"
#include "view/board.h"

enum { SIDE_CARD = 380, LOW_CARD = 236, WIDE_SCREEN = 1000 };

typedef enum { KIND_DAILY, KIND_EXTRA, KIND_RETRY } Kind;
typedef enum { STEP_MAKING, STEP_ASKING, STEP_MISSED, STEP_FOUND, STEP_TOLD } Step;

typedef struct {
    Engine *engine;
    uint64_t seed;
    Puzzle puzzle; /* with a game already, only its answers are wanted */
} Order;

typedef struct {
    Scene scene;
    Kind kind;
    Step step;
    Job *job;
    const Puzzle *puzzle; /* the job's, once it has ended */
    Action answer;
    StudyBoard board;
    Scroll scroll;
} Quiz;

static void fill_order(void *data, const atomic_bool *cancel) {
    Order *order = data;
    const Record *game = order->puzzle.game;
    if (game) {
        hint_rate(order->engine, &game->rules, &game->position, LEVEL_MASTER, cancel, &order->puzzle.answers);
    } else {
        order->puzzle = puzzle_make(order->engine, order->seed, cancel);
    }
}

static void release_order(void *data) {
    record_free(((Order *)data)->puzzle.game);
    free(data);
}

static void place_order(Quiz *quiz, Kind kind, Order order) {
    App *app = quiz->scene.app;
    Order *own = memory_new(1, sizeof *own);
    *own = order;
    own->engine = app_engine(app);
    job_drop(&quiz->job);
    quiz->job = job_start(app->jobs, fill_order, own, release_order);
    quiz->puzzle = NULL;
    quiz->kind = kind;
    quiz->step = STEP_MAKING;
}

static const char *title_of(const Quiz *quiz) {
    static const char *const TITLES[] = {
        [KIND_DAILY] = N_("Today’s puzzle"), [KIND_EXTRA] = N_("Puzzle"), [KIND_RETRY] = N_("Try again")};
    return _(TITLES[quiz->kind]);
}

static double win_of(const Quiz *quiz, Action action) {
    const RatedAction *choice = quiz->puzzle->answers.choices;
    while (!action_equal(choice->action, action)) {
        choice++;
    }
    return choice->win;
}

static Phrase heading(const Record *record, void *quiz) {
    (void)record;
    return phrase("%s", title_of(quiz));
}

static Phrase question(const Record *record, int cursor, void *context) {
    const Quiz *quiz = context;
    if (cursor > quiz->puzzle->game->cursor) {
        return (Phrase){""};
    }
    if (quiz->kind == KIND_RETRY) {
        return phrase("%s", _("There was a better choice here. Can you find it?"));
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
    bool good = review_grade_of(quiz->puzzle->answers.win - win_of(quiz, quiz->answer)) == GRADE_GOOD;
    quiz->step = good ? STEP_FOUND : STEP_MISSED;
    app_sound(app, good ? SOUND_WIN : SOUND_REFUSE);
    stage_pop(&app->stage);
    return NULL;
}

static void ask(Quiz *quiz) {
    App *app = quiz->scene.app;
    PlayPlan plan = {.unsaved = true,
                     .visiting = true,
                     .unaided = true,
                     .heading = heading,
                     .teach = question,
                     .after_action = take_answer,
                     .context = quiz};
    quiz->step = STEP_ASKING;
    stage_push(&app->stage, play_scene(app, record_clone(quiz->puzzle->game), plan));
}

/* What the best choice is set against: the player's own if that was wrong, or else the tempting one. */
static Action foil_of(const Quiz *quiz) {
    return quiz->step == STEP_FOUND ? quiz->puzzle->foil : quiz->answer;
}

static Action good_one(const Quiz *quiz) {
    return quiz->step == STEP_FOUND ? quiz->answer : quiz->puzzle->answers.choices[0].action;
}

static void tell_choice(const Quiz *quiz, Ui *ui, Box *column, Action action, Colour colour) {
    const Record *game = quiz->puzzle->game;
    Phrase name = choice_name(game, action);
    Phrase words = hint_words(&game->rules, &game->position, action);
    /* TRANSLATORS: a choice such as "h2 to f2", and a few words such as "captures a twig". */
    Phrase text = phrase(_("%1$s: %2$s."), name.text, words.text);
    if (quiz->step != STEP_MISSED) {
        phrase_append(&text, " ",
                      phrase(_("It wins %d games in 100."), (int)lround(100 * win_of(quiz, action))).text);
    }
    Box rest = *column;
    Box bar = cut_start(&rest, 5, 10);
    column_text(ui, &rest, text.text, (Type){.size = 17});
    draw_rounded(ui, cut_top(&bar, rest.y - bar.y - GAP, 0), 2, colour);
    cut_top(column, rest.y - column->y, 0);
}

static void body(void *context, Ui *ui, Box *column) {
    const Quiz *quiz = context;
    const Record *game = quiz->puzzle->game;
    if (quiz->step == STEP_MISSED) {
        column_text(ui, column, _("There is a better one"), type_coloured(TYPE_HEADING, CLAY));
        tell_choice(quiz, ui, column, quiz->answer, CLAY);
        return;
    }
    column_text(ui, column, quiz->step == STEP_FOUND ? _("Well found!") : _("The answer"),
                type_coloured(TYPE_HEADING, PALM));
    column_text(ui, column, hint_lesson(&game->rules, &game->position, good_one(quiz), foil_of(quiz)),
                TYPE_BOLD);
    tell_choice(quiz, ui, column, good_one(quiz), PALM);
    tell_choice(quiz, ui, column, foil_of(quiz), CLAY);
}

static void foot(void *context, Ui *ui, Box *column) {
    Quiz *quiz = context;
    App *app = quiz->scene.app;
    if (quiz->step == STEP_MISSED) {
        RowButton buttons[] = {{"puzzle.retry", {_("Try again"), .style = BUTTON_PRIMARY}},
                               {"puzzle.answer", {.label = _("Show the answer")}}};
        ui_focus_by_default(ui, buttons[0].id);
        int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
        quiz->step = clicked == 1 ? STEP_TOLD : quiz->step;
        if (clicked == 0) {
            ask(quiz);
        }
        return;
    }
    bool retry = quiz->kind == KIND_RETRY;
    RowButton next = {"puzzle.next",
                      {retry ? _("Back to the review") : _("Another puzzle"), .style = BUTTON_PRIMARY}};
    ui_focus_by_default(ui, next.id);
    if (column_buttons(ui, column, &next, 1) != 0) {
        return;
    }
    if (retry) {
        stage_pop(&app->stage);
    } else {
        place_order(quiz, KIND_EXTRA, (Order){.seed = random_next(&app->lots)});
    }
}

static void wait_for_puzzle(Quiz *quiz, Ui *ui) {
    App *app = quiz->scene.app;
    const Order *order = job_result(quiz->job);
    page_begin(app, ui, title_of(quiz), 0);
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
    ask(quiz);
}

static void run(Scene *scene, Ui *ui) {
    Quiz *quiz = (Quiz *)scene;
    if (quiz->step == STEP_MAKING || quiz->step == STEP_ASKING) {
        wait_for_puzzle(quiz, ui);
        return;
    }
    const Record *game = quiz->puzzle->game;
    Box area = page_area(ui);
    Box header = cut_top(&area, PAGE_HEADER, GAP);
    bool wide = area.w > WIDE_SCREEN;
    Box card = wide ? cut_end(&area, SIDE_CARD, MARGIN) : cut_bottom(&area, LOW_CARD, GAP);
    BoardPlan plan = shape_game_plan(game, area);
    area = box_centred(area, area.w, 1.2F * area.w / shape_aspect(plan.kind, plan.length));
    study_board_run(&quiz->board, scene->app, ui, game, area);
    if (quiz->step == STEP_MISSED) {
        study_board_mark(&quiz->board, ui, game, quiz->answer, CLAY);
    } else {
        bool own = quiz->step == STEP_TOLD || quiz->kind == KIND_RETRY;
        study_board_compare(&quiz->board, ui, game, foil_of(quiz), own ? _("played") : _("worse"),
                            good_one(quiz));
    }
    if (page_header_inked(ui, &header, title_of(quiz), board_ink(&quiz->board.shape.scenery))) {
        stage_pop(&scene->app->stage);
    }
    card_run(ui, "puzzle.scroll", card,
             (Card){.body = body, .foot = foot, .context = quiz, .scroll = &quiz->scroll});
}

/* Leaving the play scene with no answer leaves this one too. */
static void resume(Scene *scene) {
    if (((Quiz *)scene)->step == STEP_ASKING) {
        stage_pop(&scene->app->stage);
    }
}

static void close_quiz(Scene *scene) {
    job_drop(&((Quiz *)scene)->job);
}

static Scene *quiz_scene(App *app, Kind kind, Order order) {
    Quiz *quiz = memory_new(1, sizeof *quiz);
    quiz->scene = (Scene){"puzzle", app, run, .close = close_quiz, .resume = resume};
    place_order(quiz, kind, order);
    return &quiz->scene;
}

Scene *puzzle_scene(App *app) {
    return quiz_scene(app, KIND_DAILY, (Order){.seed = puzzle_seed_of_day(time(NULL))});
}

Scene *retry_scene(App *app, const Record *record) {
    Record *game = record_clone(record);
    game->count = game->cursor;
    return quiz_scene(app, KIND_RETRY, (Order){.puzzle = {game, .foil = record->actions[record->cursor]}});
}
