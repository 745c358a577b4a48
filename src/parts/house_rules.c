#include "parts/house_rules.h"

#include "rules/memory.h"

enum { MOST_WAYS = 4, NARROW = 480 };

/* Its ways are in the order of their values. */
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
    2,
    {{N_("A blank is lost"), N_("Nothing happens, and the sticks pass on.")},
     {N_("A blank earns water"), N_("Carry up to three. Spend each one later to go a step further.")}}};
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
    GOAL_COUNT,
    {{N_("Last one left"), N_("Those in the last hole duel with the sticks until one remains.")},
     {N_("First one home"), N_("The first piece in the last hole wins.")},
     {N_("The hunt"), N_("The first one home wins, and wakes a hunter who chases the others.")}}};
static const Rule RACE_FINISH = {
    "house.finish",
    N_("The last hole"),
    2,
    {{N_("Any throw finishes"), N_("A throw that is too high ends in the last hole.")},
     {N_("Exact finish"), N_("A throw that is too high is lost.")}}};

/* In a narrow card only the way that is chosen is explained. */
static int run_rule(Ui *ui, Box *column, const Rule *rule, int chosen) {
    bool narrow = column->w < NARROW;
    int across = rule->count == 3 && !narrow ? 3 : 2;
    int result = chosen;
    column_heading(ui, column, _(rule->title));
    for (int first = 0; first < rule->count; first += across) {
        Option options[MOST_WAYS];
        int count = rule->count - first < across ? rule->count - first : across;
        for (int i = 0; i < count; i++) {
            options[i] = (Option){_(rule->ways[first + i].label), narrow ? NULL : _(rule->ways[first + i].note),
                                  first + i == chosen};
        }
        int clicked = column_options(ui, ID("%s.%d", rule->id, first / across), column, options, count);
        result = clicked >= 0 ? first + clicked : result;
    }
    column_text(ui, column, narrow ? _(rule->ways[chosen].note) : NULL, TYPE_NOTE);
    return result;
}

bool house_rules_run_rows(Ui *ui, Box *column, RowsRules *rules) {
    RowsRules before = *rules;
    rules->entry = (Entry)run_rule(ui, column, &ROWS_ENTRY, (int)rules->entry);
    rules->end = (PathEnd)run_rule(ui, column, &ROWS_END, (int)rules->end);
    rules->extra_throw = run_rule(ui, column, &ROWS_EXTRA, rules->extra_throw);
    return rules->entry != before.entry || rules->end != before.end || rules->extra_throw != before.extra_throw;
}

bool house_rules_run_race(Ui *ui, Box *column, HouseRules *rules) {
    HouseRules before = *rules;
    rules->free_entry = run_rule(ui, column, &RACE_ENTRY, rules->free_entry);
    rules->rest = run_rule(ui, column, &RACE_REST, rules->rest);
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
    const int ways[] = {rules.free_entry, rules.rest, (int)rules.collision, (int)rules.goal, (int)rules.finish};
    Phrase words = {""};
    for (int i = 0; i < COUNT_OF(all); i++) {
        if (ways[i] != 0) {
            add_words(&words, all[i], ways[i]);
        }
    }
    return words;
}
