#include "scenes/builder/controls.h"

#include "base/memory.h"
#include "ui/field.h"
#include "view/toss.h"
#include "words/game_words.h"
#include "words/track_words.h"

enum { THROW_HEIGHT = 50, THROW_WIDTH = 54 };

bool track_field(Ui *ui, const char *id, Box box, char *text, int limit, const char *hint) {
    Phrase shown = phrase("%s", words_of_track(text));
    bool was_editing = ui_has_focus(ui, id);
    bool changed = widget_field(ui, id, box, shown.text, limit, hint) == FIELD_CHANGED;
    if (!was_editing && ui_has_focus(ui, id) && *text && words_are_stock(text)) {
        ui->editing.anchor = 0;
        ui->editing.caret = (int)strlen(shown.text);
    }

    if (changed) {
        utf8_copy(text, 4 * (size_t)limit + 1, shown.text);
    }
    return changed;
}

void draw_throw(Ui *ui, Sprites *sprites, Box box, int faces) {
    Box sticks = box_centred(box, box.w - 6, least(23, (box.w - 6) / 1.68F));
    toss_draw_faces(sprites, &ui->canvas, ui_pixels(ui, sticks), GAME_SPIRAL, faces);
    if (box_has(box_overlap(ui_pixels(ui, box), ui->reachable), ui->pointer)) {
        widget_tip(ui, box, words_throw(GAME_SPIRAL, faces));
    }
}

int throws_run(Ui *ui, Sprites *sprites, const char *id, Box *column, unsigned chosen) {
    Box row = cut_top(column, THROW_HEIGHT, GAP);
    int clicked = -1;
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        Box tile = box_column(row, faces, SPIRAL_THROWS, 4);
        bool good = chosen >> faces & 1U;
        clicked = widget_tile(ui, ID("%s.%d", id, faces), tile, good).clicked ? faces : clicked;
        draw_throw(ui, sprites, cut_top(&tile, 32, 0), faces);
        tile.y -= 3;
        if (good) {
            icon_draw(ui, ICON_TICK, box_centre(tile), 13, INDIGO);
        } else {
            text_label(ui, tile, ID("%d/%d", SPLIT_STICKS.throws[faces].ways, SPLIT_STICKS.falls),
                       (Type){13, FADED_INK, .align = ALIGN_CENTRE});
        }
    }
    return clicked;
}

bool steps_run(Ui *ui, Sprites *sprites, const char *id, Box row, int faces, int *steps) {
    draw_throw(ui, sprites, cut_start(&row, THROW_WIDTH, SMALL_GAP), faces);
    return widget_stepper(ui, ID("%s.%d", id, faces), row, words_steps(*steps).text, steps, 0, MAX_STEPS);
}

void commit_control(Editor *editor, const Ui *ui) {
    editor_commit(editor, ui_is_held(ui, NULL) ? GESTURE_HELD_BUTTON : NO_GESTURE);
}

bool choose_preset(Ui *ui, Box row, Course *course) {
    const char *const labels[] = {[PRESET_TRADITIONAL] = _("Traditional"), [PRESET_LIVELY] = _("Lively")};
    int preset = (int)course_preset(course);
    int chosen = widget_choice(ui, "builder.preset", row, labels, COUNT_OF(labels), preset);
    if (chosen != preset) {
        course_apply_preset(course, (Preset)chosen);
    }
    return chosen != preset;
}
