/* The moment on show, in words: who threw what, what came of it, and what would have been better. */
#include "ai/hint.h"
#include "parts/summary.h"
#include "parts/throw_table.h"
#include "scenes/puzzle/puzzle.h"
#include "scenes/review/viewer.h"
#include "view/camp_colour.h"

typedef struct {
    int camp;
    Phrase name;
    Phrase remark;
    Phrase story;
} Caption;

static void tell_choice(Caption *caption, const Viewer *viewer, const ReviewedChoice *choice) {
    static const char *const REMARKS[GRADE_COUNT] = {N_("A good move"), N_("A doubtful move"), N_("A mistake"),
                                                     N_("A blunder")};
    const Record *record = viewer->record;
    bool best = action_equal(choice->played, choice->best);
    Phrase played = choice_name(record, choice->played);
    int percent = (int)lround(100 * choice->win);
    caption->remark = phrase("%s", best ? _("The best move") : _(REMARKS[choice->grade]));
    if (best) {
        /* TRANSLATORS: a move such as "h2 to f2", a winning chance, and a few words such as "captures a twig".
         */
        caption->story = phrase(_("Plays %1$s (%2$d%% to win): %3$s."), played.text, percent,
                                hint_words(&record->rules, &record->position, choice->played).text);
    } else if (choice->grade == GRADE_GOOD || viewer_hides_answer(viewer)) {
        caption->story = phrase(_("Plays %1$s (%2$d%% to win)."), played.text, percent);
    } else {
        /* TRANSLATORS: two moves, each with its winning chance, and a sentence that gives the reason. */
        caption->story = phrase(
            _("%3$s (%4$d%%) is better than %1$s (%2$d%%). %5$s"), played.text, percent,
            choice_name(record, choice->best).text, (int)lround(100 * (choice->win + choice->loss)),
            reason_words(hint_reason(&record->rules, &record->position, choice->best, choice->played)).text);
    }
}

static Caption caption_of(const Viewer *viewer) {
    const Record *record = viewer->record;
    const Event *threw = chronicle_find(&viewer->chronicle, EVENT_THREW);
    const ReviewedChoice *choice = viewer_choice(viewer);
    int seat = threw ? threw->seat : record->position.seat;
    Caption caption = {game_camp_of(&record->rules, seat), record_name(record, seat),
                       .story = chronicle_latest(&viewer->chronicle, record)};
    if (record->cursor == 0) {
        caption.name = summary_title(record);
        caption.story = phrase("%s", record->count == 0
                                         ? _("Nobody has thrown yet, so there is nothing to review.")
                                         : _("Step through the game with the arrow keys, or click the chart."));
    } else if (choice) {
        tell_choice(&caption, viewer, choice);
    } else if (game_is_over(&record->position) && !show_is_running(&viewer->board.show)) {
        caption.name = summary_outcome(record);
        caption.camp = record->position.winner == NO_CAMP ? caption.camp : record->position.winner;
    }
    return caption;
}

/* The sticks as they fell, over the throw's place in the game. */
static void draw_throw(const Viewer *viewer, Ui *ui, Box box) {
    const Record *record = viewer->record;
    const Sticks *sticks = game_plain_sticks(&record->rules);
    draw_rounded(ui, box, CORNER - 2, PAPER);
    box = box_inset(box, 5, 3);
    /* TRANSLATORS: which throw of the game this is, and how many there are. */
    text_label(ui, cut_bottom(&box, 16, 0),
               phrase(_("%1$d of %2$d"), record->position.throws, viewer->last.throws).text,
               (Type){AXIS_TEXT, FADED_INK, false, ALIGN_CENTRE});
    text_label(ui, cut_bottom(&box, 19, 0), throw_short_name(sticks->throws[record->position.faces]).text,
               (Type){16, INK, true, ALIGN_CENTRE});
    toss_draw_throw(viewer->scene.app->sprites, &ui->canvas, ui_pixels(ui, box_inset(box, 0, 1)),
                    toss_stick_set(record->rules.kind, sticks), record->position.faces);
}

static void run_retry(Viewer *viewer, Ui *ui, Box *box) {
    Button retry = {_("Try again"), .size = 17, .tip = _("Look for the better choice yourself (T).")};
    Button reveal = {_("Show me"), .size = 17, .tip = _("Shows the better choice (S).")};
    Box column = cut_end(box, most(widget_button_width(ui, retry), widget_button_width(ui, reveal)), GAP);
    App *app = viewer->scene.app;
    if (widget_button(ui, "review.retry", box_row(column, 0, 2, 5), retry) ||
        ui_key(ui, SDLK_t, WITH_NOTHING)) {
        viewer->rolling = false;
        stage_push(&app->stage, retry_scene(app, viewer->record));
    }
    if (widget_button(ui, "review.reveal", box_row(column, 1, 2, 5), reveal) ||
        ui_key(ui, SDLK_s, WITH_NOTHING)) {
        viewer->rolling = false;
        viewer->revealed = viewer->record->cursor;
    }
}

static void run_why(Viewer *viewer, Ui *ui, Box *box) {
    Button why = {_("Why?"), .size = 17, .tip = _("Shows on the board what follows from each (W).")};
    Box column = cut_end(box, widget_button_width(ui, why), GAP);
    if (widget_button(ui, "review.why", box_centred(column, column.w, CONTROL_HEIGHT), why) ||
        ui_key(ui, SDLK_w, WITH_NOTHING)) {
        viewer->rolling = false;
        stage_push(&viewer->scene.app->stage, why_scene(viewer->scene.app, viewer->record));
    }
}

void viewer_run_banner(Viewer *viewer, Ui *ui, Box box) {
    Caption caption = caption_of(viewer);
    bool wide = box.w > 1000;
    Type large = {wide ? 26 : TEXT_HEADING, BRIGHT_PAPER, true, ALIGN_START};
    Type urge = {19, GOLD, true, ALIGN_START};
    draw_card(ui, box, camp_colour(viewer->record, caption.camp));
    box = box_inset(box, 10, 8);
    const ReviewedChoice *choice = viewer_choice(viewer);
    if (viewer_hides_answer(viewer)) {
        run_retry(viewer, ui, &box);
    } else if (choice && choice->grade != GRADE_GOOD) {
        run_why(viewer, ui, &box);
    }
    figure_draw_medal(ui, viewer->scene.app->sprites, sprite_of_camp(viewer->record, caption.camp, 0),
                      box_inset(cut_start(&box, wide ? 64 : 48, GAP), 2, 0));
    if (viewer->record->cursor > 0 && (box.w > 760 || !choice || choice->grade == GRADE_GOOD)) {
        draw_throw(viewer, ui,
                   box_inset(cut_end(&box, wide || viewer->last.throws > 9999 ? 120 : 92, GAP), 0, 1));
    }
    Box head = cut_top(&box, wide ? 31 : 28, 0);
    float room = head.w - text_width(ui, caption.remark.text, urge) - MARGIN;
    text_label(ui, cut_start(&head, least(text_width(ui, caption.name.text, large) + 1, room), 14),
               caption.name.text, large);
    text_label(ui, head, caption.remark.text, urge);
    text_fit(ui, box, caption.story.text, (Type){.size = wide ? TEXT_BODY : 16, .colour = BRIGHT_PAPER});
}
