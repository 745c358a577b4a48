#include "ui/widgets.h"

#include <string.h>

enum { BUTTON_PADDING = 13, ICON_SIZE = 15, TIP_WIDTH = 300 };
#define FIRST_REPEAT_SECONDS 0.45
#define REPEAT_SECONDS 0.07

void draw_rounded(Ui *ui, Box box, float radius, Colour colour) {
    paint_rounded(&ui->canvas, ui_pixels(ui, box), radius * ui->scale, colour);
}

void draw_outline(Ui *ui, Box box, float radius, float thickness, Colour colour) {
    paint_outline(&ui->canvas, ui_pixels(ui, box), radius * ui->scale, most(1, roundf(thickness * ui->scale)),
                  colour);
}

void draw_line(Ui *ui, Point from, Point to, float thickness, Colour colour) {
    paint_line(&ui->canvas, ui_pixel(ui, from), ui_pixel(ui, to), thickness * ui->scale, colour);
}

/* Dark on light, so that it shows on paper, sand and indigo alike. */
void draw_focus(Ui *ui, Box box, float radius) {
    draw_outline(ui, box_inset(box, -4, -4), radius + 4, 4, INK);
    draw_outline(ui, box_inset(box, -2, -2), radius + 2, 3, GOLD);
}

static void draw_shadow(Ui *ui, Box box, float radius, float lift, float opacity) {
    Box pixels = ui_pixels(ui, box);
    pixels.x += 0.6F * lift * ui->scale;
    pixels.y += lift * ui->scale;
    paint_shadow(&ui->canvas, pixels, (radius + lift) * ui->scale, 3.5F * lift * ui->scale,
                 colour_faded(SHADOW, opacity));
}

void draw_card(Ui *ui, Box box, Colour colour) {
    draw_shadow(ui, box, CORNER + 3, 4, 0.4F);
    draw_rounded(ui, box, CORNER + 3, colour);
    draw_outline(ui, box_inset(box, 4, 4), CORNER, 1, colour_mix(colour, HAIRLINE, 0.5F));
}

void draw_tag(Ui *ui, Point centre, const char *text, Colour colour, float size) {
    Type type = {size, BRIGHT_PAPER, true, ALIGN_CENTRE};
    Box tag =
        box_around(centre, (text_width(ui, text, type) + 0.8F * size) * ui->scale, 1.35F * size * ui->scale);
    paint_rounded(&ui->canvas, box_inset(tag, -ui->scale, -ui->scale), tag.h, BRIGHT_PAPER);
    paint_rounded(&ui->canvas, tag, tag.h, colour);
    type.size *= ui->scale;
    text_at_pixel(ui, centre, text, type);
}

void draw_progress(Ui *ui, Box box, float share, Colour colour) {
    draw_rounded(ui, box, box.h / 2, DARK_PAPER);
    if (share > 0) {
        draw_rounded(ui, (Box){box.x, box.y, most(box.h, box.w * least(share, 1)), box.h}, box.h / 2, colour);
    }
}

Box widget_panel(Ui *ui, Box box) {
    ui_touch(ui, "panel", box, REACH_MOUSE);
    ui_takes(ui, (Takes){.room = true});
    draw_card(ui, box, PAPER);
    return box_inset(box, MARGIN, MARGIN - 2);
}

static Touch touch_control(Ui *ui, const char *id, Box box, Button button) {
    Touch touch = ui_touch(ui, id, box, button.disabled ? REACH_NEITHER : REACH_BOTH);
    ui_takes(
        ui,
        (Takes){
            .clicks = true, .keys = true, .single_only = !button.quick, .drags = button.quick, .room = true});
    if (button.disabled) {
        return (Touch){0};
    }
    ui->cursor = touch.hovered ? CURSOR_HAND : ui->cursor;
    return touch;
}

static Colour face_colour(Button button, Touch touch) {
    bool dark = button.style == BUTTON_PRIMARY || button.style == BUTTON_DANGER;
    Colour face = button.style == BUTTON_DANGER ? CLAY
                  : dark                        ? INDIGO
                  : button.selected             ? PALE_INDIGO
                                                : BRIGHT_PAPER;
    if (button.disabled) {
        return colour_faded(DARK_PAPER, 0.75F);
    }
    if (touch.held && touch.hovered) {
        return colour_mix(face, INK, dark ? 0.35F : 0.16F);
    }
    Colour glow = dark || button.selected ? BRIGHT_PAPER : GOLD;
    return touch.hovered ? colour_mix(face, glow, dark ? 0.14F : 0.3F) : face;
}

static void draw_face(Ui *ui, Box box, Button button, Touch touch) {
    bool bare = button.style == BUTTON_QUIET && !button.selected;
    if (!bare && !button.disabled && !touch.held) {
        draw_shadow(ui, box, CORNER, 1.5F, 0.32F);
    }
    if (!bare || touch.hovered) {
        draw_rounded(ui, box, CORNER, face_colour(button, touch));
    }
    if (button.selected || button.style == BUTTON_PLAIN) {
        draw_outline(ui, box, CORNER, button.selected ? 2 : 1, button.selected ? INDIGO : HAIRLINE);
    }
    if (touch.focused) {
        draw_focus(ui, box, CORNER);
    }
}

static Type button_type(Button button) {
    bool dark = button.style == BUTTON_PRIMARY || button.style == BUTTON_DANGER;
    Colour colour = button.disabled ? 0xFF8C7657U : dark ? BRIGHT_PAPER : button.selected ? INDIGO : INK;
    return (Type){button.size, colour, dark, ALIGN_CENTRE};
}

float widget_button_width(Ui *ui, Button button) {
    if (!button.label) {
        return CONTROL_HEIGHT;
    }
    float icon = button.icon ? ICON_SIZE + GAP : 0;
    return ceilf(text_width(ui, button.label, button_type(button)) + icon + 2 * BUTTON_PADDING);
}

static bool repeat(Ui *ui, const char *id, Touch touch) {
    if (!touch.held || !touch.hovered) {
        return (touch.clicked && !touch.released) ||
               (ui_has_focus(ui, id) && ui_key_repeating(ui, SDLK_RETURN, WITH_NOTHING));
    }
    bool due = touch.grabbed || ui->now >= ui->repeat_at;
    if (due) {
        ui->repeat_at = ui->now + (touch.grabbed ? FIRST_REPEAT_SECONDS : REPEAT_SECONDS);
    }
    ui_wake_at(ui, ui->repeat_at);
    return due;
}

bool widget_button(Ui *ui, const char *id, Box box, Button button) {
    Touch touch = touch_control(ui, id, box, button);
    Type type = button_type(button);
    draw_face(ui, box, button, touch);
    Box inside = box_inset(box, 6, 0);
    inside.y += touch.held && touch.hovered ? 1 : 0;
    if (button.icon && (!button.label || box.w < 1.7F * box.h)) {
        icon_draw(ui, button.icon, box_centre(inside), ICON_SIZE, type.colour);
        button.tip = button.tip ? button.tip : button.label;
    } else if (button.label) {
        inside = box_centred(inside, widget_button_width(ui, button) - 2 * BUTTON_PADDING + 1, inside.h);
        if (button.icon) {
            icon_draw(ui, button.icon, box_centre(cut_start(&inside, ICON_SIZE, GAP)), ICON_SIZE, type.colour);
        }
        text_label(ui, inside, button.label, type);
    }
    if (button.tip && (touch.hovered || touch.focused) && !touch.held) {
        widget_tip(ui, box, button.tip);
    }
    return button.repeats ? repeat(ui, id, touch) : touch.clicked;
}

bool widget_button_start(Ui *ui, const char *id, Box *row, Button button) {
    return widget_button(ui, id, cut_start(row, widget_button_width(ui, button), GAP), button);
}

bool widget_button_end(Ui *ui, const char *id, Box *row, Button button) {
    return widget_button(ui, id, cut_end(row, widget_button_width(ui, button), GAP), button);
}

static Touch run_tile(Ui *ui, const char *id, Box box, Button button) {
    Touch touch = touch_control(ui, id, box, button);
    draw_face(ui, box, button, touch);
    return touch;
}

Touch widget_tile(Ui *ui, const char *id, Box box, bool selected) {
    return run_tile(ui, id, box, (Button){.selected = selected});
}

Touch widget_cycling_tile(Ui *ui, const char *id, Box box, bool selected) {
    return run_tile(ui, id, box, (Button){.selected = selected, .quick = true});
}

bool widget_toggle(Ui *ui, const char *id, Box box, const char *label, bool *value) {
    Touch touch = touch_control(ui, id, box, (Button){0});
    *value ^= touch.clicked;
    draw_face(ui, box, (Button){.style = BUTTON_QUIET}, touch);
    cut_start(&box, 4, 0);
    Box mark = box_centred(cut_start(&box, 22, GAP + 2), 22, 22);
    draw_rounded(ui, mark, 5, *value ? INDIGO : BRIGHT_PAPER);
    draw_outline(ui, mark, 5, 1.5F, *value ? INDIGO : FADED_INK);
    if (*value) {
        icon_draw(ui, ICON_TICK, box_centre(mark), ICON_SIZE, BRIGHT_PAPER);
    }
    text_fit(ui, box, label, TYPE_BODY);
    return touch.clicked;
}

/* The parts are equal if their labels allow; otherwise each gets what it needs and a share of the rest. */
int widget_choice(Ui *ui, const char *id, Box box, const char *const labels[], int count, int chosen) {
    draw_rounded(ui, box, CORNER, DARK_PAPER);
    draw_outline(ui, box, CORNER, 1, HAIRLINE);
    box = box_inset(box, 2, 2);
    float needed = 0;
    float equal = box.w / count;
    bool all_fit = true;
    for (int i = 0; i < count; i++) {
        needed += text_width(ui, labels[i], TYPE_BOLD) + 12;
        all_fit &= text_width(ui, labels[i], TYPE_BOLD) + 12 <= equal;
    }
    float squeeze = least(1, box.w / needed);
    float spare = most(0, box.w - needed) / count;
    int result = chosen;
    for (int i = 0; i < count; i++) {
        Box part =
            cut_start(&box, all_fit ? equal : (text_width(ui, labels[i], TYPE_BOLD) + 12) * squeeze + spare, 0);
        Button button = {labels[i], .style = i == chosen ? BUTTON_PRIMARY : BUTTON_QUIET};
        result = widget_button(ui, ID("%s.%d", id, i), part, button) ? i : result;
    }
    return result;
}

bool widget_slider(Ui *ui, const char *id, Box box, int *value, int low, int high) {
    int before = *value;
    Touch touch = touch_control(ui, id, box, (Button){.quick = true});
    Box rail = box_centred(box, box.w - 22, 6);
    if (touch.held) {
        *value = low + (int)roundf(clamp((ui_pointer(ui).x - rail.x) / most(rail.w, 1), 0, 1) * (high - low));
    } else if (touch.focused) {
        *value = clamp_int(*value + ui_key_sideways(ui), low, high);
    }
    float share = high > low ? (float)(*value - low) / (float)(high - low) : 1;
    draw_progress(ui, rail, share, INDIGO);
    draw_outline(ui, rail, 3, 1, colour_faded(INK, 0.25F));
    Box knob = box_around((Point){rail.x + rail.w * share, box_centre(rail).y}, 20, 20);
    draw_rounded(ui, knob, 10, face_colour((Button){0}, touch));
    draw_outline(ui, knob, 10, 3, INDIGO);
    if (touch.focused) {
        draw_focus(ui, knob, 10);
    }
    return *value != before;
}

void widget_tip(Ui *ui, Box anchor, const char *text) {
    if (!ui->inert) {
        utf8_copy(ui->tip.text, sizeof ui->tip.text, text);
        ui->tip_anchor = anchor;
        ui->tip_below = false;
    }
}

void widget_draw_tip(Ui *ui) {
    char *title = ui->tip.text;
    char *line_end = strchr(title, '\n');
    const char *body = line_end ? line_end + 1 : "";
    if (!*title) {
        return;
    }
    *(line_end ? line_end : title + strlen(title)) = '\0';
    Type plain = {.size = TEXT_SMALL + 1, .colour = BRIGHT_PAPER};
    Type heading = {plain.size, line_end ? GOLD : BRIGHT_PAPER, line_end != NULL, ALIGN_START};
    float width =
        ceilf(least(TIP_WIDTH, most(text_width(ui, title, heading), text_width(ui, body, plain)))) + 1;
    float height = text_height(ui, width, title, heading) + text_height(ui, width, body, plain);
    Box anchor = ui->tip_anchor;
    Box box = {box_centre(anchor).x - width / 2 - 10, anchor.y - height - 20, width + 20, height + 12};
    box.x = clamp(box.x, GAP, ui->screen.w - box.w - GAP);
    float below = anchor.y + anchor.h + GAP;
    if (box.y < GAP || (ui->tip_below && below + box.h < ui->screen.h)) {
        box.y = least(below, ui->screen.h - box.h);
    }
    draw_shadow(ui, box, CORNER, 2, 0.3F);
    draw_rounded(ui, box, CORNER - 2, INK);
    box = (Box){box.x + 10, box.y + 6, width, height};
    text_flow(ui, &box, title, heading, 0);
    text_flow(ui, &box, body, plain, 0);
}
