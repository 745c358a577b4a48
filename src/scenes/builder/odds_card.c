#include "scenes/builder/odds_card.h"

#include "odds/verdict.h"
#include "ui/widgets.h"
#include "words/game_words.h"

enum { ROW = 30, HISTOGRAM_HEIGHT = 52, AXIS_HEIGHT = 18, SEAT_HEIGHT = 50, CARD_HEIGHT = 340 };

static void draw_headline(Ui *ui, Box box, const LiveOdds *odds, Type type) {
    const Forecast *forecast = &odds->forecast;
    type.colour = !live_odds_is_playable(odds) || forecast->drags ? CLAY : INK;
    if (!live_odds_is_playable(odds)) {
        text_label(ui, box, _("Cannot be played yet"), type);
    } else {
        text_label(ui, box, forecast->games ? verdict_length(forecast->mean_minutes).text : "…", type);
    }
}

static void draw_bars(Ui *ui, Box box, const Forecast *forecast, float gap) {
    int tallest = 1;
    for (int bar = 0; bar < LENGTH_BARS; bar++) {
        tallest = forecast->bars[bar] > tallest ? forecast->bars[bar] : tallest;
    }
    for (int bar = 0; bar < LENGTH_BARS; bar++) {
        Box column = box_column(box, bar, LENGTH_BARS, gap);
        float height = column.h * forecast->bars[bar] / tallest;
        Colour colour = height < 2 ? HAIRLINE : forecast->drags ? CLAY : INDIGO;
        draw_rounded(ui, cut_bottom(&column, most(2, height), 0), 2, colour);
    }
}

static void draw_histogram(Ui *ui, Box box, const Forecast *forecast) {
    if (ui_touch(ui, "builder.histogram", box, REACH_MOUSE).hovered && forecast->games) {
        Phrase text = phrase(_("Minutes in most games: %1$.0f to %2$.0f"), floor(forecast->short_minutes),
                             ceil(forecast->long_minutes));
        phrase_append(&text, "\n",
                      phrase(_("Games simulated: %1$d. Seconds allowed for a throw: %2$d."), forecast->games,
                             SECONDS_A_THROW)
                          .text);
        widget_tip(ui, box, text.text);
    }
    Box axis = cut_bottom(&box, AXIS_HEIGHT, 0);
    Type type = {13, FADED_INK, .align = ALIGN_START};
    draw_bars(ui, box, forecast, 3);
    if (forecast->games) {
        double longest = LENGTH_BARS * forecast->bar_minutes;
        text_label(ui, axis, "0", type);
        text_label(ui, axis, ID("%g", longest / 2), type_centred(type));
        type.align = ALIGN_END;
        /* TRANSLATORS: minutes, at the end of a chart's axis. */
        text_label(ui, axis, phrase(_("%g min"), longest).text, type);
    }
}

static void draw_seats(Ui *ui, Box *box, const Forecast *forecast, Sprites *sprites) {
    text_flow(ui, box, _("Chance to win, in order of play"), TYPE_NOTE, 0);
    Box row = cut_top(box, SEAT_HEIGHT, 2);
    for (int seat = 0; seat < forecast->players; seat++) {
        Box place = box_column(row, seat, forecast->players, 2);
        text_label(ui, cut_bottom(&place, 20, 0), phrase(_("%.0f%%"), 100 * forecast->win_share[seat]).text,
                   (Type){TEXT_SMALL + 1, .bold = true, .align = ALIGN_CENTRE});
        sprite_place(sprites, &ui->canvas, sprite_of_token((Token)seat), ui_pixels(ui, place));
    }
}

static void draw_figure(Ui *ui, Box *box, const char *label, const char *figure) {
    Box row = cut_top(box, 22, 0);
    Type type = {TEXT_SMALL + 1, .bold = true, .align = ALIGN_END};
    text_label(ui, cut_end(&row, text_width(ui, figure, type) + 2, GAP), figure, type);
    text_label(ui, row, label, TYPE_NOTE);
}

static void run_odds(Ui *ui, Box *box, const Course *course, LiveOdds *odds, TrackView *view) {
    const Forecast *forecast = &odds->forecast;
    bool playable = live_odds_is_playable(odds);
    draw_headline(ui, cut_top(box, ROW, 4), odds, type_centred(TYPE_HEADING));
    draw_histogram(ui, cut_top(box, HISTOGRAM_HEIGHT + AXIS_HEIGHT, 4), forecast);
    Phrase players = phrase(ngettext("%d player", "%d players", odds->players), odds->players);
    if (widget_stepper(ui, "builder.players", cut_top(box, ROW, GAP), players.text, &odds->players, MIN_SEATS,
                       MAX_RACERS)) {
        live_odds_measure(odds, course);
    }
    draw_seats(ui, box, forecast, view->sprites);
    draw_figure(ui, box, _("Alone, a piece finishes"),
                playable ? phrase(_("%.0f%%"), 100 * forecast->lone.finish_chance).text : "–");
    draw_figure(ui, box, _("Its turns, on average"),
                playable ? words_decimal(forecast->lone.mean_turns).text : "–");
    widget_toggle(ui, "builder.heat", cut_top(box, ROW + 2, GAP), _("Show where pieces land"),
                  &view->shows_heat);
}

void odds_card_run(Ui *ui, Box box, Scroll *scroll, Editor *editor, LiveOdds *odds, TrackView *view) {
    Track *track = editor->draft.track;
    box.h = least(box.h, CARD_HEIGHT);
    Box content = scroll_begin(ui, scroll, widget_panel(ui, box));
    run_odds(ui, &content, &track->course, odds, view);
    scroll_end(ui, "builder.odds-scroll", scroll, content);
}

bool odds_strip_run(Ui *ui, Box box, const LiveOdds *odds) {
    Touch touch = ui_touch(ui, "builder.odds", box, REACH_MOUSE);
    ui->cursor = touch.hovered ? CURSOR_HAND : ui->cursor;
    draw_card(ui, box, touch.hovered ? BRIGHT_PAPER : PAPER);
    box = box_inset(box, MARGIN, 9);
    if (live_odds_is_playable(odds)) {
        draw_bars(ui, cut_end(&box, 72, GAP), &odds->forecast, 1.5F);
    }
    draw_headline(ui, box, odds, TYPE_BOLD);
    return touch.clicked;
}
