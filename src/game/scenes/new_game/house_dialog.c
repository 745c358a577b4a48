/* The house rules, one click deeper than the presets. */
#include "scenes/new_game/new_game.h"
#include "scenes/scenes.h"

typedef struct {
    Scene scene;
    NewGame *setup;
} HouseDialog;

static void run_body(void *context, Ui *ui, Box *column) {
    NewGame *setup = ((HouseDialog *)context)->setup;
    setup->mode->house_rules(setup, ui, column);
}

static void run(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){_("House rules"), 760, run_body, .foot = dialog_close_foot});
}

bool new_game_run_buttons_with(NewGame *setup, Ui *ui, Box *column, bool has_house_rules, RowButton first) {
    App *app = setup->scene.app;
    RowButton buttons[] = {first,
                           {has_house_rules ? "new.house" : NULL, {_("House rules"), .icon = ICON_SLIDERS}},
                           {"new.rules", {_("How to play"), .icon = ICON_BOOK}}};
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == 1) {
        HouseDialog *dialog = memory_new(1, sizeof *dialog);
        *dialog = (HouseDialog){{"house", app, run, .is_dialog = true}, setup};
        stage_push(&app->stage, &dialog->scene);
    } else if (clicked == 2) {
        stage_push(&app->stage, rules_scene(app, setup->preview));
    }
    return clicked == 0;
}

void new_game_run_rule_buttons(NewGame *setup, Ui *ui, Box *column) {
    new_game_run_buttons_with(setup, ui, column, true, (RowButton){NULL});
}
