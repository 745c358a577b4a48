/* The words round the board: whose turn it is and what to do, how the camps stand, and the log. */
#include "parts/summary.h"
#include "scenes/play/play.h"
#include "ui/widgets.h"
#include "view/camp_colour.h"

static const char *choice_prompt(const Play *play) {
    Action choices[MAX_LEGAL];
    int count = play_choices(play, choices);
    int ends = 0;
    for (int i = 0; i < count; i++) {
        ends += choices[i].move.from == play->selected;
    }
    if (play->record->track) {
        return _("Click the rival to remove.");
    }
    return ends > 1 ? _("The path forks: click either end.")
           : ends   ? _("Click the hole where it lands.")
                    : _("Click a marked piece, or drag it.");
}

static const char *prompt(const Play *play) {
    const Record *record = play->record;
    if (show_is_running(&play->show) || game_is_over(&record->position)) {
        return "";
    }
    if (play->referee.paused) {
        return _("The computer waits for Play on.");
    }
    if (play_awaits(play, STATUS_CHOOSE)) {
        return choice_prompt(play);
    }
    if (!play_awaits(play, STATUS_THROW)) {
        return "";
    }
    return play->scene.app->settings.real_sticks ? _("Throw your sticks, and click what fell.")
                                                 : _("Click the sticks, or press Space.");
}

/* The second line: an answer to the last click, a hint, or else what has just happened. */
static Phrase news(const Play *play) {
    const Record *record = play->record;
    const Hint *hint = adviser_hint(&play->adviser);
    if (*play->remark.text) {
        return play->remark;
    }
    if (hint && hint->count > 0) {
        Action best = hint->choices[0].action;
        /* TRANSLATORS: two holes, then a few words such as "kills a twig". */
        return phrase(_("Best is %1$s to %2$s: %3$s. The figures are winning chances."),
                      words_hole(GAME_ROWS, best.move.from).text, words_hole(GAME_ROWS, best.move.to).text,
                      hint_words(&record->rules, &record->position, best).text);
    }
    if (play->show.faces < 0 && record->cursor > 0) {
        return phrase("%s", _("The sticks are in the air…"));
    }
    if (record->cursor > 0) {
        return chronicle_latest(&play->chronicle, record);
    }
    return phrase("%s", record->track ? _("Three dark faces let a piece in.")
                                      : words_refusal(GAME_ROWS, REFUSAL_NEEDS_ENTRY));
}

void play_draw_banner(const Play *play, Ui *ui, Box box) {
    const Record *record = play->record;
    bool ended = game_is_over(&record->position) && !show_is_running(&play->show);
    bool lesson = play->plan.teach;
    int seat = play_shown_seat(play);
    int camp = ended && record->position.winner != NO_CAMP ? record->position.winner
                                                           : game_camp_of(&record->rules, seat);
    Phrase name = ended ? summary_outcome(record) : record_name(record, seat);
    Sprite piece = sprite_of_camp(record, camp, 0);
    Type large = {lesson ? 24 : TEXT_TITLE, BRIGHT_PAPER, true, ALIGN_START};
    Type urge = {lesson ? 20 : 19, GOLD, true, ALIGN_START};
    Type plain = {17, BRIGHT_PAPER, *play->remark.text, ALIGN_START};
    Phrase words = lesson && !ended ? play->plan.teach(record, record->cursor - show_is_running(&play->show),
                                                       play->plan.context)
                                    : phrase("%s", prompt(play));
    const char *advice = words.text;
    ui_touch(ui, "banner", box, REACH_MOUSE);
    draw_card(ui, box, camp_colour(record, camp));
    bool tall = box.h > 0.5F * box.w;
    box = box_inset(box, tall ? MARGIN : 12, tall ? 14 : 7);
    if (tall) {
        Box head = cut_top(&box, lesson ? 48 : 68, 6);
        figure_draw_medal(ui, play->scene.app->sprites, piece, cut_start(&head, head.h, 10));
        text_fit(ui, head, name.text, large);
        text_fit(ui, cut_top(&box, lesson ? 106 : 50, GAP), advice, urge);
    } else {
        figure_draw_medal(ui, play->scene.app->sprites, piece, cut_start(&box, 60, 12));
        Box head = cut_top(&box, lesson ? 62 : 38, 0);
        float room = most(0.3F * head.w, head.w - text_width(ui, advice, urge) - 20);
        if (!lesson || ended) {
            text_label(ui, cut_start(&head, least(text_width(ui, name.text, large) + 1, room), 18), name.text,
                       large);
        }
        text_fit(ui, head, advice, urge);
    }
    Phrase text = news(play);
    box.h = tall ? least(box.h, text_height(ui, box.w, text.text, plain)) : box.h;
    text_fit(ui, box, text.text, plain);
}

static Phrase standing(const Play *play, int camp) {
    const Figures *figures = &play->show.figures;
    int count = figures_of_camp(figures, camp);
    if (!play->record->track) {
        return phrase(ngettext("%d piece", "%d pieces", (unsigned long)count), count);
    }
    for (int i = 0; i < figures->count && count > 0; i++) {
        Piece piece = figures->items[i].piece;
        if (piece.camp == camp) {
            return piece.waiting ? phrase("%s", _("outside"))
                   : piece.held  ? phrase(_("stuck in %d"), piece.hole)
                                 : phrase(_("hole %d"), piece.hole);
        }
    }
    return phrase("%s", _("out"));
}

static void draw_camp(const Play *play, Ui *ui, Box row, int camp) {
    const Record *record = play->record;
    bool acting = camp == game_camp_of(&record->rules, play_shown_seat(play));
    bool out = figures_of_camp(&play->show.figures, camp) == 0;
    Type type = {row.h < 26 ? 16 : 18, out ? FADED_INK : INK, acting, ALIGN_START};
    Phrase state = standing(play, camp);
    if (acting) {
        draw_rounded(ui, box_inset(row, -4, 0), 6, DARK_PAPER);
    }
    Box icon = ui_pixels(ui, cut_start(&row, row.h, 6));
    sprite_draw(play->scene.app->sprites, &ui->canvas, sprite_of_camp(record, camp, 0),
                (Pose){box_centre(icon), 0.88F * icon.h, 0.88F * icon.h, 0, out ? 0.35F : 1});
    text_label(ui, cut_end(&row, text_width(ui, state.text, TYPE_NOTE) + 1, GAP), state.text, TYPE_NOTE);
    text_label(ui, row, summary_names(record, camp).text, type);
}

/* Newest first. The latest throw is left to the banner. */
static void draw_log(const Play *play, Ui *ui, Box box) {
    Type type = {.size = box.h < 120 ? 14 : TEXT_SMALL, .colour = FADED_INK};
    int end = play->chronicle.count;
    float top = box.y;
    if (play->show.faces >= 0) {
        chronicle_previous(&play->chronicle, play->record, &end);
    }
    if (end == 0) {
        bool arrive = play->record->rules.course.goal == GOAL_ARRIVE;
        text_fit(ui, box,
                 !play->record->track ? _("The side that kills every enemy piece wins.")
                 : arrive             ? _("The first piece in the last hole wins.")
                                      : _("The last player left wins."),
                 type_centred(type));
    }
    while (end > 0 && box.h >= text_line_height(ui, type)) {
        Phrase text = chronicle_previous(&play->chronicle, play->record, &end);
        float height = text_height(ui, box.w, text.text, type);
        if (height > box.h && box.y > top) {
            return;
        }
        text_fit(ui, cut_top(&box, least(box.h, height), 4), text.text, type);
    }
}

void play_draw_camps(const Play *play, Ui *ui, Box box) {
    int camps = game_camps(&play->record->rules);
    widget_panel(ui, box);
    if (ui->canvas.clip.w == 0) {
        return;
    }
    box = box_inset(box, 13, 9);
    if (play->plan.heading) {
        text_label(ui, cut_top(&box, 22, 2), play->plan.heading(play->record, play->plan.context).text,
                   (Type){16, INDIGO, true, ALIGN_CENTRE});
    }
    float height = floorf(clamp((box.h - 80) / camps, least(21, box.h / camps), 30));
    for (int camp = 0; camp < camps; camp++) {
        draw_camp(play, ui, cut_top(&box, height, 0), camp);
    }
    if (box.h > 24) {
        cut_top(&box, 4, 0);
        draw_rounded(ui, cut_top(&box, 1, 4), 0, HAIRLINE);
        draw_log(play, ui, box);
    }
}
