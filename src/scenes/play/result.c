/* The end of a game: the winner, the table's running score, and what to do next. */
#include "app/page.h"
#include "parts/summary.h"
#include "scenes/play/play.h"

enum { RESULT_WIDTH = 500, CROWN_HEIGHT = 132, SCORE_HEIGHT = 27, RAYS = 16 };
#define RISE_SECONDS 1.1F

typedef struct {
    Scene scene;
    Play *play;
    double began_at;
    bool kept;
} Result;

/* The winning piece rises in a sunburst. After a draw the two sides lie side by side. */
static void draw_crown(const Result *result, Ui *ui, Box box, float t) {
    const Record *record = result->play->record;
    Sprites *sprites = result->scene.app->sprites;
    Box pixels = ui_pixels(ui, box);
    Point centre = box_centre(pixels);
    float size = 0.66F * pixels.h;
    if (record->position.winner == NO_CAMP) {
        for (int camp = 0; camp < 2; camp++) {
            sprite_place(sprites, &ui->canvas, sprite_of_camp(record, camp, 0),
                         box_around((Point){centre.x + (camp - 0.5F) * 1.2F * size, centre.y}, size, size));
        }
        return;
    }
    float out = 1 - (1 - t) * (1 - t) * (1 - t);
    paint_blurred(&ui->canvas, box_around(centre, 1.15F * size * out, 1.15F * size * out), size, 0.4F * size,
                  colour_faded(GOLD, 0.8F));
    for (int ray = 0; ray < RAYS; ray++) {
        float angle = 2 * PI * ray / RAYS + out;
        paint_line(&ui->canvas, point_toward(centre, angle, 0.6F * size * out),
                   point_toward(centre, angle, (ray % 2 ? 0.68F : 0.76F) * size * out), 3.5F * ui->scale,
                   ray % 2 ? GOLD : 0xFFD98A2BU);
    }
    Pose pose = pose_at(centre, size * (0.5F + 0.5F * out + 0.25F * sinf(PI * out)));
    pose.angle = 2 * PI * out;
    sprite_draw_shadow(sprites, &ui->canvas, sprite_of_camp(record, record->position.winner, 0), pose, 0);
    sprite_draw(sprites, &ui->canvas, sprite_of_camp(record, record->position.winner, 0), pose);
}

static void draw_score(const Result *result, Ui *ui, Box row, int camp) {
    const Record *record = result->play->record;
    int seat = 0;
    while (game_camp_of(&record->rules, seat) != camp) {
        seat++;
    }
    bool won = record_has_won(record, seat);
    int wins = record->table.players[seat].wins + won;
    if (won) {
        draw_rounded(ui, box_inset(row, -GAP, 0), 6, DARK_PAPER);
    }
    sprite_place(result->scene.app->sprites, &ui->canvas, sprite_of_camp(record, camp, 0),
                 ui_pixels(ui, box_inset(cut_start(&row, row.h, GAP), 2, 2)));
    text_label(ui, cut_end(&row, 100, GAP),
               phrase(ngettext("%d win", "%d wins", (unsigned long)wins), wins).text,
               (Type){.bold = won, .align = ALIGN_END});
    text_label(ui, row, summary_names(record, camp).text, (Type){.bold = won});
}

static void run_game_buttons(Result *result, Ui *ui, Box row, Box more) {
    App *app = result->scene.app;
    Play *play = result->play;
    bool trial = play->plan.visiting;
    int count = play->plan.new_track ? 3 : 2;
    ui_focus_by_default(ui, trial ? "result.menu" : "result.rematch");
    if (widget_button(ui, "result.rematch", box_column(row, 0, 2, GAP),
                      (Button){_("Rematch"), .style = trial ? BUTTON_PLAIN : BUTTON_PRIMARY, .size = 20})) {
        PlayPlan plan = play->plan;
        plan.slot = (Slot){0};
        plan.lots = !trial;
        play->plan.release = NULL; /* the context goes on to the next game */
        stage_pop(&app->stage);
        stage_replace(&app->stage, play_new_scene(app, record_clone(play->record), plan));
    }
    if (widget_button(ui, "result.menu", box_column(row, 1, 2, GAP),
                      (Button){trial ? _("Back to the builder") : _("Main menu"),
                               .style = trial ? BUTTON_PRIMARY : BUTTON_PLAIN, .size = 20})) {
        play_leave(play);
    }
    if (widget_button(ui, "result.review", box_column(more, 0, count, GAP),
                      (Button){_("Review"), ICON_BARS, .disabled = trial})) {
        stage_push(&app->stage, review_scene(app, play->record));
    }
    if (widget_button(ui, "result.board", box_column(more, 1, count, GAP),
                      (Button){.label = _("See the board")})) {
        stage_pop(&app->stage);
    }
    if (count == 3 && widget_button(ui, "result.keep", box_column(more, 2, count, GAP),
                                    (Button){_("Keep this track"), .disabled = result->kept})) {
        result->kept = play_keep_track(play);
    }
}

static void run_lesson_buttons(Result *result, Ui *ui, Box row) {
    App *app = result->scene.app;
    ui_focus_by_default(ui, "result.play");
    if (widget_button(ui, "result.play", box_column(row, 0, 2, GAP),
                      (Button){_("Play a real game"), .style = BUTTON_PRIMARY, .size = 20})) {
        app->settings.game = result->play->record->rules.kind;
        stage_restart(&app->stage, new_game_scene(app));
    }
    if (widget_button(ui, "result.menu", box_column(row, 1, 2, GAP), (Button){_("Back"), .size = 20})) {
        play_leave(result->play);
    }
}

static void run(Scene *scene, Ui *ui) {
    Result *result = (Result *)scene;
    const Record *record = result->play->record;
    bool lesson = result->play->plan.scripted;
    int camps = lesson ? 0 : game_camps(&record->rules);
    Pace pace = show_pace(&scene->app->settings);
    result->began_at = result->began_at > 0 ? result->began_at : ui->now;
    float t =
        pace.still || pace.stretch == 0 ? 1 : least(1, (float)(ui->now - result->began_at) / RISE_SECONDS);
    Box inside =
        dialog_begin(ui, RESULT_WIDTH, CROWN_HEIGHT + 140 + (lesson ? 0 : 48) + camps * SCORE_HEIGHT, NULL);
    draw_crown(result, ui, cut_top(&inside, CROWN_HEIGHT, 0), t);
    text_label(ui, cut_top(&inside, 46, 0), lesson ? _("You know how to play") : summary_outcome(record).text,
               type_centred(TYPE_TITLE));
    int throws = record->position.throws;
    Phrase length = phrase(ngettext("after %d throw", "after %d throws", (unsigned long)throws), throws);
    text_label(ui, cut_top(&inside, 24, 10),
               lesson ? _("The rules are always one click away while you play.") : length.text,
               (Type){17, FADED_INK, false, ALIGN_CENTRE});
    for (int camp = 0; camp < camps; camp++) {
        draw_score(result, ui, box_centred(cut_top(&inside, SCORE_HEIGHT, 0), 400, SCORE_HEIGHT), camp);
    }
    if (t < 1) {
        ui_animate(ui);
    }
    if (ui_input(ui) == INPUT_KEY && ui->input.key == SDLK_SPACE && t < 1) {
        ui_take_input(ui); /* a hurried Space from the last throw must not start the next game */
    }
    Box more = lesson ? (Box){0} : cut_bottom(&inside, CONTROL_HEIGHT, GAP);
    if (lesson) {
        run_lesson_buttons(result, ui, cut_bottom(&inside, 46, 0));
    } else {
        run_game_buttons(result, ui, cut_bottom(&inside, 46, 0), more);
    }
    if (ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        stage_pop(&scene->app->stage);
    }
}

Scene *result_scene(Play *play) {
    Result *result = memory_new(1, sizeof *result);
    *result = (Result){{"result", play->scene.app, run, .is_dialog = true}, .play = play};
    return &result->scene;
}
