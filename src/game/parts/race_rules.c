#include "parts/race_rules.h"

#include "app/page.h"
#include "base/memory.h"
#include "parts/house_rules.h"
#include "words/language.h"

enum { CARD_HEIGHT = 290, PICTURE_HEIGHT = 96, QUESTION_WIDTH = 660 };

static const struct {
    const char *name;
    const char *note;
    const char *more;
    Look look;
} PRESETS[PRESET_OWN] = {
    [PRESET_TRADITIONAL] = {N_("Traditional"), N_("Pure luck. Knock rivals out, and be the last one left."),
                            N_("The game as it was recorded in Mauritania."), LOOK_TWIGS},
    [PRESET_LIVELY] = {N_("Lively"), N_("Choose your moves. No rival puts you out, and the first home wins."),
                       N_("Our own rules, for a table of friends."), LOOK_SPRING}};

static void choose(App *app, int preset) {
    app->settings.rules = table_rules_of((Preset)preset);
    app->settings_changed = true;
}

bool race_rules_run(App *app, Ui *ui, const char *id, Box *column, Preset shown) {
    Option options[PRESET_OWN];
    for (int preset = 0; preset < PRESET_OWN; preset++) {
        options[preset] = (Option){_(PRESETS[preset].name), _(PRESETS[preset].note), preset == (int)shown};
    }
    int clicked = column_options(ui, id, column, options, PRESET_OWN);
    if (clicked >= 0) {
        choose(app, clicked);
    }
    return clicked >= 0;
}

Phrase race_rules_words(HouseRules rules) {
    Preset preset = table_rules_preset((TableRules){true, rules});
    return preset == PRESET_OWN ? house_rules_race_words(rules) : phrase("%s", _(PRESETS[preset].name));
}

typedef struct {
    Scene scene;
    Confirmed *go_on;
    void *context;
} Question;

static bool run_card(App *app, Ui *ui, Box box, int preset) {
    bool clicked = widget_tile(ui, ID("choose.%d", preset), box, false).clicked;
    box = box_inset(box, MARGIN, MARGIN);
    Box picture = cut_top(&box, PICTURE_HEIGHT, GAP);
    draw_rounded(ui, picture, CORNER, SAND);
    for (int i = 0; i < 3; i++) {
        Sprite sprite =
            i == 1 ? sprite_of_look(PRESETS[preset].look) : sprite_of_token((Token)(2 * preset + i));
        Box place = box_inset(box_column(picture, i, 3, 0), i == 1 ? 0 : 16, i == 1 ? 4 : 22);
        sprite_place(app->sprites, &ui->canvas, sprite, ui_pixels(ui, place));
    }
    text_label(ui, cut_top(&box, 36, 0), _(PRESETS[preset].name), (Type){28, INDIGO, true, ALIGN_CENTRE});
    text_fit(ui, cut_bottom(&box, 40, 0), _(PRESETS[preset].more), type_centred(TYPE_NOTE));
    text_fit(ui, box, _(PRESETS[preset].note), type_centred(TYPE_BODY));
    return clicked;
}

static void run_body(void *context, Ui *ui, Box *column) {
    Question *question = context;
    App *app = question->scene.app;
    Box row = cut_top(column, CARD_HEIGHT, GAP);
    for (int preset = 0; preset < PRESET_OWN; preset++) {
        if (run_card(app, ui, box_column(row, preset, PRESET_OWN, MARGIN), preset)) {
            choose(app, preset);
            stage_pop(&app->stage);
            question->go_on(question->context);
        }
    }
    column_text(ui, column, _("You can change this in New game at any time."), type_centred(TYPE_NOTE));
}

static void run(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){_("How do you want to race?"), QUESTION_WIDTH, .body = run_body});
    if (dialog_dismissed(ui)) {
        stage_pop(&scene->app->stage);
    }
}

void race_rules_settle(App *app, Confirmed *go_on, void *context) {
    if (app->settings.rules.chosen) {
        go_on(context);
        return;
    }
    Question *question = memory_new(1, sizeof *question);
    *question = (Question){{"choose", app, run, .is_dialog = true}, go_on, context};
    stage_push(&app->stage, &question->scene);
}

void race_step_track(App *app, int step) {
    Settings *settings = &app->settings;
    Slot *slots = NULL;
    int count = shelf_list(SHELF_SHIPPED_TRACKS, &slots);
    int index = *settings->track_file && step > 0 ? -1 : 0;
    for (int i = 0; i < count && settings->track_shelf == SHELF_SHIPPED_TRACKS; i++) {
        index = strcmp(slots[i].name, settings->track_file) == 0 ? i : index;
    }
    if (count > 0) {
        app_choose_track(app, SHELF_SHIPPED_TRACKS, slots[(index + step + count) % count].name, NULL);
    }
    free(slots);
}
