#include "scenes/puzzle/shelf.h"

#include "journey/progress.h"
#include "scenes/puzzle/puzzle.h"
#include "system/calendar.h"
#include "ui/layout.h"

enum { WEEK = 7, WEEKS = 5, DAY_HEIGHT = 32, MOST_MONTHS_BACK = 120, BLUNDERS_SHOWN = 4 };

static const char *const MONTHS[] = {N_("January"),   N_("February"), N_("March"),    N_("April"),
                                     N_("May"),       N_("June"),     N_("July"),     N_("August"),
                                     N_("September"), N_("October"),  N_("November"), N_("December")};

static int traveller_of(const Ledger *ledger) {
    return people_find(&ledger->people, progress_traveller(ledger).id);
}

bool puzzle_is_solved(const Ledger *ledger, int day) {
    const Riddle *riddle = ledger_riddle(ledger, &(Riddle){traveller_of(ledger), day});
    return riddle && riddle->solved;
}

static int first_of_month(int months_back) {
    int day = calendar_today() + 1;
    for (int month = 0; month <= months_back; month++) {
        day -= calendar_date(day - 1).day;
    }
    return day;
}

static void run_day(App *app, Ui *ui, Box box, int day) {
    bool solved = puzzle_is_solved(app_ledger(app), day);
    Date date = calendar_date(day);
    if (day > calendar_today()) {
        text_label(ui, box, ID("%d", date.day), (Type){16, HAIRLINE, false, ALIGN_CENTRE});
        return;
    }
    Touch touch = widget_tile(ui, ID("puzzles.day.%d", date.day), box, day == calendar_today());
    if (solved) {
        draw_rounded(ui, box_inset(box, 2, 2), CORNER - 2, PALM);
        icon_draw(ui, ICON_TICK, box_centre(box), 16, BRIGHT_PAPER);
    } else {
        text_label(ui, box, ID("%d", date.day), (Type){16, .align = ALIGN_CENTRE});
    }
    if (touch.clicked) {
        stage_push(&app->stage, puzzle_scene(app, day));
    }
}

static void run_month(PuzzleShelf *shelf, Ui *ui, Box *column) {
    int first = first_of_month(shelf->months_back);
    Date date = calendar_date(first);
    Box head = cut_top(column, DAY_HEIGHT, 6);
    shelf->months_back += widget_button(ui, "puzzles.earlier", cut_start(&head, 40, 0),
                                        (Button){.icon = ICON_BACK,
                                                 .disabled = shelf->months_back == MOST_MONTHS_BACK,
                                                 .tip = _("The month before"),
                                                 .quick = true});
    shelf->months_back -= widget_button(ui, "puzzles.later", cut_end(&head, 40, 0),
                                        (Button){.icon = ICON_FORWARD,
                                                 .disabled = shelf->months_back == 0,
                                                 .tip = _("The month after"),
                                                 .quick = true});
    text_label(ui, head, phrase("%s %d", _(MONTHS[date.month - 1]), date.year).text, type_centred(TYPE_BOLD));
    Box grid = cut_top(column, WEEKS * (DAY_HEIGHT + 3), GAP);
    for (int i = 0; calendar_date(first + i).month == date.month; i++) {
        run_day(shelf->scene->app, ui, box_column(box_row(grid, i / WEEK, WEEKS, 3), i % WEEK, WEEK, 3),
                first + i);
    }
}

/* The latest that are not solved. Those behind them come up as these are. */
static void run_blunders(PuzzleShelf *shelf, Ui *ui, Box *column) {
    const Ledger *ledger = app_ledger(shelf->scene->app);
    int person = traveller_of(ledger);
    int waiting = 0;
    int solved = 0;
    Box row = {0};
    for (int i = ledger->riddle_count - 1; i >= 0; i--) {
        const Riddle *riddle = &ledger->riddles[i];
        bool theirs = riddle->game && riddle->person == person;
        solved += theirs && riddle->solved;
        if (theirs && !riddle->solved && waiting < BLUNDERS_SHOWN) {
            Date date = calendar_date(riddle->day);
            row = waiting % 2 ? row : column_row(column);
            Box box = box_column(row, waiting % 2, 2, GAP);
            /* TRANSLATORS: a day and a month. */
            if (widget_button(ui, ID("puzzles.own.%d", ++waiting), box,
                              (Button){phrase(_("%1$d %2$s"), date.day, _(MONTHS[date.month - 1])).text,
                                       ICON_SPARK, .size = 16})) {
                puzzle_open_blunder(shelf->scene, riddle);
            }
        }
    }
    column_text(ui, column,
                solved > 0 ? phrase(ngettext("%d solved", "%d solved", (unsigned long)solved), solved).text
                : waiting == 0
                    ? _("When you blunder in a game against the computer, the position comes back here.")
                    : NULL,
                TYPE_NOTE);
}

static void run_body(void *context, Ui *ui, Box *column) {
    text_flow(ui, column, _("A puzzle for each day"), type_coloured(TYPE_BOLD, INDIGO), 4);
    run_month(context, ui, column);
    text_flow(ui, column, _("From your own games"), type_coloured(TYPE_BOLD, INDIGO), 4);
    run_blunders(context, ui, column);
}

void puzzle_shelf_run(PuzzleShelf *shelf, Ui *ui, Box area) {
    card_run(ui, "puzzles.scroll", area, (Card){.body = run_body, .context = shelf, &shelf->scroll, CARD_TOP});
}
