/* The end of a game: the places, its best moments, and what to do next. */
#include "ai/highlights.h"
#include "app/page.h"
#include "app/question.h"
#include "parts/crown.h"
#include "parts/summary.h"
#include "scenes/evening/evening_scenes.h"
#include "scenes/play/play.h"
#include "view/camp_colour.h"

enum { RESULT_WIDTH = 560, PLACE_HEIGHT = 28 };

typedef enum { DO_REMATCH, DO_LEAVE } MainButton;
typedef enum { DO_REVIEW, DO_SEE_BOARD, DO_SCORE, DO_KEEP } OtherButton;

typedef struct {
    Scene scene;
    Play *play;
    Crown crown;
    Highlights highlights;
    Record *livelier; /* owned; or NULL */
    Evening *score;   /* owned; the match's or the evening's, with this game counted; NULL for a trial */
    bool in_match;
} Result;

/* Whether all the camp's players have so many points. */
static bool stand_level(const Result *result, const int members[], int camp, int points) {
    const Record *record = result->play->record;
    bool level = true;
    for (int seat = 0; seat < record->table.seats; seat++) {
        level &= game_camp_of(&record->rules, seat) != camp || members[seat] == NO_MEMBER ||
                 evening_points(result->score, members[seat]) == points;
    }
    return level;
}

/* What the game brought the camp; and how it now stands, unless its players differ in that. */
static Phrase running_score(const Result *result, int camp) {
    const Record *record = result->play->record;
    const Round *round = result->score ? evening_round_of(result->score, record->seed) : NULL;
    int members[MAX_SEATS];
    int seat = 0;
    while (game_camp_of(&record->rules, seat) != camp) {
        seat++;
    }
    if (!round) {
        return (Phrase){""};
    }
    evening_find(result->score, &record->table, members);
    if (members[seat] == NO_MEMBER) {
        return (Phrase){""};
    }
    const Share *share = &round->shares[members[seat]];
    int points = evening_points(result->score, members[seat]);
    Phrase total = phrase(ngettext("%d point", "%d points", (unsigned long)points), points);
    if (!stand_level(result, members, camp, points)) {
        return phrase_isolate(phrase("+%d", share->points).text);
    }
    if (points == share->points) {
        return total;
    }
    return share->catches > 0 ? phrase("%s · %s", scoreboard_share_words(share).text, total.text)
                              : phrase(_("+%1$d · %2$s"), share->points, total.text);
}

static void draw_place(const Result *result, Ui *ui, Box row, int camp, int place) {
    const Record *record = result->play->record;
    Phrase score = running_score(result, camp);
    Type type = {.bold = place == 1, .align = ALIGN_END};
    if (place == 1) {
        draw_rounded(ui, row, 6, DARK_PAPER);
    }
    row = box_inset(row, GAP, 0);
    if (place > 0) {
        Box badge = box_centred(cut_start(&row, 22, GAP), 22, 22);
        draw_rounded(ui, badge, badge.h, camp_colour(record, camp));
        text_label(ui, badge, ID("%d", place), (Type){15, BRIGHT_PAPER, true, ALIGN_CENTRE});
    }
    sprite_place(result->scene.app->sprites, &ui->canvas, sprite_of_camp(record, camp, 0),
                 ui_pixels(ui, box_inset(cut_start(&row, row.h, GAP), 2, 2)));
    text_label(ui, cut_end(&row, text_width(ui, score.text, type) + 1, GAP), score.text, type);
    text_user_label(ui, row, summary_names(record, camp).text, (Type){.bold = place == 1});
}

static void draw_places(const Result *result, Ui *ui, Box *column) {
    const Record *record = result->play->record;
    int camps = game_camps(&record->rules);
    for (int place = 0; place <= camps; place++) {
        for (int camp = 0; camp < camps; camp++) {
            if (game_place(&record->rules, &record->position, camp) == place) {
                draw_place(result, ui, cut_top(column, PLACE_HEIGHT, 0), camp, place);
            }
        }
    }
    column_space(column);
}

static void draw_highlights(const Result *result, Ui *ui, Box *column) {
    if (result->highlights.count > 0) {
        column_rule(ui, column);
    }
    for (int i = 0; i < result->highlights.count; i++) {
        Phrase words = highlight_words(result->play->record, result->highlights.moments[i]);
        Type type = {.size = 16};
        Box row = cut_top(column, text_height(ui, column->w - 30, words.text, type), 2);
        icon_draw(ui, ICON_SPARK, (Point){row.x + 15, row.y + text_line_height(ui, type) / 2}, 13, CLAY);
        cut_start(&row, 30, 0);
        text_flow(ui, &row, words.text, type, 0);
    }
    column_space(column);
}

static void run_body(void *context, Ui *ui, Box *column) {
    Result *result = context;
    const Record *record = result->play->record;
    int throws = record->position.throws;
    Phrase length = phrase(ngettext("after %d throw", "after %d throws", (unsigned long)throws), throws);
    const PlayPlan *plan = &result->play->plan;
    Phrase under = plan->heading ? plan->heading(record, plan->context) : (Phrase){""};
    phrase_append(&under, " · ", length.text);
    crown_run(&result->crown, result->scene.app, ui, column, record, summary_outcome(record).text, under.text);
    draw_places(result, ui, column);
    draw_highlights(result, ui, column);
}

static void play_again(Result *result, Record *record) {
    App *app = result->scene.app;
    PlayPlan plan = result->play->plan;
    plan.slot = (Slot){0};
    plan.lots = !plan.visiting;
    result->play->plan.release = NULL; /* the context goes on to the next game */
    stage_pop(&app->stage);
    stage_replace(&app->stage, play_new_scene(app, record, plan));
}

static void run_lively_offer(Result *result, Ui *ui, Box *column) {
    App *app = result->scene.app;
    Option offer = {_("Race again, by the Lively rules"),
                    _("No rival puts you out, and water gives you moves to choose from.")};
    if (result->livelier && column_option(ui, "result.lively", column, offer)) {
        settings_choose_house_rules(&app->settings, house_rules_of(PRESET_LIVELY));
        app->settings_changed = true;
        play_again(result, record_clone(result->livelier));
    }
}

static void run_main_buttons(Result *result, Ui *ui, Box *column) {
    bool trial = result->play->plan.visiting;
    const RowButton buttons[] = {
        [DO_REMATCH] = {"result.rematch",
                        {_("Rematch"), .style = trial ? BUTTON_PLAIN : BUTTON_PRIMARY, .size = 20}},
        [DO_LEAVE] = {
            "result.menu",
            {trial ? _("Back") : _("Main menu"), .style = trial ? BUTTON_PRIMARY : BUTTON_PLAIN, .size = 20}}};
    ui_focus_by_default(ui, buttons[trial ? DO_LEAVE : DO_REMATCH].id);
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == DO_REMATCH) {
        play_again(result, record_clone(result->play->record));
    } else if (clicked == DO_LEAVE) {
        play_leave(result->play);
    }
}

static void end_round(void *context) {
    Play *play = context;
    match_end_round(play->scene.app, play->record);
}

static void run_match_button(Result *result, Ui *ui, Box *column) {
    RowButton standings = {"result.standings",
                           {_("On to the standings"), ICON_FORWARD, BUTTON_PRIMARY, .size = 20}};
    ui_focus_by_default(ui, standings.id);
    if (column_buttons(ui, column, &standings, 1) == 0) {
        confirm_leaving(result->scene.app, end_round, result->play);
    }
}

static void run_foot(void *context, Ui *ui, Box *column) {
    Result *result = context;
    App *app = result->scene.app;
    Play *play = result->play;
    const RowButton buttons[] = {
        [DO_REVIEW] = {play->plan.visiting ? NULL : "result.review", {_("Review"), .icon = ICON_BARS}},
        [DO_SEE_BOARD] = {"result.board", {.label = _("See the board")}},
        [DO_SCORE] = {result->score && !result->in_match ? "result.score" : NULL,
                      {_("Score"), .icon = ICON_FLAG}},
        [DO_KEEP] = {play->plan.new_track ? "result.keep" : NULL, {.label = _("Keep this track")}}};
    if (result->in_match) {
        run_match_button(result, ui, column);
    } else {
        run_lively_offer(result, ui, column);
        run_main_buttons(result, ui, column);
    }
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == DO_REVIEW) {
        stage_push(&app->stage, review_scene(app, play->record));
    } else if (clicked == DO_SCORE) {
        stage_push(&app->stage, evening_scene(app, &play->record->table));
    } else if (clicked == DO_KEEP) {
        play_keep_track(play);
    } else if (clicked == DO_SEE_BOARD || ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        stage_pop(&app->stage);
    }
}

static void run(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){NULL, RESULT_WIDTH, run_body, .foot = run_foot});
}

static void close_result(Scene *scene) {
    record_free(((Result *)scene)->livelier);
    free(((Result *)scene)->score);
}

static void load_score(Scene *scene) {
    Result *result = (Result *)scene;
    free(result->score);
    result->score = result->play->plan.unsaved ? NULL : match_score_after(scene->app, result->play->record);
    result->in_match = result->score != NULL;
    if (!result->in_match && !result->play->plan.unsaved) {
        result->score = scoreboard_load_evening(scene->app);
    }
}

Scene *result_scene(Play *play) {
    Result *result = memory_new(1, sizeof *result);
    *result = (Result){{"result", play->scene.app, run, close_result, load_score, .is_dialog = true},
                       .play = play,
                       .highlights = highlights_of(play->record),
                       .livelier = play->plan.visiting ? NULL : play->parts->livelier(play->record)};
    load_score(&result->scene);
    return &result->scene;
}
