/* The choices for words that stand for more than one number: throws, an obstacle's switches, and text. */
#include "base/memory.h"
#include "editor/verbs.h"
#include "scenes/builder/controls.h"
#include "scenes/builder/sheet/palette.h"
#include "scenes/builder/sheet/picker.h"

static void run_relief(Picker *picker, Ui *ui, Box *column) {
    Effect *hold = picker_effect(picker);
    int site = picker->blank.at.site;
    if (hold->who != WHO_ME ||
        !column_toggle(ui, "pick.relief", column, _("Freed when another falls in"), NULL, &hold->relief)) {
        return;
    }
    if (site < SITE_RULE) { /* or the newcomer would hit whoever it was to free */
        picker_course(picker)->obstacles[site].shelter |= hold->relief;
    }
    picker_keep(picker, ui);
}

void pick_faces(void *context, Ui *ui, Box *column) {
    Picker *picker = context;
    uint8_t *on = picker->blank.kind == WORD_ON
                      ? &picker_course(picker)->rules[picker->blank.at.site - SITE_RULE].on
                      : NULL;
    int faces =
        throws_run(ui, picker->scene.app->sprites, "pick", column, on ? *on : picker_effect(picker)->until);
    if (faces >= 0) {
        if (on) {
            *on ^= (uint8_t)(1U << faces);
        } else {
            hold_toggle_throw(picker_effect(picker), faces);
        }
        picker_keep(picker, ui);
    } else if (!on) {
        run_relief(picker, ui, column);
    }
}

void pick_hunter_steps(void *context, Ui *ui, Box *column) {
    Picker *picker = context;
    Course *course = picker_course(picker);
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        int steps = course_hunter_sticks(course).throws[faces].steps;
        if (!steps_run(ui, picker->scene.app->sprites, "pick", cut_top(column, CONTROL_HEIGHT, CELL_GAP), faces,
                       &steps)) {
            continue;
        }
        if (course_set_hunter_steps(course, faces, steps)) {
            picker_keep(picker, ui);
        } else {
            editor_refuse(sheet_editor(picker->sheet), _("At least one throw must be worth a step."));
        }
    }
}

void pick_traits(void *context, Ui *ui, Box *column) {
    Picker *picker = context;
    int hole = picker->blank.at.site;
    Obstacle *obstacle = &picker_course(picker)->obstacles[hole];
    bool tidal = obstacle->every;
    bool changed = false;
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        if (column_toggle(ui, ID("pick.%d", trait), column, words_trait((Trait)trait), NULL,
                          obstacle_trait(obstacle, (Trait)trait))) {
            changed = true;
            if (trait == TRAIT_BARRIER) {
                course_set_barrier(picker_course(picker), hole, obstacle->barrier);
            }
        }
    }
    if (column_toggle(ui, "pick.every", column, _("It is there only in some rounds."), NULL, &tidal)) {
        obstacle->every = tidal ? MIN_EVERY : 0;
        changed = true;
    }
    if (changed) {
        picker_keep(picker, ui);
    }
}

void pick_saying(void *context, Ui *ui, Box *column) {
    Picker *picker = context;
    Effect *effect = picker_effect(picker);
    Phrase text = phrase("%s", effect->say ? effect->say : "");
    bool enters = ui_input(ui) == INPUT_KEY && ui->input.key == SDLK_RETURN && ui_has_focus(ui, "pick.text");
    ui_focus_by_default(ui, "pick.text");
    if (enters) {
        ui_take_input(ui);
        picker_close(picker);
    } else if (track_field(ui, "pick.text", column_row(column), text.text,
                           effect->kind == DO_OPTION ? MAX_NAME : MAX_SAY, _("Type it here"))) {
        effect_set_say(effect, text.text);
        editor_commit(sheet_editor(picker->sheet), GESTURE_LABEL);
    }
}

/* An `if` may ask for any of three things together, but not for none. */
void pick_conditions(Picker *picker, Ui *ui, Box *column) {
    const Effect *test = picker_effect(picker);
    RowButton buttons[VERB_IF_ROUND - VERB_IF_HAS + 1];
    Id ids[COUNT_OF(buttons)];
    int asked = 0;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        bool asks = test_asks(test, (Verb)(VERB_IF_HAS + i));
        ids[i] = ui_id("pick.condition.%d", i);
        buttons[i] = (RowButton){ids[i].text,
                                 {_(verb_look((Verb)(VERB_IF_HAS + i))->label), asks ? ICON_TICK : ICON_PLUS,
                                  .selected = asks, .size = TEXT_SMALL}};
        asked += asks;
    }
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked < 0) {
        return;
    }
    Verb verb = (Verb)(VERB_IF_HAS + clicked);
    bool drops = buttons[clicked].button.selected;
    if (!drops || asked > 1) {
        test_toggle(picker_course(picker), picker->blank.at, verb);
    }
    if (drops) {
        picker_close(picker);
    } else {
        picker_turn_to(picker, (Blank){picker->blank.at, verb_look(verb)->next});
    }
}
