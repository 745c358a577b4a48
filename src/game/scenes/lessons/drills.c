#include "scenes/lessons/drills.h"

#include "app/page.h"
#include "scenes/lessons/script.h"
#include "scenes/puzzle/puzzle.h"

enum { DRILL_COLUMNS = 6 };

static const struct {
    const char *title;
    const char *note;
} TOPICS[TOPIC_COUNT] = {{N_("Safe distances"), N_("Where no throw can reach you.")},
                         {N_("Raiding"), N_("Hunting the pieces that still wait.")},
                         {N_("The fork"), N_("Go on, or go round again?")},
                         {N_("When to enter"), N_("A new piece is not always the best use of a sīg.")}};

static const Drill DRILLS[DRILL_COUNT] = {
    {"f1 d2 c3", "b3 c2", 2, "move c3-e3",
     N_("The sticks give 1, 2, 4 or 6. Find the move that leaves no pebble at such a distance in front of a "
        "twig."),
     N_("No single throw reaches 3 or 5 holes ahead.")},
    {"d2 a3", "b3 f3", 2, "move d2-b2", N_("Pieces capture only forward. Which pebble should move?"),
     N_("Just behind an enemy you are the hunter. Pass it, and you are the prey.")},
    {"f1 f3 f2", "a4 b4 e3", 4, "move f3-c4",
     N_("Two twigs are still waiting. Can a pebble get close behind them?"),
     N_("Waiting pieces cannot run until they enter, so they are easy prey.")},
    {"f1 e3 f3", "a4 b4 c3 a3", 3, "move f3-f4",
     N_("A sīg: one step, and another throw. Where does that step do most?"),
     N_("Even one step onto the enemy threshold starts a raid.")},
    {"b2 c3", "e3 f3", 4, "move c3-f4",
     N_("The front pebble can take either way at the fork. Where will the twigs be?"),
     N_("The enemy never returns to its own row, so that row is a shelter.")},
    {"b2 c3", "d2 e2", 4, "move c3-f2", N_("The same fork, but the twigs have moved on. Which way now?"),
     N_("With nobody left to raid, go round again and come up behind the enemy.")},
    {"f1 d3 c3", "a4 b4 c4 e2", 3, "move f1-f2", N_("A sīg: bring a pebble in, or take a step?"),
     N_("Enter just after an enemy has passed your first house, and you are on its heels.")},
    {"f1 a2", "f3 e3", 3, "move a2-a3", N_("Another sīg. Look at who is coming before you enter."),
     N_("Do not enter in front of an enemy. Wait until it has gone by.")}};

const Drill *drill_at(int number) {
    return &DRILLS[number];
}

static void set_out(RowsBoard *board, Side side, const char *holes) {
    for (size_t at = 0; at < strlen(holes); at += strlen("a1 ")) {
        int row = holes[at + 1] - '1';
        rows_put(board, side, rows_hole(row, holes[at] - 'a'), row == (side == SIDE_PEBBLES ? 0 : ROWS - 1));
    }
}

Record *drill_record(const Drill *drill) {
    RowsRules rules = rows_preset_mzab(DRILL_COLUMNS);
    Table table = script_table(SIDES);
    Record *record = record_new_rows(&rules, &table, LEARNER, 0);
    Position position = record->position;
    position.board = (RowsBoard){0};
    set_out(&position.board, SIDE_PEBBLES, drill->pebbles);
    set_out(&position.board, SIDE_TWIGS, drill->twigs);
    record_begin_at(record, position);
    record_apply(record, action_throw(drill->faces), NULL);
    return record;
}

static Scene *drill_scene(App *app, int number) {
    const Drill *drill = &DRILLS[number];
    bool last = (number + 1) % DRILLS_A_TOPIC == 0;
    return problem_scene(app, (Problem){TOPICS[number / DRILLS_A_TOPIC].title, drill->question, drill->moral,
                                        drill_record(drill), .coached = true,
                                        .next_label = last ? N_("Done") : N_("Go on"),
                                        last ? NULL : drill_scene, number});
}

static void run_body(void *context, Ui *ui, Box *column) {
    App *app = ((Scene *)context)->app;
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        if (column_option(ui, ID("drills.%d", topic + 1), column,
                          (Option){_(TOPICS[topic].title), _(TOPICS[topic].note)})) {
            stage_push(&app->stage, drill_scene(app, topic * DRILLS_A_TOPIC));
        }
    }
}

static void run(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){_("Play better"), 440, run_body, .foot = dialog_close_foot});
}

Scene *drills_scene(App *app) {
    Scene scene = {"drills", app, run, .is_dialog = true};
    return memory_copy(&scene, sizeof scene);
}
