/* Lengthening and shortening. The track follows the slider as far as it can without losing anything. */
#include "app/question.h"
#include "editor/holes.h"
#include "scenes/builder/screen.h"
#include "ui/widgets.h"

enum { STEPPER_WIDTH = 150, SLIDER_STEPS = 1000 };
enum { ANSWER_SQUEEZE, ANSWER_CUT, ANSWER_KEEP };

static const Pick ANSWERS[] = {
    [ANSWER_SQUEEZE] = {N_("Squeeze them in"), N_("Every obstacle stays, closer to the next.")},
    [ANSWER_CUT] = {N_("Cut off the end"), N_("Obstacles there go; jumps there lead to the last hole.")},
    [ANSWER_KEEP] = {N_("Stop at the obstacles"), N_("Nothing is moved or lost.")},
};

static bool can_squeeze(const BuilderScreen *screen) {
    return screen->length.wanted >= holes_tightest(editor_course(&screen->editor));
}

static void shorten(BuilderScreen *screen, int answer) {
    Track *track = screen->editor.draft.track;
    screen->length.always_squeeze = answer == ANSWER_SQUEEZE;
    if (answer == ANSWER_SQUEEZE) {
        holes_scale(track, screen->length.wanted);
    } else if (answer == ANSWER_CUT) {
        holes_cut(track, screen->length.wanted);
    }
    editor_commit(&screen->editor, GESTURE_LENGTH);
    editor_select(&screen->editor, 0);
}

static void answered(void *context, int choice) {
    shorten(context, can_squeeze(context) ? choice : choice + ANSWER_CUT);
}

static void ask(BuilderScreen *screen) {
    int first = can_squeeze(screen) ? ANSWER_SQUEEZE : ANSWER_CUT;
    if (screen->length.always_squeeze && can_squeeze(screen)) {
        shorten(screen, ANSWER_SQUEEZE);
        return;
    }
    stage_push(&screen->app->stage,
               pick_scene(screen->app, _("Obstacles are in the way"), ANSWERS + first,
                          COUNT_OF(ANSWERS) - first, first == ANSWER_SQUEEZE ? 0 : ANSWER_KEEP - first,
                          answered, screen));
}

/* The slider's scale is stretched at the short end, where one hole matters most. */
static int run_slider(Ui *ui, Box box, int holes) {
    float span = logf((float)MAX_HOLES / MIN_HOLES);
    int place = (int)roundf(SLIDER_STEPS * logf((float)holes / MIN_HOLES) / span);
    if (ui->focus_shows && ui_has_focus(ui, "builder.length")) {
        holes += 10 * ui_key_sideways(ui);
    }
    bool moved = widget_slider(ui, "builder.length", box, &place, 0, SLIDER_STEPS);
    return moved ? (int)roundf(MIN_HOLES * expf(span * place / SLIDER_STEPS)) : holes;
}

static int run_controls(Ui *ui, Box box, int holes, int longest) {
    int step =
        ui_key_repeating(ui, SDLK_PLUS, WITH_NOTHING) ? 1 : -ui_key_repeating(ui, SDLK_MINUS, WITH_NOTHING);
    if (ui_input(ui) == INPUT_WHEEL && box_has(box, ui_pointer(ui))) {
        step = ui->input.notches;
        ui_take_input(ui);
    }
    ui_touch(ui, "panel", box, REACH_MOUSE);
    draw_card(ui, box, PAPER);
    box = box_inset(box, GAP, GAP);
    bool stacked = box.h > 2 * SLIDER_LINE;
    Box slider = stacked ? cut_bottom(&box, SLIDER_LINE - 2, 2) : cut_end(&box, box.w - STEPPER_WIDTH - 4, 4);
    Phrase shown = phrase(ngettext("%d hole", "%d holes", holes), holes);
    widget_stepper(ui, "builder.holes", box, shown.text, &holes, MIN_HOLES, longest);
    return clamp_int(run_slider(ui, slider, holes) + step, MIN_HOLES, longest);
}

static bool has_just_grown(const BuilderScreen *screen) {
    return screen->length.grown_from && screen->length.grown_step == screen->editor.draft.revision;
}

static void resize(BuilderScreen *screen, int holes) {
    Editor *editor = &screen->editor;
    int from = has_just_grown(screen) ? screen->length.grown_from : editor_course(editor)->holes;
    editor->selected =
        editor->group_size || editor->selected >= editor_course(editor)->holes ? 0 : editor->selected;
    editor->group_size = 0;
    holes_resize(editor->draft.track, holes);
    editor_commit(editor, GESTURE_LENGTH);
    screen->length.grown_from = holes > from ? from : 0;
    screen->length.grown_step = editor->draft.revision;
}

void length_run(BuilderScreen *screen, Ui *ui, Box box) {
    const Course *course = editor_course(&screen->editor);
    Length *length = &screen->length;
    bool sliding = !ui->inert && ui_is_held(ui, "builder.length");
    bool pending = sliding && ui->input.kind != INPUT_PRESS && length->wanted;
    int before = pending ? length->wanted : course->holes;
    int holes = run_controls(ui, box, before, holes_longest(course));
    if (!sliding && holes == before) {
        return;
    }
    int shortest = holes_shortest(course);
    length->wanted = holes < shortest ? holes : 0;
    if (course->holes != (holes < shortest ? shortest : holes)) {
        resize(screen, holes < shortest ? shortest : holes);
    }
    bool let_go = !sliding || ui->input.kind == INPUT_RELEASE;
    if (let_go && length->wanted) {
        ask(screen);
    } else if (let_go && (sliding || !ui_is_held(ui, NULL))) {
        draft_end_gesture(&screen->editor.draft);
    }
}

bool length_can_spread(const BuilderScreen *screen) {
    return has_just_grown(screen) && course_obstacle_count(editor_course(&screen->editor)) > 0;
}

void length_spread(BuilderScreen *screen) {
    Editor *editor = &screen->editor;
    int holes = editor_course(editor)->holes;
    holes_resize(editor->draft.track, screen->length.grown_from);
    holes_scale(editor->draft.track, holes);
    screen->length.grown_from = 0;
    editor->sound = SOUND_WHOOSH;
    editor_commit(editor, NO_GESTURE);
    editor_select(editor, 0);
}
