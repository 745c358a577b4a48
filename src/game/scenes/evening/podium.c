/* The end of a match: the first three on their steps, the awards, and the final score. */
#include "app/page.h"
#include "ledger/awards.h"
#include "match/growing.h"
#include "parts/scoreboard.h"
#include "scenes/evening/evening_scenes.h"
#include "scenes/scenes.h"
#include "view/camp_colour.h"
#include "view/show.h"

enum { STEPS = 3, AWARD_MEDAL = 40, GRAINS = 70 };
#define STEP_SECONDS 0.7F
#define SHOWER_SECONDS 2.6F

typedef struct {
    Scene scene;
    Match *match;
    double began_at;
    bool cheered;
} Podium;

static Phrase winner_words(const Score *score) {
    Phrase names = {""};
    int winners = 0;
    for (; winners < score->count && score->standings[winners].rank == 1; winners++) {
        phrase_append(&names, " · ", phrase_isolate(standing_name(&score->standings[winners]).text).text);
    }
    return winners == 1 ? phrase(_("%s wins the match!"), names.text)
                        : phrase(_("The match is shared: %s"), names.text);
}

/* `risen` runs from 0 to 1 as the step comes up out of the sand. */
static void draw_step(const Podium *podium, Ui *ui, Box box, const Standing *standing, float risen) {
    float medal = least(0.78F * box.w, 0.3F * box.h);
    float tall = (box.h - medal - 50) * (1.2F - 0.25F * (float)standing->rank);
    Box step = cut_bottom(&box, mix(20, most(tall, 90), risen), 4);
    draw_card(ui, step, token_colour(standing->player.token));
    if (risen < 1) {
        return;
    }
    step = box_inset(step, GAP, GAP);
    text_label(ui, cut_top(&step, 46, 0), phrase("%d", standing->rank).text,
               (Type){42, GOLD, true, ALIGN_CENTRE});
    Phrase points =
        phrase(ngettext("%d point", "%d points", (unsigned long)standing->points), standing->points);
    text_label(ui, cut_top(&step, 26, 0),
               text_width(ui, points.text, (Type){.size = 20}) < step.w ? points.text : "",
               (Type){20, BRIGHT_PAPER, false, ALIGN_CENTRE});
    Box name = cut_bottom(&box, 34, 4);
    Box disc = box_centred(cut_bottom(&box, medal, 0), medal, medal);
    if (standing->rank == 1) {
        Box glow = ui_pixels(ui, box_inset(disc, -0.12F * medal, -0.12F * medal));
        paint_blurred(&ui->canvas, glow, glow.h, 0.25F * glow.h, colour_faded(BRIGHT_PAPER, 0.9F));
    }
    scoreboard_draw_medal(podium->scene.app, ui, &standing->player, disc);
    text_user_label(ui, name, standing_name(standing).text,
                    (Type){least(26, 0.25F * name.w), INK, true, ALIGN_CENTRE});
}

/* Petals in the players' colours, thrown up over the winner. */
static void draw_shower(Ui *ui, Box area, float t) {
    Random random = random_seeded(GRAINS);
    for (int i = 0; i < GRAINS && t > 0 && t < 1; i++) {
        float across = random_unit(&random) - 0.5F;
        float up = 1.2F + 1.4F * random_unit(&random);
        Point at = {area.x + area.w * (0.5F + 1.1F * across * sqrtf(t)),
                    area.y + area.h * (0.3F - 0.7F * up * t + 2.1F * t * t)};
        Colour colour = i % 2 ? GOLD : token_colour((Token)(i / 2 % TOKEN_COUNT));
        draw_line(ui, at, point_toward(at, 9 * t * up + (float)i, 7), 6, colour_faded(colour, 4 * (1 - t)));
    }
}

static void draw_podium(Podium *podium, Ui *ui, Box area) {
    App *app = podium->scene.app;
    Score score = score_of_match(app_ledger(app));
    Pace pace = show_pace(&app->settings);
    int steps = 0;
    while (steps < score.count && score.standings[steps].rank <= STEPS) {
        steps++;
    }
    podium->began_at = podium->began_at > 0 ? podium->began_at : ui->now;
    float risen_by = STEPS * STEP_SECONDS;
    float seconds = pace.still || pace.stretch == 0 ? INFINITY : (float)(ui->now - podium->began_at);
    Box title = cut_top(&area, 90, GAP);
    Box stand = box_centred(area, 190 * (float)steps, 440);
    for (int i = 0; i < steps; i++) {
        float start = (float)(STEPS - score.standings[i].rank) * STEP_SECONDS;
        int column = steps / 2 + (i % 2 ? -(i + 1) / 2 : i / 2); /* the best in the middle */
        Box box = box_column(stand, column, steps, GAP);
        ui_touch(ui, ID("podium.%d", i + 1), box, REACH_NEITHER);
        draw_step(podium, ui, box, &score.standings[i], smooth(start, start + STEP_SECONDS, seconds));
    }
    if (seconds >= risen_by) {
        text_fit(ui, title, winner_words(&score).text, type_centred(TYPE_TITLE));
        draw_shower(ui, stand, (seconds - risen_by) / SHOWER_SECONDS);
        app_sound(app, podium->cheered ? SOUND_NONE : SOUND_PODIUM);
        podium->cheered = true;
    }
    if (seconds < risen_by + SHOWER_SECONDS) {
        ui_animate(ui);
    }
}

static void run_award(const Podium *podium, Ui *ui, Box *column, Award award) {

    Box row = cut_top(column, AWARD_MEDAL + 4, GAP);
    scoreboard_draw_medal(podium->scene.app, ui, &award.winner->player,
                          box_centred(cut_start(&row, AWARD_MEDAL, GAP), AWARD_MEDAL, AWARD_MEDAL));
    Phrase line = phrase("%s", award_title(award.kind));
    phrase_append(&line, " · ", phrase_isolate(standing_name(award.winner).text).text);
    text_user_label(ui, cut_top(&row, 24, 0), line.text, TYPE_BOLD);
    text_label(ui, row, award_reason(award).text, TYPE_NOTE);
}

static void run_body(void *context, Ui *ui, Box *column) {
    Podium *podium = context;
    Score score = score_of_match(app_ledger(podium->scene.app));
    Award awards[AWARD_COUNT];
    scoreboard_run(podium->scene.app, ui, column, &score);
    for (int i = 0, count = awards_of(&score, awards); i < count; i++) {
        run_award(podium, ui, column, awards[i]);
    }
}

static void run_foot(void *context, Ui *ui, Box *column) {
    Podium *podium = context;
    App *app = podium->scene.app;
    RowButton buttons[] = {
        {"podium.again", {_("Another match"), .style = BUTTON_PRIMARY}},
        {podium->match->kind == MATCH_GROWING ? "podium.keep" : NULL, {.label = _("Keep this track")}},
        {"podium.menu", {.label = _("Main menu")}}};
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    ui_focus_by_default(ui, "podium.menu");
    if (clicked == 0) {
        match_begin(app, match_again(podium->match, random_next(&app->lots)));
    } else if (clicked == 1) {
        stage_push(&app->stage, keep_track_scene(app, podium->match));
    } else if (clicked == 2 || ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        stage_pop(&app->stage);
    }
}

static void run(Scene *scene, Ui *ui) {
    Podium *podium = (Podium *)scene;
    Box area = box_centred(page_area(ui), 1240, 720);
    Box side = cut_end(&area, clamp(0.44F * area.w, 350, 540), MARGIN);
    backdrop_draw(&scene->app->backdrop, ui, (SandPlan){0});
    draw_podium(podium, ui, area);
    card_run(ui, "podium.scroll", side,
             (Card){.body = run_body, run_foot, podium, &scene->scroll, CARD_MIDDLE});
}

static void close_podium(Scene *scene) {
    match_free(((Podium *)scene)->match);
}

Scene *podium_scene(App *app, Match *match) {
    Podium *podium = memory_new(1, sizeof *podium);
    podium->scene = (Scene){"podium", app, run, .close = close_podium};
    podium->match = match;
    return &podium->scene;
}
