#include "parts/family_chooser.h"

#include "app/page.h"
#include "base/memory.h"
#include "view/toss.h"
#include "words/family_words.h"

enum { CHOOSER_WIDTH = 720, TILE_HEIGHT = 54, TILE_GAP = 5, STICKS_WIDTH = 92, STICKS_HEIGHT = 25 };

typedef struct {
    Scene scene;
    RowsPreset chosen;
    Picked *picked;
    void *context;
} Chooser;

static bool run_game(const Chooser *chooser, Ui *ui, Box box, RowsPreset preset) {
    const Sticks *sticks = ROWS_GAMES[preset].sticks;
    bool chosen = preset == chooser->chosen;
    bool clicked = widget_tile(ui, ID("family.%d", (int)preset), box, chosen).clicked;
    Type name = {19, chosen ? INDIGO : INK, true, ALIGN_START};
    box = box_inset(box, 10, 4);
    Box picture = box_centred(cut_start(&box, STICKS_WIDTH, 12), STICKS_WIDTH, STICKS_HEIGHT);
    toss_draw_throw(chooser->scene.app->sprites, &ui->canvas, ui_pixels(ui, picture),
                    toss_stick_set(GAME_ROWS, sticks), 1);
    text_label(ui, cut_bottom(&box, 21, 0), words_family(preset).special, (Type){.size = 16});
    text_label(ui, cut_start(&box, text_width(ui, words_rows_name(preset), name) + 1, GAP),
               words_rows_name(preset), name);
    text_label(ui, box, words_family_place(preset).text, (Type){TEXT_SMALL, FADED_INK, false, ALIGN_END});
    return clicked;
}

static void run_body(void *context, Ui *ui, Box *column) {
    const Chooser *chooser = context;
    ui_focus_by_default(ui, ID("family.%d", (int)chooser->chosen));
    for (int preset = 0; preset < ROWS_PRESETS; preset++) {
        if (run_game(chooser, ui, cut_top(column, TILE_HEIGHT, TILE_GAP), (RowsPreset)preset)) {
            stage_pop(&chooser->scene.app->stage);
            chooser->picked(chooser->context, preset);
        }
    }
}

static void run(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){_("The games of rows"), CHOOSER_WIDTH, run_body, .foot = dialog_close_foot});
}

Scene *family_chooser_scene(App *app, RowsPreset chosen, Picked *picked, void *context) {
    Chooser *chooser = memory_new(1, sizeof *chooser);
    *chooser = (Chooser){{"family", app, run, .is_dialog = true}, chosen, picked, context};
    return &chooser->scene;
}
