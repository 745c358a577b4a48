#include "scenes/builder/controls.h"

#include "base/memory.h"
#include "ui/field.h"
#include "view/toss.h"
#include "words/game_words.h"
#include "words/track_words.h"

enum { TILE_ICON = 18, ARROW_ROOM = 18 };

static bool tile_run(Ui *ui, const char *id, Box box, Tile tile, bool selected, float end_room) {
    bool clicked = widget_tile(ui, id, box, selected).clicked;
    Type type = {TEXT_SMALL, selected ? INDIGO : INK, .align = ALIGN_START};
    box = box_inset(box, 3, 0);
    cut_end(&box, end_room, 0);
    Box icon = cut_start(&box, tile.icon ? TILE_ICON : 3, 2);
    icon_draw(ui, tile.icon, box_centre(icon), 12, type.colour);
    text_label(ui, box, tile.label, type);
    return clicked;
}

int tiles_run(Ui *ui, const char *id, Box *column, const Tile tiles[], int count, int per_row, int chosen) {
    Box row = {0};
    int shown = 0;
    int clicked = -1;
    for (int i = 0; i < count; i++) {
        if (tiles[i].label) {
            row = shown % per_row ? row : cut_top(column, SMALL_ROW - 3, 4);
            Box box = box_column(row, shown++ % per_row, per_row, 4);
            clicked = tile_run(ui, ID("%s.%d", id, i), box, tiles[i], i == chosen, 0) ? i : clicked;
        }
    }
    cut_top(column, 4, 0);
    return clicked;
}

static int tiles_per_row(Ui *ui, float width, const Tile tiles[], int count) {
    float widest = 0;
    for (int i = 0; i < count; i++) {
        widest = most(widest, tiles[i].label ? text_width(ui, tiles[i].label, TYPE_NOTE) : 0);
    }
    return clamp_int((int)(width / (0.9F * widest + TILE_ICON + 12)), 1, 3);
}

int dropdown_run(Ui *ui, const char *id, Box box, Box *column, const Tile tiles[], int count, int chosen,
                 Id *open) {
    bool is_open = strcmp(open->text, id) == 0;
    if (tile_run(ui, id, box, tiles[chosen], is_open, ARROW_ROOM)) {
        *open = ui_id("%s", is_open ? "" : id);
        int last = count - 1;
        while (!tiles[last].label) {
            last--;
        }
        ui_focus(ui, is_open ? id : ID("%s.%d", id, last)); /* which scrolls the whole list into sight */
    }
    icon_draw(ui, is_open ? ICON_UP : ICON_DOWN, box_centre(cut_end(&box, ARROW_ROOM + 6, 0)), 10, INK);
    int clicked =
        is_open ? tiles_run(ui, id, column, tiles, count, tiles_per_row(ui, column->w, tiles, count), chosen)
                : -1;
    if (clicked >= 0) {
        *open = (Id){""};
        ui_focus(ui, id);
    }
    return clicked;
}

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
