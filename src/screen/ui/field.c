#include "ui/field.h"

#include <stdlib.h>
#include <string.h>

#include "ui/text_edit.h"
#include "ui/widgets.h"

/* Reached by the keyboard, the whole text is selected, so that typing replaces it. */
static void begin_editing(Ui *ui, const char *id, const char *text) {
    Editing *editing = &ui->editing;
    int length = (int)strlen(text);
    if (strcmp(editing->id.text, id) != 0) {
        *editing = (Editing){ui_id("%s", id), .caret = length};
    }
    editing->active = true;
    editing->caret = clamp_int(editing->caret, 0, length);
    editing->anchor = clamp_int(editing->anchor, 0, length);
}

static int offset_at(Ui *ui, Line line, float x) {
    const int *carets = text_carets(ui, line);
    int best = 0;
    for (int offset = 1; offset <= line.length; offset++) {
        if ((line.text[offset] & 0xC0) != 0x80 && fabsf(carets[offset] - x) < fabsf(carets[best] - x)) {
            best = offset;
        }
    }
    return best;
}

/* Where the line begins: at the start of the field if it fits, and otherwise so that the caret is in view. */
static float line_left(Ui *ui, Box inside, Line line, int at) {
    Editing *editing = &ui->editing;
    float spare = inside.w - text_line_width(ui, line);
    float caret = text_carets(ui, line)[at];
    editing->scroll = clamp(clamp(editing->scroll, caret - inside.w, caret), 0, most(0, -spare));
    return inside.x - editing->scroll + (ui->mirrored ? most(0, spare) : 0);
}

static void follow_mouse(Ui *ui, Touch touch, Box inside, const char *text) {
    Editing *editing = &ui->editing;
    Line line = text_line(ui, text, TYPE_BODY);
    if (!touch.grabbed && !(touch.held && touch.dragged && ui_input(ui) == INPUT_MOTION)) {
        return;
    }
    editing->run = EDIT_OTHER;
    editing->caret = offset_at(ui, line, ui->pointer.x - line_left(ui, inside, line, editing->caret));
    if (touch.grabbed && ui->input.thrice) {
        editing->anchor = 0;
        editing->caret = line.length;
    } else if (touch.grabbed && ui->input.clicks == 2) {
        text_edit_select_word(editing, text);
    } else if (touch.grabbed && ui->input.with != WITH_SHIFT) {
        editing->anchor = editing->caret;
    }
}

static FieldResult follow_keys(Ui *ui, char *text, int limit) {
    Input input = ui->input;
    char *unfinished = ui->editing.unfinished;
    if (ui_input(ui) == INPUT_COMPOSE || ui_input(ui) == INPUT_TEXT) {
        utf8_copy(unfinished, sizeof ui->editing.unfinished,
                  input.kind == INPUT_COMPOSE ? phrase_printable(input.text).text : "");
    }
    if (*unfinished && ui_input(ui) == INPUT_KEY) {
        ui_take_input(ui); /* the keys are the input method's until it has finished */
    }
    if (ui_input(ui) != INPUT_TEXT && ui_input(ui) != INPUT_KEY) {
        return FIELD_IDLE;
    }
    if (input.kind == INPUT_KEY && (input.key == SDLK_RETURN || input.key == SDLK_ESCAPE)) {
        ui_take_input(ui);
        ui_focus(ui, "");
        return input.key == SDLK_RETURN ? FIELD_ENTERED : FIELD_ESCAPED;
    }
    Phrase before = phrase("%s", text);
    if (input.kind == INPUT_TEXT) {
        text_edit_insert(&ui->editing, text, limit, input.text);
        ui_take_input(ui);
    } else if (text_edit_key(&ui->editing, text, limit, input, text_line(ui, text, TYPE_BODY).right_to_left)) {
        ui_take_input(ui);
    }
    return strcmp(before.text, text) != 0 ? FIELD_CHANGED : FIELD_IDLE;
}

/* The caret does not blink, so a field costs nothing while it waits. Unfinished text shows before it,
 * underlined. */
static void draw_editing(Ui *ui, Box inside, const char *text) {
    const Editing *editing = &ui->editing;
    Phrase shown = phrase("%.*s%s%s", editing->caret, text, editing->unfinished, text + editing->caret);
    Line line = text_line(ui, shown.text, TYPE_BODY);
    int at = editing->caret + (int)strlen(editing->unfinished);
    float left = line_left(ui, inside, line, at);
    const int *carets = text_carets(ui, line);
    float caret = left + carets[at];
    float anchor = left + carets[*editing->unfinished ? editing->caret : editing->anchor];
    Box marked = {least(caret, anchor), inside.y, fabsf(caret - anchor), inside.h};
    Box outer = ui->canvas.clip;
    ui->canvas.clip = box_overlap(outer, box_inset(inside, -2 * ui->scale, -4 * ui->scale));
    if (*editing->unfinished) {
        paint_fill(&ui->canvas, cut_bottom(&marked, roundf(2 * ui->scale), 0), INDIGO);
    } else {
        paint_fill(&ui->canvas, marked, colour_faded(GOLD, 0.6F));
    }
    text_draw_line(ui, line, left, box_centre(inside).y, INK);
    paint_fill(&ui->canvas, (Box){caret, inside.y, roundf(1.4F * ui->scale), inside.h}, INDIGO);
    ui->canvas.clip = outer;
    ui->editing.at = (Point){caret, inside.y + inside.h};
}

FieldResult widget_field(Ui *ui, const char *id, Box box, char *text, int limit, const char *hint) {
    Box inside = box_inset(box, 9, 6);
    FieldResult result = FIELD_IDLE;
    if (ui_has_focus(ui, id)) {
        begin_editing(ui, id, text);
    }
    Touch touch = ui_touch(ui, id, box, REACH_BOTH);
    ui_takes(ui, (Takes){.clicks = true, .keys = true, .drags = true, .room = true});
    ui->cursor = touch.hovered ? CURSOR_TEXT : ui->cursor;
    if (touch.grabbed) {
        ui_focus(ui, id);
        begin_editing(ui, id, text);
    }
    if (ui_has_focus(ui, id)) {
        follow_mouse(ui, touch, ui_pixels(ui, inside), text);
        result = follow_keys(ui, text, limit);
    }
    bool editing = ui_has_focus(ui, id);
    draw_rounded(ui, box, CORNER - 3, 0xFFFFFFFFU);
    draw_outline(ui, box, CORNER - 3, editing ? 2.5F : 1, editing || touch.hovered ? INDIGO : HAIRLINE);
    if (!editing || (!*text && !*ui->editing.unfinished)) {
        text_user_label(ui, inside,
                        *text  ? text
                        : hint ? hint
                               : "",
                        type_coloured(TYPE_BODY, *text ? INK : 0xFF80694AU));
    }
    if (editing) {
        draw_editing(ui, ui_pixels(ui, inside), text);
    }
    return result;
}
