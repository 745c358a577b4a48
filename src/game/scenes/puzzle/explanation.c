#include "scenes/puzzle/explanation.h"

#include "ai/rows/reasons.h"

#define BREATH 0.9

static const Colour COLOURS[COMPARED] = {PALM, CLAY};

typedef struct {
    Engine *engine;
    Record *game;
    Action choices[COMPARED];
    Variation variations[COMPARED];
} Search;

static void run_search(void *data, const atomic_bool *cancel) {
    Search *search = data;
    variation_find(search->engine, &search->game->rules, &search->game->position, search->choices, cancel,
                   search->variations);
}

static void release_search(void *data) {
    record_free(((Search *)data)->game);
    free(data);
}

/* NULL until it has been found. */
static const Variation *shown_variation(const Explanation *explanation) {
    const Search *search = job_result(explanation->search);
    return search ? &search->variations[explanation->shown] : NULL;
}

/* In rows it opens on the board after the move. A race opens before it, since the move may uncover something.
 */
static void show_choice(Explanation *explanation, int choice) {
    record_free(explanation->played);
    explanation->played = record_clone(explanation->game);
    explanation->shown = choice;
    explanation->steps = !explanation->game->track;
    if (explanation->steps > 0) {
        record_apply(explanation->played, explanation->choices[choice], NULL);
    }
    explanation->board.show = show_new(explanation->played);
    explanation->chronicle.count = 0;
    explanation->rested_at = 0;
    explanation->rolling = explanation->reason.kind == REASON_DEEPER;
}

void explanation_open(Explanation *explanation, bool found) {
    const Record *game = explanation->game;
    const Action *choices = explanation->choices;
    Search search = {
        app_engine(explanation->app), record_clone(game), {choices[CHOICE_BETTER], choices[CHOICE_WORSE]}};
    explanation->reason =
        hint_reason(&game->rules, &game->position, choices[CHOICE_BETTER], choices[CHOICE_WORSE]);
    explanation->search =
        job_start(explanation->app->jobs, run_search, memory_copy(&search, sizeof search), release_search);
    ReasonKind kind = explanation->reason.kind;
    show_choice(explanation,
                !found && (kind == REASON_SAFER || kind == REASON_GUARDED) ? CHOICE_WORSE : CHOICE_BETTER);
    explanation->rolling = false;
}

void explanation_close(Explanation *explanation) {
    job_drop(&explanation->search);
    record_free(explanation->played);
    explanation->played = NULL;
}

static void follow_line(Explanation *explanation, Ui *ui) {
    const Variation *variation = shown_variation(explanation);
    Show *show = &explanation->board.show;
    Pace pace = show_pace(&explanation->app->settings);
    for (Cue cue; show_next_cue(show, explanation->played, ui->now, pace, &cue);) {
        explanation->rested_at = ui->now;
        if (cue.told) {
            chronicle_add(&explanation->chronicle, cue.told);
        }
        app_sound(explanation->app, cue.sound);
    }
    explanation->rolling &= !variation || explanation->steps < variation->count;
    explanation->rested_at = explanation->rested_at > 0 ? explanation->rested_at : ui->now;
    if (show_is_running(show)) {
        ui_animate(ui);
    } else if (explanation->rolling && variation && ui->now >= explanation->rested_at + BREATH) {
        Events events;
        record_apply(explanation->played, variation->actions[explanation->steps++], &events);
        show_start(show, explanation->played, &events, false);
        ui_animate(ui);
    } else if (explanation->rolling && variation) {
        ui_wake_at(ui, explanation->rested_at + BREATH);
    }
}

static bool is_at_choice(const Explanation *explanation) {
    return explanation->steps == !explanation->game->track;
}

static Side mover_of(const Explanation *explanation) {
    return explanation->game->rules.sides[explanation->game->position.seat];
}

/* The side whose captures the reason is about, or else the one to throw. */
static Side attacker_of(const Explanation *explanation) {
    const Record *played = explanation->played;
    ReasonKind kind = explanation->reason.kind;
    return kind == REASON_THREATENS                         ? mover_of(explanation)
           : kind == REASON_SAFER || kind == REASON_GUARDED ? side_other(mover_of(explanation))
                                                            : played->rules.sides[played->position.seat];
}

static int list_shots(const Explanation *explanation, Shot shots[MAX_HAND_MOVES]) {
    const Record *played = explanation->played;
    return played->track || game_is_over(&played->position)
               ? 0
               : rows_shots(&played->rules.rows, &played->position.board, attacker_of(explanation), shots);
}

static void draw_shots(const Explanation *explanation, Ui *ui) {
    const BoardShape *shape = &explanation->board.shape;
    Colour colour = attacker_of(explanation) == mover_of(explanation) ? INDIGO : INK;
    Shot shots[MAX_HAND_MOVES];
    int count = list_shots(explanation, shots);
    for (int i = 0; i < count; i++) {
        board_draw_arrow(&ui->canvas, shape, shots[i].move.from, shots[i].move.to, colour);
    }
    for (int i = 0; i < count; i++) {
        Point at = board_arc(shape->at[shots[i].move.from], shape->at[shots[i].move.to], 0.5F);
        draw_tag(ui, at, ID("%d", shots[i].steps), colour, 17);
        ui_touch_pixels(ui, ID("shot.%d", i), box_around(at, 2, 2), REACH_NEITHER);
    }
}

void explanation_run_board(Explanation *explanation, Ui *ui, Box area) {
    int shown = explanation->shown;
    follow_line(explanation, ui);
    study_board_run(&explanation->board, explanation->app, ui, explanation->played, area);
    if (is_at_choice(explanation)) {
        study_board_mark(&explanation->board, ui, explanation->game, explanation->choices[shown],
                         COLOURS[shown]);
        draw_shots(explanation, ui);
    }
}

static void run_choice(Explanation *explanation, Ui *ui, Box box, int choice) {
    const char *tag = choice == CHOICE_BETTER ? _("better") : _(explanation->worse_tag);
    Touch touch = widget_tile(ui, ID("why.choice.%d", choice), box, explanation->shown == choice);
    box = box_inset(box, GAP, 4);
    text_user_label(ui, cut_top(&box, 24, 0), choice_name(explanation->game, explanation->choices[choice]).text,
                    (Type){TEXT_BODY, COLOURS[choice], true, ALIGN_CENTRE});
    /* TRANSLATORS: "better", "worse" or "played", and a winning chance. */
    text_label(ui, box, phrase(_("%1$s · wins %2$d%%"), tag, (int)lround(100 * explanation->wins[choice])).text,
               type_centred(TYPE_NOTE));
    if (touch.clicked) {
        show_choice(explanation, choice);
    }
}

static Phrase caption(const Explanation *explanation) {
    Shot shots[MAX_HAND_MOVES];
    if (!is_at_choice(explanation)) {
        return chronicle_latest(&explanation->chronicle, explanation->played);
    }
    if (explanation->game->track || game_is_over(&explanation->played->position)) {
        return (Phrase){""};
    }
    bool own = attacker_of(explanation) == mover_of(explanation);
    if (list_shots(explanation, shots) == 0) {
        return phrase("%s", own ? _("After this move, no single throw of yours captures.")
                                : _("After this move, no single throw of the enemy’s captures."));
    }
    return phrase("%s", own ? _("The numbered arrows are the throws with which you could capture.")
                            : _("The numbered arrows are the throws with which the enemy could capture."));
}

void explanation_run_words(Explanation *explanation, Ui *ui, Box *column) {
    Phrase reason = reason_words(explanation->reason);
    if (explanation->reason.kind == REASON_DEEPER) {
        phrase_append(&reason, " ", _("Click each move to see its likeliest line."));
    }
    column_text(ui, column, reason.text, TYPE_BOLD);
    Box row = cut_top(column, 54, GAP);
    for (int choice = 0; choice < COMPARED; choice++) {
        run_choice(explanation, ui, box_column(row, choice, COMPARED, GAP), choice);
    }
    text_fit(ui, cut_top(column, column->w < 500 ? 42 : 22, GAP), caption(explanation).text, TYPE_NOTE);
}

Button explanation_line_button(const Explanation *explanation) {
    const Variation *variation = shown_variation(explanation);
    return (Button){_("Play it out"), ICON_PLAY, .disabled = !variation || variation->count < 2,
                    .selected = explanation->rolling};
}

void explanation_play_line(Explanation *explanation) {
    show_choice(explanation, explanation->shown);
    explanation->rolling = true;
}
