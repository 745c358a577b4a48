/* The end of a match or an evening: the best land on their mounds, and only then is the score shown. */
#include "app/page.h"
#include "base/memory.h"
#include "scenes/evening/evening_scenes.h"
#include "scenes/evening/honours.h"
#include "scenes/evening/mounds.h"
#include "view/show.h"
#include "words/language.h"

typedef struct {
    Scene scene;
    Honours honours;
    double began_at;
    bool revealed;
    bool pictured;
} Podium;

static void run_body(void *context, Ui *ui, Box *column) {
    const Podium *podium = context;
    Score score = honours_score(&podium->honours, app_ledger(podium->scene.app));
    honours_run(&podium->honours, ui, column, &score);
}

static void run_match_foot(void *context, Ui *ui, Box *column) {
    Podium *podium = context;
    App *app = podium->scene.app;
    const Match *match = app_ledger(app)->match;
    RowButton buttons[] = {
        {"podium.again", {_("Another match"), .style = BUTTON_PRIMARY}},
        {ledger_has_evening(app_ledger(app)) ? "podium.evening" : NULL, {.label = _("End the evening")}},
        {match->kind == MATCH_GROWING ? "podium.keep" : NULL, {.label = _("Keep this track")}},
        {"podium.menu", {.label = _("Main menu")}}};
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    ui_focus_by_default(ui, "podium.menu");
    if (clicked == 0) {
        Match *named = ledger_match(app_ledger(app));
        match_begin(app, match_again(named, random_next(&app->lots)));
        match_free(named);
    } else if (clicked == 1) {
        stage_push(&app->stage, evening_end_scene(app));
    } else if (clicked == 2) {
        Match *named = ledger_match(app_ledger(app));
        stage_push(&app->stage, keep_track_scene(app, named));
        match_free(named);
    } else if (clicked == 3 || ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        stage_pop(&app->stage);
    }
}

static void run_evening_foot(void *context, Ui *ui, Box *column) {
    Podium *podium = context;
    App *app = podium->scene.app;
    RowButton buttons[] = {
        {"podium.picture", {_("Keep a picture"), ICON_PICTURE, .disabled = podium->pictured}},
        {"podium.back", {_("Play on"), .tip = _("The score goes on from here.")}},
        {"podium.night",
         {_("Good night"), .style = BUTTON_PRIMARY,
          .tip = _("Everyone goes back to no points. Their records are kept.")}}};
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == 0) {
        honours_keep_picture(&podium->honours);
        podium->pictured = true;
    } else if (clicked == 2) {
        books_change(app, (Change){CHANGE_AFRESH});
        stage_restart(&app->stage, NULL);
    } else if (clicked == 1 || ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        stage_pop(&app->stage);
    }
}

/* A click or a key goes straight to the winner. */
static float follow_clock(Podium *podium, Ui *ui) {
    App *app = podium->scene.app;
    Pace pace = show_pace(&app->settings);
    podium->began_at = podium->began_at != 0 ? podium->began_at : ui->now;
    if (!podium->revealed &&
        ((ui_input(ui) == INPUT_PRESS && !ui->press_repeats) || ui_input(ui) == INPUT_KEY)) {
        podium->began_at = ui->now - MOUNDS_WON_AT - 0.01;
        ui_take_input(ui);
    }
    float seconds = pace.still || pace.stretch == 0 ? INFINITY : (float)(ui->now - podium->began_at);
    if (seconds >= MOUNDS_WON_AT && !podium->revealed) {
        podium->revealed = true;
        app_sound(app, SOUND_PODIUM);
    }
    if (seconds < MOUNDS_STILL_AT) {
        ui_animate(ui);
    }
    return seconds;
}

static void run(Scene *scene, Ui *ui) {
    Podium *podium = (Podium *)scene;
    const Honours *honours = &podium->honours;
    Box area = box_centred(page_area(ui), 1400, 820);
    Box side = cut_end(&area, clamp(0.42F * area.w, 350, 540), MARGIN);
    Score score = honours_score(honours, app_ledger(scene->app));
    float seconds = follow_clock(podium, ui);
    backdrop_draw(&scene->app->backdrop, ui,
                  mounds_plan(ui, area, honours->of_evening ? HOUR_DUSK : HOUR_AFTERNOON));
    mounds_draw(scene->app, ui, area, &score, honours_title(honours, &score).text, seconds);
    if (podium->revealed) {
        card_run(ui, "podium.scroll", side,
                 (Card){.body = run_body,
                        honours->of_evening ? run_evening_foot : run_match_foot,
                        podium,
                        &scene->scroll,
                        CARD_MIDDLE});
    }
}

static Scene *open_podium(Scene scene, bool of_evening) {
    Podium *podium = memory_new(1, sizeof *podium);
    *podium = (Podium){scene, {scene.app, of_evening}};
    honours_find_moments(&podium->honours, podium);
    return &podium->scene;
}

Scene *podium_scene(App *app) {
    return open_podium((Scene){"podium", app, run}, false);
}

Scene *evening_end_scene(App *app) {
    return open_podium((Scene){"evening-end", app, run}, true);
}
