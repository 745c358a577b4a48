#include "parts/house_rules.h"

#include "base/memory.h"

enum {
    MOST_WAYS = GOAL_COUNT,
    NARROW = 480,
    TALL_SCREEN = 760,
    TITLE_WIDTH = 140,
    NOTE_HEIGHT = 22,
    LIST_HEIGHT = 32
};

/* Its ways are in the order of their values. Those past `count` are for a track to set, and are only named. */
typedef struct {
    const char *id;
    const char *title;
    int count;
    struct {
        const char *label;
        const char *note;
    } ways[MOST_WAYS];
} Rule;

static const Rule ROWS_ENTRY = {
    "house.entry",
    N_("Entering"),
    2,
    {{N_("Enter in a queue"),
      N_("Only the foremost waiting piece may enter. It goes straight to the first house.")},
     {N_("Enter by a step"), N_("Any waiting piece may enter. It moves one hole, and is then free to run.")}}};
static const Rule ROWS_END = {
    "house.end",
    N_("End of the path"),
    2,
    {{N_("Go round"), N_("Pieces go round again, until one side has none left.")},
     {N_("Stop at the end"), N_("Pieces stop on the enemy threshold. The game often ends in a draw.")}}};
static const Rule ROWS_EXTRA = {
    "house.extra",
    N_("After a sīg, which is three white faces"),
    2,
    {{N_("One throw a turn"), N_("You move, and the sticks pass on as after any other throw.")},
     {N_("A sīg throws again"), N_("You move, and then have another throw.")}}};

static const Rule RACE_ENTRY = {
    "house.entry",
    N_("Entering"),
    2,
    {{N_("Wait for a sīg"), N_("A piece waits outside until it throws three dark faces.")},
     {N_("Free start"), N_("Every piece begins in hole 1, so all move at once.")}}};
static const Rule RACE_REST = {
    "house.rest",
    N_("A throw that is worth no steps"),
    3,
    {{N_("A blank is lost"), N_("Nothing happens, and the sticks pass on.")},
     {N_("A blank earns water"), N_("Carry up to three. Spend each one later to go a step further.")},
     {N_("A blank is a trick"),
      N_("Choose: take two water, go three steps, or pay one water to swap with the piece ahead.")}}};
enum { BLANK_LOST, BLANK_RESTS, BLANK_TRICK };
static const Rule RACE_COLLISION = {
    "house.collision",
    N_("Landing on a rival"),
    COLLISION_COUNT,
    {{N_("Knock out"), N_("The rival is out of the game.")},
     {N_("Send back"), N_("The rival goes back to the start.")},
     {N_("Change places"), N_("The rival goes back to the hole that you came from.")},
     {N_("Share holes"), N_("Nobody is ever hit.")}}};
static const Rule RACE_GOAL = {
    "house.goal",
    N_("Winning"),
    GOAL_HUNT + 1,
    {{N_("Last one left"), N_("Those in the last hole duel with the sticks until one remains.")},
     {N_("First one home"), N_("The first piece in the last hole wins.")},
     {N_("The hunt"), N_("The first one home wins, and wakes a hunter who chases the others.")},
     {N_("Most wins"), N_("On this track, whoever has collected most wins.")},
     {N_("All together"), N_("On this track, all win or lose together.")}}};
static const Rule RACE_FINISH = {
    "house.finish",
    N_("The last hole"),
    FINISH_COUNT,
    {{N_("Any throw finishes"), N_("A throw that is too high ends in the last hole.")},
     {N_("Exact finish"), N_("A throw that is too high is lost.")},
     {N_("Bounce back"), N_("A throw that is too high goes on backward.")}}};

static int ways_across(const Rule *rule) {
    return rule->count == 3 ? 3 : 2;
}

static Id way_id(const Rule *rule, int way, int across) {
    return ui_id("%s.%d.%d", rule->id, way / across, way % across);
}

/* A way with no note. Returns whether it was clicked. */
static bool run_way(Ui *ui, Id id, Box box, const char *label, bool chosen) {
    bool clicked = widget_tile(ui, id.text, box, chosen).clicked;
    text_fit(ui, box_inset(box, 4, 0), _(label), (Type){17, chosen ? INDIGO : INK, true, ALIGN_CENTRE});
    return clicked;
}

/* On a low screen each rule is one line and a note, so that all are seen at once. The note is that of the way
 * which is pointed at, or else chosen. */
static int run_line(Ui *ui, Box *column, const Rule *rule, int chosen) {
    Box all = cut_top(column, CONTROL_HEIGHT + NOTE_HEIGHT + 2, GAP + 4);
    text_fit(ui, cut_start(&all, TITLE_WIDTH, GAP), _(rule->title), type_coloured(TYPE_BOLD, INDIGO));
    Box row = cut_top(&all, CONTROL_HEIGHT, 2);
    int result = chosen;
    int explained = chosen;
    for (int way = 0; way < rule->count; way++) {
        Id id = way_id(rule, way, ways_across(rule));
        Box box = box_column(row, way, rule->count, 6);
        result = run_way(ui, id, box, rule->ways[way].label, way == chosen) ? way : result;
        explained = ui_is_pointed_at(ui, id.text) ? way : explained;
    }
    text_label(ui, all, _(rule->ways[explained].note), TYPE_NOTE);
    return result;
}

/* In a narrow card the ways are one under another, and only the chosen one is explained. */
static int run_list(Ui *ui, Box *column, const Rule *rule, int chosen) {
    int result = chosen;
    column_text(ui, column, _(rule->title), type_coloured(TYPE_BOLD, INDIGO));
    for (int way = 0; way < rule->count; way++) {
        Box box = cut_top(column, LIST_HEIGHT, 4);
        result = run_way(ui, way_id(rule, way, 2), box, rule->ways[way].label, way == chosen) ? way : result;
    }
    column_text(ui, column, _(rule->ways[chosen].note), TYPE_NOTE);
    return result;
}

static int run_explained(Ui *ui, Box *column, const Rule *rule, int chosen) {
    int across = ways_across(rule);
    int result = chosen;
    column_heading(ui, column, _(rule->title));
    for (int first = 0; first < rule->count; first += across) {
        Option options[MOST_WAYS];
        for (int i = 0; i < across; i++) {
            options[i] =
                (Option){_(rule->ways[first + i].label), _(rule->ways[first + i].note), first + i == chosen};
        }
        int clicked = column_options(ui, ID("%s.%d", rule->id, first / across), column, options, across);
        result = clicked >= 0 ? first + clicked : result;
    }
    return result;
}

static int run_rule(Ui *ui, Box *column, const Rule *rule, int chosen) {
    return (column->w < NARROW           ? run_list
            : ui->screen.h < TALL_SCREEN ? run_line
                                         : run_explained)(ui, column, rule, chosen);
}

bool house_rules_run_rows(Ui *ui, Box *column, RowsRules *rules) {
    RowsRules before = *rules;
    rules->entry = (Entry)run_rule(ui, column, &ROWS_ENTRY, (int)rules->entry);
    rules->end = (PathEnd)run_rule(ui, column, &ROWS_END, (int)rules->end);
    rules->extra_throw = run_rule(ui, column, &ROWS_EXTRA, rules->extra_throw);
    return rules->entry != before.entry || rules->end != before.end || rules->extra_throw != before.extra_throw;
}

static int blank_way(HouseRules rules) {
    return rules.tricks ? BLANK_TRICK : rules.rest ? BLANK_RESTS : BLANK_LOST;
}

bool house_rules_run_race(Ui *ui, Box *column, HouseRules *rules) {
    HouseRules before = *rules;
    rules->free_entry = run_rule(ui, column, &RACE_ENTRY, rules->free_entry);
    int blank = run_rule(ui, column, &RACE_REST, blank_way(before));
    if (blank != blank_way(before)) {
        rules->rest = blank != BLANK_LOST;
        rules->tricks = blank == BLANK_TRICK;
    }
    rules->collision = (Collision)run_rule(ui, column, &RACE_COLLISION, (int)rules->collision);
    rules->goal = (Goal)run_rule(ui, column, &RACE_GOAL, (int)rules->goal);
    rules->finish = (Finish)run_rule(ui, column, &RACE_FINISH, (int)rules->finish);
    return !house_rules_equal(*rules, before);
}

static void add_words(Phrase *words, const Rule *rule, int way) {
    phrase_append(words, " · ", _(rule->ways[way].label));
}

Phrase house_rules_rows_words(RowsRules rules) {
    Phrase words = {""};
    add_words(&words, &ROWS_ENTRY, (int)rules.entry);
    add_words(&words, &ROWS_END, (int)rules.end);
    add_words(&words, &ROWS_EXTRA, rules.extra_throw);
    return words;
}

/* Only those that depart from the tradition. */
Phrase house_rules_race_words(HouseRules rules) {
    const Rule *const all[] = {&RACE_ENTRY, &RACE_REST, &RACE_COLLISION, &RACE_GOAL, &RACE_FINISH};
    const int ways[] = {rules.free_entry, blank_way(rules), (int)rules.collision, (int)rules.goal,
                        (int)rules.finish};
    Phrase words = {""};
    for (int i = 0; i < COUNT_OF(all); i++) {
        if (ways[i] != 0) {
            add_words(&words, all[i], ways[i]);
        }
    }
    return words;
}
