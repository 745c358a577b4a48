/* The rules of the whole track. */
#include "parts/house_rules.h"
#include "scenes/builder/controls.h"
#include "scenes/builder/track_cards.h"
#include "words/course_words.h"

enum { THROW_WIDTH = 54, AGAIN_WIDTH = 44 };

/* Returns the steps, changed or not. */
static int run_steps(BuilderScreen *screen, Ui *ui, const char *id, Box row, int faces, int steps) {
    draw_throw(ui, screen->app->sprites, cut_start(&row, THROW_WIDTH, SMALL_GAP), faces);
    widget_stepper(ui, ID("%s.%d", id, faces), row, phrase(ngettext("%d step", "%d steps", steps), steps).text,
                   &steps, 0, MAX_STEPS);
    return steps;
}

static void refuse_no_steps(Editor *editor) {
    editor_refuse(editor, _("At least one throw must be worth a step."));
}

static void run_hunter(BuilderScreen *screen, Ui *ui, Box *column, Course *course) {
    Hunter *hunter = &course->hunter;
    Sticks sticks = course_hunter_sticks(course);
    column_rule(ui, column);
    column_heading(ui, column, _("The hunter"));
    column_toggle(ui, "builder.hunter.end", column, _("It comes from the last hole"), NULL, &hunter->from_end);
    Phrase grace = hunter->grace
                       ? phrase(ngettext("It waits %d turn", "It waits %d turns", hunter->grace), hunter->grace)
                       : phrase("%s", _("It sets off at once"));
    widget_stepper(ui, "builder.hunter.grace", cut_top(column, SMALL_ROW, GAP), grace.text, &hunter->grace, 0,
                   MAX_GRACE);
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        int was = sticks.throws[faces].steps;
        int steps =
            run_steps(screen, ui, "builder.hunter.steps", cut_top(column, SMALL_ROW, SMALL_GAP), faces, was);
        if (steps != was && !course_set_hunter_steps(course, faces, steps)) {
            refuse_no_steps(&screen->editor);
        }
    }
}

static void run_again(Editor *editor, Ui *ui, Box box, int faces) {
    Course *course = editor_course(editor);
    Button button = {_("This throw earns another"), ICON_REDO, .selected = course->again >> faces & 1U};
    if (!widget_button(ui, ID("builder.again.%d", faces), box, button)) {
        return;
    }
    if (!button.selected && __builtin_popcount(course->again) == MAX_AGAIN) {
        editor_refuse(editor, _("At most three throws can earn another."));
    } else {
        course->again ^= 1U << faces;
    }
}

static void run_throws(BuilderScreen *screen, Ui *ui, Box *column, Course *course) {
    column_rule(ui, column);
    column_heading(ui, column, _("The throws"));
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        Box row = cut_top(column, SMALL_ROW, SMALL_GAP);
        Box again = cut_end(&row, AGAIN_WIDTH, GAP);
        int steps = run_steps(screen, ui, "builder.steps", row, faces, course_steps(course, faces));
        if (steps != course_steps(course, faces) && !course_set_steps(course, faces, steps)) {
            refuse_no_steps(&screen->editor);
        }
        run_again(&screen->editor, ui, again, faces);
    }
    column_text(ui, column, words_track_rule(screen->editor.draft.track, RULE_AGAIN).text, TYPE_NOTE);
}

static void run_house_rules(BuilderScreen *screen, Ui *ui, Box *column, Course *course) {
    HouseRules rules = course_house_rules(course);
    bool *open = &screen->house_rules_open;
    column_text(ui, column, *open ? NULL : words_track_rules(screen->editor.draft.track).text,
                (Type){.size = TEXT_SMALL + 1});
    *open ^= widget_button(ui, "builder.house", cut_top(column, SMALL_ROW, GAP),
                           (Button){_("House rules"), *open ? ICON_UP : ICON_SLIDERS, .size = TEXT_SMALL + 1});
    *open = *open && (ui_is_typing(ui) || !ui_key(ui, SDLK_ESCAPE, WITH_NOTHING));
    if (*open && house_rules_run_race(ui, column, &rules)) {
        course_set_house_rules(course, rules);
    }
}

void rules_card_run(void *context, Ui *ui, Box *column) {
    BuilderScreen *screen = context;
    Course *course = editor_course(&screen->editor);
    Course before = *course;
    choose_preset(ui, column_row(column), course);
    run_house_rules(screen, ui, column, course);
    if (course->goal == GOAL_HUNT) {
        run_hunter(screen, ui, column, course);
    }
    run_throws(screen, ui, column, course);
    if (!ui->inert && !course_equal(course, &before)) {
        commit_control(&screen->editor, ui);
    }
}
