#include "scenes/builder/odds_card.h"

#include "odds/verdict.h"
#include "scenes/builder/controls.h"
#include "scenes/builder/tuning.h"
#include "ui/widgets.h"
#include "view/drawing.h"
#include "words/game_words.h"
#include "words/track_words.h"

enum {
    ROW = 30,
    HISTOGRAM_HEIGHT = 36,
    AXIS_HEIGHT = 18,
    LINE = 22,
    OBSTACLE_ROW = 32,
    FIGURE_WIDTH = 44,
    LEAST_NAME_WIDTH = 60
};

static void draw_headline(Ui *ui, Box box, const LiveOdds *odds, Type type) {
    const Forecast *forecast = &odds->forecast;
    type.colour = !live_odds_is_playable(odds) || forecast->drags ? CLAY : INK;
    type.colour = live_odds_are_stale(odds) ? FADED_INK : type.colour;
    if (!live_odds_is_playable(odds)) {
        text_label(ui, box, _("Cannot be played yet"), type);
    } else {
        text_label(ui, box, forecast->games ? verdict_length(forecast->mean_minutes).text : "…", type);
    }
}

static void draw_bars(Ui *ui, Box box, const Forecast *forecast) {
    int tallest = 1;
    for (int bar = 0; bar < LENGTH_BARS; bar++) {
        tallest = forecast->bars[bar] > tallest ? forecast->bars[bar] : tallest;
    }
    for (int bar = 0; bar < LENGTH_BARS; bar++) {
        Box column = box_column(box, bar, LENGTH_BARS, 3);
        float height = column.h * forecast->bars[bar] / tallest;
        Colour colour = height < 2 ? HAIRLINE : forecast->drags ? CLAY : INDIGO;
        draw_rounded(ui, cut_bottom(&column, most(2, height), 0), 2, colour);
    }
}

static void draw_histogram(Ui *ui, Box box, const Forecast *forecast) {
    if (ui_touch(ui, "builder.histogram", box, REACH_MOUSE).hovered && forecast->games) {
        Phrase text = phrase(_("Games simulated: %1$d. Seconds allowed for a throw: %2$d."), forecast->games,
                             SECONDS_A_THROW);
        widget_tip(ui, box, text.text);
    }
    Box axis = cut_bottom(&box, AXIS_HEIGHT, 0);
    Type type = {13, FADED_INK, .align = ALIGN_START};
    draw_bars(ui, box, forecast);
    if (forecast->games) {
        double longest = LENGTH_BARS * forecast->bar_minutes;
        text_label(ui, axis, "0", type);
        text_label(ui, axis, ID("%g", longest / 2), type_centred(type));
        type.align = ALIGN_END;
        /* TRANSLATORS: minutes, at the end of a chart's axis. */
        text_label(ui, axis, phrase(_("%g min"), longest).text, type);
    }
}

static void draw_figure(Ui *ui, Box *box, const char *label, const char *figure, bool poor) {
    Box row = cut_top(box, LINE, 0);
    Type type = {TEXT_SMALL + 1, poor ? CLAY : INK, .bold = true, .align = ALIGN_END};
    text_label(ui, cut_end(&row, text_width(ui, figure, type) + 2, GAP), figure, type);
    text_label(ui, row, label, TYPE_NOTE);
}

/* A figure is marked where a table would feel it. */
static void draw_figures(Ui *ui, Box *box, const Course *course, const Forecast *forecast) {
    const Liveliness *of = &forecast->liveliness;
    bool known = forecast->games > 0;
    draw_figure(ui, box, _("Someone is out early"), known ? phrase(_("%.0f%%"), 100 * of->early_out).text : "–",
                of->early_out > 0.5);
    draw_figure(ui, box, _("Throws that do nothing"),
                known ? phrase(_("%.0f%%"), 100 * of->idle_share).text : "–", of->idle_share > 0.5);
    draw_figure(ui, box, _("Choices for each player"), known ? words_decimal(of->choices).text : "–",
                known && of->choices < 1);
    if (course->goal == GOAL_TOGETHER) {
        draw_figure(ui, box, _("Everyone wins together"),
                    known ? phrase(_("%.0f%%"), 100 * forecast->win_share[0]).text : "–", false);
    }
    cut_top(box, GAP, 0);
}

static void draw_columns(Ui *ui, Box *row, const char *fires, const char *minutes, Type type) {
    type.align = ALIGN_END;
    text_label(ui, cut_end(row, FIGURE_WIDTH, 0), minutes, type);
    text_label(ui, cut_end(row, FIGURE_WIDTH, 2), fires, type);
}

static void run_obstacle(Ui *ui, Box row, Editor *editor, const LiveOdds *odds, Sprites *sprites, int hole) {
    const Track *track = editor->draft.track;
    const HoleOdds *figures = &odds->forecast.liveliness.holes[hole];
    bool known = odds->forecast.games > 0 && !live_odds_are_stale(odds);
    HoleName name = course_hole_name(&track->course, hole);
    Phrase fires = words_decimal(figures->fires);
    Phrase cost = odds->forecast.has_costs ? verdict_cost(odds->forecast.costs[hole]) : phrase("…");
    Touch touch = widget_tile(ui, ID("builder.odds.%s", name.text), row, false);
    if (touch.hovered && known) {
        Phrase tip =
            phrase(_("Times it fires in a game: %1$s. Minutes it costs: %2$s."), fires.text, cost.text);
        widget_tip(ui, row,
                   phrase("%s\n%s", phrase_isolate(words_obstacle_name(track, hole)).text, tip.text).text);
    }
    row = box_inset(row, 5, 1);
    obstacle_place(sprites, &ui->canvas, track, hole, ui_pixels(ui, cut_start(&row, row.h, 4)));
    draw_columns(ui, &row, known ? fires.text : "…", known ? cost.text : "…",
                 (Type){TEXT_SMALL, known && figures->fires == 0 ? CLAY : INK, .bold = true});
    text_label(ui, cut_start(&row, 28, 2), name.text, (Type){TEXT_SMALL, FADED_INK});
    if (row.w > LEAST_NAME_WIDTH) {
        text_user_label(ui, row, words_obstacle_name(track, hole), (Type){TEXT_SMALL});
    }
    if (touch.clicked) {
        editor_select(editor, hole);
    }
}

static void run_obstacles(Ui *ui, Box *box, const Scroll *scroll, Editor *editor, const LiveOdds *odds,
                          Sprites *sprites) {
    const Course *course = editor_course(editor);
    if (course_obstacle_count(course) > 0) {
        Box heading = box_inset(cut_top(box, LINE, 0), 5, 0);
        /* TRANSLATORS: two narrow columns: how often an obstacle fires in a game, and the minutes that it
         * costs. */
        draw_columns(ui, &heading, _("Times"), _("Min."), (Type){13, FADED_INK});
        text_label(ui, heading, _("In a game"), (Type){13, FADED_INK});
    }
    int last = course_hole_count(course);
    for (int hole = 2; hole <= last; hole++) {
        Box row = course->obstacles[hole].present ? cut_top(box, OBSTACLE_ROW, 3) : (Box){0};
        if (row.h > 0 && scroll_is_near(scroll, row)) {
            run_obstacle(ui, row, editor, odds, sprites, hole);
        }
    }
}

static void run_length(Ui *ui, Box *box, Editor *editor, LiveOdds *odds) {
    const Forecast *forecast = &odds->forecast;
    draw_headline(ui, cut_top(box, ROW, 0), odds, type_centred(TYPE_HEADING));
    text_flow(ui, box, forecast->games ? verdict_range(forecast).text : "…", type_centred(TYPE_NOTE), 4);
    draw_histogram(ui, cut_top(box, HISTOGRAM_HEIGHT + AXIS_HEIGHT, 4), forecast);
    Phrase players = phrase(ngettext("%d player", "%d players", odds->players), odds->players);
    if (widget_stepper(ui, "builder.players", cut_top(box, ROW, GAP), players.text, &odds->players, MIN_SEATS,
                       MAX_RACERS)) {
        live_odds_measure(odds, editor_course(editor));
    }
}

void odds_card_run(Ui *ui, Box box, Scroll *scroll, Editor *editor, LiveOdds *odds, TrackView *view) {
    Box content = scroll_begin(ui, scroll, widget_panel(ui, box));
    run_length(ui, &content, editor, odds);
    draw_figures(ui, &content, editor_course(editor), &odds->forecast);
    /* Nothing moves those figures as this does, so it stands beside them. */
    if (choose_preset(ui, cut_top(&content, ROW, GAP / 2.0F), editor_course(editor))) {
        editor_commit(editor, NO_GESTURE);
    }
    tuning_run(ui, &content, editor, odds);
    widget_toggle(ui, "builder.heat", cut_top(&content, ROW + 2, 2), _("Show where pieces land"),
                  &view->shows_heat);
    run_obstacles(ui, &content, scroll, editor, odds, view->sprites);
    scroll_end(ui, "builder.odds-scroll", scroll, content);
}

bool odds_strip_run(Ui *ui, Box box, const LiveOdds *odds, Icon arrow) {
    bool clicked = false;
    if (arrow) {
        clicked = widget_tile(ui, "builder.odds", box, arrow == ICON_DOWN).clicked;
    } else {
        widget_panel(ui, box);
    }
    box = box_inset(box, MARGIN - 4, 9);
    if (arrow) {
        Type type = {TEXT_SMALL, INDIGO, .align = ALIGN_END};
        icon_draw(ui, arrow, box_centre(cut_end(&box, 12, 5)), 10, INDIGO);
        text_label(ui, cut_end(&box, text_width(ui, _("Odds"), type) + 1, GAP), _("Odds"), type);
    }
    draw_headline(ui, box, odds, TYPE_BOLD);
    return clicked;
}
