/* The places of a finished game, and the sum that it makes for each player. */
#include "parts/scoreboard.h"
#include "ui/layout.h"
#include "ui/text.h"
#include "view/camp_colour.h"
#include "view/emblem.h"
#include "words/language.h"

enum { PLACE_HEIGHT = 28, HEAD_HEIGHT = 20, NARROWEST_COLUMN = 52 };

typedef enum { SUM_BEFORE, SUM_PLACE, SUM_CATCHES, SUM_TOTAL } Sum;
enum { SUM_COUNT = SUM_TOTAL + 1 };

typedef struct {
    const char *titles[SUM_COUNT]; /* NULL for a column that is not shown */
    int figures[MAX_SEATS][SUM_COUNT];
} Sums;

/* Totals go only with the latest game of a score, since only that one leads to them. */
static Sums sums_of(const Ledger *ledger, const Record *record) {
    const Outcome *outcome = ledger_outcome(ledger, OUTCOME_GAME, record->id);
    Sums sums = {{NULL}};
    if (!outcome || outcome->kind != OUTCOME_GAME || record->occasion.kind == OCCASION_PRACTICE) {
        return sums;
    }
    bool in_match = ledger_is_round(ledger, record->id);
    bool kept_back = in_match && match_is_last_round(ledger->match); /* for the podium */
    Score score = in_match ? score_of_match(ledger) : score_of_evening(ledger, NULL);
    bool before = false;
    bool catches = false;
    for (int seat = 0; seat < record->table.seats; seat++) {
        PlayerId id = table_id(&record->table, seat);
        const Share *share = outcome_share(outcome, people_find(&ledger->people, id));
        const Standing *standing = score.latest == outcome && !kept_back ? score_find(&score, id) : NULL;
        int *figures = sums.figures[seat];
        figures[SUM_PLACE] = share ? share->points : 0;
        figures[SUM_CATCHES] = share ? share->catches : 0;
        figures[SUM_TOTAL] = standing ? standing->points : figures[SUM_PLACE] + figures[SUM_CATCHES];
        figures[SUM_BEFORE] = figures[SUM_TOTAL] - figures[SUM_PLACE] - figures[SUM_CATCHES];
        before |= figures[SUM_BEFORE] != 0;
        catches |= figures[SUM_CATCHES] != 0;
    }
    /* TRANSLATORS: these head narrow columns of points. */
    sums.titles[SUM_BEFORE] = before ? _("Before") : NULL;
    sums.titles[SUM_PLACE] = catches ? _("Place") : before ? _("This game") : NULL;
    sums.titles[SUM_CATCHES] = catches ? _("Obstacles") : NULL;
    sums.titles[SUM_TOTAL] = !before ? _("Points") : in_match ? _("Match") : _("Evening");
    return sums;
}

static Box cut_column(Ui *ui, Box *row, const char *title) {
    return cut_end(row, most(NARROWEST_COLUMN, text_width(ui, title, TYPE_NOTE) + 2 * GAP), 0);
}

static void draw_sums(Ui *ui, Box *row, const Sums *sums, int seat) {
    for (int sum = SUM_TOTAL; sum >= 0; sum--) {
        bool added = sum == SUM_CATCHES || (sum == SUM_PLACE && sums->titles[SUM_BEFORE]);
        const char *sign = added ? "+ " : sum == SUM_TOTAL && sums->titles[SUM_PLACE] ? "= " : "";
        if (sums->titles[sum]) {
            Box box = cut_column(ui, row, sums->titles[sum]);
            text_label(ui, box, phrase("%s%d", sign, sums->figures[seat][sum]).text,
                       (Type){.bold = sum == SUM_TOTAL, .align = ALIGN_CENTRE});
        }
    }
}

static void draw_prize(App *app, Ui *ui, Box box, const Record *record, int seat) {
    Item prize = record->rules.course.prize;
    item_draw(app->sprites, &ui->canvas, record->track, prize,
              pose_in(ui_pixels(ui, cut_start(&box, box.h, 4))));
    text_label(ui, box, ID("%d", record->position.race.racers[seat].items[prize]), TYPE_BOLD);
}

static void draw_place(App *app, Ui *ui, Box row, const Record *record, const Sums *sums, int seat) {
    int camp = game_camp_of(&record->rules, seat);
    int place = game_place(&record->rules, &record->position, camp);
    if (place == 1) {
        draw_rounded(ui, row, 6, DARK_PAPER);
    }
    row = box_inset(row, GAP, 0);
    if (place > 0) {
        Box badge = box_centred(cut_start(&row, 22, GAP), 22, 22);
        draw_rounded(ui, badge, badge.h, camp_colour(record, camp));
        text_label(ui, badge, ID("%d", place), (Type){15, BRIGHT_PAPER, true, ALIGN_CENTRE});
    }
    sprite_place(app->sprites, &ui->canvas, sprite_of_camp(record, camp, 0),
                 ui_pixels(ui, box_inset(cut_start(&row, row.h, GAP), 2, 2)));
    draw_sums(ui, &row, sums, seat);
    if (record->track && record->rules.course.goal == GOAL_MOST) {
        draw_prize(app, ui, cut_end(&row, 2 * row.h + GAP, GAP), record, seat);
    }
    text_user_label(ui, row, record_name(record, seat).text, (Type){.bold = place == 1});
}

void scoreboard_run_places(App *app, Ui *ui, Box *column, const Record *record) {
    Sums sums = sums_of(app_ledger(app), record);
    Box head = box_inset(cut_top(column, sums.titles[SUM_TOTAL] ? HEAD_HEIGHT : 0, 0), GAP, 0);
    for (int sum = SUM_TOTAL; sum >= 0; sum--) {
        if (sums.titles[sum]) {
            text_label(ui, cut_column(ui, &head, sums.titles[sum]), sums.titles[sum], type_centred(TYPE_NOTE));
        }
    }
    for (int place = 0; place <= game_camps(&record->rules); place++) {
        for (int seat = 0; seat < record->table.seats; seat++) {
            if (game_place(&record->rules, &record->position, game_camp_of(&record->rules, seat)) == place) {
                draw_place(app, ui, cut_top(column, PLACE_HEIGHT, 1), record, &sums, seat);
            }
        }
    }
    column_space(column);
}
