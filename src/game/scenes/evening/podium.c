/* The end of a match: the first three on their steps, the awards, and the final score. */
#include "app/page.h"
#include "evening/awards.h"
#include "evening/growing.h"
#include "scenes/evening/evening_scenes.h"
#include "scenes/scenes.h"
#include "view/camp_colour.h"
#include "view/show.h"

enum { STEPS = 3, AWARD_MEDAL = 40, GRAINS = 70 };
#define STEP_SECONDS 0.7F
#define SHOWER_SECONDS 2.6F

typedef struct {
    Scene scene;
    Series *series;
    Ranking rankings[MAX_MEMBERS];
    Award awards[AWARD_COUNT];
    int award_count;
    double began_at;
    bool cheered;
} Podium;

static Phrase winner_words(const Podium *podium) {
    const Evening *evening = &podium->series->evening;
    Phrase names = {""};
    int winners = 0;
    for (; winners < evening->member_count && podium->rankings[winners].rank == 1; winners++) {
        phrase_append(
            &names, " · ",
            phrase_isolate(member_name(&evening->members[podium->rankings[winners].member]).text).text);
    }
    return winners == 1 ? phrase(_("%s wins the match!"), names.text)
                        : phrase(_("The match is shared: %s"), names.text);
}

/* `risen` runs from 0 to 1 as the step comes up out of the sand. */
static void draw_step(const Podium *podium, Ui *ui, Box box, Ranking ranking, float risen) {
    const Member *member = &podium->series->evening.members[ranking.member];
    float medal = least(0.78F * box.w, 0.3F * box.h);
    float tall = (box.h - medal - 50) * (1.2F - 0.25F * (float)ranking.rank);
    Box step = cut_bottom(&box, mix(20, most(tall, 90), risen), 4);
    draw_card(ui, step, token_colour(member->player.token));
    if (risen < 1) {
        return;
    }
    step = box_inset(step, GAP, GAP);
    text_label(ui, cut_top(&step, 46, 0), phrase("%d", ranking.rank).text,
               (Type){42, GOLD, true, ALIGN_CENTRE});
    text_label(ui, cut_top(&step, 26, 0),
               phrase(ngettext("%d point", "%d points", (unsigned long)ranking.points), ranking.points).text,
               (Type){20, BRIGHT_PAPER, false, ALIGN_CENTRE});
    Box name = cut_bottom(&box, 34, 4);
    Box disc = box_centred(cut_bottom(&box, medal, 0), medal, medal);
    if (ranking.rank == 1) {
        Box glow = ui_pixels(ui, box_inset(disc, -0.12F * medal, -0.12F * medal));
        paint_blurred(&ui->canvas, glow, glow.h, 0.25F * glow.h, colour_faded(BRIGHT_PAPER, 0.9F));
    }
    scoreboard_draw_medal(podium->scene.app, ui, &member->player, disc);
    text_user_label(ui, name, member_name(member).text, (Type){26, INK, true, ALIGN_CENTRE});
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
    static const int COLUMNS[STEPS] = {1, 0, 2};
    App *app = podium->scene.app;
    Pace pace = show_pace(&app->settings);
    int steps = clamp_int(podium->series->evening.member_count, 0, STEPS);
    podium->began_at = podium->began_at > 0 ? podium->began_at : ui->now;
    float risen_by = (float)steps * STEP_SECONDS;
    float seconds = pace.still || pace.stretch == 0 ? INFINITY : (float)(ui->now - podium->began_at);
    Box title = cut_top(&area, 90, GAP);
    Box stand = box_centred(area, 190 * (float)steps, 440);
    for (int i = 0; i < steps; i++) {
        float start = (float)(steps - 1 - i) * STEP_SECONDS;
        draw_step(podium, ui, box_column(stand, COLUMNS[i] % steps, steps, GAP), podium->rankings[i],
                  smooth(start, start + STEP_SECONDS, seconds));
    }
    if (seconds >= risen_by) {
        text_fit(ui, title, winner_words(podium).text, type_centred(TYPE_TITLE));
        draw_shower(ui, stand, (seconds - risen_by) / SHOWER_SECONDS);
        app_sound(app, podium->cheered ? SOUND_NONE : SOUND_PODIUM);
        podium->cheered = true;
    }
    if (seconds < risen_by + SHOWER_SECONDS) {
        ui_animate(ui);
    }
}

static void run_award(const Podium *podium, Ui *ui, Box *column, Award award) {
    const Member *member = &podium->series->evening.members[award.member];
    Box row = cut_top(column, AWARD_MEDAL + 4, GAP);
    scoreboard_draw_medal(podium->scene.app, ui, &member->player,
                          box_centred(cut_start(&row, AWARD_MEDAL, GAP), AWARD_MEDAL, AWARD_MEDAL));
    Phrase line = phrase("%s", award_title(award.kind));
    phrase_append(&line, " · ", phrase_isolate(member_name(member).text).text);
    text_user_label(ui, cut_top(&row, 24, 0), line.text, TYPE_BOLD);
    text_label(ui, row, award_reason(award).text, TYPE_NOTE);
}

static void run_body(void *context, Ui *ui, Box *column) {
    Podium *podium = context;
    scoreboard_run(podium->scene.app, ui, column, &podium->series->evening, &podium->series->table);
    for (int i = 0; i < podium->award_count; i++) {
        run_award(podium, ui, column, podium->awards[i]);
    }
}

static void play_again(const Podium *podium) {
    App *app = podium->scene.app;
    const Series *old = podium->series;
    Series *series = series_new(old->kind, old->rounds, &old->table, random_next(&app->lots));
    Track *bare = growing_first_track(course_preset(&old->track.course));
    series->rows = old->rows;
    series->house_rules = old->house_rules;
    track_copy(&series->track, old->kind == SERIES_GROWING ? bare : &old->track);
    free(bare);
    match_begin(app, series);
}

static void run_foot(void *context, Ui *ui, Box *column) {
    Podium *podium = context;
    App *app = podium->scene.app;
    RowButton buttons[] = {
        {"podium.again", {_("Another match"), .style = BUTTON_PRIMARY}},
        {podium->series->kind == SERIES_GROWING ? "podium.keep" : NULL, {.label = _("Keep this track")}},
        {"podium.menu", {.label = _("Main menu")}}};
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    ui_focus_by_default(ui, "podium.menu");
    if (clicked == 0) {
        play_again(podium);
    } else if (clicked == 1) {
        stage_push(&app->stage, keep_track_scene(app, podium->series));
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
    free(((Podium *)scene)->series);
}

Scene *podium_scene(App *app, Series *series) {
    Podium *podium = memory_new(1, sizeof *podium);
    podium->scene = (Scene){"podium", app, run, .close = close_podium};
    podium->series = series;
    evening_standings(&series->evening, podium->rankings);
    podium->award_count = awards_of(&series->evening, podium->awards);
    return &podium->scene;
}
