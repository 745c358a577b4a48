#include "scenes/builder/sheet/prose.h"

#include <string.h>

/* A full stop may hang so far into the margin, rather than begin a line. */
enum { OVERHANG = 9, CHIP_PADDING = 11, CHIP_ICON = 15, CHIP_CORNER = 11 };

Prose prose_begin(Ui *ui, Box box, float size) {
    return (Prose){ui, box, {.size = size}, .height = PROSE_LINE};
}

float prose_height(const Prose *prose) {
    return prose->at.y + prose->height;
}

static float next_x(const Prose *prose) {
    return prose->at.x + (prose->spaced && prose->at.x > 0 ? PROSE_SPACE : 0);
}

void prose_make_room(Prose *prose, float width) {
    if (prose->at.x > 0 && next_x(prose) + width > prose->box.w + (prose->spaced ? 0 : OVERHANG)) {
        prose->at = (Point){0, prose_height(prose)};
        prose->height = PROSE_LINE;
    }
}

Box prose_take(Prose *prose, float width) {
    prose_make_room(prose, width);
    Box box = {prose->box.x + next_x(prose), prose->box.y + prose->at.y, width, PROSE_LINE};
    prose->at.x = next_x(prose) + width;
    prose->spaced = true;
    return box;
}

void prose_text(Prose *prose, const char *text, Colour colour) {
    Type type = type_coloured(prose->type, colour);
    for (prose->spaced = *text == ' '; *(text += strspn(text, " "));) {
        int length = (int)strlen(text);
        Phrase run = phrase("%.*s", length - (text[length - 1] == ' '), text);
        if (next_x(prose) + text_width(prose->ui, run.text, type) > prose->box.w) {
            run.text[strcspn(run.text, " ")] = '\0';
        }
        float width = least(ceilf(text_width(prose->ui, run.text, type)), prose->box.w);
        text_user_label(prose->ui, prose_take(prose, width), run.text, type);
        text += strlen(run.text);
        prose->spaced = *text == ' ';
    }
}

static bool is_dark(Colour colour) {
    return colour && (colour >> 8 & 0xFFU) < 0x90;
}

static void draw_chip_face(Ui *ui, Box box, Chip chip, Touch touch) {
    Colour face = chip.colour ? chip.colour : BRIGHT_PAPER;
    Colour edge = chip.faint ? colour_mix(HAIRLINE, FADED_INK, 0.25F) : colour_mix(face, INK, 0.36F);
    if (touch.hovered) {
        face = is_dark(face) ? colour_mix(face, BRIGHT_PAPER, 0.18F) : colour_mix(face, GOLD, 0.38F);
    }
    if (!chip.faint && !touch.held) {
        draw_rounded(ui, (Box){box.x, box.y + 2, box.w, box.h}, CHIP_CORNER, edge);
    }
    draw_rounded(ui, box, CHIP_CORNER, chip.faint && !touch.hovered ? colour_faded(face, 0.5F) : face);
    draw_outline(ui, box, CHIP_CORNER, 1, edge);
    if (touch.focused || chip.selected) {
        draw_focus(ui, box, CHIP_CORNER);
    }
}

Placed prose_chip(Prose *prose, const char *id, Chip chip) {
    Ui *ui = prose->ui;
    Type type = {prose->type.size,
                 is_dark(chip.colour) ? BRIGHT_PAPER
                 : chip.faint         ? FADED_INK
                                      : INK,
                 !chip.faint};
    float lead = chip.icon ? CHIP_ICON : chip.picture;
    float round_it = 2 * CHIP_PADDING + (lead > 0 ? lead + 4 : 0);
    float natural = ceilf(text_width(ui, chip.text, type)) + 1;
    float width = most(least(natural, prose->box.w - round_it), CHIP_ICON);
    float words = natural > width ? text_height(ui, width, chip.text, type) : text_line_height(ui, type);
    Placed placed = {.box =
                         box_inset(prose_take(prose, width + round_it), 0, (PROSE_LINE - CHIP_HEIGHT) / 2.0F)};
    placed.box.h = most(CHIP_HEIGHT, words + 2);
    placed.box.y -= 1;
    prose->height = most(prose->height, placed.box.h + PROSE_LINE - CHIP_HEIGHT);
    Touch touch = ui_touch(ui, id, placed.box, REACH_BOTH);
    ui_takes(ui, (Takes){.clicks = true, .keys = true, .single_only = true, .room = true});
    ui->cursor = touch.hovered ? CURSOR_HAND : ui->cursor;
    draw_chip_face(ui, placed.box, chip, touch);
    Box inside = box_inset(placed.box, CHIP_PADDING, 0);
    placed.picture = cut_start(&inside, lead, lead > 0 ? 4 : 0);
    placed.picture.x -= 2;
    icon_draw(ui, chip.icon, box_centre(placed.picture), CHIP_ICON - 1, type.colour);
    inside = box_centred(inside, width, words);
    text_flow(ui, &inside, chip.text, type, 0);
    placed.clicked = touch.clicked;
    return placed;
}
