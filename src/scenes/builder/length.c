/* Lengthening and shortening. The mound follows the slider as far as it can without losing anything. */
#include "app/question.h"
#include "scenes/builder/screen.h"
#include "ui/widgets.h"

enum { STEPPER_WIDTH = 160, SLIDER_STEPS = 1000 };
enum { ANSWER_SQUEEZE, ANSWER_CUT, ANSWER_KEEP };

static const Pick ANSWERS[] = {
    [ANSWER_SQUEEZE] = {N_("Squeeze them in"), N_("Every obstacle stays, closer to the next.")},
    [ANSWER_CUT] = {N_("Cut off the end"), N_("Obstacles there go; jumps there lead to the last hole.")},
    [ANSWER_KEEP] = {N_("Stop at the obstacles"), N_("Nothing is moved or lost.")},
};

static bool can_squeeze(const BuilderScreen *screen) {
    return course_obstacle_count(&screen->editor.draft.track->course) <= screen->wanted_holes - 2;
}

static void shorten(BuilderScreen *screen, int answer) {
    Track *track = screen->editor.draft.track;
    screen->always_squeeze = answer == ANSWER_SQUEEZE;
    if (answer == ANSWER_SQUEEZE) {
        edit_squeeze(track, screen->wanted_holes);
    } else if (answer == ANSWER_CUT) {
        edit_cut(track, screen->wanted_holes);
    }
    editor_commit(&screen->editor, GESTURE_LENGTH);
    editor_select(&screen->editor, 0);
}

static void answered(void *context, int choice) {
    shorten(context, can_squeeze(context) ? choice : choice + ANSWER_CUT);
}

static void ask(BuilderScreen *screen) {
    int first = can_squeeze(screen) ? ANSWER_SQUEEZE : ANSWER_CUT;
    if (screen->always_squeeze && can_squeeze(screen)) {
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

static int typed_step(Ui *ui) {
    bool more =
        ui_key_repeating(ui, SDLK_PLUS, WITH_NOTHING) || ui_key_repeating(ui, SDLK_KP_PLUS, WITH_NOTHING) ||
        ui_key_repeating(ui, SDLK_EQUALS, WITH_NOTHING) || ui_key_repeating(ui, SDLK_EQUALS, WITH_SHIFT);
    return more ? 1
                : -(ui_key_repeating(ui, SDLK_MINUS, WITH_NOTHING) ||
                    ui_key_repeating(ui, SDLK_KP_MINUS, WITH_NOTHING));
}

static int run_controls(Ui *ui, Box box, int holes) {
    int step = ui_input(ui) == INPUT_WHEEL && box_has(box, ui_pointer(ui))
                   ? (ui->input.wheel > 0) - (ui->input.wheel < 0)
                   : 0;
    ui_touch(ui, "panel", box, REACH_MOUSE);
    draw_card(ui, box, PAPER);
    box = box_inset(box, GAP, GAP);
    bool stacked = box.h > 2 * SLIDER_LINE;
    Box slider = stacked ? cut_bottom(&box, SLIDER_LINE - 2, 2) : cut_end(&box, box.w - STEPPER_WIDTH - 4, 4);
    Phrase shown = phrase(ngettext("%d hole", "%d holes", holes), holes);
    widget_stepper(ui, "builder.holes", box, shown.text, &holes, MIN_HOLES, MAX_HOLES);
    return clamp_int(run_slider(ui, slider, holes) + step + typed_step(ui), MIN_HOLES, MAX_HOLES);
}

void screen_run_length(BuilderScreen *screen, Ui *ui, Box box) {
    Editor *editor = &screen->editor;
    Track *track = editor->draft.track;
    bool sliding = !ui->inert && strcmp(ui->held.text, "builder.length") == 0;
    bool pending = sliding && ui->input.kind != INPUT_PRESS && screen->wanted_holes;
    int before = pending ? screen->wanted_holes : track->course.holes;
    int holes = run_controls(ui, box, before);
    if (!sliding && holes == before) {
        return;
    }
    int shortest = edit_shortest(&track->course);
    screen->wanted_holes = holes < shortest ? holes : 0;
    if (track->course.holes != (holes < shortest ? shortest : holes)) {
        edit_resize(track, holes < shortest ? shortest : holes);
        editor_commit(editor, GESTURE_LENGTH);
    }
    bool let_go = !sliding || ui->input.kind == INPUT_RELEASE;
    if (let_go && screen->wanted_holes) {
        ask(screen);
    } else if (let_go) {
        draft_end_gesture(&editor->draft);
    }
}
